#include "common/gfx/draw_list.h"

#include <stdlib.h>

#include "common/base/memory.h"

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
    list->dropped += other->dropped;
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

void draw_shadow(DrawList *list, const Frame *frame, Placement placement)
{
    DrawItem item;
    if (draw_item_of_shadow(&item, frame, in_view(&list->view, placement), list->view.clip)) {
        add(list, &item);
    }
}

void draw_box(DrawList *list, Vec2 size, Placement placement)
{
    DrawItem item;
    if (draw_item_of_box(&item, size, in_view(&list->view, placement), list->view.clip)) {
        add(list, &item);
    }
}

void draw_line(DrawList *list, Vec2 from, Vec2 to, float width, Colour colour)
{
    const Vec2 along = vec2_subtract(to, from);
    draw_box(list, (Vec2){vec2_length(along), width},
             (Placement){vec2_mix(from, to, 0.5F), vec2_angle(along), {1, 1}, colour, BLEND_OVER});
}
