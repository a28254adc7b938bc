/* A board with release 1 of the firmware, written from its manual and sharing no behaviour with the
 * present one. It has no master enable, audits or troubles, and retries a jam for ever. Its coin
 * lines take any pulse, it has no buttons, and of its lines only the motors can be inverted. */
#pragma once

#include "common/link/channel.h"
#include "io_board/sim/panel.h"

typedef struct FirstReleaseSeat {
    bool coin_on;
    bool notch_on;
    uint32_t waited_ms; /* for a notch */
    uint32_t meter_due[2];
} FirstReleaseSeat;

typedef struct FirstRelease {
    SimPanel panel; /* for the test to change */

    Channel *channel;
    uint32_t now_ms;
    uint32_t heard_at_ms;
    uint32_t changeover_ms;
    uint16_t serial;
    uint32_t token;
    IoSettings settings;
    IoControl control;
    IoHeartbeat status;
    IoCounts counts;
    IoCounts test_counts;
    IoOutputLines outputs;
    FirstReleaseSeat seats[SEAT_LIMIT];
} FirstRelease;

/* A blank board. Takes `cable` over. */
FirstRelease *first_release_new(Transport *cable);
void first_release_free(FirstRelease *board);

void first_release_run_ms(FirstRelease *board);

/* It keeps its counts and settings, and forgets its jams. */
void first_release_restart(FirstRelease *board);
