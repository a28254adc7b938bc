/* Simulated ccTalk coin acceptors and note validators on one wire. They follow Crane's
 * specification 4.7, and share no code with the driver.
 *
 * To put them at the end of a pseudo-terminal, link test_cctalk_sim and test_pty:
 *
 *     SimCctalkBus bus = {{sim_cctalk_coins(2), sim_cctalk_notes(40)}, 2, .echoes = true};
 *     PtyCable *cable = pty_plug("host", "bus");     // the cabinet's port is test_scratch("host")
 *     SimCctalkServer *server = sim_cctalk_serve(&bus, test_scratch("bus").text);
 *     sim_cctalk_lock(server);                       // round every use of `bus`
 *     bool taken = sim_cctalk_insert(&bus.devices[0], 1, clock_now());
 *     sim_cctalk_unlock(server);
 *     sim_cctalk_stop(server);
 *     pty_unplug(cable);
 */
#pragma once

#include "common/base/clock.h"
#include "common/base/error.h"

enum {
    SIM_CCTALK_CHANNELS = 16,
    SIM_CCTALK_EVENTS = 5,
    SIM_CCTALK_DEVICE_LIMIT = 10,
    SIM_CCTALK_FRAME_LIMIT = 260,
};

typedef struct SimCctalk {
    /* How it is made. */
    uint8_t address;
    bool takes_notes;
    bool uses_crc;
    bool encrypts; /* so it answers only the question whether it does */
    const char *category;
    uint32_t serial;
    const char *ids[SIM_CCTALK_CHANNELS]; /* NULL for a blank channel */
    uint8_t channel_count;                /* it is silent when asked about others */
    uint16_t scale;
    uint8_t decimals;
    bool lacks[UINT8_MAX + 1]; /* the headers that it ignores */

    /* What a test may change at any time. */
    bool is_unplugged; /* from the wire, though it keeps its power */
    uint8_t fault;     /* its self-check's code; it takes nothing unless that is 0 */

    /* What it holds, which a restart clears. */
    uint16_t mask;
    bool master;
    uint8_t counter;
    uint8_t events[SIM_CCTALK_EVENTS][2];
    Micros polled_at;
    uint8_t note; /* the channel of the one in escrow, or on its way to the stacker */
    bool is_stacking;
    Micros note_until;

    /* What is in its cash box, by channel from 0, and how many notes it gave back from escrow. */
    uint32_t kept[SIM_CCTALK_CHANNELS];
    uint32_t returned;
} SimCctalk;

typedef struct SimCctalkBus {
    SimCctalk devices[SIM_CCTALK_DEVICE_LIMIT];
    size_t count;
    bool echoes; /* the host hears itself, as it does on one wire */

    uint8_t frame[SIM_CCTALK_FRAME_LIMIT];
    size_t frame_size;
    Micros heard_at;
} SimCctalkBus;

/* Channels 1 to 4 are US coins of 0.25, 1.00 and 0.10, and a token. It uses the simple checksum. */
SimCctalk sim_cctalk_coins(uint8_t address);

/* Channels 1 to 3 are US notes of 1, 5 and 20. It uses the CRC. */
SimCctalk sim_cctalk_notes(uint8_t address);

/* Channels count from 1. True if a coin was kept, or a note went into escrow. */
bool sim_cctalk_insert(SimCctalk *device, uint8_t channel, Micros now);

void sim_cctalk_add_event(SimCctalk *device, uint8_t channel, uint8_t code);

/* A note in escrow goes back, and one on its way to the stacker is kept with no event. */
void sim_cctalk_restart(SimCctalk *device);

/* Moves notes on, and runs the watchdogs. */
void sim_cctalk_step(SimCctalkBus *bus, Micros now);

/* Takes a byte from the host, and gives the size of the reply that it completes, or 0. The echo is
 * left to the caller. */
size_t sim_cctalk_hear(SimCctalkBus *bus, uint8_t byte, Micros now,
                       uint8_t reply[SIM_CCTALK_FRAME_LIMIT]);

/* A thread that plays the bus on a serial port, on the real clock. */
typedef struct SimCctalkServer SimCctalkServer;

SimCctalkServer *sim_cctalk_serve(SimCctalkBus *bus, const char *path);
void sim_cctalk_lock(SimCctalkServer *server);
void sim_cctalk_unlock(SimCctalkServer *server);
void sim_cctalk_stop(SimCctalkServer *server);
