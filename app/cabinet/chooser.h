/* The players' choice of game at an idle table, and attract mode's round of the games. It only
 * says which game is wanted; the game host brings it, and the frontend draws this. */
#pragma once

#include "app/games/shared/game.h"

enum {
    CHOOSER_TURN_TICKS = 60 * TICKS_PER_SECOND, /* that each game has an untouched table for */
    CHOOSER_OPEN_TICKS = 8 * TICKS_PER_SECOND,
    CHOOSER_FADE_TICKS = 12,
};

typedef struct Chooser {
    bool offered;
    const GameType *cursor;
    uint32_t lacking;    /* a bit for each of games_at() that cannot be loaded; the owner sets it */
    uint32_t untouched;  /* ticks */
    uint32_t open_ticks; /* for which it still shows */
    uint32_t shown;      /* CHOOSER_FADE_TICKS while it does, fading to 0 */
    uint16_t starting;   /* the seats that have pressed fire for a game that is still on its way */
    Purse purses[SEAT_LIMIT]; /* as last seen, to notice a coin */
} Chooser;

/* The game that should be on the table, where `running` is. */
const GameType *chooser_wanted(const Chooser *chooser, const GameType *running);

/* For each tick, `offered` or not. While the cursor is on another game than `running`, the buttons
 * are taken out of `input`, and a press of fire is put back once that game is there. */
void chooser_tick(Chooser *chooser, bool offered, const GameType *running, TickInput *input);

/* Call it when another game has come on. */
void chooser_follow(Chooser *chooser, const GameType *running);

bool chooser_lists(const Chooser *chooser, const GameType *type);
