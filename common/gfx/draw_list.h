/* What a frame shows: sprites and plain boxes on the stage, from the bottom up. Games fill one, and
 * a renderer draws it. No SDL, and nothing allocates after draw_list_new(). */
#pragma once

#include "common/gfx/draw_item.h"

typedef struct DrawList DrawList;

/* Room for `capacity` items; any more are dropped and counted. */
DrawList *draw_list_new(uint32_t capacity);
void draw_list_free(DrawList *list);
void draw_list_clear(DrawList *list);
uint32_t draw_list_count(const DrawList *list);

/* How many items found no room since the list was last cleared. Any is a bug: see Screen. */
uint32_t draw_list_dropped(const DrawList *list);

/* For low quality: the CPU rasteriser draws all that has been added so far at half the resolution.
 * What follows, such as text, stays sharp. A GPU has no need of this, and takes no notice. */
void draw_list_coarsen(DrawList *list);

/* Adds a picture, filtered bilinearly. The frame must last until the list is drawn. One that is
 * off the stage, empty or clear is not added. An unturned, unscaled one whose corner lies on a
 * whole pixel is several times cheaper than any other. */
void draw_frame(DrawList *list, const Frame *frame, Placement placement);

/* The same for a shadow, which the CPU draws at a quarter of the resolution, and so a little
 * blurred. Shadows that follow each other share the cost of that. */
void draw_shadow(DrawList *list, const Frame *frame, Placement placement);

/* Adds a box of `size` in the tint's colour, centred on the placement. Its edges are smooth, so a
 * thin one makes a line. */
void draw_box(DrawList *list, Vec2 size, Placement placement);
void draw_line(DrawList *list, Vec2 from, Vec2 to, float width, Colour colour);

/* Where a list puts the items that are added to it: a point goes to origin + scale * point. Only
 * the CPU rasteriser cuts at `clip`, and a scaled, upright picture may overrun its sides by a few
 * pixels. */
typedef struct DrawView {
    Area clip;
    Vec2 origin;
    float scale;
} DrawView;

/* For a window of the editors. An empty list has the view of the stage. */
void draw_list_set_view(DrawList *list, DrawView view);
DrawView draw_list_view(const DrawList *list);

/* Adds the items of `other` on top, as they are. What it dropped counts here too. */
void draw_list_append(DrawList *list, const DrawList *other);

/* The draw_list_count() items, from the bottom up. */
const DrawItem *draw_list_items(const DrawList *list);

/* How many of them lie beneath the last draw_list_coarsen(). */
uint32_t draw_list_coarse_count(const DrawList *list);
