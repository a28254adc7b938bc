/* The JVS driver on the virtual clock, between a simulated chain and a stand-in for the cabinet,
 * whose books take a while to commit. */
#pragma once

#include "io_board/device.h"
#include "io_board/sim/jvs_chain.h"
#include "tests/support/test.h"

extern const Driver jvs_driver;

typedef struct JvsTable {
    SimJvsChain chain;
    DeviceConfig config;
    void *device; /* NULL while the host is down */
    DeviceOutputs outputs;
    bool hangs;     /* the cabinet does not tick */
    bool has_books; /* they are open */
    Micros commit_time;

    Micros next_tick;
    DeviceStatus status;
    unsigned presses[SEAT_LIMIT][BUTTON_COUNT];
    unsigned switch_presses[SWITCH_COUNT];
    Counts sent;
    Counts writing;
    Micros written_at; /* 0 unless `writing` is on its way to the disk */
    Counts booked;

    uint32_t dropped[SEAT_LIMIT]; /* by jvs_table_drop() */
} JvsTable;

/* Each board has two seats, from seat 1. The host is down. Free it with jvs_table_free(). */
JvsTable *jvs_table_new(unsigned boards, const JvsQuirks *quirks, uint64_t seed);
void jvs_table_free(JvsTable *table);

void jvs_table_set(JvsTable *table, const char *key, const char *value);

void jvs_table_start(JvsTable *table);

/* Starts it, and runs until it is present and the books have a first reading. */
void jvs_table_boot(JvsTable *table);

void jvs_table_stop(JvsTable *table);
void jvs_table_crash(JvsTable *table);
void jvs_table_run(JvsTable *table, Micros span);
void jvs_table_drop(JvsTable *table, unsigned seat, int coins);
