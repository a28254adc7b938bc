/* The books' rules for what a device has counted. */
#pragma once

#include "app/money/ledger.h"

/* A device's counts, as the cabinet has just read them. */
typedef struct CounterReading {
    Counts counts;
    BooksKind kind;
    uint32_t allowance; /* the most that a count can have risen by since the last reading */
    char device[DEVICE_NAME_SIZE];
    uint32_t unmetered; /* a mask of the channels whose coins step no meter */
} CounterReading;

/* Books the money, the tickets and the audits that have been counted since the last reading. Counts
 * of another identity, and a count that is not possible, give nothing: counting goes on from there,
 * and the result is true with a `note` for the log. */
bool ledger_read_counters(Ledger *ledger, const CounterReading *reading, FaultNote *note);
