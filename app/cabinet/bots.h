/* Players made of code. They put coins in and press the simulated board's pins, as people do, and
 * leave the playing itself to the game's own bot. */
#pragma once

#include "app/games/shared/game.h"
#include "io_board/sim/board.h"

typedef struct Bot {
    BotState state;
    Random habits;
    uint8_t held;
    uint32_t coin_ticks;    /* until it may put in another */
    uint32_t collect_ticks; /* until it next collects */
} Bot;

/* At the first `count` seats. */
typedef struct Bots {
    Bot seats[SEAT_LIMIT];
    uint8_t count;
} Bots;

void bots_seat(Bots *bots, uint8_t count, uint64_t seed);

/* When another game has come on. */
void bots_forget_game(Bots *bots);

/* After each tick of the game, with the input that the tick had. */
void bots_act(Bots *bots, const GameType *type, const void *game, uint8_t seat_count,
              const TickInput *input, SimBoard *board);
