/* Where paths take their fish: which seats each passes, and how evenly a library feeds a table. */
#pragma once

#include "common/base/panel.h"
#include "paths/lib/bake.h"

enum {
    TRACK_POINTS = 256,
    HEAT_CELL = 20, /* pixels a side */
    HEAT_COLUMNS = STAGE_WIDTH / HEAT_CELL,
    HEAT_ROWS = STAGE_HEIGHT / HEAT_CELL,
    /* A seat's water is within this distance of the point that is this far in front of it. */
    SEAT_REACH = 300,
};

/* Where a fish is in each of a path's equal intervals. */
typedef struct PathTrack {
    Vec2 points[TRACK_POINTS];
    float interval; /* seconds */
} PathTrack;

/* Seconds that fish spend in each part of the stage, by their paths' weights. Start it zeroed. */
typedef struct Heat {
    float cells[HEAT_ROWS][HEAT_COLUMNS];
    float seats[SEAT_LIMIT];
} Heat;

void track_make(PathTrack *track, const BakedPath *path);

/* The places of the ten-seat table that it passes, as Path.seats has them. */
uint16_t track_seats(const PathTrack *track);

/* Gives each path that has no seats those that it passes. A game looks first at the paths that pass
 * a seat, so a drawing with none would never be swum. */
void seats_suggest(PathSet *set);

/* The same places after the stage is mirrored by `signs`, each 1 or -1. */
uint16_t seats_mirrored(uint16_t seats, Vec2 signs);

Vec2 seat_water(uint8_t seat_count, uint8_t seat);

void heat_add(Heat *heat, const PathTrack *track, float weight, uint8_t seat_count);

/* Spreads each line to the width of a school. */
void heat_blur(Heat *heat);

/* From 0 to 1, of all the seats' fish. */
float heat_share(const Heat *heat, uint8_t seat);
