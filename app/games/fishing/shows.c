#include "app/games/fishing/shows.h"

#include "app/games/fishing/sounds.h"
#include "app/games/shared/counters.h"
#include "app/games/shared/ease.h"

enum { FIREWORK_TICKS = 26, FIREWORK_RANGE = 400 };

static void fire_at(FishingPresentation *presentation, const Effect *effect, Vec2 at)
{
    particles_fire(presentation->above, effect, fired_at(at));
}

static void fire_if_fast(FishingPresentation *presentation, const Effect *effect, Vec2 at)
{
    if (!presentation->low_quality) {
        fire_at(presentation, effect, at);
    }
}

static void note(FishingPresentation *presentation, const FishingWorld *world,
                 const FishingEvent *event)
{
    const FishingArt *art = &world->rules->art;
    switch (event->kind) {
    case FISHING_EVENT_ARMED:
    case FISHING_EVENT_PULL:
    case FISHING_EVENT_SLIP:
        timed_events_add(&presentation->moments, event, MOMENT_TICKS, &presentation->random);
        fire_if_fast(presentation, event->kind == FISHING_EVENT_SLIP ? &art->fizzle : &art->step_up,
                     event->pose.at);
        break;
    case FISHING_EVENT_BLAST:
        timed_events_add(&presentation->moments, event, MOMENT_TICKS, &presentation->random);
        fire_at(presentation, &event->weapon->effect, event->pose.at);
        break;
    case FISHING_EVENT_RICOCHET:
    case FISHING_EVENT_HOOK:
        fire_if_fast(presentation, &event->weapon->effect, event->pose.at);
        break;
    case FISHING_EVENT_STRUCK:
        presentation->seats[event->seat].struck = PULSE_TICKS;
        fire_if_fast(presentation, &art->splash, event->pose.at);
        break;
    case FISHING_EVENT_PHASE:
        fire_at(presentation, &world->fight.boss->entrance_effect, event->pose.at);
        presentation->news = (TimedEvent){*event, .timer = NEWS_TICKS};
        break;
    case FISHING_EVENT_ESCAPE:
        presentation->news = (TimedEvent){*event, .timer = NEWS_TICKS};
        break;
    case FISHING_EVENT_DEFEAT:
        presentation->news.timer = 0;
        break;
    case FISHING_EVENT_SHIELD_DOWN:
        fire_at(presentation, &art->step_up, event->pose.at);
        break;
    default:
        break;
    }
}

uint32_t shows_rolled_share(const Fight *fight, uint8_t seat)
{
    const uint32_t rolled = fight->age - lesser(fight->age, VICTORY_CARD_TICKS);
    return (uint32_t)((uint64_t)fight->shares[seat] * lesser(rolled, VICTORY_ROLL_TICKS) /
                      VICTORY_ROLL_TICKS);
}

/* They go round the middle, where the card is. */
static void let_off_fireworks(FishingPresentation *presentation, const FishingArt *art,
                              uint32_t age)
{
    if (age % FIREWORK_TICKS == 0) {
        const Vec2 way = vec2_from_angle(angle_wrap(2.4F * (float)age / FIREWORK_TICKS));
        fire_if_fast(presentation, &art->firework,
                     vec2_add(STAGE_CENTRE, (Vec2){1.5F * FIREWORK_RANGE * way.x,
                                                   0.7F * FIREWORK_RANGE * way.y}));
    }
}

void shows_tick(FishingPresentation *presentation, const FishingWorld *world,
                GameEvents *to_cabinet)
{
    const Fight *fight = &world->fight;
    const Bonus *bonus = &world->bonus;
    count_down(&presentation->news.timer);
    for (uint32_t i = 0; i < world->events.count; i++) {
        note(presentation, world, &world->events.items[i]);
    }
    if (world->demo) {
        return;
    }
    if (fight->stage == FIGHT_WON && fight->age + TICKS_PER_SECOND < fight->boss->show_time) {
        let_off_fireworks(presentation, &world->rules->art, fight->age);
        if (fight->age > VICTORY_CARD_TICKS &&
            fight->age < VICTORY_CARD_TICKS + VICTORY_ROLL_TICKS && fight->age % ROLL_TICKS == 0) {
            fishing_sound_at_seat(world, world->rules->sounds.roll, fight->winner, to_cabinet);
        }
    } else if (bonus->stage == BONUS_RESULT && bonus->is_won) {
        let_off_fireworks(presentation, &world->rules->art, bonus->age);
    }
}
