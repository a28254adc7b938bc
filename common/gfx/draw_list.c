#include "common/gfx/draw_list.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/gfx/draw_item.h"

/* Within these limits the back ends' arithmetic cannot overflow. Beyond them a float no longer
 * holds a place to a pixel, or a picture is too thin to see. */
static const float LARGEST = 1 << 24;
static const float SMALLEST_SCALE = 1.0F / 1024;

static const DrawView STAGE = {.clip = {0, 0, STAGE_WIDTH, STAGE_HEIGHT}, .scale = 1};

struct DrawList {
    DrawItem *items;
    uint32_t capacity;
    uint32_t count;
    uint32_t coarse_count;
    uint32_t dropped;
    DrawView view;
};

DrawList *draw_list_new(uint32_t capacity)
{
    DrawList *list = memory_new(1, sizeof *list);
    list->items = memory_new(capacity, sizeof *list->items);
    list->capacity = capacity;
    list->view = STAGE;
    return list;
}

void draw_list_free(DrawList *list)
{
    if (list) {
        free(list->items);
        free(list);
    }
}

void draw_list_clear(DrawList *list)
{
    list->count = 0;
    list->coarse_count = 0;
    list->dropped = 0;
    list->view = STAGE;
}

void draw_list_coarsen(DrawList *list)
{
    list->coarse_count = list->count;
}

uint32_t draw_list_coarse_count(const DrawList *list)
{
    return list->coarse_count;
}

void draw_list_set_view(DrawList *list, DrawView view)
{
    list->view = view;
}

DrawView draw_list_view(const DrawList *list)
{
    return list->view;
}

uint32_t draw_list_count(const DrawList *list)
{
    return list->count;
}

uint32_t draw_list_dropped(const DrawList *list)
{
    return list->dropped;
}

const DrawItem *draw_list_items(const DrawList *list)
{
    return list->items;
}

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
    return whole + ((float)whole < first);
}

static Area find_bounds(const DrawItem *item, Area surface)
{
    float fringe = draw_item_is_aligned(item) ? 0 : 0.5F;
    Vec2 centre = draw_item_point(item, item->size.x / 2, item->size.y / 2);
    Vec2 across = vec2_scale(item->across, item->size.x / 2 + fringe);
    Vec2 down = vec2_scale(item->down, item->size.y / 2 + fringe);
    Vec2 reach = {fabsf(across.x) + fabsf(down.x), fabsf(across.y) + fabsf(down.y)};
    return (Area){pixel_from(centre.x - reach.x, surface.left, surface.right),
                  pixel_from(centre.y - reach.y, surface.top, surface.bottom),
                  pixel_from(centre.x + reach.x, surface.left, surface.right),
                  pixel_from(centre.y + reach.y, surface.top, surface.bottom)};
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
    item->blend = placement->blend;
    item->bounds = find_bounds(item, surface);
    return item->bounds.left < item->bounds.right && item->bounds.top < item->bounds.bottom;
}

bool draw_item_of_frame(DrawItem *item, const Frame *frame, Placement placement, Area surface)
{
    item->frame = frame;
    item->size = (Vec2){frame->width, frame->height};
    return frame->width > 0 && frame->height > 0 && place(item, frame->corner, &placement, surface);
}

bool draw_item_halve(DrawItem *item, int32_t top, Area surface)
{
    item->origin = (Vec2){item->origin.x / 2, (item->origin.y - (float)top) / 2};
    if (item->frame) {
        item->across = vec2_scale(item->across, 0.5F);
        item->down = vec2_scale(item->down, 0.5F);
    } else {
        item->size = (Vec2){fmaxf(item->size.x / 2, 1), fmaxf(item->size.y / 2, 1)};
    }
    item->bounds = find_bounds(item, surface);
    return item->bounds.left < item->bounds.right && item->bounds.top < item->bounds.bottom;
}

static void add(DrawList *list, const DrawItem *item)
{
    if (list->count < list->capacity) {
        list->items[list->count++] = *item;
    } else {
        list->dropped++;
    }
}

void draw_list_append(DrawList *list, const DrawList *other)
{
    for (uint32_t i = 0; i < other->count; i++) {
        add(list, &other->items[i]);
    }
}

static Placement in_view(const DrawView *view, Placement placement)
{
    placement.at = vec2_add(view->origin, vec2_scale(placement.at, view->scale));
    placement.scale = vec2_scale(placement.scale, view->scale);
    return placement;
}

void draw_frame(DrawList *list, const Frame *frame, Placement placement)
{
    DrawItem item;
    if (draw_item_of_frame(&item, frame, in_view(&list->view, placement), list->view.clip)) {
        add(list, &item);
    }
}

void draw_box(DrawList *list, Vec2 size, Placement placement)
{
    placement = in_view(&list->view, placement);
    size = (Vec2){fabsf(size.x * placement.scale.x), fabsf(size.y * placement.scale.y)};
    if (!is_sane(size)) {
        return;
    }
    /* A side of less than a pixel is drawn as a whole one, but fainter. */
    DrawItem item = {.size = {fmaxf(size.x, 1), fmaxf(size.y, 1)}};
    placement.tint = colour_fade(placement.tint, fminf(size.x, 1) * fminf(size.y, 1));
    placement.scale = (Vec2){1, 1};
    if (place(&item, vec2_scale(item.size, -0.5F), &placement, list->view.clip)) {
        add(list, &item);
    }
}

void draw_line(DrawList *list, Vec2 from, Vec2 to, float width, Colour colour)
{
    const Vec2 along = vec2_subtract(to, from);
    draw_box(list, (Vec2){vec2_length(along), width},
             (Placement){vec2_mix(from, to, 0.5F), vec2_angle(along), {1, 1}, colour, BLEND_OVER});
}
