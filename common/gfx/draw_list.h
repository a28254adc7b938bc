/* What a frame shows: sprites and plain boxes on the stage, from the bottom up. Games fill one, and
 * a back end draws it. No SDL, and nothing allocates after draw_list_new(). */
#pragma once

#include "common/gfx/sprite.h"

/* Straight alpha. */
typedef struct Colour {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
    uint8_t alpha;
} Colour;

#define COLOUR(rgb) ((Colour){(uint8_t)((rgb) >> 16), (uint8_t)((rgb) >> 8), (uint8_t)(rgb), 0xFF})
#define WHITE COLOUR(0xFFFFFF)

/* `colour` with its alpha multiplied by `opacity`, from 0 to 1. */
static inline Colour colour_fade(Colour colour, float opacity)
{
    colour.alpha = (uint8_t)((float)colour.alpha * clamp(opacity, 0, 1) + 0.5F);
    return colour;
}

static inline Colour colour_mix(Colour from, Colour to, float share)
{
    return (Colour){
        (uint8_t)mix(from.red, to.red, share), (uint8_t)mix(from.green, to.green, share),
        (uint8_t)mix(from.blue, to.blue, share), (uint8_t)mix(from.alpha, to.alpha, share)};
}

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

typedef struct DrawList DrawList;

/* Room for `capacity` items; any more are dropped and counted. */
DrawList *draw_list_new(uint32_t capacity);
void draw_list_free(DrawList *list);
void draw_list_clear(DrawList *list);
uint32_t draw_list_count(const DrawList *list);
uint32_t draw_list_dropped(const DrawList *list);

/* For low quality: the CPU rasteriser draws all that has been added so far at half the resolution.
 * What follows, such as text, stays sharp. A GPU has no need of this, and takes no notice. */
void draw_list_coarsen(DrawList *list);

/* Adds a picture, filtered bilinearly. The frame must last until the list is drawn. One that is
 * off the stage, empty or clear is not added. An unturned, unscaled one whose corner lies on a
 * whole pixel is several times cheaper than any other. */
void draw_frame(DrawList *list, const Frame *frame, Placement placement);

/* Adds a box of `size` in the tint's colour, centred on the placement. Its edges are smooth, so a
 * thin one makes a line. */
void draw_box(DrawList *list, Vec2 size, Placement placement);
void draw_line(DrawList *list, Vec2 from, Vec2 to, float width, Colour colour);
