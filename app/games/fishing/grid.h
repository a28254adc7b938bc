/* What touches what. A uniform grid finds the fish that are near; then their circles decide. */
#pragma once

#include "app/games/fishing/fish.h"

enum {
    GRID_CELL = 64,
    GRID_COLUMNS = (STAGE_WIDTH + GRID_CELL - 1) / GRID_CELL,
    GRID_ROWS = (STAGE_HEIGHT + GRID_CELL - 1) / GRID_CELL,
};

/* What fish_meets() gives when there is no touch. */
#define NO_TOUCH 2.0F

/* A circle that moves along a line, or stands still if the two ends are one. */
typedef struct Probe {
    Vec2 from;
    Vec2 to;
    float radius;
    bool flying; /* it moved during the last tick, and so while the fish did */
} Probe;

typedef struct CellRange {
    uint8_t left;
    uint8_t top;
    uint8_t right; /* the last, not one beyond */
    uint8_t bottom;
} CellRange;

/* All that the grid needs of one fish, kept small since it is what a search mostly reads. */
typedef struct Body {
    Vec2 at;
    float radius; /* holds its circles, now and a tick ago; 0 if it is not in the grid */
    CellRange cells;
} Body;

typedef struct FishGrid {
    const FishList *fish_list;
    Body *bodies;
    uint32_t starts[GRID_COLUMNS * GRID_ROWS + 2]; /* of each cell's entries */
    uint32_t *entries;                             /* indices of fish */
    uint32_t *found;                               /* the answer of grid_find() */
} FishGrid;

/* `fish_list` must stay where it is. */
void grid_init(FishGrid *grid, const FishList *fish_list);
void grid_free(FishGrid *grid);

/* Enters each fish that is at least partly on the stage. It holds until the fish move or are
 * swept. */
void grid_fill(FishGrid *grid);

/* How far along the probe, from 0 to 1, it first touches any uncaught fish; or NO_TOUCH. */
float grid_first_touch(const FishGrid *grid, const Probe *probe);

/* Puts in `found` each uncaught fish that the probe touches, and returns how many. */
uint32_t grid_find(FishGrid *grid, const Probe *probe);

/* How far along the probe it first touches this fish; or NO_TOUCH. */
float fish_meets(const FishingRules *rules, const Fish *fish, const Probe *probe);
