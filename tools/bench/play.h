/* A game that plays itself with no money round it: a bot on each seat, whose shots never run out.
 * While its groups come in time, the same load gives the same ticks. */
#pragma once

#include "app/cabinet/slots.h"
#include "tools/bench/supply.h"

enum { PLAY_SEATS = 6 };

typedef struct Play {
    Supply *supply;
    const GameType *type;
    void *game;
    Audio *audio;
    Slots slots;
    uint8_t bot_count;
    BotState minds[SEAT_LIMIT];
    TickInput input;
    GameEvents events;
    uint32_t ticks;
} Play;

/* Under a `load` the game fills the stage by itself, and gets no bots. With `mixed`, the mixer's
 * thread plays its sounds to no device. End it whether or not this succeeds. */
bool play_begin(Play *play, Supply *supply, uint32_t load, bool mixed, Error *error);
void play_end(Play *play);

/* It never waits for the loader. */
void play_tick(Play *play);

/* Waits until the game has all the groups that it wants. */
bool play_await_groups(Play *play, Error *error);

/* Ticks as fast as it can, with each group there on the tick after it is asked for. */
bool play_skip(Play *play, uint32_t ticks, Error *error);
