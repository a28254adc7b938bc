#include "app/games/fishing/looks.h"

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

static void step_particles(Looks *looks)
{
    particles_step(looks->below, 1.0F / TICKS_PER_SECOND);
    particles_step(looks->above, 1.0F / TICKS_PER_SECOND);
}

void looks_init(Looks *looks, const Rules *rules, const GameSetup *setup)
{
    ByteReader memory = bytes_reader(setup->memory);
    const Design *design = rules->design;
    uint32_t fountains = BURN_IN_EFFECTS * rules->load;
    *looks = (Looks){.fonts = setup->fonts,
                     .words = setup->words,
                     .random = random_seeded(setup->seed, STREAM_LOOKS),
                     .ranking = ranking_read(&memory),
                     .attract = rules_idle(rules) ? ATTRACT_FADE_TICKS : 0};
    looks->below = particles_new(BUBBLE_LIMIT, AMBIENCE_LIMIT, random_u32(&looks->random));
    looks->above = particles_new(fountains ? fountains * BURN_IN_PARTICLES : SPARK_LIMIT,
                                 EFFECT_LIMIT + fountains, random_u32(&looks->random));
    scenery_start(&looks->scenery, rules, looks->below);
    for (uint32_t i = 0; i < fountains; i++) {
        float x = random_between(&looks->random, 0.12F, 0.88F) * STAGE_WIDTH;
        float y = random_between(&looks->random, 0.22F, 0.78F) * STAGE_HEIGHT;
        particles_fire(looks->above, &design->art.burn_in, fired_at((Vec2){x, y}));
    }
    for (int tick = 0; tick < WARM_UP_TICKS; tick++) {
        step_particles(looks);
    }
}

void looks_free(Looks *looks)
{
    particles_free(looks->below);
    particles_free(looks->above);
}

void looks_read_input(Looks *looks, const Rules *rules, const TickInput *input)
{
    looks->no_tickets = input->no_tickets;
    looks->low_quality = input->low_quality;
    for (uint8_t seat = 0; seat < rules->seat_count; seat++) {
        looks->seats[seat].purse =
            rules->load > 0 ? rules->gunners[seat].purse : input->seats[seat].purse;
    }
}

static Trace *add_trace(Looks *looks, Traces *traces, const Moment *moment, uint32_t ticks)
{
    Trace *trace = &traces->items[traces->next];
    traces->next = (traces->next + 1) % TRACE_LIMIT;
    *trace = (Trace){*moment, ticks, moment->amount, random_seeded(random_u32(&looks->random), 0)};
    return trace;
}

static bool carries_a_figure(const Looks *looks, const Trace *prize)
{
    return looks->seats[prize->moment.seat].best_prize == prize;
}

/* One figure for all that a seat won in a tick, over the best of it: several would hide each other.
 */
static void show_share(Looks *looks, const Moment *moment)
{
    /* A tick may have more shares than there are traces. Coins can be spared, but no figure. */
    while (carries_a_figure(looks, traces_at(&looks->prizes, 0))) {
        looks->prizes.next = (looks->prizes.next + 1) % TRACE_LIMIT;
    }
    Trace *prize = add_trace(looks, &looks->prizes, moment, PRIZE_TICKS);
    Trace **best = &looks->seats[moment->seat].best_prize;
    if (*best) {
        Trace *lesser = prize->moment.amount > (*best)->moment.amount ? *best : prize;
        prize = lesser == prize ? *best : prize;
        prize->figure += lesser->figure;
        lesser->figure = 0;
    }
    *best = prize;
}

/* Returns its effect, if that is a small one that may be left out. */
static const Effect *show_catch(Looks *looks, const Design *design, const Moment *moment)
{
    const Species *species = &design->species[moment->look.species];
    const Effect *effect = moment->look.on_disc ? &design->disc.effect : &species->effect;
    add_trace(looks, &looks->catches, moment, CATCH_TICKS);
    const bool whole_stage = species->power == POWER_FREEZE || species->power_reach >= STAGE_WIDTH;
    if (species->power == POWER_BOMB && whole_stage) {
        looks->flash = FLASH_TICKS;
    }
    if (species->size < SIZE_BOSS && species->power == POWER_NONE && !moment->look.on_disc) {
        return effect;
    }
    particles_fire(looks->above, effect, fired_at(whole_stage ? STAGE_CENTRE : moment->pose.at));
    return NULL;
}

static void show_game_over(Looks *looks, const Rules *rules, const Moment *moment,
                           GameEvents *events)
{
    SeatLooks *seat = &looks->seats[moment->seat];
    seat->farewell = FAREWELL_TICKS;
    seat->last_points = moment->amount;
    const uint32_t place = ranking_place(&looks->ranking, moment->amount);
    seat->last_place = place <= HIGH_SCORE_COUNT ? place : 0;
    if (seat->last_place > 0) {
        ranking_add(&looks->ranking, (Rank){moment->amount, moment->seat, "---"});
        game_events_add(events, (GameEvent){.kind = GAME_SAVE});
        voice_at_seat(rules, rules->design->sounds.record, moment->seat, events);
    }
}

/* Returns the small effect that goes with the moment, if any. */
static const Effect *show(Looks *looks, const Rules *rules, const Moment *moment,
                          GameEvents *events)
{
    const Art *art = &rules->design->art;
    SeatLooks *seat = &looks->seats[moment->seat];
    switch (moment->kind) {
    case MOMENT_START:
        seat->farewell = rules->demo ? seat->farewell : 0;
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
        show_game_over(looks, rules, moment, events);
        return NULL;
    case MOMENT_SHARE:
        show_share(looks, moment);
        return NULL;
    case MOMENT_WARNING:
        looks->warning = BOSS_WARNING_TICKS;
        looks->warned_of = moment->look.species;
        return NULL;
    case MOMENT_NET:
        add_trace(looks, &looks->nets, moment, NET_TICKS);
        return &art->splash;
    case MOMENT_BOLT:
        looks->bolt_length += vec2_length(vec2_subtract(moment->pose.at, moment->other));
        if (looks->bolt_length <= BOLT_LENGTH_A_TICK) {
            add_trace(looks, &looks->bolts, moment, BOLT_TICKS);
        }
        return &art->spark;
    case MOMENT_EATEN:
        add_trace(looks, &looks->meals, moment, GULP_TICKS);
        return &art->gulp;
    case MOMENT_SCORCH:
        return &art->scorch;
    case MOMENT_CATCH:
        return show_catch(looks, rules->design, moment);
    default:
        return NULL;
    }
}

static void count_down(uint32_t *timer)
{
    *timer -= *timer > 0;
}

static void age_seat(SeatLooks *seat)
{
    count_down(&seat->recoil);
    count_down(&seat->power_pulse);
    count_down(&seat->score_pulse);
    count_down(&seat->combo_pulse);
    count_down(&seat->lock_pulse);
    count_down(&seat->farewell);
    seat->best_prize = NULL;
}

static void age_traces(Looks *looks, const Rules *rules, GameEvents *events)
{
    for (size_t i = 0; i < TRACE_LIMIT; i++) {
        count_down(&looks->nets.items[i].timer);
        count_down(&looks->catches.items[i].timer);
        count_down(&looks->bolts.items[i].timer);
        count_down(&looks->meals.items[i].timer);
        Trace *prize = &looks->prizes.items[i];
        count_down(&prize->timer);
        /* Coins that land together ring once. */
        SeatLooks *seat = &looks->seats[prize->moment.seat];
        if (PRIZE_TICKS - prize->timer == COIN_LEAVES + COIN_FLIGHT_TICKS &&
            seat->score_pulse == 0) {
            voice_at_seat(rules, rules->design->sounds.coins, prize->moment.seat, events);
            seat->score_pulse = PULSE_TICKS;
        }
    }
}

void looks_tick(Looks *looks, const Rules *rules, GameEvents *events)
{
    if (rules_idle(rules)) {
        looks->attract_ticks = looks->attract > 0 ? looks->attract_ticks + 1 : 0;
        looks->attract += looks->attract < ATTRACT_FADE_TICKS;
    } else {
        count_down(&looks->attract);
    }
    count_down(&looks->flash);
    count_down(&looks->warning);
    for (uint8_t seat = 0; seat < rules->seat_count; seat++) {
        age_seat(&looks->seats[seat]);
    }
    age_traces(looks, rules, events);
    scenery_tick(&looks->scenery, rules, looks->below, looks->above, events);
    uint32_t effects = 0;
    looks->bolt_length = 0;
    for (uint32_t i = 0; i < rules->moments.count; i++) {
        const Moment *moment = &rules->moments.items[i];
        const Effect *effect = show(looks, rules, moment, events);
        const bool has_room = looks->low_quality
                                  ? effects == 0 && particles_alive(looks->above) < FEW_PARTICLES
                                  : effects < SMALL_EFFECTS_A_TICK;
        if (effect && has_room) {
            effects++;
            particles_fire(looks->above, effect, fired_at(moment->pose.at));
        }
    }
    voice_moments(rules, &looks->random, events);
    step_particles(looks);
}
