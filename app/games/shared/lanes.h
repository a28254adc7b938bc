/* Lanes, for games in which each player has a field of their own. A pack may have fewer than the
 * table has seats. A seat is charged only once it has a lane, so one that waits keeps its credit
 * and has no game that the cabinet could take for abandoned. */
#pragma once

#include "app/games/shared/lane.h"

/* `seat_count` must have a layout, and `most` is the pack's count of lanes, from 1 to LANE_LIMIT.
 * With more than four, each lies in front of its seat; and where every seat has one, its index is
 * the seat's. */
Lanes lanes_new(uint8_t seat_count, uint32_t most, LaneShape shape);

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

/* For GameType.place_card: in the seat's lane, for as long as no other player has that; and then
 * in front of the seat, unless another player's lane lies there. */
bool lanes_place_card(const Lanes *lanes, uint8_t seat, Pose *pose);

void lanes_hash(const Lanes *lanes, Hash *hash);
