/* One picture or box with its place worked out, as a renderer reads it from a draw list. */
#pragma once

#include "common/gfx/colour.h"
#include "common/gfx/sprite.h"

typedef enum Blend {
    BLEND_OVER,  /* covers what is below */
    BLEND_ADD,   /* glows: below + source */
    BLEND_LIGHT, /* brightens what is below in its own colours: below + below * source */
} Blend;

typedef struct Placement {
    Vec2 at;     /* of the pivot, in stage pixels */
    float angle; /* radians, clockwise on the screen */
    Vec2 scale;  /* along the picture's own axes; negative flips */
    Colour tint; /* multiplies the picture */
    Blend blend;
} Placement;

/* Upright, at full size and untinted: change the fields that differ. */
static inline Placement placed_at(Vec2 at)
{
    return (Placement){.at = at, .scale = {1, 1}, .tint = WHITE};
}

enum { CUT_GRID = 4 };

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
    uint8_t blend;  /* a Blend, in a byte so that an item fills one cache line */
    bool is_shadow; /* so it may be blurred */
    bool is_cut;    /* by an edge of its view that is no multiple of CUT_GRID */
} DrawItem;

/* For an item that has been changed. False if nothing of it would show. */
bool draw_item_find_bounds(DrawItem *item, Area surface);

/* The item at half its size, on a surface whose corner is `top` full-size pixels down. False if
 * nothing of it would show. */
bool draw_item_halve(DrawItem *item, int32_t top, Area surface);

/* Each makes an item that is cut to `surface`, and is false if nothing of it would show. */
bool draw_item_of_frame(DrawItem *item, const Frame *frame, Placement placement, Area surface);
bool draw_item_of_shadow(DrawItem *item, const Frame *frame, Placement placement, Area surface);
bool draw_item_of_box(DrawItem *item, Vec2 size, Placement placement, Area surface);

static inline Vec2 draw_item_point(const DrawItem *item, float u, float v)
{
    return vec2_add(item->origin, vec2_add(vec2_scale(item->across, u), vec2_scale(item->down, v)));
}

/* Whether it is a picture whose texels fall exactly on pixels, upright. A shadow is none, since
 * its bounds reach beyond its frame. */
static inline bool draw_item_is_aligned(const DrawItem *item)
{
    return item->across.x == 1 && item->across.y == 0 && item->down.x == 0 && item->down.y == 1 &&
           item->frame && !item->is_shadow && item->origin.x == floorf(item->origin.x) &&
           item->origin.y == floorf(item->origin.y);
}
