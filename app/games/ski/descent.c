#include "app/games/ski/descent.h"

#include "app/games/shared/counters.h"
#include "app/games/shared/ease.h"
#include <assert.h>

enum {
    CLEAR_CELLS = 7,  /* at the start, so that the first rock is seen to come */
    FINISH_CELLS = 2, /* and before the line */
    BOOST_RAMP_TICKS = 20,
    FLIGHT_PERCENT = 125, /* of the speed; no tuck is faster */
    SLOWED_PERCENT = 70,
};

Descent descent_new(const SkiRules *rules, const SkiLevel *level, uint32_t pace,
                    SegmentSource source)
{
    return (Descent){rules, level, pace, .stream = stream_new(source, CLEAR_CELLS)};
}

static int64_t cell_of(const Descent *descent)
{
    return descent->travelled / CELL_STEPS;
}

/* The level's speed by the time that any segment asked for now has been left behind. */
static uint32_t coming_speed(const Descent *descent)
{
    return ski_level_speed(descent->level, descent->pace, cell_of(descent) + STREAM_CELLS);
}

static uint32_t fastest(const Descent *descent)
{
    const uint32_t rocket = descent->rules->tuning.rocket_percent;
    const bool is_jump_faster = descent->rules->version >= 2 && rocket < FLIGHT_PERCENT;
    return coming_speed(descent) * (is_jump_faster ? FLIGHT_PERCENT : rocket) / 100;
}

/* The steps that are left of a jump. It lands between two cells. */
static int64_t flight_left(const Descent *descent)
{
    return descent->landing > 0
               ? descent->landing * CELL_STEPS + CELL_STEPS / 2 - descent->travelled
               : 0;
}

float descent_flight(const Descent *descent)
{
    const float left = (float)flight_left(descent) / ((JUMP_CELLS + 1) * CELL_STEPS);
    return left > 0 ? fmaxf(1 - left, 0) : 0;
}

uint32_t descent_speed(const Descent *descent)
{
    const SkiTuning *tuning = &descent->rules->tuning;
    const uint32_t speed = ski_level_speed(descent->level, descent->pace, cell_of(descent));
    if (descent->rocket == 0 && flight_left(descent) > 0) {
        return speed * FLIGHT_PERCENT / 100;
    }
    if (descent->rocket == 0 && descent->slowed > 0) {
        return speed * SLOWED_PERCENT / 100;
    }
    if (descent->rocket == 0) {
        return speed + speed * (tuning->tuck_percent - 100) * descent->tuck / (100 * TUCK_TICKS);
    }
    /* The boost dies away over a rocket's last ticks. */
    const uint32_t ramp = lesser(descent->rocket, BOOST_RAMP_TICKS);
    return speed + speed * (tuning->rocket_percent - 100) * ramp / (100 * BOOST_RAMP_TICKS);
}

static bool is_near_finish(const Descent *descent, int64_t cell)
{
    return !ski_level_is_endless(descent->rules, descent->level) &&
           cell + FINISH_CELLS >= descent->level->metres / CELL_METRES;
}

/* Items that are behind go back to the pool, and those that come into sight are taken from it. */
static void recycle_items(Descent *descent)
{
    while (descent->count > 0 && descent_item(descent, 0)->cell * CELL_STEPS <
                                     descent->travelled - BEHIND_UNITS * UNIT_STEPS) {
        descent->first = (descent->first + 1) % ITEM_POOL;
        descent->count--;
    }
    for (; descent->next_cell * CELL_STEPS <= descent->travelled + SIGHT_UNITS * UNIT_STEPS;
         descent->next_cell++) {
        const CourseCell cell = stream_cell(&descent->stream, descent->next_cell);
        for (uint8_t lane = 0; lane < 2; lane++) {
            /* The stream knows nothing of the finish, so what it has there is left out. */
            if (cell.kinds[lane] != ITEM_NONE && !is_near_finish(descent, descent->next_cell)) {
                assert(descent->count < ITEM_POOL);
                descent->pool[(descent->first + descent->count++) % ITEM_POOL] =
                    (CourseItem){descent->next_cell, cell.kinds[lane], lane, FATE_AHEAD};
            }
        }
    }
}

bool descent_load(Descent *descent)
{
    stream_tick(&descent->stream, cell_of(descent), fastest(descent), coming_speed(descent));
    return stream_is_stocked(&descent->stream, cell_of(descent), fastest(descent));
}

/* A turn that has begun completes. What the stick asks meanwhile comes after it. */
static void steer(Descent *descent, uint8_t buttons, SkiEvents *events)
{
    const uint8_t ways = buttons & (BUTTON_LEFT | BUTTON_RIGHT);
    if (ways == BUTTON_LEFT || ways == BUTTON_RIGHT) {
        descent->wanted_lane = (ways == BUTTON_RIGHT) != (descent->dizzy > 0);
    }
    count_down(&descent->turn);
    if (descent->turn == 0 && descent->sliding == 0 && descent->wanted_lane != descent->lane) {
        descent->lane = descent->wanted_lane;
        descent->turn = TURN_TICKS;
        ski_events_add(events, SKI_EVENT_TURN, descent->lane);
    }
    const bool may_tuck = descent->rules->tuning.tuck_percent > 100 && descent->turn == 0;
    descent->tuck = may_tuck && buttons & BUTTON_UP ? lesser(descent->tuck + 1, TUCK_TICKS) : 0;
}

/* What a snowfall or a thief does is the slope's business. */
static void meet_hazard(Descent *descent, const CourseItem *item, SkiEvents *events)
{
    const Hazard hazard = descent->level->hazard;
    const uint32_t time = descent->rules->tuning.hazard_time;
    if (descent->is_hardy) {
        descent->is_hardy = false;
        ski_events_add(events, SKI_EVENT_WARDED, hazard);
        return;
    }
    if (hazard == HAZARD_GUST) {
        descent->wanted_lane = !item->lane;
    } else if (hazard == HAZARD_ICE) {
        descent->sliding = time / 2;
    } else if (hazard == HAZARD_WHIRL) {
        descent->dizzy = time;
    }
    /* All but ice cost time, and a drift twice as much. */
    if (hazard != HAZARD_ICE) {
        descent->slowed = hazard == HAZARD_DRIFT ? 2 * time : time;
    }
    descent->chain = 0;
    ski_events_add(events, SKI_EVENT_HAZARD, hazard);
}

static void touch(Descent *descent, CourseItem *item, SkiEvents *events)
{
    const bool is_beneath = item->cell <= descent->landing;
    const bool is_safe = descent->rocket > 0 || descent->shield > 0;
    item->fate = FATE_MET;
    switch (item->kind) {
    case ITEM_GIFT:
        item->kind = ITEM_NONE;
        descent->taken++;
        ski_events_add(events, SKI_EVENT_GIFT, item->lane);
        break;
    case ITEM_ROCKET:
        item->kind = ITEM_NONE;
        descent->rocket = descent->rules->tuning.rocket_time;
        ski_events_add(events, SKI_EVENT_ROCKET, descent->rocket);
        break;
    case ITEM_GATE:
        descent->taken++;
        count_up(&descent->chain, CHAIN_LIMIT);
        ski_events_add(events, SKI_EVENT_GATE, descent->chain);
        break;
    case ITEM_RAMP:
        if (!is_beneath) {
            descent->landing = item->cell + JUMP_CELLS;
            ski_events_add(events, SKI_EVENT_JUMP, item->lane);
        }
        break;
    case ITEM_HAZARD:
        if (!is_beneath && !is_safe) {
            meet_hazard(descent, item, events);
        }
        break;
    default:
        if (!is_beneath) {
            item->kind = ITEM_NONE;
            descent->fallen = !is_safe;
            ski_events_add(events, is_safe ? SKI_EVENT_SMASH : SKI_EVENT_CRASH, item->lane);
        }
    }
}

static void miss_gate(Descent *descent, CourseItem *gate, SkiEvents *events)
{
    gate->fate = FATE_MISSED;
    descent->chain = 0;
    if (descent->slowed < descent->rules->tuning.hazard_time) {
        descent->slowed = descent->rules->tuning.hazard_time;
    }
    ski_events_add(events, SKI_EVENT_MISS, gate->lane);
}

/* Tests the whole way from `from` to where the skier now is, so that no speed passes through. */
static void sweep(Descent *descent, int64_t from, SkiEvents *events)
{
    for (uint32_t i = 0; i < descent->count && !descent->fallen; i++) {
        CourseItem *item = &descent->pool[(descent->first + i) % ITEM_POOL];
        const int64_t at = item->cell * CELL_STEPS;
        /* Items stand in order, so all the rest are further on still. */
        if (at - TOUCH_STEPS >= descent->travelled) {
            break;
        }
        /* During a turn the skier is in both lanes. */
        if (item->kind != ITEM_NONE && item->fate == FATE_AHEAD && at + TOUCH_STEPS > from &&
            (descent->turn > 0 || item->lane == descent->lane)) {
            touch(descent, item, events);
        } else if (item->kind == ITEM_GATE && item->fate == FATE_AHEAD &&
                   at + TOUCH_STEPS <= from) {
            miss_gate(descent, item, events);
        }
        /* A skier who falls stops at the rock, not beyond it. */
        if (descent->fallen && at - TOUCH_STEPS >= from) {
            descent->travelled = at - TOUCH_STEPS;
        }
    }
}

void descent_tick(Descent *descent, uint8_t buttons, SkiEvents *events)
{
    const int64_t from = descent->travelled;
    const uint32_t metres = descent_metres(descent);
    descent_load(descent);
    steer(descent, buttons, events);
    descent->travelled += descent_speed(descent);
    count_down(&descent->shield);
    count_down(&descent->slowed);
    count_down(&descent->sliding);
    count_down(&descent->dizzy);
    /* A shield follows a rocket, which may end right before a rock. */
    if (descent->rocket > 0 && --descent->rocket == 0) {
        descent->shield = descent->rules->tuning.shield_time;
    }
    sweep(descent, from, events);
    recycle_items(descent);
    if (descent_metres(descent) != metres) {
        ski_events_add(events, SKI_EVENT_DISTANCE, descent_metres(descent));
    }
}

void descent_revive(Descent *descent)
{
    descent->fallen = false;
    descent->tuck = 0;
    descent->turn = descent->slowed = descent->sliding = descent->dizzy = descent->chain = 0;
    /* What the stick asked before the fall is forgotten. */
    descent->wanted_lane = descent->lane;
    descent->shield = descent->rules->tuning.shield_time;
}

uint32_t descent_metres(const Descent *descent)
{
    /* The glide beyond the finish line earns nothing. */
    if (descent_is_finished(descent)) {
        return descent->level->metres;
    }
    const int64_t metres = descent->travelled * CELL_METRES / CELL_STEPS;
    return metres < UINT32_MAX ? (uint32_t)metres : UINT32_MAX;
}

bool descent_is_finished(const Descent *descent)
{
    return !ski_level_is_endless(descent->rules, descent->level) &&
           descent->travelled * CELL_METRES >= (int64_t)descent->level->metres * CELL_STEPS;
}

float descent_x(const Descent *descent)
{
    const float left = (float)descent->turn / TURN_TICKS;
    const float eased = ease_smooth(left);
    return mix(LEFT_LANE_X, RIGHT_LANE_X, descent->lane ? 1 - eased : eased);
}

void descent_hash(const Descent *descent, Hash *hash)
{
    hash_add(hash, (uint64_t)descent->travelled);
    hash_add(hash, (uint64_t)descent->stream.end << 16 | descent->stream.fallbacks);
    hash_add(hash, (uint64_t)descent->rocket << 32 | descent->shield << 8 | descent->turn << 1 |
                       descent->lane);
    for (uint32_t i = 0; i < descent->count; i++) {
        const CourseItem *item = descent_item(descent, i);
        hash_add(hash, (uint64_t)item->cell << 8 | item->kind << 1 | item->lane);
    }
}
