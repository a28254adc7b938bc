/* What the bubble shooter's tests share. */
#pragma once

#include "app/games/bubbles/bubbles.h"
#include "app/games/bubbles/state.h"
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
    assert_done(bubbles_rules_load(&rules, setup->assets, &error), error);
    return &rules;
}

/* A count from the environment, for a longer run than usual. */
static inline uint32_t bubbles_effort(const char *variable, uint32_t usual)
{
    const char *text = getenv(variable);
    return text ? (uint32_t)strtoul(text, NULL, 10) : usual;
}
