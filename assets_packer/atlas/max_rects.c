#include "assets_packer/atlas/max_rects.h"

#include <stdlib.h>

#include "common/base/memory.h"

static void append(BoxList *list, Box box)
{
    list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof box);
    list->items[list->count++] = box;
}

MaxRects max_rects_new(int32_t width, int32_t height, int32_t least_side)
{
    MaxRects bin = {.least_side = least_side};
    append(&bin.spaces, (Box){0, 0, width, height});
    return bin;
}

void max_rects_free(MaxRects *bin)
{
    free(bin->spaces.items);
    free(bin->pieces.items);
}

static bool overlaps(Box a, Box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static bool any_holds(const Box *boxes, size_t count, Box inner)
{
    for (const Box *box = boxes; box < boxes + count; box++) {
        if (box->x <= inner.x && box->y <= inner.y &&
            box->x + box->width >= inner.x + inner.width &&
            box->y + box->height >= inner.y + inner.height) {
            return true;
        }
    }
    return false;
}

/* What is left of `space` to each side of `taken`. Parts too thin for any box are dropped. */
static void split(MaxRects *bin, Box space, Box taken)
{
    int32_t right = taken.x + taken.width;
    int32_t bottom = taken.y + taken.height;
    const Box sides[] = {
        {space.x, space.y, taken.x - space.x, space.height},
        {space.x, space.y, space.width, taken.y - space.y},
        {right, space.y, space.x + space.width - right, space.height},
        {space.x, bottom, space.width, space.y + space.height - bottom},
    };
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        if (sides[i].width >= bin->least_side && sides[i].height >= bin->least_side) {
            append(&bin->pieces, sides[i]);
        }
    }
}

static void take(MaxRects *bin, Box taken)
{
    BoxList *spaces = &bin->spaces;
    BoxList *pieces = &bin->pieces;
    /* Spaces overlap each other, so one box may cut several. */
    size_t kept = 0;
    for (size_t i = 0; i < spaces->count; i++) {
        if (overlaps(spaces->items[i], taken)) {
            split(bin, spaces->items[i], taken);
        } else {
            spaces->items[kept++] = spaces->items[i];
        }
    }
    spaces->count = kept;
    /* An uncut space was largest before and still is, so only the pieces need weeding. */
    while (pieces->count > 0) {
        Box piece = pieces->items[--pieces->count];
        if (!any_holds(pieces->items, pieces->count, piece) &&
            !any_holds(spaces->items, spaces->count, piece)) {
            append(spaces, piece);
        }
    }
}

bool max_rects_place(MaxRects *bin, Box *box)
{
    /* The highest space that fits, and of those the leftmost. */
    const Box *best = NULL;
    for (size_t i = 0; i < bin->spaces.count; i++) {
        const Box *space = &bin->spaces.items[i];
        if (space->width >= box->width && space->height >= box->height &&
            (!best || space->y < best->y || (space->y == best->y && space->x < best->x))) {
            best = space;
        }
    }
    if (!best) {
        return false;
    }
    box->x = best->x;
    box->y = best->y;
    take(bin, *box);
    return true;
}
