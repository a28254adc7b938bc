#include "common/gfx/draw_item.h"

/* Within these limits the renderers' arithmetic cannot overflow. Beyond them a float no longer
 * holds a place to a pixel, or a picture is too thin to see. */
static const float LARGEST = 1 << 24;
static const float SMALLEST_SCALE = 1.0F / 1024;

static const float SHADOW_BLUR = 8; /* pixels */

/* False for NaN too. */
static bool is_sane(Vec2 v)
{
    return fabsf(v.x) <= LARGEST && fabsf(v.y) <= LARGEST;
}

static bool can_show(const Placement *placement)
{
    return placement->tint.alpha > 0 && is_sane(placement->at) && is_sane(placement->scale) &&
           fabsf(placement->angle) <= LARGEST && fabsf(placement->scale.x) >= SMALLEST_SCALE &&
           fabsf(placement->scale.y) >= SMALLEST_SCALE;
}

/* The first pixel whose centre is at or past `edge`, kept from `low` to `high`. */
static int32_t pixel_from(float edge, int32_t low, int32_t high)
{
    float first = clamp(edge - 0.5F, (float)low, (float)high);
    int32_t whole = (int32_t)first;
    /* Rounds up. It is quicker than ceilf(), which is a call on a plain x86-64. */
    return whole + ((float)whole < first);
}

bool draw_item_find_bounds(DrawItem *item, Area surface)
{
    /* Filtering spreads a picture by half a texel at each side. */
    float fringe = draw_item_is_aligned(item) ? 0 : 0.5F;
    Vec2 centre = draw_item_point(item, item->size.x / 2, item->size.y / 2);
    Vec2 across = vec2_scale(item->across, item->size.x / 2 + fringe);
    Vec2 down = vec2_scale(item->down, item->size.y / 2 + fringe);
    /* Half the size of the upright box round the turned rectangle. */
    Vec2 reach = {fabsf(across.x) + fabsf(down.x), fabsf(across.y) + fabsf(down.y)};
    if (item->is_shadow) {
        reach = vec2_add(reach, (Vec2){SHADOW_BLUR, SHADOW_BLUR});
    }
    item->bounds = (Area){pixel_from(centre.x - reach.x, surface.left, surface.right),
                          pixel_from(centre.y - reach.y, surface.top, surface.bottom),
                          pixel_from(centre.x + reach.x, surface.left, surface.right),
                          pixel_from(centre.y + reach.y, surface.top, surface.bottom)};
    return item->bounds.left < item->bounds.right && item->bounds.top < item->bounds.bottom;
}

static bool is_cut_at(int32_t edge, int32_t limit)
{
    return limit % CUT_GRID != 0 && edge == limit;
}

/* Completes an item that has its frame and size. `corner` is in units from the pivot. */
static bool place(DrawItem *item, Vec2 corner, const Placement *placement, Area surface)
{
    if (!can_show(placement) || !is_sane(corner)) {
        return false;
    }
    Vec2 turn = placement->angle == 0 ? (Vec2){1, 0} : vec2_from_angle(placement->angle);
    item->across = vec2_scale(turn, placement->scale.x);
    item->down = vec2_scale((Vec2){-turn.y, turn.x}, placement->scale.y);
    item->origin = placement->at;
    item->origin = draw_item_point(item, corner.x, corner.y);
    item->tint = placement->tint;
    item->blend = (uint8_t)placement->blend;
    const bool shows = draw_item_find_bounds(item, surface);
    const Area bounds = item->bounds;
    item->is_cut = is_cut_at(bounds.left, surface.left) || is_cut_at(bounds.top, surface.top) ||
                   is_cut_at(bounds.right, surface.right) ||
                   is_cut_at(bounds.bottom, surface.bottom);
    return shows;
}

static bool place_frame(DrawItem *item, const Frame *frame, Placement placement, Area surface)
{
    item->frame = frame;
    item->size = (Vec2){frame->width, frame->height};
    return frame->width > 0 && frame->height > 0 && place(item, frame->corner, &placement, surface);
}

bool draw_item_of_frame(DrawItem *item, const Frame *frame, Placement placement, Area surface)
{
    item->is_shadow = false;
    return place_frame(item, frame, placement, surface);
}

bool draw_item_of_shadow(DrawItem *item, const Frame *frame, Placement placement, Area surface)
{
    item->is_shadow = true;
    placement.blend = BLEND_OVER;
    return place_frame(item, frame, placement, surface);
}

bool draw_item_of_box(DrawItem *item, Vec2 size, Placement placement, Area surface)
{
    /* The scale goes into the size, so that the edges fade over one pixel however large it is. */
    size = (Vec2){fabsf(size.x * placement.scale.x), fabsf(size.y * placement.scale.y)};
    placement.scale = (Vec2){1, 1};
    if (!is_sane(size)) {
        return false;
    }
    /* A side of less than a pixel is drawn as a whole one, but fainter. */
    *item = (DrawItem){.size = {fmaxf(size.x, 1), fmaxf(size.y, 1)}};
    placement.tint = colour_fade(placement.tint, fminf(size.x, 1) * fminf(size.y, 1));
    return place(item, vec2_scale(item->size, -0.5F), &placement, surface);
}

bool draw_item_halve(DrawItem *item, int32_t top, Area surface)
{
    item->origin = (Vec2){item->origin.x / 2, (item->origin.y - (float)top) / 2};
    if (item->frame) {
        item->across = vec2_scale(item->across, 0.5F);
        item->down = vec2_scale(item->down, 0.5F);
    } else {
        /* A box is measured in pixels, and its edges need a whole one to fade over. */
        item->size = (Vec2){fmaxf(item->size.x / 2, 1), fmaxf(item->size.y / 2, 1)};
    }
    item->is_cut = false;
    return draw_item_find_bounds(item, surface);
}
