/* Up to four lanes, shared out among the seats of any table, for games in which each player has a
 * field of their own. A seat is charged only once it has a lane, so one that waits keeps its credit
 * and has no game that the cabinet could take for abandoned. */
#pragma once

#include "app/games/shared/game.h"

enum {
    LANE_LIMIT = 4,
    NO_LANE = -1,
    LANE_WIDTH = 440,
    LANE_HEIGHT = 940,
    LANE_OFFER_TICKS = 10 * TICKS_PER_SECOND,
};

typedef enum LaneState {
    LANE_FREE,
    LANE_OFFERED, /* to the first in the queue, who has LANE_OFFER_TICKS to press fire */
    LANE_BUYING,
    LANE_TAKEN, /* paid for, until lanes_release() */
} LaneState;

typedef struct Lane {
    LaneState state;
    uint8_t seat;   /* unless it is free */
    uint32_t ticks; /* for which it has been offered */

    /* Only for show. Lanes slide into the order of their players, and shrink to let one lie
     * sideways for a seat at the table's end. */
    uint8_t slot; /* from the stage's left */
    Pose pose;    /* of its middle; +y is towards its player */
    float scale;
} Lane;

typedef struct Lanes {
    uint8_t seat_count;
    uint8_t count;
    Lane items[LANE_LIMIT];
    uint8_t queue[SEAT_LIMIT];
    uint8_t waiting;
} Lanes;

/* `seat_count` must have a layout. */
Lanes lanes_new(uint8_t seat_count);

/* A seat with a credit that holds fire buys its game on a free lane, or else joins the queue. A
 * seat that is already playing gets a lane for nothing. Do not call it while paused. */
void lanes_tick(Lanes *lanes, const TickInput *input, GameEvents *to_cabinet);

/* Call it once the seat's purse says that its game is over. */
void lanes_release(Lanes *lanes, uint8_t lane);

/* Whether a sound should now tell the seat that the lane is its for the taking. */
static inline bool lane_calls(const Lane *lane)
{
    return lane->state == LANE_OFFERED && lane->ticks % (2 * TICKS_PER_SECOND) == 1;
}

/* NULL if the seat has none. */
const Lane *lanes_of_seat(const Lanes *lanes, uint8_t seat);

/* The index of that lane, or NO_LANE. A lane keeps its index wherever it slides. */
int lanes_index_of_seat(const Lanes *lanes, uint8_t seat);

/* 1 for the seat that is next, and 0 for one that is not waiting. */
uint8_t lanes_place_in_queue(const Lanes *lanes, uint8_t seat);

void lanes_hash(const Lanes *lanes, Hash *hash);
