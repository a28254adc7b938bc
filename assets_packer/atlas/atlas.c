#include "assets_packer/atlas/atlas.h"

#include <stdlib.h>

#include "assets_packer/atlas/max_rects.h"
#include "common/base/memory.h"

enum {
    /* Each box has its padding to the left and above; the page adds the last, right and below. */
    BIN_LIMIT = TEXTURE_SIZE_LIMIT - FRAME_PADDING,
    WIDTH_STEP = 32,
    /* A try takes time by the square of the count, so crowded pages get fewer. */
    MANY_PICTURES = 500,
};

typedef struct AtlasItem {
    Box box;
    bool placed;
    CataloguePicture *picture;
} AtlasItem;

typedef struct PageLayout {
    int32_t bin_width;
    int32_t width; /* of what is used */
    int32_t height;
    int64_t placed_area;
} PageLayout;

static int32_t larger(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static int32_t smaller(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static int tallest_first(const void *left, const void *right)
{
    const AtlasItem *a = left;
    const AtlasItem *b = right;
    if (a->box.height != b->box.height) {
        return b->box.height - a->box.height;
    }
    if (a->box.width != b->box.width) {
        return b->box.width - a->box.width;
    }
    /* qsort() is not stable, and the same source must give the same pack. */
    return (a->picture > b->picture) - (a->picture < b->picture);
}

static PageLayout try_width(AtlasItem *items, size_t count, int32_t bin_width)
{
    int32_t least_side = BIN_LIMIT;
    for (size_t i = 0; i < count; i++) {
        least_side = smaller(least_side, smaller(items[i].box.width, items[i].box.height));
    }
    PageLayout layout = {.bin_width = bin_width};
    MaxRects bin = max_rects_new(bin_width, BIN_LIMIT, least_side);
    for (AtlasItem *item = items; item < items + count; item++) {
        item->placed = max_rects_place(&bin, &item->box);
        if (item->placed) {
            layout.width = larger(layout.width, item->box.x + item->box.width);
            layout.height = larger(layout.height, item->box.y + item->box.height);
            layout.placed_area += item->box.width * item->box.height;
        }
    }
    max_rects_free(&bin);
    return layout;
}

static bool is_better(PageLayout layout, PageLayout other)
{
    /* Holding more saves a page, which matters more than a smaller one. */
    if (layout.placed_area != other.placed_area) {
        return layout.placed_area > other.placed_area;
    }
    return layout.width * layout.height < other.width * other.height;
}

/* Fills one page as best it can, leaving the result in the items. */
static PageLayout fill_page(AtlasItem *items, size_t count)
{
    int32_t multiple = (int32_t)(count / MANY_PICTURES);
    int32_t step = WIDTH_STEP * (1 + smaller(multiple * multiple, BIN_LIMIT / WIDTH_STEP));
    PageLayout best = try_width(items, count, BIN_LIMIT);
    /* Narrower pages are tried for as long as one could still hold as much as the best. */
    for (int32_t width = BIN_LIMIT - step; (int64_t)width * BIN_LIMIT >= best.placed_area;
         width -= step) {
        PageLayout layout = try_width(items, count, width);
        if (is_better(layout, best)) {
            best = layout;
        }
    }
    /* The items hold the places of the last try, so the best is made again. */
    return try_width(items, count, best.bin_width);
}

/* Adds a page, and returns how many items are still to be placed, which it moves to the front. */
static size_t add_page(Catalogue *catalogue, AtlasItem *items, size_t count)
{
    PageLayout layout = fill_page(items, count);
    size_t left = 0;
    for (const AtlasItem *item = items; item < items + count; item++) {
        if (item->placed) {
            item->picture->page = (uint16_t)catalogue->page_count;
            item->picture->x = (uint16_t)(item->box.x + FRAME_PADDING);
            item->picture->y = (uint16_t)(item->box.y + FRAME_PADDING);
        } else {
            items[left++] = *item;
        }
    }
    catalogue->pages[catalogue->page_count++] = (CataloguePage){
        (uint16_t)(layout.width + FRAME_PADDING), (uint16_t)(layout.height + FRAME_PADDING)};
    return left;
}

bool atlas_lay_out(Catalogue *catalogue, Error *error)
{
    size_t count = catalogue->picture_count;
    AtlasItem *items = memory_new(count, sizeof *items);
    for (size_t i = 0; i < count; i++) {
        CataloguePicture *picture = &catalogue->pictures[i];
        items[i].picture = picture;
        items[i].box = (Box){0, 0, picture->width + FRAME_PADDING, picture->height + FRAME_PADDING};
    }
    qsort(items, count, sizeof *items, tallest_first);
    catalogue->page_count = 0;
    while (count > 0 && catalogue->page_count < GROUP_PAGE_LIMIT) {
        count = add_page(catalogue, items, count);
    }
    free(items);
    return count == 0 || error_set(error, "its pictures need more than the limit of %d atlas pages",
                                   GROUP_PAGE_LIMIT);
}
