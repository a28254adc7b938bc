#include "app/games/ski/slope.h"

#include <assert.h>

#define TO(phase) (1U << PHASE_##phase)

/* The cabinet may end a game in any phase, when it has been left alone. */
static const unsigned CHANGES[PHASE_COUNT] = {
    [PHASE_LOADING] = TO(READY) | TO(OVER),
    [PHASE_READY] = TO(COUNTDOWN) | TO(OVER),
    [PHASE_COUNTDOWN] = TO(RUNNING) | TO(PAUSED) | TO(OVER),
    [PHASE_RUNNING] = TO(PAUSED) | TO(CLEARED) | TO(OVER),
    [PHASE_PAUSED] = TO(COUNTDOWN) | TO(OVER),
    [PHASE_CLEARED] = TO(LOADING) | TO(OVER),
    [PHASE_OVER] = TO(COUNTDOWN) | TO(LOADING),
};

bool phase_may_change(SlopePhase from, SlopePhase to)
{
    return CHANGES[from] >> to & 1;
}

void slope_enter(Slope *slope, SlopePhase phase)
{
    assert(phase_may_change(slope->phase, phase));
    slope->is_getting_up = slope->phase == PHASE_OVER && phase == PHASE_COUNTDOWN;
    slope->phase = phase;
    slope->is_in_try |= phase == PHASE_RUNNING;
    slope->over_step = OVER_FALLING;
    slope->age = 0;
    ski_events_add(&slope->events, SKI_EVENT_PHASE, phase);
}

void slope_lay_course(Slope *slope, uint32_t seed)
{
    const SkiLevel *level = &slope->rules->levels[slope->level];
    const Random random = random_seeded(seed, slope->level);
    slope->descent = descent_new(slope->rules, level, slope->pace,
                                 level_source_start(&slope->level_source, level, random));
    slope->level_source.opening = level == slope->start.level ? slope->start.course : NULL;
}

void slope_load_level(Slope *slope, uint32_t level)
{
    /* One who starts a level again has left its race. */
    if (slope->race && slope->racer->time == 0) {
        slope->racer->is_out = true;
    }
    slope->level = level;
    slope_lay_course(slope, random_u32(&slope->random));
    slope->paid_cells = 0;
    slope->clouded = 0;
    slope_enter(slope, PHASE_LOADING);
    ski_events_add(&slope->events, SKI_EVENT_LEVEL, level);
}

static void begin(Slope *slope, bool demo, uint8_t seat, uint32_t level)
{
    /* All else is forgotten. PHASE_OVER is the phase from which a level may be loaded. */
    *slope = (Slope){slope->rules, slope->pace,         slope->random,        demo,
                     seat,         .phase = PHASE_OVER, .start = slope->start};
    slope->bot.random = random_seeded(random_u32(&slope->random), 0);
    ski_events_add(&slope->events, SKI_EVENT_GAME, seat);
    const SkiLevel *start = slope->start.level;
    slope_load_level(slope, start ? (uint32_t)(start - slope->rules->levels) : level);
}

void slope_begin_demo(Slope *slope)
{
    /* A demo has no seat, so it takes any seat's colour. */
    const uint8_t colour = (uint8_t)random_below(&slope->random, SEAT_LIMIT);
    begin(slope, true, colour, random_below(&slope->random, slope->rules->level_count));
}

void slope_begin_game(Slope *slope, uint8_t seat, uint32_t level)
{
    begin(slope, false, seat, level);
}

void slope_award(Slope *slope, uint32_t points, GameEvents *to_cabinet)
{
    if (points > 0 && !slope->demo) {
        game_ask(to_cabinet, GAME_SCORE, slope->seat, points);
        ski_events_add(&slope->events, SKI_EVENT_POINTS, points);
    }
}

uint32_t slope_fireworks(const Slope *slope)
{
    uint32_t count = 0;
    for (int kind = 0; kind < FIREWORK_KINDS; kind++) {
        count += slope->bag[PRIZE_FIREWORK + kind];
    }
    return count;
}

void slope_hash(const Slope *slope, Hash *hash)
{
    hash_add(hash, slope->random.state);
    hash_add(hash, (uint64_t)slope->age << 32 | slope->level << 16 | slope->over_step << 8 |
                       slope->phase);
    hash_add(hash, (uint64_t)slope->record << 32 | slope->spared << 16 | slope->clouded);
    hash_add_bytes(hash, (Bytes){slope->bag, sizeof slope->bag});
    descent_hash(&slope->descent, hash);
    if (slope->race) {
        hash_add(hash,
                 (uint64_t)slope->clock << 32 | slope->descent.taken << 8 | slope->race_place);
    }
}
