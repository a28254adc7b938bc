#include "common/gfx/raster/paint.h"

#include <assert.h>
#include <string.h>

enum {
    PREFETCH_ROWS = 8,
    BOX_RUN = 256,
};

static uint32_t *pixel_at(const Band *band, int32_t x, int32_t y)
{
    return band->canvas.pixels + (ptrdiff_t)y * band->canvas.stride + x;
}

static Ink ink_of(const DrawItem *item)
{
    const int32_t tint[4] = {item->tint.blue, item->tint.green, item->tint.red, 0xFF};
    const int32_t full = 0xFF * 0xFF;
    Ink ink = {.blend = item->blend};
    for (int channel = 0; channel < 4; channel++) {
        ink.gain[channel] =
            (int16_t)((tint[channel] * item->tint.alpha * FULL_GAIN + full / 2) / full);
    }
    return ink;
}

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
                  item->frame->texture->width};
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
    blit.below = backdrop ? texels_in(backdrop, area) : blit.below;
    Ink ink = ink_of(item);
    band->kernel->blend(&blit, &ink);
}

/* Rounded, and modulo 2^32. */
static uint32_t to_fixed(double texels)
{
    return (uint32_t)(int64_t)(texels * (1 << TEXEL_BITS) + copysign(0.5, texels));
}

static Sampler sampler_of(const Frame *frame, Ramp u, Ramp v)
{
    const Texture *texture = frame->texture;
    int32_t ahead = (int32_t)(v.per_y * PREFETCH_ROWS) % texture->height * texture->width +
                    (int32_t)(u.per_y * PREFETCH_ROWS);
    return (Sampler){
        .texels = texture->pixels,
        .stride = texture->width,
        .low = {(int16_t)greater(frame->x - FRAME_PADDING, 0),
                (int16_t)greater(frame->y - FRAME_PADDING, 0)},
        .high = {(int16_t)lesser(frame->x + frame->width, texture->width - 2),
                 (int16_t)lesser(frame->y + frame->height, texture->height - 2)},
        .step_u = to_fixed(u.per_x),
        .step_v = to_fixed(v.per_x),
        .ahead = ahead * (int32_t)sizeof *texture->pixels,
    };
}

/* Pixels `from` to `to` of a row that starts with `start`, at `left` on the canvas. Samples off the
 * frame change nothing, so a span may grow to whole vectors. */
static inline Span span_of(Span start, int32_t left, int32_t from, int32_t to, int32_t canvas_width,
                           const Sampler *sampler)
{
    int32_t length = lesser((to - from + SPAN_STEP - 1) & -SPAN_STEP, canvas_width);
    int32_t skipped = lesser(from, canvas_width - length - left);
    return (Span){start.pixels + skipped, length, start.u + (uint32_t)skipped * sampler->step_u,
                  start.v + (uint32_t)skipped * sampler->step_v};
}

static void paint_sampled(const Band *band, const DrawItem *item, Area area)
{
    const Frame *frame = item->frame;
    assert(frame->texture->width > 1 && frame->texture->height > 1);
    const Ramp u = ramp_along(item->across, item, area);
    const Ramp v = ramp_along(item->down, item, area);
    const Sampler sampler = sampler_of(frame, u, v);
    const Ink ink = ink_of(item);
    const int32_t width = area.right - area.left;
    const int32_t rows = area.bottom - area.top;
    const uint32_t down_u = to_fixed(u.per_y);
    const uint32_t down_v = to_fixed(v.per_y);
    /* The kernels cut the weight across a row short; half its last bit makes that a rounding. */
    Span start = {pixel_at(band, area.left, area.top), 0,
                  to_fixed(u.first + frame->x - 0.5 + 0.5 / (1 << WEIGHT_BITS)),
                  to_fixed(v.first + frame->y - 0.5)};
    if (down_u == 0 && sampler.step_v == 0 && fabs(v.per_y) <= BLOCK_SHRINK_LIMIT) {
        Span first = span_of(start, area.left, 0, width, band->canvas.width, &sampler);
        band->kernel->stretch(&(Block){first, rows, band->canvas.stride, down_v}, &sampler, &ink);
        return;
    }

    Runs runs;
    outline_find(item, u, v, area, &runs);
    Span spans[BAND_HEIGHT];
    size_t count = 0;
    for (int32_t y = 0; y < rows; y++, start.u += down_u, start.v += down_v) {
        if (runs.from[y] < runs.to[y]) {
            start.pixels = pixel_at(band, area.left, area.top + y);
            spans[count++] =
                span_of(start, area.left, runs.from[y], runs.to[y], band->canvas.width, &sampler);
        }
    }
    band->kernel->sample(spans, count, &sampler, &ink);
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
    Ink ink = ink_of(item);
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
            band->kernel->blend(&blit, &ink);
        }
    }
}

static void paint_black(const Band *band)
{
    uint32_t *first = pixel_at(band, 0, band->top);
    for (int32_t x = 0; x < band->canvas.width; x++) {
        first[x] = 0xFF000000;
    }
    for (int32_t y = band->top + 1; y < band->bottom; y++) {
        memcpy(pixel_at(band, 0, y), first, (size_t)band->canvas.width * sizeof *first);
    }
}

static bool touches(const Band *band, const DrawItem *item)
{
    return (item->bounds.top < band->bottom) & (item->bounds.bottom > band->top) &
           (item->bounds.left < band->canvas.width);
}

static bool spans_height(const Band *band, const DrawItem *item)
{
    return item->bounds.top <= band->top && item->bounds.bottom >= band->bottom;
}

static Area area_of(const Band *band, const DrawItem *item)
{
    return (Area){item->bounds.left, greater(item->bounds.top, band->top),
                  lesser(item->bounds.right, band->canvas.width),
                  lesser(item->bounds.bottom, band->bottom)};
}

static bool is_backdrop(const Band *band, const DrawItem *item)
{
    return item->bounds.left == 0 && item->bounds.right >= band->canvas.width &&
           spans_height(band, item) && is_copy(item);
}

/* Copying a backdrop is all waiting for memory. So tiles that follow it from left to right are
 * blended straight from its texels, during that wait. Returns the first item left to paint. */
static const DrawItem *paint_backdrop(const Band *band, const DrawItem *backdrop,
                                      const DrawItem *end)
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

static void paint_item(const Band *band, const DrawItem *item)
{
    if (!item->frame) {
        paint_box(band, item, area_of(band, item));
    } else if (draw_item_is_aligned(item)) {
        paint_aligned(band, item, area_of(band, item), NULL);
    } else {
        paint_sampled(band, item, area_of(band, item));
    }
}

/* Every second texel of every second row, which is far cheaper than filtering them all. */
static void thin_backdrop(const Band *band, const DrawItem *backdrop, const Band *half)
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

static void double_up(const Band *half, const Band *band)
{
    const ptrdiff_t width = half->canvas.width;
    for (int32_t y = band->top; y < band->bottom; y++) {
        const uint32_t *restrict from = pixel_at(half, 0, (y - band->top) / 2);
        uint32_t *restrict to = pixel_at(band, 0, y);
        for (ptrdiff_t x = 0; x < width; x++) {
            to[2 * x] = to[2 * x + 1] = from[x];
        }
    }
}

/* The small picture never leaves the cache. */
static void paint_coarsely(const Band *band, const DrawItem *item, const DrawItem *end)
{
    uint32_t pixels[STAGE_WIDTH / 2 * BAND_HEIGHT / 2];
    const Area surface = {0, 0, band->canvas.width / 2, (band->bottom - band->top + 1) / 2};
    const Band half = {
        band->kernel, {pixels, surface.right, surface.bottom, surface.right}, 0, surface.bottom};
    if (is_backdrop(band, item)) {
        thin_backdrop(band, item++, &half);
    } else {
        paint_black(&half);
    }
    for (; item < end; item++) {
        if (touches(band, item)) {
            DrawItem small = *item;
            if (draw_item_halve(&small, band->top, surface)) {
                paint_item(&half, &small);
            }
        }
    }
    double_up(&half, band);
}

void paint_band(const Band *band, const DrawItem *items, size_t count, size_t coarse_count)
{
    const DrawItem *end = items + count;
    const DrawItem *item = items;
    if (coarse_count > 0 && band->canvas.width <= STAGE_WIDTH && band->canvas.width % 2 == 0) {
        item += coarse_count;
        paint_coarsely(band, items, item);
    } else if (count > 0 && is_backdrop(band, item)) {
        item = paint_backdrop(band, item, end);
    } else {
        paint_black(band);
    }
    for (; item < end; item++) {
        if (touches(band, item)) {
            paint_item(band, item);
        }
    }
}
