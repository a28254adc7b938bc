#include "common/gfx/raster/flat.h"

#include <string.h>

enum { BOX_RUN = 256 };

bool flat_is_copy(const DrawItem *item)
{
    return draw_item_is_aligned(item) && item->frame->opaque && item->blend == BLEND_OVER &&
           (item->tint.red & item->tint.green & item->tint.blue & item->tint.alpha) == 0xFF;
}

Rows flat_texels(const DrawItem *item, Area area)
{
    return (Rows){frame_row(item->frame, area.top - (int32_t)item->origin.y) +
                      (area.left - (int32_t)item->origin.x),
                  item->frame->texture->stride};
}

Blit flat_blit(const Band *band, Area area, Rows source)
{
    uint32_t *pixels = pixel_at(band, area.left, area.top);
    return (Blit){.pixels = pixels,
                  .stride = band->stride,
                  .width = area.right - area.left,
                  .height = area.bottom - area.top,
                  .below = {pixels, band->stride},
                  .source = source};
}

void flat_copy(const Blit *blit)
{
    for (int32_t y = 0; y < blit->height; y++) {
        memcpy(blit->pixels + y * blit->stride, blit->source.first + y * blit->source.stride,
               (size_t)blit->width * sizeof *blit->pixels);
    }
}

static void paint_aligned(const Band *band, const DrawItem *item, Area area)
{
    const Blit blit = flat_blit(band, area, flat_texels(item, area));
    const BlendState state = blend_state_of(item);
    if (flat_is_copy(item)) {
        flat_copy(&blit);
    } else if (item->blend == BLEND_LIGHT) {
        band->kernel->light(&(LightBlit){blit, {blit.source}, {state}, 1});
    } else {
        band->kernel->blend(&blit, &state);
    }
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
    outline_find_pixels((Slab){u, 0.5, item->size.x}, (Slab){v, 0.5, item->size.y},
                        area.right - area.left, &runs);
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
            Blit blit = flat_blit(band, run, (Rows){source, 0});
            band->kernel->blend(&blit, &state);
        }
    }
}

void flat_paint(const Band *band, const DrawItem *item)
{
    if (item->frame) {
        paint_aligned(band, item, area_of(band, item));
    } else {
        paint_box(band, item, area_of(band, item));
    }
}
