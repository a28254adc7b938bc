/* How a frame's items are shared out before any is painted. Shadows and soft glows have no fine
 * detail, so each run of them is painted on a small layer of its own, which is then enlarged onto
 * the canvas in the run's place. */
#pragma once

#include "common/gfx/canvas.h"
#include "common/gfx/draw_item.h"

enum { SMALL_LAYER_LIMIT = 8, GLOW_SHIFT = 1, SHADOW_SHIFT = 2 };

/* An item, or a layer, and the rows of the canvas that it can change. */
typedef struct Entry {
    int16_t top;
    int16_t bottom;
    uint32_t index; /* of an item; or from FIRST_LAYER_INDEX on, of a layer */
} Entry;

#define FIRST_LAYER_INDEX (UINT32_C(1) << 31)

typedef struct Entries {
    Entry *items;
    size_t count;
    size_t capacity;
} Entries;

typedef struct SmallLayer {
    int shift; /* from its texels to the canvas's pixels */
    Blend blend;
    Area area; /* of the canvas that it may change, in whole cells */
    Entries entries;
} SmallLayer;

/* Zeroed, it is ready. It keeps its memory from frame to frame. */
typedef struct FramePlan {
    const DrawItem *items;
    Entries entries;     /* of what is painted on the canvas itself, from the bottom up */
    size_t coarse_count; /* of those, as in draw_list_coarsen() */
    SmallLayer layers[SMALL_LAYER_LIMIT];
    size_t layer_count;
} FramePlan;

void frame_plan_make(FramePlan *plan, const DrawItem *items, size_t count, size_t coarse_count,
                     const Canvas *canvas);
void frame_plan_free(FramePlan *plan);
