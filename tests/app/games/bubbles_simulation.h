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

/* A count from the environment, for a longer run than usual. */
static inline uint32_t bubbles_effort(const char *variable, uint32_t usual)
{
    const char *text = getenv(variable);
    return text ? (uint32_t)strtoul(text, NULL, 10) : usual;
}
