/* All that works beside the main thread: the two boards, simulated or not, their hosts, and the
 * books. On the real clock each has a thread. On the virtual clock they move only in rig_advance(),
 * in a fixed order, so that every result comes at the same tick in every run. */
#pragma once

#include "app/assets/loader.h"
#include "app/books/books.h"
#include "app/cabinet/options.h"
#include "app/cabinet/script.h"
#include "io_board/drivers/reef/host.h"

/* What a run does not have is NULL. */
typedef struct Rig {
    bool virtual_clock;
    int lock;
    uint64_t entropy; /* for stamps and tokens */
    Books *books;
    IoHost *io;
    Loader *loader;
    SimMemory *sim_memory;
    SimBoard *sim_board;
    Transport *io_cable;
    Transport *crypto_cable;
    SimTotals sim_totals; /* once it is closed */
} Rig;

/* Close it whether or not this succeeds. */
bool rig_open(Rig *rig, const Options *options, Micros now, Error *error);

/* False if the books could not be saved. */
bool rig_close(Rig *rig, Error *error);

void rig_advance(Rig *rig, Micros now);

/* Makes it happen at the time `at`, to a board that must be simulated. A power cut does not return.
 */
void rig_perform(Rig *rig, const ScriptEvent *event, Micros at);
