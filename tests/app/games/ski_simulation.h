/* What the ski race's tests share: a look inside the game, and courses laid out by hand. */
#pragma once

#include "app/games/shared/data.h"
#include "app/games/ski/ski.h"
#include "app/games/ski/solver.h"
#include "app/games/ski/state.h"
#include "tests/app/games/simulation.h"

static inline int load_ski(void **state)
{
    return game_sim_load(state, &ski_game);
}

/* The demo pack's, afresh at each call. */
static inline SkiRules *rules_of(void **state)
{
    static SkiRules rules;
    Error error;
    rules = (SkiRules){0};
    assert_done(data_load(ski_game.schema, ((const GameSetup *)*state)->assets, &rules, &error),
                error);
    return &rules;
}

static inline SkiWorld *world_of(const GameSim *sim)
{
    return &((Ski *)sim->game)->world;
}

static inline Slope *slope_of(const GameSim *sim, uint8_t seat)
{
    SkiWorld *world = world_of(sim);
    const Lane *lane = lanes_of_seat(&world->lanes, seat);
    if (!lane) {
        fail_test("seat %u has no lane", seat);
    }
    return &world->slopes[lane - world->lanes.items];
}

static inline uint32_t count_events(const SkiEvents *events, SkiEventKind kind)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < events->count; i++) {
        count += events->items[i].kind == kind;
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
static inline void clear_course(Descent *descent)
{
    descent->stream.source = (SegmentSource){NULL, ask_nothing, take_bare_snow};
    memset(descent->stream.cells, 0, sizeof descent->stream.cells);
    descent->count = 0;
}

/* `ahead` cells from the skier, and beyond all that has been laid. */
static inline void lay(Descent *descent, int64_t ahead, uint8_t lane, ItemKind kind)
{
    descent->pool[(descent->first + descent->count++) % ITEM_POOL] =
        (CourseItem){descent->travelled / CELL_STEPS + ahead, kind, lane, FATE_AHEAD};
}

static inline void run_until(GameSim *sim, uint8_t seat, SlopePhase phase)
{
    for (int tick = 0; slope_of(sim, seat)->phase != phase; tick++) {
        assert_true(tick < 200 * TICKS_PER_SECOND);
        game_sim_run(sim, 1);
    }
}

static inline SkiTuning *tuning_of(const GameSim *sim)
{
    return &((Ski *)sim->game)->rules.tuning;
}

/* As a pack from release 0.1.0 has it: each skis alone, and chooses what follows a fall. */
static inline void do_without_races(const GameSim *sim)
{
    tuning_of(sim)->race_wait = 0;
    tuning_of(sim)->after_fall = AFTER_FALL_CHOOSE;
}

static inline Slope *join_game(GameSim *sim, uint8_t seat)
{
    sim->input.seats[seat].purse.credits++;
    game_sim_tap(sim, seat, BUTTON_FIRE);
    game_sim_run(sim, BOOKS_DELAY + 2);
    Slope *slope = slope_of(sim, seat);
    assert_false(slope->demo);
    return slope;
}

/* Pays, and waits for the start of a run on bare snow. */
static inline Slope *start_run(GameSim *sim, uint8_t seat)
{
    Slope *slope = join_game(sim, seat);
    run_until(sim, seat, PHASE_RUNNING);
    clear_course(&slope->descent);
    return slope;
}

/* Opens a box, and waits for what is in it. */
static inline void open_gift(GameSim *sim, Slope *slope)
{
    lay(&slope->descent, 1, slope->descent.lane, ITEM_GIFT);
    while (count_events(&slope->events, SKI_EVENT_PRIZE) == 0) {
        game_sim_run(sim, 1);
    }
    game_sim_run(sim, 1);
}

static inline void go_endless(GameSim *sim, Slope *slope)
{
    slope->phase = PHASE_CLEARED;
    slope_load_level(slope, slope->rules->level_count - 1);
    run_until(sim, slope->seat, PHASE_RUNNING);
    clear_course(&slope->descent);
}

/* Runs into a rock, and waits for what comes of it. */
static inline void crash(GameSim *sim, uint8_t seat)
{
    run_until(sim, seat, PHASE_RUNNING);
    Descent *descent = &slope_of(sim, seat)->descent;
    clear_course(descent);
    descent->shield = 0;
    lay(descent, 2, descent->lane, ITEM_ROCK);
    run_until(sim, seat, PHASE_OVER);
    game_sim_run(sim, FALL_TICKS + TICKS_PER_SECOND);
}
