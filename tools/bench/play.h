/* A game that plays itself with no cabinet round it: a bot on each seat, whose shots never run out.
 * The same setup gives the same ticks. */
#pragma once

#include "app/games/game.h"

typedef struct Play {
    const GameType *type;
    void *game;
    uint8_t bot_count;
    BotMind minds[SEAT_LIMIT];
    TickInput input;
    GameEvents events;
} Play;

/* Under a load the game fills the stage by itself, and gets no bots. After success, call
 * play_end(). */
bool play_begin(Play *play, const GameType *type, const GameSetup *setup, Error *error);
void play_end(Play *play);

void play_tick(Play *play);
