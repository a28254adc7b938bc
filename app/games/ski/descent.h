/* A skier on one level's course: moving, turning and touching things. It knows nothing of money or
 * of drawing. */
#pragma once

#include "app/games/ski/events.h"
#include "app/games/ski/rules.h"
#include "app/games/ski/stream.h"

enum { ITEM_POOL = 32, BEHIND_UNITS = 200 };

typedef struct CourseItem {
    int64_t cell;
    ItemKind kind; /* none once it has been touched */
    uint8_t lane;
} CourseItem;

typedef struct Descent {
    const SkiRules *rules;
    const SkiLevel *level;
    uint32_t pace;
    CourseStream stream;
    int64_t travelled; /* steps */

    uint8_t lane;        /* that it is in, or is turning to */
    uint8_t wanted_lane; /* the lane last asked for */
    uint32_t turn;       /* ticks that are left of each */
    uint32_t rocket;
    uint32_t shield;
    bool fallen;

    /* Items are taken from the pool as they come into sight, and go back once they are behind. So
     * those in use are a run of it, in the order of the course. */
    CourseItem pool[ITEM_POOL];
    uint32_t first;
    uint32_t count;
    int64_t next_cell;
} Descent;

Descent descent_new(const SkiRules *rules, const SkiLevel *level, uint32_t pace,
                    SegmentSource source);

/* For each tick before the start. True once enough of the course has come. */
bool descent_load(Descent *descent);

/* One tick, with the Button bits that are down. */
void descent_tick(Descent *descent, uint8_t buttons, SkiEvents *events);

/* Stands the skier up where it fell, shielded for a moment. */
void descent_revive(Descent *descent);

/* Units a second, with any rocket. */
uint32_t descent_speed(const Descent *descent);

uint32_t descent_metres(const Descent *descent);
bool descent_is_finished(const Descent *descent);

/* Units from the slope's left edge. */
float descent_x(const Descent *descent);

/* The nearest first, from those behind. */
static inline const CourseItem *descent_item(const Descent *descent, uint32_t index)
{
    return &descent->pool[(descent->first + index) % ITEM_POOL];
}

void descent_hash(const Descent *descent, Hash *hash);
