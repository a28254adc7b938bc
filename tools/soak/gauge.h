/* What a process that runs for months must not keep more and more of. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* In the data directory. */
#define SOAK_LOG "soak.log"

typedef struct Gauge {
    int64_t heap;     /* bytes in use, without the glyphs or SQLite's cache, which has its limit */
    int64_t glyphs;   /* bytes of the fonts' cache, which fills as Chinese screens are first seen */
    int64_t resident; /* bytes */
    int64_t mappings;
    int64_t files; /* that are open */
} Gauge;

/* In bytes. */
typedef struct DiskUse {
    int64_t books;  /* the database, with the pages that are still in its log */
    int64_t beside; /* the rest of the data directory, but for SOAK_LOG and the pack's cache */
} DiskUse;

/* Of this process, whose fonts' cache holds `glyphs` bytes. */
Gauge gauge_read(size_t glyphs);

/* The higher of each. */
Gauge gauge_highest(Gauge a, Gauge b);

DiskUse gauge_disk(const char *data_dir);
