/* A simulated JVS board, with the ways in which real ones differ. */
#pragma once

#include "io_board/jvs_protocol/messages.h"

typedef struct JvsQuirks {
    JvsFunctions functions;
    uint16_t count_mask; /* the bits of a count that it reports */
    bool wraps;          /* at that mask; otherwise a count stops at 0 and at 16,383 */
    bool reset_clears;
    bool cannot_add;
    bool keeps_silent;   /* where another would report a bad sum or an unknown command */
    bool moves;          /* to a second address, if it is given one */
    bool needs_reset;    /* before it takes its first address */
    bool feigns_changes; /* it acknowledges them, and does nothing */
} JvsQuirks;

/* After the sources of those implementations. */
extern const JvsQuirks JVS_LIKE_MODERNJVS, JVS_LIKE_OPENJVS, JVS_LIKE_IONA, JVS_LIKE_TD_IO,
    JVS_LIKE_MAME;

/* Zeroed but for its quirks, it has just been switched on. */
typedef struct SimJvsBoard {
    JvsQuirks quirks;
    uint8_t system;
    uint16_t players[SEAT_LIMIT];
    JvsCondition conditions[SEAT_LIMIT];

    uint8_t address; /* 0 for none */
    bool was_reset;
    int counts[SEAT_LIMIT];
    uint32_t outputs; /* the first is the top bit */

    /* For a test's own accounts. */
    unsigned wipes; /* of its counts, by a restart or a reset */
    unsigned resets;
    unsigned additions;
} SimJvsBoard;

void sim_jvs_board_drop_coins(SimJvsBoard *board, unsigned slot, int coins);

/* As by a dip in its power. */
void sim_jvs_board_restart(SimJvsBoard *board);

void sim_jvs_board_reset(SimJvsBoard *board);

/* Carries out a request to its address, and writes the reply's data, if any. */
void sim_jvs_board_answer(SimJvsBoard *board, Bytes request, ByteWriter *reply);
