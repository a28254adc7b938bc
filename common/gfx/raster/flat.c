#include "common/gfx/raster/flat.h"

#include <string.h>

enum { BOX_RUN = 256 };

static bool is_copy(const DrawItem *item)
{
    return draw_item_is_aligned(item) && item->frame->opaque && item->blend == BLEND_OVER &&
           (item->tint.red & item->tint.green & item->tint.blue & item->tint.alpha) == 0xFF;
}

/* An aligned item's texels, from the area's top left. */
static Rows texels_in(const DrawItem *item, Area area)
{
    return (Rows){frame_row(item->frame, area.top - (int32_t)item->origin.y) +
                      (area.left - (int32_t)item->origin.x),
                  item->frame->texture->stride};
}

static Blit blit_of(const Band *band, Area area, Rows source)
{
    uint32_t *pixels = pixel_at(band, area.left, area.top);
    return (Blit){.pixels = pixels,
                  .stride = band->canvas.stride,
                  .width = area.right - area.left,
                  .height = area.bottom - area.top,
                  .below = {pixels, band->canvas.stride},
                  .source = source};
}

/* Paints onto the backdrop's own texels if there is one, and otherwise onto the canvas. */
static void paint_aligned(const Band *band, const DrawItem *item, Area area,
                          const DrawItem *backdrop)
{
    Blit blit = blit_of(band, area, texels_in(item, area));
    if (is_copy(item)) {
        for (int32_t y = 0; y < blit.height; y++) {
            memcpy(blit.pixels + y * blit.stride, blit.source.first + y * blit.source.stride,
                   (size_t)blit.width * sizeof *blit.pixels);
        }
        return;
    }
    if (backdrop) {
        blit.below = texels_in(backdrop, area);
    }
    BlendState state = blend_state_of(item);
    band->kernel->blend(&blit, &state);
}

/* How much of a pixel at `position` lies between 0 and `size`. */
static float coverage(double position, float size)
{
    return clamp((float)(size / 2 + 0.5 - fabs(position - size / 2)), 0, 1);
}

/* White, as opaque as the box covers pixel (x, y) of the area. */
static uint32_t box_pixel(Vec2 size, Ramp u, Ramp v, int32_t x, int32_t y)
{
    float covered = coverage(ramp_at(u, x, y), size.x) * coverage(ramp_at(v, x, y), size.y);
    return (uint32_t)(covered * 0xFF + 0.5F) * 0x01010101U;
}

static void paint_box(const Band *band, const DrawItem *item, Area area)
{
    BlendState state = blend_state_of(item);
    Ramp u = ramp_along(item->across, item, area);
    Ramp v = ramp_along(item->down, item, area);
    Runs runs;
    outline_find(item, u, v, area, &runs);
    uint32_t source[BOX_RUN];
    for (int32_t y = 0; y < area.bottom - area.top; y++) {
        for (int32_t from = runs.from[y]; from < runs.to[y]; from += BOX_RUN) {
            /* A box is convex: between two pixels that it covers, it covers all. */
            int32_t count = lesser(runs.to[y] - from, BOX_RUN);
            memset(source, 0xFF, (size_t)count * sizeof *source);
            /* So only the soft edges are worked out, from each end inwards. */
            int32_t left = 0;
            do {
                source[left] = box_pixel(item->size, u, v, from + left, y);
            } while (source[left] != UINT32_MAX && ++left < count);
            for (int32_t right = count - 1; right > left; right--) {
                source[right] = box_pixel(item->size, u, v, from + right, y);
                if (source[right] == UINT32_MAX) {
                    break;
                }
            }
            Area run = {area.left + from, area.top + y, area.left + from + count, area.top + y + 1};
            Blit blit = blit_of(band, run, (Rows){source, 0});
            band->kernel->blend(&blit, &state);
        }
    }
}

void flat_paint(const Band *band, const DrawItem *item)
{
    if (item->frame) {
        paint_aligned(band, item, area_of(band, item), NULL);
    } else {
        paint_box(band, item, area_of(band, item));
    }
}

void flat_paint_black(const Band *band)
{
    uint32_t *first = pixel_at(band, 0, band->top);
    for (int32_t x = 0; x < band->canvas.width; x++) {
        first[x] = 0xFF000000;
    }
    for (int32_t y = band->top + 1; y < band->bottom; y++) {
        memcpy(pixel_at(band, 0, y), first, (size_t)band->canvas.width * sizeof *first);
    }
}

static bool spans_height(const Band *band, const DrawItem *item)
{
    return item->bounds.top <= band->top && item->bounds.bottom >= band->bottom;
}

bool flat_is_backdrop(const Band *band, const DrawItem *item)
{
    return item->bounds.left == 0 && item->bounds.right >= band->canvas.width &&
           spans_height(band, item) && is_copy(item);
}

/* Copying a backdrop is all waiting for memory. So tiles that follow it from left to right are
 * blended straight from its texels, during that wait. */
const DrawItem *flat_paint_backdrop(const Band *band, const DrawItem *backdrop, const DrawItem *end)
{
    Area bare = area_of(band, backdrop);
    const DrawItem *item = backdrop + 1;
    for (; item < end; item++) {
        if (touches(band, item)) {
            if (item->bounds.left != bare.left || !spans_height(band, item) ||
                !draw_item_is_aligned(item)) {
                break;
            }
            paint_aligned(band, item, area_of(band, item), backdrop);
            bare.left = area_of(band, item).right;
        }
    }
    paint_aligned(band, backdrop, bare, NULL);
    return item;
}

/* Every second texel of every second row, which is far cheaper than filtering them all. */
void flat_thin_backdrop(const Band *band, const DrawItem *backdrop, const Band *half)
{
    const Rows texels = texels_in(backdrop, area_of(band, backdrop));
    const ptrdiff_t width = half->canvas.width;
    for (int32_t y = 0; y < half->bottom; y++) {
        const uint32_t *restrict from = texels.first + texels.stride * y * 2;
        uint32_t *restrict to = pixel_at(half, 0, y);
        for (ptrdiff_t x = 0; x < width; x++) {
            to[x] = from[2 * x];
        }
    }
}
