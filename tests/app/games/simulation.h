/* A stand-in for the cabinet: it runs a game on the demo pack, and keeps each seat's purse as
 * game.h promises. It fails the test if the game breaks its side of that contract. */
#pragma once

#include "app/games/shared/game.h"
#include "tests/support/test.h"

enum {
    BOOKS_DELAY = 5, /* ticks that a purchase or a payment takes to show */
    POINTS_PER_TICKET = 100,
};

typedef struct SeatTotals {
    uint32_t purchases;
    uint32_t firings;
    uint32_t spent;
    uint32_t won;
    uint32_t games_over;
    uint32_t bookmark; /* the last */
    uint32_t buy_timer;
    uint32_t over_timer;
} SeatTotals;

typedef struct GameSim {
    const GameType *type;
    void *game;
    TickInput input; /* set `held` and the purses' credits; `pressed` is worked out */
    uint8_t was_held[SEAT_LIMIT];
    GameEvents events; /* of the last tick */
    SeatTotals totals[SEAT_LIMIT];
    uint8_t bot_count; /* the first seats' buttons are held by bots */
    BotState bots[SEAT_LIMIT];
    bool loader_stalled; /* no further group that the game wants ever arrives */
    bool real_groups;    /* hand the demo pack's over; otherwise only say that they are there */
    const char *held[GAME_SLOTS];
} GameSim;

/* Makes the functions below use this pack, and not the demo pack. */
void game_sim_use_pack(const char *pack, const char *keys);

/* Group set-up and tear-down for cmocka: the state is a GameSetup with the game's assets and the
 * fonts. */
int game_sim_load(void **state, const GameType *type);
int game_sim_unload(void **state);

GameSim game_sim_open(const GameType *type, const GameSetup *setup);
void game_sim_close(GameSim *sim);

/* Seats bots, each with credit to spare. */
void game_sim_seat_bots(GameSim *sim, uint8_t count);

/* From now on hands the game real groups, starting with those that it wants already. */
void game_sim_load_groups(GameSim *sim);

void game_sim_run(GameSim *sim, uint32_t ticks);

/* Closes the game and opens it anew, as after a power cut: the purse of `seat` stays as it was. */
void game_sim_restart(GameSim *sim, const GameSetup *setup, uint8_t seat);

/* Holds the buttons for one tick, and runs another with them released. */
void game_sim_tap(GameSim *sim, uint8_t seat, uint8_t buttons);

/* For English that lives in a game's data: the Chinese of `key` was made from this very text. */
void assert_translated(const Translations *words, const char *key, const char *english);

uint64_t game_sim_hash(const GameSim *sim);
