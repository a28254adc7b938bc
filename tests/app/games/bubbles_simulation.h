/* What the bubble shooter's tests share. */
#pragma once

#include "app/games/bubbles/bubbles.h"
#include "app/games/bubbles/state.h"
#include "app/games/shared/data.h"
#include "app/games/shared/data_json.h"
#include "tests/app/games/simulation.h"

static inline int bubbles_load(void **state)
{
    return game_sim_load(state, &bubbles_game);
}

/* The shipped one. It lasts as long as the group's state. */
static inline BubblesRules *bubbles_rules(void **state)
{
    static BubblesRules rules;
    const GameSetup *setup = *state;
    Error error;
    rules = (BubblesRules){0};
    assert_done(data_load(bubbles_game.schema, setup->assets, &rules, &error), error);
    return &rules;
}

static inline bool level_read(BubblesLevel *level, const char *name, Bytes content, Error *error)
{
    *level = (BubblesLevel){0};
    return data_read_json(&(DataReader){.rules_version = 1}, LEVEL_FIELDS, name, content, level,
                          error);
}

static inline BubblesWorld *bubbles_world_of(const GameSim *sim)
{
    return &((Bubbles *)sim->game)->world;
}

static inline void bubbles_await(GameSim *sim, const Match *match, MatchPhase phase)
{
    for (uint32_t tick = 0; match->phase != phase; tick++) {
        assert_true(tick < 120 * TICKS_PER_SECOND);
        game_sim_run(sim, 1);
    }
}

/* Buys a game at the seat, and chooses that mode. */
static inline Match *bubbles_start(GameSim *sim, uint8_t seat, MatchMode mode)
{
    BubblesWorld *world = bubbles_world_of(sim);
    sim->input.seats[seat].purse.credits = 2;
    game_sim_tap(sim, seat, BUTTON_FIRE);
    Match *match = &world->matches[lanes_of_seat(&world->lanes, seat) - world->lanes.items];
    bubbles_await(sim, match, PHASE_CHOOSING);
    game_sim_run(sim, TICKS_PER_SECOND);
    for (MatchMode step = 0; step < mode; step++) {
        game_sim_tap(sim, seat, BUTTON_DOWN);
    }
    game_sim_tap(sim, seat, BUTTON_FIRE);
    bubbles_await(sim, match, PHASE_PLAYING);
    return match;
}

/* A count from the environment, for a longer run than usual. */
static inline uint32_t bubbles_effort(const char *variable, uint32_t usual)
{
    const char *text = getenv(variable);
    return text ? (uint32_t)strtoul(text, NULL, 10) : usual;
}
