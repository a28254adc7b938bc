/* What lanes are. lanes.h has what is done with them. */
#pragma once

#include "app/games/shared/game.h"

enum {
    LANE_LIMIT = SEAT_LIMIT,
    NO_LANE = -1,
    LANE_WIDTH = 440,
    LANE_HEIGHT = 940,
    LANE_OFFER_TICKS = 10 * TICKS_PER_SECOND,
    LANE_STAY_TICKS = 21 * TICKS_PER_SECOND, /* for the QR code, and for a second coin */
};

typedef enum LaneState {
    LANE_FREE,
    LANE_OFFERED, /* to the first in the queue, who has LANE_OFFER_TICKS to press fire */
    LANE_BUYING,
    LANE_TAKEN, /* paid for, until lanes_release() */
} LaneState;

/* A game's second way of drawing a lane, in less room than LANE_WIDTH by LANE_HEIGHT, so that it
 * can be larger on a crowded table. A game with none gives LANE_SHAPE_FULL. */
typedef struct LaneShape {
    float width;
    float height;
} LaneShape;

#define LANE_SHAPE_FULL ((LaneShape){LANE_WIDTH, LANE_HEIGHT})

typedef struct LanePlace {
    Pose pose;       /* of its middle; +y is towards its player */
    float scale;     /* 0 for a free lane that has no room */
    bool is_compact; /* it has the game's LaneShape, round that middle */
} LanePlace;

typedef struct Lane {
    LaneState state;
    uint8_t seat;   /* unless it is free */
    uint32_t ticks; /* for which it has been offered */
    uint8_t slot;   /* in a row, from the stage's left */

    /* Only for show: where it is, as it glides to where it is to lie. */
    Pose pose;
    float scale;
    LanePlace rest;
    uint32_t ticks_in_place; /* for which a lane that has come free still keeps its room */
} Lane;

typedef struct Lanes {
    uint8_t seat_count;
    uint8_t most; /* that the pack has */
    uint8_t count;
    LaneShape shape;
    Lane items[LANE_LIMIT];
    uint8_t queue[SEAT_LIMIT];
    uint8_t waiting;
    uint16_t seated; /* a mask of the seats that had a lane when they were last laid out */
} Lanes;

/* Whether it is worth drawing. */
static inline bool lane_shows(const Lane *lane)
{
    return lane->scale > 0.05F;
}
