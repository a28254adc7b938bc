#include "app/games/ski/slope.h"

#include <assert.h>
#include <string.h>

#include "app/games/ski/bot.h"
#include "common/base/memory.h"

enum { GLIDE_TICKS = 50, LEAST_READY_TICKS = TICKS_PER_SECOND / 2 };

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
    slope->phase = phase;
    slope->over_step = OVER_FALLING;
    slope->age = 0;
    ski_events_add(&slope->events, SKI_EVENT_PHASE, phase);
}

void slope_load_level(Slope *slope, uint32_t level)
{
    const SkiLevel *rules = &slope->rules->levels[level];
    const Random random = random_seeded(random_u32(&slope->random), level);
    slope->level = level;
    slope->descent = descent_new(slope->rules, rules, slope->pace,
                                 level_source_start(&slope->level_source, rules, random));
    slope->paid_cells = 0;
    slope->clouded = 0;
    slope_enter(slope, PHASE_LOADING);
    ski_events_add(&slope->events, SKI_EVENT_LEVEL, level);
}

static void begin(Slope *slope, bool demo, uint8_t seat, uint32_t level)
{
    *slope = (Slope){slope->rules, slope->pace, slope->random, demo, seat, .phase = PHASE_OVER};
    slope->bot.random = random_seeded(random_u32(&slope->random), 0);
    ski_events_add(&slope->events, SKI_EVENT_GAME, seat);
    slope_load_level(slope, level);
}

void slope_begin_demo(Slope *slope)
{
    const uint8_t colour = (uint8_t)random_below(&slope->random, SEAT_LIMIT);
    begin(slope, true, colour, random_below(&slope->random, slope->rules->level_count));
}

void slope_begin_game(Slope *slope, uint8_t seat)
{
    begin(slope, false, seat, 0);
}

static Prize draw_prize(Slope *slope)
{
    const SkiLevel *level = slope->descent.level;
    const struct {
        uint32_t odds;
        Prize first;
        uint32_t kinds;
    } table[] = {{level->firework, PRIZE_FIREWORK, FIREWORK_KINDS},
                 {level->badge, PRIZE_BADGE, BADGE_KINDS},
                 {level->outfit, PRIZE_OUTFIT, 1},
                 {level->smoke, PRIZE_SMOKE, 1},
                 {level->revive, PRIZE_REVIVE, 1},
                 {level->nothing, PRIZE_NOTHING, 1}};
    uint32_t total = 0;
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        total += table[i].odds;
    }
    size_t row = 0;
    for (uint32_t lot = random_below(&slope->random, total); lot >= table[row].odds; row++) {
        lot -= table[row].odds;
    }
    return table[row].first + random_below(&slope->random, table[row].kinds);
}

static void open_gifts(Slope *slope)
{
    for (uint32_t i = 0, count = slope->events.count; i < count; i++) {
        if (slope->events.items[i].kind == SKI_EVENT_GIFT) {
            Prize prize = draw_prize(slope);
            /* One that there is no room for is a box with nothing in it. */
            prize = slope->bag[prize] == (prize == PRIZE_OUTFIT ? OUTFIT_PIECES : BAG_LIMIT)
                        ? PRIZE_NOTHING
                        : prize;
            if (prize != PRIZE_NOTHING) {
                slope->bag[prize]++;
            }
            ski_events_add(&slope->events, SKI_EVENT_PRIZE, prize);
        }
    }
}

static void pay_for_distance(Slope *slope, GameEvents *to_cabinet)
{
    const int64_t cells = descent_metres(&slope->descent) / CELL_METRES;
    const uint32_t points =
        (uint32_t)(cells - slope->paid_cells) * slope->rules->tuning.points_per_cell;
    if (points > 0 && !slope->demo) {
        game_events_add(to_cabinet, (GameEvent){GAME_SCORE, slope->seat, .amount = points});
    }
    slope->paid_cells = cells;
}

static void run(Slope *slope, uint8_t buttons, GameEvents *to_cabinet)
{
    Descent *descent = &slope->descent;
    descent_tick(descent, buttons, &slope->events);
    open_gifts(slope);
    pay_for_distance(slope, to_cabinet);
    slope->clouded -= slope->clouded > 0;
    slope->spared -= slope->spared > 0;
    if (ski_level_is_endless(slope->rules, descent->level) &&
        descent_metres(descent) > slope->record) {
        slope->record = descent_metres(descent);
    }
    if (descent->fallen || descent_is_finished(descent)) {
        slope->clouded = 0;
        slope_enter(slope, descent->fallen ? PHASE_OVER : PHASE_CLEARED);
    }
}

static void count_down(Slope *slope)
{
    if (slope->age > 3 * COUNT_TICKS) {
        slope_enter(slope, PHASE_RUNNING);
    } else if (slope->age % COUNT_TICKS == 1) {
        ski_events_add(&slope->events, SKI_EVENT_COUNT, 3 - slope->age / COUNT_TICKS);
    }
}

static void celebrate(Slope *slope)
{
    if (slope->age < GLIDE_TICKS) {
        slope->descent.travelled +=
            descent_speed(&slope->descent) * (GLIDE_TICKS - slope->age) / GLIDE_TICKS;
    }
    if (slope->demo && slope->age == GLIDE_TICKS) {
        slope_begin_demo(slope);
    } else if (slope->age == CLEARED_TICKS) {
        slope_load_level(slope, slope->level + 1);
    }
}

/* The cabinet ends a game that has been left alone. */
static void follow_purse(Slope *slope, const Purse *purse, const SkiRecords *records)
{
    if (slope->tries != purse->shots) {
        slope->tries = purse->shots;
        ski_events_add(&slope->events, SKI_EVENT_TRIES, slope->tries);
    }
    if (!purse->playing && (slope->phase != PHASE_OVER || slope->over_step < OVER_INITIALS)) {
        if (slope->phase != PHASE_OVER) {
            slope_enter(slope, PHASE_OVER);
        }
        slope_end_game(slope, records);
        memset(slope->initials.text, '-', INITIAL_COUNT);
    }
}

void slope_tick(Slope *slope, const SeatInput *input, SkiRecords *records, GameEvents *to_cabinet)
{
    const SeatInput show = {.held = slope->demo ? ski_bot_steer(&slope->descent, &slope->bot, true)
                                                : 0};
    input = slope->demo ? &show : input;
    if (!slope->demo) {
        follow_purse(slope, &input->purse, records);
    }
    slope->age++;
    const bool hurried =
        slope->demo || (slope->age > LEAST_READY_TICKS && input->pressed & BUTTON_FIRE);
    switch (slope->phase) {
    case PHASE_LOADING:
        if (descent_load(&slope->descent)) {
            slope_enter(slope, PHASE_READY);
        }
        break;
    case PHASE_READY:
    case PHASE_PAUSED:
        if (slope->phase == PHASE_PAUSED || hurried || slope->age == READY_TICKS) {
            slope_enter(slope, PHASE_COUNTDOWN);
            slope->age = slope->demo ? 3 * COUNT_TICKS : 0;
        }
        break;
    case PHASE_COUNTDOWN:
        count_down(slope);
        break;
    case PHASE_RUNNING:
        run(slope, input->held | input->pressed, to_cabinet);
        break;
    case PHASE_CLEARED:
        celebrate(slope);
        break;
    default:
        slope_settle(slope, input, records, to_cabinet);
    }
}

void slope_pause(Slope *slope)
{
    if (phase_may_change(slope->phase, PHASE_PAUSED)) {
        slope_enter(slope, PHASE_PAUSED);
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
}
