/* A draw list as the back ends read it. */
#pragma once

#include "common/gfx/draw_list.h"

/* Whole pixels, from `left` and `top` up to but not including `right` and `bottom`. */
typedef struct Area {
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
} Area;

/* A rectangle of `size` units, whose point (u, v) lies at origin + u * across + v * down. A unit is
 * a texel of a picture, and a pixel of a box. Either fades out over one unit at its edges, from
 * half a unit inside them to half a unit outside. Every number is finite. */
typedef struct DrawItem {
    Area bounds;        /* holds every pixel that it changes; never empty */
    const Frame *frame; /* NULL for a box */
    Vec2 origin;
    Vec2 across;
    Vec2 down;
    Vec2 size;
    Colour tint;
    Blend blend;
} DrawItem;

/* Where a list puts the items that are added to it: a point goes to origin + scale * point. Only
 * the CPU rasteriser cuts at `clip`, and a scaled or turned picture may overrun its sides by a few
 * pixels. */
typedef struct DrawView {
    Area clip;
    Vec2 origin;
    float scale;
} DrawView;

/* For a window of the editors. An empty list has the view of the stage. */
void draw_list_set_view(DrawList *list, DrawView view);
DrawView draw_list_view(const DrawList *list);

/* Adds the items of `other` on top, as they are. */
void draw_list_append(DrawList *list, const DrawList *other);

/* The draw_list_count() items, from the bottom up. */
const DrawItem *draw_list_items(const DrawList *list);

/* How many of them lie beneath the last draw_list_coarsen(). */
uint32_t draw_list_coarse_count(const DrawList *list);

/* The item at half its size, on a surface whose corner is `top` full-size pixels down. False if
 * nothing of it would show. */
bool draw_item_halve(DrawItem *item, int32_t top, Area surface);

/* Makes the item that draw_frame() would add, on a surface of any size in place of the stage. False
 * if nothing of it would show. */
bool draw_item_of_frame(DrawItem *item, const Frame *frame, Placement placement, Area surface);

static inline Vec2 draw_item_point(const DrawItem *item, float u, float v)
{
    return vec2_add(item->origin, vec2_add(vec2_scale(item->across, u), vec2_scale(item->down, v)));
}

/* Whether it is a picture whose texels fall exactly on pixels, upright. */
static inline bool draw_item_is_aligned(const DrawItem *item)
{
    return item->across.x == 1 && item->across.y == 0 && item->down.x == 0 && item->down.y == 1 &&
           item->frame && item->origin.x == floorf(item->origin.x) &&
           item->origin.y == floorf(item->origin.y);
}
