/* What a process that runs for months must not keep more and more of. */
#pragma once

#include <stdint.h>

/* In the data directory. */
#define SOAK_LOG "soak.log"

typedef struct Gauge {
    int64_t heap;     /* bytes in use, without SQLite's cache of pages, which has its own limit */
    int64_t resident; /* bytes */
    int64_t mappings;
    int64_t files; /* that are open */
} Gauge;

/* In bytes. */
typedef struct DiskUse {
    int64_t books;  /* the database, with the pages that are still in its log */
    int64_t beside; /* the rest of the data directory, but for SOAK_LOG and the pack's cache */
} DiskUse;

/* Of this process. */
Gauge gauge_read(void);

/* The higher of each. */
Gauge gauge_highest(Gauge a, Gauge b);

DiskUse gauge_disk(const char *data_dir);
