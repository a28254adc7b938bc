#include "app/games/fishing/presentation.h"

#include "app/games/fishing/burn_in.h"
#include "app/games/fishing/lights.h"
#include "app/games/fishing/sounds.h"
#include "app/games/shared/counters.h"

enum {
    AMBIENCE_LIMIT = 2,
    EFFECT_LIMIT = 128,
    /* A bomb catches dozens at once. The effects of the first few fill the eye, and all of them
     * would cost a frame. */
    SMALL_EFFECTS_A_TICK = 10,
    FEW_PARTICLES = 120, /* in low quality, no small effect starts while more are alive */
    /* Pixels of lightning. A disc strikes a whole school from afar, and so many bolts would be one
     * white blur that costs a frame or two. */
    BOLT_LENGTH_A_TICK = 3000,
    WARM_UP_TICKS = 4 * TICKS_PER_SECOND,
};

static void step_particles(FishingPresentation *presentation)
{
    particles_step(presentation->below, 1.0F / TICKS_PER_SECOND);
    particles_step(presentation->above, 1.0F / TICKS_PER_SECOND);
}

void fishing_presentation_init(FishingPresentation *presentation, const FishingWorld *world,
                               const GameSetup *setup)
{
    const FishingRules *rules = world->rules;
    /* A burn-in keeps endless effects running, to load the renderer. */
    uint32_t fountains = BURN_IN_EFFECTS * world->load;
    *presentation =
        (FishingPresentation){.fonts = setup->fonts,
                              .words = setup->words,
                              .looks = looks_or_built_in(setup->looks),
                              .colours = &rules->colours,
                              .art = &rules->art,
                              .random = random_seeded(setup->seed, STREAM_PRESENTATION),
                              .attract = fishing_world_is_idle(world) ? ATTRACT_FADE_TICKS : 0};
    presentation->below =
        particles_new(PARTICLES_BELOW_LIMIT, AMBIENCE_LIMIT, random_u32(&presentation->random));
    presentation->above =
        particles_new(fountains ? fountains * BURN_IN_PARTICLES : PARTICLES_ABOVE_LIMIT,
                      EFFECT_LIMIT + fountains, random_u32(&presentation->random));
    scenery_start(&presentation->scenery, world, presentation->below);
    for (uint32_t i = 0; i < fountains; i++) {
        float x = random_between(&presentation->random, 0.12F, 0.88F) * STAGE_WIDTH;
        float y = random_between(&presentation->random, 0.22F, 0.78F) * STAGE_HEIGHT;
        particles_fire(presentation->above, &rules->art.burn_in, fired_at((Vec2){x, y}));
    }
    /* So that the first frame already has its bubbles. */
    for (int tick = 0; tick < WARM_UP_TICKS; tick++) {
        step_particles(presentation);
    }
}

void fishing_presentation_free(FishingPresentation *presentation)
{
    particles_free(presentation->below);
    particles_free(presentation->above);
}

void fishing_presentation_read_input(FishingPresentation *presentation, const FishingWorld *world,
                                     const TickInput *input)
{
    presentation->no_tickets = input->no_tickets;
    presentation->paid_by_hand = input->paid_by_hand;
    presentation->points_per_ticket = input->points_per_ticket;
    presentation->low_quality = input->low_quality;
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        /* A burn-in makes up its own purses. */
        presentation->seats[seat].purse =
            world->load > 0 ? world->players[seat].purse : input->seats[seat].purse;
    }
}

/* As many of the fish's coins as its share of the points. Multipliers would give each of ten seats
 * all of them, in a heap that flickers, so the shares of one fish have twice its coins at most. */
static uint32_t coins_of_share(const FishingWorld *world, const FishingEvent *share)
{
    const Species *species = &world->rules->species[share->image.species];
    const float part = fminf(fminf(1, 2.0F / (float)share->sharers),
                             (float)share->amount / (float)species->points);
    return (uint32_t)ceilf((float)species->coins * part);
}

static void note_points(SeatPresentation *seat, const FishingEvent *event)
{
    seat->won += event->amount;
    if (event->amount > seat->best_share) {
        seat->best_share = event->amount;
        seat->best_at = event->pose.at;
    }
}

/* One number for all that a seat won in a tick, over the best of it; and its counter. */
static void show_points(FishingPresentation *presentation, const FishingWorld *world, uint8_t index,
                        GameEvents *to_cabinet)
{
    const FishingRules *rules = world->rules;
    const Pose place = world->players[index].turret.place;
    SeatPresentation *seat = &presentation->seats[index];
    /* A boss's defeat and a round's end have shows of their own. */
    const bool is_shown = (world->fight.stage == FIGHT_WON && world->fight.age == 0) ||
                          (world->bonus.stage == BONUS_RESULT && world->bonus.age == 0);
    if (seat->won > 0 && !is_shown) {
        popups_add(&presentation->popups, rules, index, place, seat->best_at, seat->won);
        /* What a bot won must not roll on before the player who ends the demo. */
        if (!world->demo) {
            big_win_add(&seat->big_win, seat->won);
        }
    }
    const BigWinStep step = big_win_tick(&seat->big_win, &rules->tiers);
    if (step == BIG_WIN_NEW_TIER) {
        const SoundCue fanfares[BIG_WIN_TIER_COUNT] = {
            rules->sounds.big_win, rules->sounds.huge_win, rules->sounds.mega_win};
        fishing_sound_at_seat(world, fanfares[seat->big_win.tier - 1], index, to_cabinet);
        if (rules->version > 1 && seat->big_win.tier > 1) {
            particles_fire(presentation->above, &rules->art.firework,
                           fired_at(pose_place(place, BIG_WIN_PLACE)));
        }
    } else if (step == BIG_WIN_ROLLS && world->tick % ROLL_TICKS == 0) {
        fishing_sound_at_seat(world, rules->sounds.roll, index, to_cabinet);
    }
}

/* Returns its effect, if that is a small one that may be left out. */
static const Effect *show_catch(FishingPresentation *presentation, const FishingRules *rules,
                                const FishingEvent *event)
{
    const Species *species = &rules->species[event->image.species];
    const Effect *effect = event->image.on_disc ? &rules->disc.effect : &species->effect;
    timed_events_add(&presentation->catches, event, CATCH_TICKS, &presentation->random);
    const bool whole_stage = species->power == POWER_FREEZE || species->power_reach >= STAGE_WIDTH;
    if (species->power == POWER_BOMB && whole_stage && presentation->flash == 0) {
        presentation->flash = FLASH_TICKS;
    }
    /* A boss, a special or a disc always gets its effect. */
    if (species->size < SIZE_BOSS && species->power == POWER_NONE && !event->image.on_disc) {
        return effect;
    }
    particles_fire(presentation->above, effect,
                   fired_at(whole_stage ? STAGE_CENTRE : event->pose.at));
    return NULL;
}

static void show_game_over(FishingPresentation *presentation, const FishingWorld *world,
                           const FishingEvent *event, GameEvents *to_cabinet)
{
    SeatPresentation *seat = &presentation->seats[event->seat];
    seat->game_over = GAME_OVER_TICKS;
    seat->lesson = 0;
    const Signing *result = &world->records.signings[event->seat];
    if (result->all_time_place > 0 || result->today_place > 0) {
        fishing_sound_at_seat(world, world->rules->sounds.record, event->seat, to_cabinet);
    }
}

/* The same as show(), for what only rules with marks have. */
static const Effect *show_aim(FishingPresentation *presentation, const FishingWorld *world,
                              const FishingEvent *event)
{
    const FishingArt *art = &world->rules->art;
    SeatPresentation *seat = &presentation->seats[event->seat];
    const Pose place = world->players[event->seat].turret.place;
    switch (event->kind) {
    case FISHING_EVENT_SPENT:
        return &art->fizzle;
    case FISHING_EVENT_AIMED_HIT:
        seat->hit_pulse = PULSE_TICKS;
        return event->amount ? &art->weak_hit : &art->aimed_hit;
    case FISHING_EVENT_NEAR_MISS:
        timed_events_add(&presentation->near_misses, event, NEAR_MISS_TICKS, &presentation->random);
        return NULL;
    case FISHING_EVENT_STEP_UP:
        seat->step_pulse = PULSE_TICKS;
        /* Whoever has come this far needs no more teaching. */
        seat->lesson = lesser(seat->lesson, TICKS_PER_SECOND);
        particles_fire(presentation->above, &art->step_up,
                       fired_at(pose_place(place, MULTIPLIER_PLACE)));
        return NULL;
    case FISHING_EVENT_MISSION:
        seat->mission_timer = world->demo ? 0 : MISSION_DONE_TICKS;
        seat->mission_done = event->mission;
        particles_fire(presentation->above, &art->step_up,
                       fired_at(pose_place(place, MISSION_PLACE)));
        return NULL;
    default:
        return NULL;
    }
}

/* Returns the small effect that goes with the event, if any. */
static const Effect *show(FishingPresentation *presentation, const FishingWorld *world,
                          const FishingEvent *event, GameEvents *to_cabinet)
{
    const FishingArt *art = &world->rules->art;
    SeatPresentation *seat = &presentation->seats[event->seat];
    switch (event->kind) {
    case FISHING_EVENT_START:
        /* A new game takes the last one's result away, but the start of a demo does not. */
        if (!world->demo) {
            seat->game_over = 0;
            /* A player who continues has had the lesson. */
            seat->lesson =
                world->rules->mark.multiplier > 0 && world->players[event->seat].game_points == 0
                    ? LESSON_TICKS
                    : 0;
        }
        seat->power_pulse = PULSE_TICKS;
        return NULL;
    case FISHING_EVENT_POWER:
        seat->power_pulse = PULSE_TICKS;
        return NULL;
    case FISHING_EVENT_SHOT:
        seat->recoil = RECOIL_TICKS;
        return NULL;
    case FISHING_EVENT_LOCK:
        seat->lock_pulse = PULSE_TICKS;
        return NULL;
    case FISHING_EVENT_COMBO:
        seat->combo_pulse = PULSE_TICKS;
        return NULL;
    case FISHING_EVENT_OVER:
        show_game_over(presentation, world, event, to_cabinet);
        return NULL;
    case FISHING_EVENT_SHARE:
        timed_events_add(&presentation->prizes, event, PRIZE_TICKS, &presentation->random)->coins =
            coins_of_share(world, event);
        note_points(seat, event);
        return NULL;
    case FISHING_EVENT_PRIZE:
        note_points(seat, event);
        return NULL;
    case FISHING_EVENT_WARNING:
        presentation->warning = BOSS_WARNING_TICKS;
        presentation->warned_of = event->image.species;
        return NULL;
    case FISHING_EVENT_NET:
        if (event->weapon) {
            return &event->weapon->effect;
        }
        timed_events_add(&presentation->nets, event, NET_TICKS, &presentation->random);
        return &art->splash;
    case FISHING_EVENT_BOLT:
        presentation->bolt_length += vec2_length(vec2_subtract(event->pose.at, event->other));
        if (presentation->bolt_length <= BOLT_LENGTH_A_TICK) {
            timed_events_add(&presentation->bolts, event, BOLT_TICKS, &presentation->random);
        }
        return &art->spark;
    case FISHING_EVENT_EATEN:
        timed_events_add(&presentation->meals, event, GULP_TICKS, &presentation->random);
        return &art->gulp;
    case FISHING_EVENT_SCORCH:
        /* A bomb has one effect for all that it hurts. */
        return world->rules->version > 1 && event->weapon->kind != WEAPON_BOMB
                   ? &event->weapon->effect
                   : &art->scorch;
    case FISHING_EVENT_CATCH:
        return show_catch(presentation, world->rules, event);
    default:
        return world->rules->version > 1 ? show_aim(presentation, world, event) : NULL;
    }
}

static void age_seat(SeatPresentation *seat)
{
    count_down(&seat->recoil);
    count_down(&seat->power_pulse);
    count_down(&seat->score_pulse);
    count_down(&seat->combo_pulse);
    count_down(&seat->lock_pulse);
    count_down(&seat->game_over);
    count_down(&seat->hit_pulse);
    count_down(&seat->step_pulse);
    count_down(&seat->struck);
    count_down(&seat->lesson);
    count_down(&seat->mission_timer);
    seat->won = seat->best_share = 0;
}

static void age_timed(FishingPresentation *presentation, const FishingWorld *world,
                      GameEvents *to_cabinet)
{
    for (size_t i = 0; i < TIMED_EVENT_LIMIT; i++) {
        count_down(&presentation->nets.items[i].timer);
        count_down(&presentation->catches.items[i].timer);
        count_down(&presentation->bolts.items[i].timer);
        count_down(&presentation->meals.items[i].timer);
        count_down(&presentation->near_misses.items[i].timer);
        count_down(&presentation->moments.items[i].timer);
        TimedEvent *prize = &presentation->prizes.items[i];
        count_down(&prize->timer);
        /* Coins that land together ring once. */
        SeatPresentation *seat = &presentation->seats[prize->event.seat];
        if (PRIZE_TICKS - prize->timer == COIN_LEAVES + COIN_FLIGHT_TICKS &&
            seat->score_pulse == 0) {
            fishing_sound_at_seat(world, world->rules->sounds.coins, prize->event.seat, to_cabinet);
            seat->score_pulse = PULSE_TICKS;
        }
    }
}

void fishing_presentation_tick(FishingPresentation *presentation, const FishingWorld *world,
                               GameEvents *to_cabinet)
{
    if (fishing_world_is_idle(world)) {
        /* The pages start again from the title once they have faded right out. */
        presentation->attract_ticks =
            presentation->attract > 0 ? presentation->attract_ticks + 1 : 0;
        count_up(&presentation->attract, ATTRACT_FADE_TICKS);
    } else {
        count_down(&presentation->attract);
    }
    count_down(&presentation->flash);
    count_down(&presentation->warning);
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        age_seat(&presentation->seats[seat]);
    }
    age_timed(presentation, world, to_cabinet);
    popups_tick(&presentation->popups);
    scenery_tick(&presentation->scenery, world, presentation->below, presentation->above,
                 to_cabinet);
    uint32_t effects = 0;
    presentation->bolt_length = 0;
    for (uint32_t i = 0; i < world->events.count; i++) {
        const FishingEvent *event = &world->events.items[i];
        const Effect *effect = show(presentation, world, event, to_cabinet);
        const bool has_room =
            presentation->low_quality
                ? effects == 0 && particles_alive(presentation->above) < FEW_PARTICLES
                : effects < SMALL_EFFECTS_A_TICK;
        if (effect && has_room) {
            effects++;
            particles_fire(presentation->above, effect, fired_at(event->pose.at));
        }
    }
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        show_points(presentation, world, seat, to_cabinet);
    }
    fishing_sounds_tick(world, &presentation->random, to_cabinet);
    fishing_lights_tick(world, to_cabinet);
    step_particles(presentation);
}
