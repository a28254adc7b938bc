/* A simulated chain of JVS boards behind an RS-485 adapter. Bytes take as long as at 115,200 baud,
 * and stay in their order. One thread uses it. */
#pragma once

#include "common/base/random.h"
#include "common/link/transport.h"
#include "io_board/sim/jvs_board.h"

/* Each is a share of the frames, from 0 to 1. */
typedef struct JvsNoise {
    float lost;     /* in either direction */
    float damaged;  /* likewise, in one bit */
    float forged;   /* of replies: two bytes change, so that the sum still fits */
    float repeated; /* of replies */
    float late;     /* of replies: by up to a quarter of a second */
} JvsNoise;

typedef struct SimJvsBurst {
    Micros due;
    size_t size;
    uint8_t bytes[JVS_WIRE_LIMIT];
} SimJvsBurst;

enum { SIM_JVS_BURST_LIMIT = 16 };

typedef struct SimJvsQueue {
    size_t first;
    size_t count;
    SimJvsBurst bursts[SIM_JVS_BURST_LIMIT];
} SimJvsQueue;

typedef struct SimJvsChain {
    Transport port; /* the host's end. Destroying it does nothing, and waiting passes the time */

    SimJvsBoard boards[JVS_BOARD_LIMIT]; /* from the farthest */
    unsigned board_count;
    unsigned cut_off; /* how many of the farthest are out of reach */
    bool unplugged;   /* the adapter, from the host */
    bool echoes;
    JvsNoise noise;

    Micros now;
    uint32_t baud;
    Random random;
    JvsDecoder decoder;
    SimJvsQueue requests;
    SimJvsQueue replies;
    unsigned forgeries;
    unsigned forgery_pause;
} SimJvsChain;

/* With boards that are all alike, and no noise. */
void sim_jvs_chain_init(SimJvsChain *chain, unsigned board_count, const JvsQuirks *quirks,
                        uint64_t seed);

void sim_jvs_chain_run_until(SimJvsChain *chain, Micros now);

/* When the next bytes arrive at either end, or `otherwise` if that is sooner. */
Micros sim_jvs_chain_next_due(const SimJvsChain *chain, Micros otherwise);
