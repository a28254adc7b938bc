/* Players made of code. They put coins in and press the simulated board's pins, as people do, and
 * leave the playing itself to the game's own bot. */
#pragma once

#include "app/games/shared/game.h"
#include "io_board/sim/board.h"

typedef struct Bot {
    BotState mind;
    Random habits;
    uint8_t held;
    uint32_t coin_ticks;    /* until it may put in another */
    uint32_t collect_ticks; /* until it next collects */
} Bot;

Bot bot_new(uint64_t seed, uint8_t seat);

/* After each tick of the game, with the purse that the tick had. */
void bot_act(Bot *bot, uint8_t seat, const GameType *type, const void *game, const Purse *purse,
             SimBoard *board);
