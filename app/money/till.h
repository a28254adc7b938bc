/* Between a game and the money: it shows the game each seat's purse, says where coins are taken,
 * and turns what the game and the players ask for into ledger commands. It does no I/O. */
#pragma once

#include "app/games/shared/game.h"
#include "app/money/command.h"
#include "common/base/panel_input.h"

/* The ledger as the books last showed it. */
typedef struct LedgerView {
    const Ledger *ledger;
    CommandNumber done; /* the last command that it shows */
} LedgerView;

typedef struct TillSeat {
    Progress unsent;
    int64_t shots_used; /* as the books' tallies will be once they have caught up */
    int64_t points_won;
    CommandNumber claiming; /* its last COMMAND_CLAIM */
    CommandNumber buying;   /* its last COMMAND_BUY */
    CommandNumber ending;   /* its last COMMAND_END_GAME */
    uint32_t bookmark;      /* the game's newest */
    uint32_t resume_at;     /* the one from before a restart, until the game gives another */
    uint32_t busy_ticks;    /* for which a press of fire would still be part of its last game */
    bool holds_fire;
    uint32_t idle_ticks;
    uint32_t try_ticks; /* for which a press with no credit is still the same person's */
    uint64_t played_ticks;
} TillSeat;

/* Zeroed, it has no game, and takes no coin. */
typedef struct Till {
    GameChoice choice;          /* its owner may change the shots for a credit between ticks */
    CommandNumber first_choice; /* of this run */
    bool open;                  /* the books have taken that choice */
    bool closing;
    uint16_t stopped; /* for its owner to set: a mask of the seats whose buttons cannot be read */
    TillSeat seats[SEAT_LIMIT];
    uint64_t ticks;
    uint32_t wary_ticks;      /* for which every shot is still stored at once */
    uint32_t tilt_ticks;      /* for which coins are still locked out */
    uint32_t service_credits; /* waiting for a seat with no game to press fire */
    uint32_t service_ticks;   /* until they lapse */
} Till;

/* Masks of seats. */
typedef struct TillOutputs {
    uint16_t accept;
    uint16_t pay;
    uint16_t lamps;
} TillOutputs;

/* When a game is there to be played: at the start, and later only while the till is idle. False if
 * the list is full, and it must be tried again. */
bool till_choose_game(Till *till, GameChoice choice, CommandList *commands);

/* Whether no seat is in a game, or has asked for one. */
bool till_is_idle(const Till *till, LedgerView view);

/* Before each tick of the game. `switches` has the Switch bits that have just gone down. */
void till_begin_tick(Till *till, LedgerView view, uint8_t switches);

/* Empty at a seat that the game lacks. */
Purse till_purse(const Till *till, LedgerView view, uint8_t seat);

/* After the game's tick, with the input that it had. */
void till_end_tick(Till *till, LedgerView view, const TickInput *input, const GameEvents *events,
                   CommandList *commands);

/* What the devices are to do, given this tick's input. */
TillOutputs till_outputs(const Till *till, const Settings *settings, const TickInput *input);

/* Locks coins out, stops the motors, and hands in what has been played. */
void till_close(Till *till, CommandList *commands);
