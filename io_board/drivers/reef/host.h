/* The host's end of the IO board's protocol. Its owner states what it wants and reads how things
 * are, and never waits; the talking happens on the IO thread, or in io_host_step() on a virtual
 * clock. */
#pragma once

#include "common/link/link.h"
#include "io_board/protocol/messages.h"

/* Left and right, up and down, and fire and power: the pairs whose wires may have changed places.
 */
enum { IO_PAIR_COUNT = 3 };

typedef struct IoHostOutputs {
    IoControl control; /* but for its stamp */
    IoClaim claim;     /* none if the two tokens are the same */
    bool has_settings;
    IoSettings settings;
    IoLights lights;
    uint16_t swapped[IO_PAIR_COUNT]; /* masks, which io_host_take_presses() goes by */
} IoHostOutputs;

/* From sending a control to getting the probe that answers it. */
typedef struct IoTrips {
    uint32_t count;
    Micros total;
    Micros least;
    Micros worst;
} IoTrips;

typedef struct IoReport {
    LinkStatus link;
    ChannelCounts frames;
    char port[128];

    /* The board hears the host and has reported since it was found. The rest holds only then. */
    bool present;
    bool settings_agree;
    IoHeartbeat heartbeat;
    IoCounters counters;
    IoAudits audits;      /* zero unless the heartbeat says that it guards */
    IoCounts test_counts; /* zero outside test mode */

    /* Each starts afresh when test mode is asked for. */
    bool has_test_counts;
    bool has_probe;
    IoProbe probe;
    IoTrips trips;
} IoReport;

typedef struct IoPresses {
    IoControls held;    /* down now, or for any moment since the last call */
    IoControls pressed; /* went down since the last call */
} IoPresses;

typedef struct IoHost IoHost;

/* Takes `transport` over. `first_stamp` should differ from run to run, so that the board does not
 * take a new host for an echo of the old one. */
IoHost *io_host_new(Transport *transport, uint32_t first_stamp);
void io_host_free(IoHost *host);

/* Use one or the other. Step at least every 50 ms. */
void io_host_start_thread(IoHost *host);
void io_host_step(IoHost *host, Micros now);

/* Between steps: sleeps until the board says something, for at most `timeout` of real time. */
void io_host_wait(IoHost *host, Micros timeout);

/* Outputs lapse after IO_QUIET_MS, so that a hung owner takes no coins: repeat them. */
void io_host_set_outputs(IoHost *host, const IoHostOutputs *outputs);

/* The newest report. It lasts until the next call. */
const IoReport *io_host_report(IoHost *host);

IoPresses io_host_take_presses(IoHost *host);
