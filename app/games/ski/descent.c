#include "app/games/ski/descent.h"

#include <assert.h>

enum {
    CLEAR_CELLS = 7,  /* at the start, so that the first rock is seen to come */
    FINISH_CELLS = 2, /* and before the line */
    BOOST_RAMP_TICKS = 20,
};

Descent descent_new(const SkiDesign *design, const SkiLevel *level, uint32_t pace, Source source)
{
    return (Descent){design, level, pace, .stream = stream_new(source, CLEAR_CELLS)};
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
    return coming_speed(descent) * descent->design->tuning.rocket_percent / 100;
}

uint32_t descent_speed(const Descent *descent)
{
    const SkiTuning *tuning = &descent->design->tuning;
    const uint32_t speed = ski_level_speed(descent->level, descent->pace, cell_of(descent));
    const uint32_t ramp = descent->rocket < BOOST_RAMP_TICKS ? descent->rocket : BOOST_RAMP_TICKS;
    return speed + speed * (tuning->rocket_percent - 100) * ramp / (100 * BOOST_RAMP_TICKS);
}

static bool is_near_finish(const Descent *descent, int64_t cell)
{
    return !ski_level_is_endless(descent->design, descent->level) &&
           cell + FINISH_CELLS >= descent->level->metres / CELL_METRES;
}

static void turn_items_over(Descent *descent)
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
            if (cell.things[lane] != THING_NONE && !is_near_finish(descent, descent->next_cell)) {
                assert(descent->count < ITEM_POOL);
                descent->pool[(descent->first + descent->count++) % ITEM_POOL] =
                    (Item){descent->next_cell, cell.things[lane], lane};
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
static void steer(Descent *descent, uint8_t buttons, Newsfeed *news)
{
    const uint8_t ways = buttons & (BUTTON_LEFT | BUTTON_RIGHT);
    if (ways == BUTTON_LEFT || ways == BUTTON_RIGHT) {
        descent->wish = ways == BUTTON_RIGHT;
    }
    descent->turn -= descent->turn > 0;
    if (descent->turn == 0 && descent->wish != descent->lane) {
        descent->lane = descent->wish;
        descent->turn = TURN_TICKS;
        news_add(news, NEWS_TURN, descent->lane);
    }
}

static void touch(Descent *descent, Item *item, Newsfeed *news)
{
    if (item->thing == THING_GIFT) {
        news_add(news, NEWS_GIFT, item->lane);
    } else if (item->thing == THING_ROCKET) {
        descent->rocket = descent->design->tuning.rocket_time;
        news_add(news, NEWS_ROCKET, descent->rocket);
    } else {
        descent->fallen = descent->rocket == 0 && descent->shield == 0;
        news_add(news, descent->fallen ? NEWS_CRASH : NEWS_SMASH, item->lane);
    }
    item->thing = THING_NONE;
}

/* Tests the whole way from `from` to where the skier now is, so that no speed passes through. */
static void sweep(Descent *descent, int64_t from, Newsfeed *news)
{
    for (uint32_t i = 0; i < descent->count && !descent->fallen; i++) {
        Item *item = &descent->pool[(descent->first + i) % ITEM_POOL];
        const int64_t at = item->cell * CELL_STEPS;
        if (at - TOUCH_STEPS >= descent->travelled) {
            break;
        }
        if (item->thing != THING_NONE && at + TOUCH_STEPS > from &&
            (descent->turn > 0 || item->lane == descent->lane)) {
            touch(descent, item, news);
        }
        if (descent->fallen && at - TOUCH_STEPS >= from) {
            descent->travelled = at - TOUCH_STEPS;
        }
    }
}

void descent_tick(Descent *descent, uint8_t buttons, Newsfeed *news)
{
    const int64_t from = descent->travelled;
    const uint32_t metres = descent_metres(descent);
    descent_load(descent);
    steer(descent, buttons, news);
    descent->travelled += descent_speed(descent);
    descent->shield -= descent->shield > 0;
    if (descent->rocket > 0 && --descent->rocket == 0) {
        descent->shield = descent->design->tuning.shield_time;
    }
    sweep(descent, from, news);
    turn_items_over(descent);
    if (descent_metres(descent) != metres) {
        news_add(news, NEWS_DISTANCE, descent_metres(descent));
    }
}

void descent_revive(Descent *descent)
{
    descent->fallen = false;
    descent->turn = 0;
    descent->wish = descent->lane;
    descent->shield = descent->design->tuning.shield_time;
}

uint32_t descent_metres(const Descent *descent)
{
    const int64_t metres = descent->travelled * CELL_METRES / CELL_STEPS;
    return descent_is_finished(descent) ? descent->level->metres
           : metres < UINT32_MAX        ? (uint32_t)metres
                                        : UINT32_MAX;
}

bool descent_is_finished(const Descent *descent)
{
    return !ski_level_is_endless(descent->design, descent->level) &&
           descent->travelled * CELL_METRES >= (int64_t)descent->level->metres * CELL_STEPS;
}

float descent_x(const Descent *descent)
{
    const float left = (float)descent->turn / TURN_TICKS;
    const float eased = left * left * (3 - 2 * left);
    return mix(LEFT_LANE_X, RIGHT_LANE_X, descent->lane ? 1 - eased : eased);
}

void descent_hash(const Descent *descent, Hash *hash)
{
    hash_add(hash, (uint64_t)descent->travelled);
    hash_add(hash, (uint64_t)descent->stream.end << 16 | descent->stream.stand_ins);
    hash_add(hash, (uint64_t)descent->rocket << 32 | descent->shield << 8 | descent->turn << 1 |
                       descent->lane);
    for (uint32_t i = 0; i < descent->count; i++) {
        const Item *item = descent_item(descent, i);
        hash_add(hash, (uint64_t)item->cell << 8 | item->thing << 1 | item->lane);
    }
}
