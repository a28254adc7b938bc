/* What the ski race's tests share: a look inside the game, and courses laid out by hand. */
#pragma once

#include "app/games/ski/pilot.h"
#include "app/games/ski/ski.h"
#include "app/games/ski/state.h"
#include "tests/app/games/parlour.h"

static inline int load_ski(void **state)
{
    return parlour_load(state, &ski_game);
}

/* The demo pack's, afresh at each call. */
static inline SkiDesign *design_of(void **state)
{
    static SkiDesign design;
    Error error;
    design = (SkiDesign){0};
    assert_done(ski_design_load(&design, ((const GameSetup *)*state)->assets, &error), error);
    return &design;
}

static inline Race *race_of(const Parlour *parlour)
{
    return &((Ski *)parlour->game)->race;
}

static inline Slope *slope_of(const Parlour *parlour, uint8_t seat)
{
    Race *race = race_of(parlour);
    const Lane *lane = lanes_of_seat(&race->lanes, seat);
    if (!lane) {
        fail_test("seat %u has no lane", seat);
    }
    return &race->slopes[lane - race->lanes.items];
}

static inline uint32_t count_news(const Newsfeed *news, NewsKind kind)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < news->count; i++) {
        count += news->items[i].kind == kind;
    }
    return count;
}

static inline void ask_nothing(void *context, uint32_t speed)
{
    (void)context;
    (void)speed;
}

static inline bool take_bare_snow(void *context, Segment *out)
{
    (void)context;
    *out = (Segment){.count = SEGMENT_LIMIT};
    return true;
}

/* From here on the course is empty, but for what lay() puts on it. */
static inline void sweep_clean(Descent *descent)
{
    descent->stream.source = (Source){NULL, ask_nothing, take_bare_snow};
    memset(descent->stream.cells, 0, sizeof descent->stream.cells);
    descent->count = 0;
}

/* `ahead` cells from the skier, and beyond all that has been laid. */
static inline void lay(Descent *descent, int64_t ahead, uint8_t lane, Thing thing)
{
    descent->pool[(descent->first + descent->count++) % ITEM_POOL] =
        (Item){descent->travelled / CELL_STEPS + ahead, thing, lane};
}

static inline void run_until(Parlour *parlour, uint8_t seat, Phase phase)
{
    for (int tick = 0; slope_of(parlour, seat)->phase != phase; tick++) {
        assert_true(tick < 200 * TICKS_PER_SECOND);
        parlour_run(parlour, 1);
    }
}

/* Pays, and waits for the start of a run on bare snow. */
static inline Slope *start_run(Parlour *parlour, uint8_t seat)
{
    parlour->input.seats[seat].purse.credits++;
    parlour_tap(parlour, seat, BUTTON_FIRE);
    parlour_run(parlour, BOOKS_DELAY + 2);
    Slope *slope = slope_of(parlour, seat);
    assert_false(slope->demo);
    run_until(parlour, seat, PHASE_READY);
    parlour_run(parlour, TICKS_PER_SECOND);
    parlour_tap(parlour, seat, BUTTON_FIRE);
    run_until(parlour, seat, PHASE_RUNNING);
    sweep_clean(&slope->descent);
    return slope;
}

/* Runs into a rock, and waits for what comes of it. */
static inline void crash(Parlour *parlour, uint8_t seat)
{
    run_until(parlour, seat, PHASE_RUNNING);
    Descent *descent = &slope_of(parlour, seat)->descent;
    sweep_clean(descent);
    descent->shield = 0;
    lay(descent, 2, descent->lane, THING_ROCK);
    run_until(parlour, seat, PHASE_OVER);
    parlour_run(parlour, FALL_TICKS + TICKS_PER_SECOND);
}
