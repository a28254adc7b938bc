#include "app/games/fishing/sounds.h"

#include "app/games/shared/table.h"

/* When voices run short, the clatter gives way to what tells a player something. */
typedef enum Priority {
    PRIORITY_CLATTER = 1,
    PRIORITY_SHOT,
    PRIORITY_PRIZE,
    PRIORITY_NOTICE
} Priority;

static SoundCue ranked(SoundCue cue, Priority priority)
{
    cue.priority = (uint8_t)priority;
    return cue;
}

static SoundCue cue_of_catch(const FishingRules *rules, FishImage image)
{
    const Species *species = &rules->species[image.species];
    const bool grand = image.on_disc || species->size >= SIZE_LARGE || species->power != POWER_NONE;
    return ranked(image.on_disc ? rules->disc.sound : species->sound,
                  grand ? PRIORITY_NOTICE : PRIORITY_PRIZE);
}

static SoundCue cue_of(const FishingRules *rules, const FishingEvent *event)
{
    const FishingSounds *sounds = &rules->sounds;
    switch (event->kind) {
    case FISHING_EVENT_START:
        return ranked(sounds->start, PRIORITY_NOTICE);
    case FISHING_EVENT_SHOT:
        return ranked(rules->cannons[event->amount].sound, PRIORITY_SHOT);
    case FISHING_EVENT_POWER:
        return ranked(sounds->power, PRIORITY_PRIZE);
    case FISHING_EVENT_BOUNCE:
        return ranked(sounds->bounce, PRIORITY_CLATTER);
    case FISHING_EVENT_NET:
        return ranked(sounds->net, PRIORITY_CLATTER);
    case FISHING_EVENT_EMPTY:
        return ranked(sounds->empty, PRIORITY_SHOT);
    case FISHING_EVENT_LOCK:
        return ranked(sounds->lock, PRIORITY_PRIZE);
    case FISHING_EVENT_COMBO:
        return ranked(sounds->combo, PRIORITY_PRIZE);
    case FISHING_EVENT_WIND_UP:
        return ranked(sounds->wind_up, PRIORITY_NOTICE);
    case FISHING_EVENT_LASER:
        return ranked(sounds->laser, PRIORITY_NOTICE);
    case FISHING_EVENT_OVER:
        return ranked(sounds->over, PRIORITY_NOTICE);
    case FISHING_EVENT_CATCH:
        return cue_of_catch(rules, event->image);
    case FISHING_EVENT_SWELL:
        return ranked(sounds->swell, PRIORITY_CLATTER);
    case FISHING_EVENT_EATEN:
        return ranked(sounds->gulp, PRIORITY_CLATTER);
    case FISHING_EVENT_WARNING:
        return ranked(sounds->warning, PRIORITY_NOTICE);
    case FISHING_EVENT_WAVE:
        return ranked(rules->wave.sound, PRIORITY_NOTICE);
    default: /* these come with a catch, a laser or a wave, whose sound is theirs too */
        return (SoundCue){0};
    }
}

static float pan_of(const FishingWorld *world, const FishingEvent *event)
{
    if (event->kind == FISHING_EVENT_EATEN) {
        return clamp(event->pose.at.x / (STAGE_WIDTH / 2.0F) - 1, -1, 1);
    }
    return event->kind >= FISHING_EVENT_WARNING ? 0 : table_pan(world->seat_count, event->seat);
}

/* A netful of fish rings once: the same sound many times in one tick is only louder. */
static bool is_sounding(const GameEvents *to_cabinet, const SoundCue *cue)
{
    for (const GameEvent *event = to_cabinet->items; event < to_cabinet->items + to_cabinet->count;
         event++) {
        if (event->kind == GAME_SOUND && event->cue.sound == cue->sound &&
            event->cue.pan == cue->pan) {
            return true;
        }
    }
    return false;
}

static void play(const FishingWorld *world, SoundCue cue, uint8_t seat, GameEvents *to_cabinet)
{
    if (cue.sound && !world->demo && !is_sounding(to_cabinet, &cue)) {
        game_events_add(to_cabinet, (GameEvent){.kind = GAME_SOUND, .seat = seat, .cue = cue});
    }
}

void fishing_sounds_tick(const FishingWorld *world, Random *random, GameEvents *to_cabinet)
{
    for (uint32_t i = 0; i < world->events.count; i++) {
        const FishingEvent *event = &world->events.items[i];
        SoundCue cue = cue_of(world->rules, event);
        cue.pan = pan_of(world, event);
        /* Sounds that come often vary a little in pitch, or they would drone. */
        cue.pitch = cue.priority > PRIORITY_SHOT ? 1 : random_between(random, 0.95F, 1.05F);
        play(world, cue, event->seat, to_cabinet);
    }
}

void fishing_sound_at_seat(const FishingWorld *world, SoundCue cue, uint8_t seat,
                           GameEvents *to_cabinet)
{
    cue.pan = table_pan(world->seat_count, seat);
    play(world, ranked(cue, PRIORITY_PRIZE), seat, to_cabinet);
}
