/* What the bubble shooter's tests share. */
#pragma once

#include "app/games/bubbles/bubbles.h"
#include "app/games/bubbles/state.h"
#include "tests/app/games/parlour.h"

static inline int bubbles_load(void **state)
{
    return parlour_load(state, &bubbles_game);
}

/* The shipped one. It lasts as long as the group's state. */
static inline Programme *bubbles_programme(void **state)
{
    static Programme programme;
    const GameSetup *setup = *state;
    Error error;
    programme = (Programme){0};
    assert_done(programme_load(&programme, setup->assets, &error), error);
    return &programme;
}

/* A count from the environment, for a longer run than usual. */
static inline uint32_t bubbles_effort(const char *variable, uint32_t usual)
{
    const char *text = getenv(variable);
    return text ? (uint32_t)strtoul(text, NULL, 10) : usual;
}
