/* The highest that each lifetime figure has ever been shown, in a small file beside the books.
 *
 * A restore takes the books back, and Prometheus reads a counter that falls as one that has started
 * again from 0, so it would count the cabinet's whole life once more. The metrics therefore give
 * these counters, which go on from where they stood. docs/books.md has the file's format. */
#pragma once

#include "app/books/lifetime.h"

#define COUNTERS_FILE "books.counters"

enum { COUNTER_LIMIT = 2048 };

typedef struct Counter {
    uint32_t key;
    int64_t shown;
    int64_t booked; /* what the books had when it was last advanced, in this run */
} Counter;

/* Only those that are above 0, in the order of the file. */
typedef struct Counters {
    Counter items[COUNTER_LIMIT];
    size_t count;
} Counters;

/* A file that is missing has none. One that cannot be read is a trouble of the database. */
void counters_load(Counters *counters, Database *database, const char *data_dir);

/* Replaces each of the books' figures with its counter. The counter first rises by as much as the
 * figure has since the last call, unless the books are only `catching_up` with what happened before
 * a restore, as they are at the first call. */
void counters_advance(Counters *counters, Lifetime *lifetime, bool catching_up);

/* It is not synced, and a failure only leaves the file behind. */
void counters_save(const Counters *counters, const char *data_dir);

/* Before the counters are published, so that no power cut can leave the file behind them. */
void counters_sync(const char *data_dir);
