#include "app/games/fishing/presentation.h"

#include "app/games/fishing/burn_in.h"
#include "app/games/fishing/draw.h"
#include "app/games/fishing/voice.h"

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
    ByteReader memory = bytes_reader(setup->memory);
    const FishingRules *rules = world->rules;
    uint32_t fountains = BURN_IN_EFFECTS * world->load;
    *presentation =
        (FishingPresentation){.fonts = setup->fonts,
                              .words = setup->words,
                              .random = random_seeded(setup->seed, STREAM_PRESENTATION),
                              .ranking = ranking_read(&memory),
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
    presentation->low_quality = input->low_quality;
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        presentation->seats[seat].purse =
            world->load > 0 ? world->gunners[seat].purse : input->seats[seat].purse;
    }
}

static Trace *add_trace(FishingPresentation *presentation, Traces *traces, const Moment *moment,
                        uint32_t ticks)
{
    Trace *trace = &traces->items[traces->next];
    traces->next = (traces->next + 1) % TRACE_LIMIT;
    *trace = (Trace){*moment, ticks, moment->amount,
                     random_seeded(random_u32(&presentation->random), 0)};
    return trace;
}

static bool carries_a_figure(const FishingPresentation *presentation, const Trace *prize)
{
    return presentation->seats[prize->moment.seat].best_prize == prize;
}

/* One figure for all that a seat won in a tick, over the best of it: several would hide each other.
 */
static void show_share(FishingPresentation *presentation, const Moment *moment)
{
    /* A tick may have more shares than there are traces. Coins can be spared, but no figure. */
    while (carries_a_figure(presentation, traces_at(&presentation->prizes, 0))) {
        presentation->prizes.next = (presentation->prizes.next + 1) % TRACE_LIMIT;
    }
    Trace *prize = add_trace(presentation, &presentation->prizes, moment, PRIZE_TICKS);
    Trace **best = &presentation->seats[moment->seat].best_prize;
    if (*best) {
        Trace *lesser = prize->moment.amount > (*best)->moment.amount ? *best : prize;
        prize = lesser == prize ? *best : prize;
        prize->figure += lesser->figure;
        lesser->figure = 0;
    }
    *best = prize;
}

/* Returns its effect, if that is a small one that may be left out. */
static const Effect *show_catch(FishingPresentation *presentation, const FishingRules *rules,
                                const Moment *moment)
{
    const Species *species = &rules->species[moment->look.species];
    const Effect *effect = moment->look.on_disc ? &rules->disc.effect : &species->effect;
    add_trace(presentation, &presentation->catches, moment, CATCH_TICKS);
    const bool whole_stage = species->power == POWER_FREEZE || species->power_reach >= STAGE_WIDTH;
    if (species->power == POWER_BOMB && whole_stage) {
        presentation->flash = FLASH_TICKS;
    }
    if (species->size < SIZE_BOSS && species->power == POWER_NONE && !moment->look.on_disc) {
        return effect;
    }
    particles_fire(presentation->above, effect,
                   fired_at(whole_stage ? STAGE_CENTRE : moment->pose.at));
    return NULL;
}

static void show_game_over(FishingPresentation *presentation, const FishingWorld *world,
                           const Moment *moment, GameEvents *events)
{
    SeatPresentation *seat = &presentation->seats[moment->seat];
    seat->farewell = FAREWELL_TICKS;
    seat->last_points = moment->amount;
    const uint32_t place = ranking_place(&presentation->ranking, moment->amount);
    seat->last_place = place <= HIGH_SCORE_COUNT ? place : 0;
    if (seat->last_place > 0) {
        ranking_add(&presentation->ranking, (Rank){moment->amount, moment->seat, "---"});
        game_events_add(events, (GameEvent){.kind = GAME_SAVE});
        voice_at_seat(world, world->rules->sounds.record, moment->seat, events);
    }
}

/* Returns the small effect that goes with the moment, if any. */
static const Effect *show(FishingPresentation *presentation, const FishingWorld *world,
                          const Moment *moment, GameEvents *events)
{
    const Art *art = &world->rules->art;
    SeatPresentation *seat = &presentation->seats[moment->seat];
    switch (moment->kind) {
    case MOMENT_START:
        seat->farewell = world->demo ? seat->farewell : 0;
        seat->power_pulse = PULSE_TICKS;
        return NULL;
    case MOMENT_POWER:
        seat->power_pulse = PULSE_TICKS;
        return NULL;
    case MOMENT_SHOT:
        seat->recoil = RECOIL_TICKS;
        return NULL;
    case MOMENT_LOCK:
        seat->lock_pulse = PULSE_TICKS;
        return NULL;
    case MOMENT_COMBO:
        seat->combo_pulse = PULSE_TICKS;
        return NULL;
    case MOMENT_OVER:
        show_game_over(presentation, world, moment, events);
        return NULL;
    case MOMENT_SHARE:
        show_share(presentation, moment);
        return NULL;
    case MOMENT_WARNING:
        presentation->warning = BOSS_WARNING_TICKS;
        presentation->warned_of = moment->look.species;
        return NULL;
    case MOMENT_NET:
        add_trace(presentation, &presentation->nets, moment, NET_TICKS);
        return &art->splash;
    case MOMENT_BOLT:
        presentation->bolt_length += vec2_length(vec2_subtract(moment->pose.at, moment->other));
        if (presentation->bolt_length <= BOLT_LENGTH_A_TICK) {
            add_trace(presentation, &presentation->bolts, moment, BOLT_TICKS);
        }
        return &art->spark;
    case MOMENT_EATEN:
        add_trace(presentation, &presentation->meals, moment, GULP_TICKS);
        return &art->gulp;
    case MOMENT_SCORCH:
        return &art->scorch;
    case MOMENT_CATCH:
        return show_catch(presentation, world->rules, moment);
    default:
        return NULL;
    }
}

static void count_down(uint32_t *timer)
{
    *timer -= *timer > 0;
}

static void age_seat(SeatPresentation *seat)
{
    count_down(&seat->recoil);
    count_down(&seat->power_pulse);
    count_down(&seat->score_pulse);
    count_down(&seat->combo_pulse);
    count_down(&seat->lock_pulse);
    count_down(&seat->farewell);
    seat->best_prize = NULL;
}

static void age_traces(FishingPresentation *presentation, const FishingWorld *world,
                       GameEvents *events)
{
    for (size_t i = 0; i < TRACE_LIMIT; i++) {
        count_down(&presentation->nets.items[i].timer);
        count_down(&presentation->catches.items[i].timer);
        count_down(&presentation->bolts.items[i].timer);
        count_down(&presentation->meals.items[i].timer);
        Trace *prize = &presentation->prizes.items[i];
        count_down(&prize->timer);
        /* Coins that land together ring once. */
        SeatPresentation *seat = &presentation->seats[prize->moment.seat];
        if (PRIZE_TICKS - prize->timer == COIN_LEAVES + COIN_FLIGHT_TICKS &&
            seat->score_pulse == 0) {
            voice_at_seat(world, world->rules->sounds.coins, prize->moment.seat, events);
            seat->score_pulse = PULSE_TICKS;
        }
    }
}

void fishing_presentation_tick(FishingPresentation *presentation, const FishingWorld *world,
                               GameEvents *events)
{
    if (fishing_world_is_idle(world)) {
        presentation->attract_ticks =
            presentation->attract > 0 ? presentation->attract_ticks + 1 : 0;
        presentation->attract += presentation->attract < ATTRACT_FADE_TICKS;
    } else {
        count_down(&presentation->attract);
    }
    count_down(&presentation->flash);
    count_down(&presentation->warning);
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        age_seat(&presentation->seats[seat]);
    }
    age_traces(presentation, world, events);
    scenery_tick(&presentation->scenery, world, presentation->below, presentation->above, events);
    uint32_t effects = 0;
    presentation->bolt_length = 0;
    for (uint32_t i = 0; i < world->moments.count; i++) {
        const Moment *moment = &world->moments.items[i];
        const Effect *effect = show(presentation, world, moment, events);
        const bool has_room =
            presentation->low_quality
                ? effects == 0 && particles_alive(presentation->above) < FEW_PARTICLES
                : effects < SMALL_EFFECTS_A_TICK;
        if (effect && has_room) {
            effects++;
            particles_fire(presentation->above, effect, fired_at(moment->pose.at));
        }
    }
    voice_moments(world, &presentation->random, events);
    step_particles(presentation);
}
