/* A disk under SQLite that can fill up, turn read-only, give errors and lose power: a VFS over the
 * real one, which knows what has been synced and what has not. It does no real sync, so tests stay
 * quick. */
#pragma once

#include "tests/support/test.h"

typedef enum DiskState {
    DISK_WORKING,
    DISK_FULL,
    DISK_READ_ONLY,
    DISK_SYNC_FAILS, /* writes arrive, and syncs report an error */
    DISK_UNREADABLE,
    DISK_OFF, /* after a cut, until disk_reset() */
} DiskState;

/* SQLite's VFS is global, so this is too. A test sets the first five and reads the rest. */
typedef struct Disk {
    DiskState state;
    uint64_t cut_at;    /* the write or sync, from 1, in which the power goes; 0 for never */
    uint64_t tear_seed; /* 0 drops all that was not synced; any other keeps some, in part */
    uint64_t error_at;  /* the read, write or sync, from 1, that gives an I/O error; 0 for none */
    bool error_lasts;   /* and so do all after it */
    uint64_t accesses;  /* reads, writes and syncs, while there is an `error_at` */
    uint64_t operations;
    uint64_t bytes_written;
    uint64_t blocks_synced; /* of 4096 bytes, that a file system would have had to write */
} Disk;

extern Disk disk;

/* Puts the VFS in place if it is not, and makes the disk a working one with nothing unsynced. Set
 * `cut_at` before any file is opened. */
void disk_reset(void);

/* Counts an access, and says whether it is to fail. A test may ask this for other files too. */
bool disk_errs(void);
