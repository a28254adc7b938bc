/* The whole way of the money, on a virtual clock: simulated panel, the firmware's core, a faulty
 * cable, the board's driver, the till, and the books on the disk of disk.h. Only the game is left
 * out: a test sends the events that one would. */
#pragma once

#include "tests/support/disk.h"

#include "app/cabinet/money_flow.h"
#include "io_board/protocol/messages.h"
#include "io_board/sim/board.h"

enum { ARCADE_SHOTS = 100 }; /* for a credit */

/* One end of the cable, lent to a host or board that may be replaced while the cable stays. */
typedef struct Plug {
    Transport transport;
    Transport *end;
} Plug;

typedef struct Arcade {
    FilePath folder;
    Micros origin;
    int64_t ticks;
    Micros now;
    GameChoice choice;

    Plug host_plug;
    Plug board_plug;
    Transport *cable; /* for faulty_set() */
    SimMemory *memory;
    SimBoard *board;

    uint32_t starts;
    DeviceConfig config;
    Devices devices;
    Books *books; /* NULL while the host is off */
    Alarms alarms;
    MoneyFlow flow;
    TickInput input;
    GameEvents events; /* for the next tick */
} Arcade;

/* What the books take for the wall clock. */
extern int64_t arcade_wall_seconds;

/* A blank board and an empty data directory, with the host off and the clock at `origin`. */
Arcade *arcade_new(Micros origin);
void arcade_free(Arcade *arcade);

/* While the host is off. */
void arcade_set(const Arcade *arcade, Setting setting, uint32_t value);

void arcade_switch_on(Arcade *arcade);

/* Switches on, and runs until coins are taken. */
void arcade_boot(Arcade *arcade);

void arcade_crash(Arcade *arcade);
void arcade_stop(Arcade *arcade);

/* A file in the data directory. */
FilePath arcade_file(const Arcade *arcade, const char *name);

/* Puts a board with `memory` in place of the present one, whose memory it returns. */
SimMemory *arcade_swap_board(Arcade *arcade, SimMemory *memory);

void arcade_tick(Arcade *arcade);
void arcade_run(Arcade *arcade, Micros span);

/* Each of these also lets enough time pass for the books to show it. */
void arcade_insert(Arcade *arcade, uint8_t seat, unsigned coins);
void arcade_tap(Arcade *arcade, uint8_t group, uint8_t bits);
void arcade_send(Arcade *arcade, GameEventKind kind, uint8_t seat, uint32_t amount);

/* For the next tick, with no time passing. */
void arcade_queue(Arcade *arcade, GameEventKind kind, uint8_t seat, uint32_t amount);

const Account *arcade_account(Arcade *arcade, uint8_t seat);
int64_t arcade_total(Arcade *arcade, Tally tally);
SimTotals arcade_physical(const Arcade *arcade);

/* Fails the test unless the books on the disk verify. Returns what they hold. */
Ledger arcade_verify(const Arcade *arcade);

/* Fails the test unless each seat's coins and tickets are booked just as the mechanisms counted. */
void arcade_expect_balance(Arcade *arcade);

/* How often the books on the disk have the fault in their log. */
int64_t arcade_logged(const Arcade *arcade, Fault fault);
