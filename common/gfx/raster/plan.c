#include "common/gfx/raster/plan.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/gfx/frame_aids.h"
#include "common/gfx/raster/outline.h"

/* A few glows are painted sooner than a layer is cleared and enlarged. */
enum { FEWEST_GLOWS = 48 };

static int16_t as_row(int32_t row)
{
    return (int16_t)lesser(row, INT16_MAX);
}

/* There is room for it. */
static void add_entry(Entries *entries, Area area, size_t index)
{
    entries->items[entries->count++] =
        (Entry){as_row(area.top), as_row(area.bottom), (uint32_t)index};
}

static void empty_entries(Entries *entries, size_t room)
{
    entries->items = memory_reserve(entries->items, &entries->capacity, room, sizeof(Entry));
    entries->count = 0;
}

static bool is_small_shadow(const DrawItem *item)
{
    return item->is_shadow && frame_aids(item->frame);
}

static bool is_soft_glow(const DrawItem *item)
{
    const FrameAids *aids = item->frame ? frame_aids(item->frame) : NULL;
    const float least = aids ? aids->soft_from * aids->soft_from : INFINITY;
    return vec2_dot(item->across, item->across) >= least &&
           vec2_dot(item->down, item->down) >= least;
}

static SmallLayer *begin_layer(FramePlan *plan, int shift, size_t room)
{
    SmallLayer *layer = &plan->layers[plan->layer_count++];
    layer->shift = shift;
    layer->blend = shift == GLOW_SHIFT ? BLEND_ADD : BLEND_OVER;
    layer->area = (Area){INT32_MAX, INT32_MAX, 0, 0};
    empty_entries(&layer->entries, room);
    return layer;
}

static void add_to_layer(const FramePlan *plan, SmallLayer *layer, size_t index,
                         const Canvas *canvas)
{
    Area area = plan->items[index].bounds;
    area.right = lesser(area.right, canvas->width);
    area.bottom = lesser(area.bottom, canvas->height);
    if (area.left >= area.right || area.top >= area.bottom) {
        return;
    }
    add_entry(&layer->entries, area, index);
    layer->area =
        (Area){lesser(layer->area.left, area.left), lesser(layer->area.top, area.top),
               greater(layer->area.right, area.right), greater(layer->area.bottom, area.bottom)};
}

/* Its area goes out to whole cells; or in, where that could take it over the edge of a view. */
static void end_layer(FramePlan *plan, SmallLayer *layer, bool is_cut)
{
    if (layer->entries.count == 0) {
        plan->layer_count--;
        return;
    }
    const int32_t inset = is_cut ? CELL_SIDE - 1 : 0;
    const Area area = layer->area;
    layer->area = (Area){(area.left + inset) & -CELL_SIDE, (area.top + inset) & -CELL_SIDE,
                         whole_cells(area.right - inset), whole_cells(area.bottom - inset)};
    add_entry(&plan->entries, layer->area, FIRST_LAYER_INDEX + plan->layer_count - 1);
}

/* Shadows that follow each other; or things that are added, which may be painted in any order. */
static size_t end_of_run(const DrawItem *items, size_t first, size_t count)
{
    const bool are_shadows = is_small_shadow(&items[first]);
    size_t end = first;
    while (end < count &&
           (are_shadows ? is_small_shadow(&items[end]) : items[end].blend == BLEND_ADD)) {
        end++;
    }
    return end;
}

static void plan_run(FramePlan *plan, size_t first, size_t end, const Canvas *canvas)
{
    const bool are_shadows = is_small_shadow(&plan->items[first]);
    SmallLayer *layer = begin_layer(plan, are_shadows ? SHADOW_SHIFT : GLOW_SHIFT, end - first);
    bool is_cut = false;
    for (size_t i = first; i < end; i++) {
        const DrawItem *item = &plan->items[i];
        if (are_shadows || is_soft_glow(item)) {
            add_to_layer(plan, layer, i, canvas);
            is_cut |= item->is_cut;
        } else {
            add_entry(&plan->entries, item->bounds, i);
        }
    }
    end_layer(plan, layer, is_cut);
}

void frame_plan_make(FramePlan *plan, const DrawItem *items, size_t count, size_t coarse_count,
                     const Canvas *canvas)
{
    plan->items = items;
    plan->coarse_count = coarse_count;
    plan->layer_count = 0;
    empty_entries(&plan->entries, count);
    for (size_t i = 0; i < count;) {
        const size_t end = i < coarse_count ? i : end_of_run(items, i, count);
        const size_t fewest = is_small_shadow(&items[i]) ? 1 : FEWEST_GLOWS;
        if (end - i >= fewest && plan->layer_count < SMALL_LAYER_LIMIT) {
            plan_run(plan, i, end, canvas);
            i = end;
            continue;
        }
        do {
            add_entry(&plan->entries, items[i].bounds, i);
        } while (++i < end);
    }
}

void frame_plan_free(FramePlan *plan)
{
    for (size_t i = 0; i < SMALL_LAYER_LIMIT; i++) {
        free(plan->layers[i].entries.items);
    }
    free(plan->entries.items);
}
