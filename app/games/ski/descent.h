/* A skier on one level's course: moving, turning and touching things. It knows nothing of money or
 * of drawing. */
#pragma once

#include "app/games/ski/events.h"
#include "app/games/ski/rules.h"
#include "app/games/ski/stream.h"

enum { ITEM_POOL = 32, BEHIND_UNITS = 200, CHAIN_LIMIT = 5, TUCK_TICKS = 30 };

/* Of a gate, a ramp or a hazard, which stays on the slope. */
typedef enum ItemFate { FATE_AHEAD, FATE_MET, FATE_MISSED } ItemFate;

typedef struct CourseItem {
    int64_t cell;
    ItemKind kind; /* none once it has been picked up or broken */
    uint8_t lane;
    ItemFate fate;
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
    uint32_t slowed;
    uint32_t sliding; /* on ice, with no turning */
    uint32_t dizzy;   /* with left and right swapped */
    uint32_t tuck;    /* ticks for which it has been held, up to TUCK_TICKS */
    int64_t landing;  /* the last cell of the latest jump, or 0 */
    uint32_t chain;   /* gates in a row */
    uint32_t taken;   /* gates and gifts, in all */
    bool is_hardy;    /* its owner sets this, to ward off a hazard */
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

/* How far through a jump it is, between 0 and 1; or 0 on the snow. */
float descent_flight(const Descent *descent);

/* Units from the slope's left edge. */
float descent_x(const Descent *descent);

/* The nearest first, from those behind. */
static inline const CourseItem *descent_item(const Descent *descent, uint32_t index)
{
    return &descent->pool[(descent->first + index) % ITEM_POOL];
}

void descent_hash(const Descent *descent, Hash *hash);
