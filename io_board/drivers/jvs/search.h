/* Finds a chain of boards and gives them addresses, with no sense line.
 *
 * A reset of the bus clears the counts of some boards, so it is the last resort. The search first
 * calls the roll, since boards that have kept their power have kept their addresses. If nobody
 * answers, it gives addresses out as to boards that have just been switched on. If a chain that was
 * whole has lost some boards, it offers only their addresses for a while. */
#pragma once

#include "common/base/clock.h"
#include "io_board/jvs_protocol/messages.h"

#define JVS_AFTER_RESET SECONDS(1)
/* For the next board to see its neighbour's sense line fall. */
#define JVS_AFTER_ADDRESS MILLISECONDS(10)

typedef enum JvsStage { JVS_ROLL_CALL, JVS_RESETTING, JVS_ADDRESSING, JVS_FOUND } JvsStage;

/* Zeroed but for its first four fields, it is at its start. */
typedef struct JvsSearch {
    unsigned board_count;
    Micros trusts_until; /* that the boards which still answer have their right addresses */
    /* If a far board joins just after a nearer one has taken its address, they change places. So
     * addresses are given again, unless every board must have been there when they were given. */
    bool all_are_there;
    bool doubts_order;
    JvsStage stage;
    unsigned step;        /* the board's index, or how many resets have gone */
    unsigned idle_rounds; /* of the roll call, in which nobody answered */
    unsigned offered;     /* addresses, in this stage */
    bool was_taken;       /* any of them */
    bool has_addressed;   /* just before this roll call */
    uint16_t stayed;      /* a mask of the boards that are trusted so */
    Micros next_reset;
    uint8_t answers[JVS_BOARD_LIMIT]; /* how often each has given the same functions */
    JvsFunctions functions[JVS_BOARD_LIMIT];
    unsigned missing; /* the first address that the last roll call lacked, or 0 */
} JvsSearch;

JvsRequest jvs_search_request(const JvsSearch *search);

/* Takes the reply to that request, or NULL. Returns how long the line must then be left alone. */
Micros jvs_search_take(JvsSearch *search, const JvsReply *reply, Micros now);
