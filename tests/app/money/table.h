/* The money's fixture with any of the boards, and what tests of the dispensers do at it. */
#pragma once

#include "tests/app/money/fixture.h"
#include "tests/io_board/first_release.h"
#include "tests/io_board/mega.h"

/* The most tickets that any one fault may send astray. */
enum { ASTRAY_LIMIT = 30 };

typedef struct Table {
    MoneyFixture *money;
    Mega *mega; /* the board is one of these two, or else the fixture's simulated one */
    FirstRelease *first_release;
    Micros board_now;
} Table;

/* Each has booted, with new books and a blank board. */
Table *table_with_simulator(void);
Table *table_with_firmware(const char *elf);

/* Its wiring has no master enable. It runs `elf`, or with NULL, the model of that firmware. */
Table *table_with_first_release(const char *elf);

void table_free(Table *table);

void table_act(Table *table, SimAction action);
const SimPanel *table_panel(const Table *table);
void table_cycle_board_power(Table *table);

/* Opens the door and closes it again. */
void table_visit(Table *table);

/* Changes a setting while the cabinet runs, and lets the board hear of it. */
void table_set(Table *table, const char *name, const char *value);

/* The seat is owed that many more tickets from the next tick on. */
void table_win(Table *table, uint8_t seat, uint32_t tickets);

/* Runs until nothing is owed, and a little longer. Fails the test if that takes a minute. */
void table_pay_up(Table *table);

int64_t table_tally(Table *table, uint8_t seat, Tally tally);
int64_t table_tickets_out(const Table *table, uint8_t seat);

/* Tickets that came out and were not paid, or were paid and did not come out, at all seats. */
int64_t table_astray(Table *table);

void table_spoil(Table *table, uint8_t seat, SimFlaw flaw);
bool table_stands(const Table *table, Fault fault, uint8_t seat);

typedef enum Restart { OF_BOARD = 1, OF_HOST = 2, OF_CABLE = 4 } Restart;

/* `what` has Restart bits. The board loses its power, the host crashes, or the cable is pulled. */
void table_restart(Table *table, unsigned what);

/* For the program to set: release 1 of the firmware, or NULL for its model. */
extern const char *table_first_release_elf;

/* A test whose state is a Table with the simulated board, and the same test again with release 1.
 */
#define present_test(test)                                                                         \
    cmocka_unit_test_setup_teardown(test, table_set_up_present, table_tear_down)
#define first_release_test(name, test)                                                             \
    {                                                                                              \
        name, test, table_set_up_first_release, table_tear_down, NULL                              \
    }
#define both_releases_test(test) present_test(test), first_release_test(#test " in release 1", test)

int table_set_up_present(void **state);
int table_set_up_first_release(void **state);
int table_tear_down(void **state);
