/* A stand-in for the cabinet: it runs a game on the demo pack, and keeps each seat's purse as
 * game.h promises. It fails the test if the game breaks its side of that contract. */
#pragma once

#include "app/games/shared/game.h"
#include "tests/support/test.h"

enum {
    BOOKS_DELAY = 5, /* ticks that a purchase or a payment takes to show */
    POINTS_PER_TICKET = 100,
};

typedef struct Tally {
    uint32_t purchases;
    uint32_t firings;
    uint32_t spent;
    uint32_t won;
    uint32_t games_over;
    uint32_t buy_timer;
    uint32_t over_timer;
} Tally;

typedef struct Parlour {
    const GameType *type;
    void *game;
    TickInput input; /* set `held` and the purses' credits; `pressed` is worked out */
    uint8_t was_held[SEAT_LIMIT];
    GameEvents events; /* of the last tick */
    Tally tallies[SEAT_LIMIT];
    uint8_t bot_count; /* the first seats' buttons are held by bots */
    BotState minds[SEAT_LIMIT];
    bool loader_stalled; /* no further group that the game wants ever arrives */
    bool real_groups;    /* hand the demo pack's over; otherwise only say that they are there */
    const char *held[GAME_SLOTS];
} Parlour;

/* Group set-up and tear-down for cmocka: the state is a GameSetup with the game's assets and the
 * fonts. */
int parlour_load(void **state, const GameType *type);
int parlour_unload(void **state);

Parlour parlour_open(const GameType *type, const GameSetup *setup);
void parlour_close(Parlour *parlour);

/* Seats bots, each with credit to spare. */
void parlour_seat_bots(Parlour *parlour, uint8_t count);

/* From now on hands the game real groups, starting with those that it wants already. */
void parlour_load_groups(Parlour *parlour);

void parlour_run(Parlour *parlour, uint32_t ticks);

/* Holds the buttons for one tick, and runs another with them released. */
void parlour_tap(Parlour *parlour, uint8_t seat, uint8_t buttons);

uint64_t parlour_hash(const Parlour *parlour);
