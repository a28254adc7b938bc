/* A game that plays itself with no money round it: a bot on each seat, whose shots never run out.
 * While its groups come in time, the same load gives the same ticks. */
#pragma once

#include "app/cabinet/slots.h"
#include "tools/bench/resources.h"

typedef struct BotGame {
    Resources *resources;
    const GameType *type;
    void *game;
    Audio *audio;
    Slots slots;
    uint8_t bot_count;
    BotState bots[SEAT_LIMIT];
    TickInput input;
    GameEvents events;
    uint32_t ticks;
} BotGame;

/* Under a `load` the game fills the stage by itself, and gets no bots. With `mixed`, the mixer's
 * thread plays its sounds to no device. End it whether or not this succeeds. */
bool bot_game_begin(BotGame *play, Resources *resources, uint32_t load, bool mixed, Error *error);
void bot_game_end(BotGame *play);

/* It never waits for the loader. */
void bot_game_tick(BotGame *play);

/* Waits until the game has all the groups that it wants. */
bool bot_game_await_groups(BotGame *play, Error *error);

/* Ticks as fast as it can, with each group there on the tick after it is asked for. */
bool bot_game_skip(BotGame *play, uint32_t ticks, Error *error);
