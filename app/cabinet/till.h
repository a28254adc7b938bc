/* Between a game and the money: it shows the game each seat's buttons and purse, and turns what the
 * game and the players ask for into orders for the books. It never waits. */
#pragma once

#include "app/cabinet/cashier.h"
#include "app/games/shared/game.h"

typedef struct TillSeat {
    Progress unsent;
    int64_t shots_used; /* as the books' tallies will be once they have caught up */
    int64_t points_won;
    CommandNumber buying;
    CommandNumber ending;
    uint32_t idle_ticks;
    uint64_t played_ticks;
} TillSeat;

typedef struct Till {
    Cashier cashier;
    Books *books;
    Alarms *alarms;
    GameChoice choice; /* its seat count is 0 until a game is chosen */
    uint32_t shots_per_credit;
    CommandNumber chosen;
    bool open; /* the books have taken the choice */
    bool closing;
    IoPresses presses; /* of this tick */
    bool in_service;   /* the service menu sets this: games wait, and coins are locked out */
    IoControl test;    /* and this, while it has the board in test mode */
    TillSeat seats[SEAT_LIMIT];
    uint64_t ticks;
    uint32_t tilt_ticks;
    uint32_t service_credits; /* waiting for a seat to press fire */
    uint32_t service_ticks;   /* until they lapse */
    bool books_open;
    CommandNumber books_done;
    Micros books_moved_at;
} Till;

/* The till uses these, and does not own them. See cashier_new() for `seed`. */
Till till_new(IoHost *io, Books *books, Alarms *alarms, uint64_t seed, Micros now);

GameChoice till_choice_of(const GameType *type, uint8_t seat_count);

/* Once, when the game is there to be played. Until then no coin is taken. */
void till_choose_game(Till *till, GameChoice choice, uint32_t shots_per_credit);

/* Whether no seat is in a game, or has asked for one. */
bool till_is_idle(const Till *till);

/* Only while it is idle. Coins are taken all along. False if it must be tried again. */
bool till_change_game(Till *till, GameChoice choice, uint32_t shots_per_credit);

/* Before each tick of the game. */
TickInput till_begin_tick(Till *till, Micros now);

/* After it, with the input that it had. */
void till_end_tick(Till *till, const TickInput *input, const GameEvents *events);

/* Locks coins out and stops the motors. Go on with till_begin_tick() for a moment, so that a coin
 * that is falling is booked. */
void till_close(Till *till);

/* Whether a coin put in now would be taken and credited. */
static inline bool till_is_ready(const Till *till)
{
    return till->open && till->cashier.ready;
}
