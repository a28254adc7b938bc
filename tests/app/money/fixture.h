/* The whole way of the money, on a virtual clock: simulated panel, the firmware's core, a faulty
 * cable, the board's driver, the till, and the books on the disk of disk.h. Only the game is left
 * out: a test sends the events that one would. */
#pragma once

#include "tests/support/disk.h"

#include "app/cabinet/money_flow.h"
#include "io_board/protocol/messages.h"
#include "io_board/sim/board.h"

enum { FIXTURE_SHOTS = 100 }; /* for a credit */

/* One end of the cable, lent to a host or board that may be replaced while the cable stays. */
typedef struct Plug {
    Transport transport;
    Transport *end;
} Plug;

typedef struct MoneyFixture {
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
    void (*run_other_board)(void *other_board, Micros now); /* in its place, on `board_plug` */
    void *other_board;

    uint16_t board_seats; /* a mask, which is of them all at first */
    DeviceSetup beside;   /* another device, if it has a configuration */
    void (*run_beside)(void *far_end, Micros now);
    void *far_end;
    bool is_simulated; /* as MoneyFlow has it */

    uint32_t starts;
    DeviceConfig config;
    Devices devices;
    Books *books; /* NULL while the host is off */
    Alarms alarms;
    MoneyFlow flow;
    TickInput input;
    DeviceTest test;   /* as the service menu would ask for */
    GameEvents events; /* for the next tick */
} MoneyFixture;

/* What the books take for the wall clock. */
extern int64_t fixture_wall_seconds;

/* A blank board and an empty data directory, with the host off and the clock at `origin`. */
MoneyFixture *fixture_new(Micros origin);
void fixture_free(MoneyFixture *fixture);

/* While the host is off. */
void fixture_set(const MoneyFixture *fixture, Setting setting, uint32_t value);

void fixture_switch_on(MoneyFixture *fixture);

/* Switches on, and runs until coins are taken. */
void fixture_boot(MoneyFixture *fixture);

void fixture_crash(MoneyFixture *fixture);
void fixture_stop(MoneyFixture *fixture);

/* A file in the data directory. */
FilePath fixture_file(const MoneyFixture *fixture, const char *name);

/* Puts a board with `memory` in place of the present one, whose memory it returns. */
SimMemory *fixture_swap_board(MoneyFixture *fixture, SimMemory *memory);

void fixture_tick(MoneyFixture *fixture);
void fixture_run(MoneyFixture *fixture, Micros span);

/* Each of these also lets enough time pass for the books to show it. */
void fixture_insert(MoneyFixture *fixture, uint8_t seat, unsigned coins);
void fixture_tap(MoneyFixture *fixture, uint8_t group, uint8_t bits);
void fixture_send(MoneyFixture *fixture, GameEventKind kind, uint8_t seat, uint32_t amount);

/* For the next tick, with no time passing. */
void fixture_queue(MoneyFixture *fixture, GameEventKind kind, uint8_t seat, uint32_t amount);

const Account *fixture_account(MoneyFixture *fixture, uint8_t seat);
int64_t fixture_total(MoneyFixture *fixture, Tally tally);
SimTotals fixture_physical(const MoneyFixture *fixture);

/* Fails the test unless the books on the disk verify. Returns what they hold. */
Ledger fixture_verify(const MoneyFixture *fixture);

/* Fails the test unless each seat's coins and tickets are booked just as the mechanisms counted. */
void fixture_expect_balance(MoneyFixture *fixture);

/* How often the books on the disk have the fault in their log. */
int64_t fixture_logged(const MoneyFixture *fixture, Fault fault);
