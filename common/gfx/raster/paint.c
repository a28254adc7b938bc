#include "common/gfx/raster/paint.h"

#include <assert.h>
#include <string.h>

enum {
    SLAB_COUNT = 4,
    PREFETCH_ROWS = 8,
    BOX_RUN = 256,
};

/* A quantity that changes evenly over an area of the canvas. */
typedef struct Ramp {
    double first; /* at the centre of the area's top left pixel */
    double per_x;
    double per_y;
} Ramp;

/* A convex shape, as the overlap of strips between parallel lines. In row y of an area a strip runs
 * from left + y * slope to right + y * slope. */
typedef struct Outline {
    float left[SLAB_COUNT];
    float right[SLAB_COUNT];
    float slope[SLAB_COUNT];
} Outline;

/* Pixels of each row, counted from an area's left. There are none unless `from` is below `to`. */
typedef struct Runs {
    int32_t from[BAND_HEIGHT];
    int32_t to[BAND_HEIGHT];
} Runs;

static int32_t lesser(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static int32_t greater(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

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

/* The item's own coordinate along `axis`, which is at right angles to its other one. */
static Ramp ramp_along(Vec2 axis, const DrawItem *item, Area area)
{
    double inverse = 1 / ((double)axis.x * axis.x + (double)axis.y * axis.y);
    Ramp ramp = {.per_x = axis.x * inverse, .per_y = axis.y * inverse};
    ramp.first = (area.left + 0.5 - item->origin.x) * ramp.per_x +
                 (area.top + 0.5 - item->origin.y) * ramp.per_y;
    return ramp;
}

static Ramp ramp_mix(Ramp a, double of_a, Ramp b, double of_b)
{
    return (Ramp){a.first * of_a + b.first * of_b, a.per_x * of_a + b.per_x * of_b,
                  a.per_y * of_a + b.per_y * of_b};
}

static double ramp_at(Ramp ramp, int32_t x, int32_t y)
{
    return ramp.first + x * ramp.per_x + y * ramp.per_y;
}

/* Makes strip `slab` the part of the area where the ramp is from `low` to `high`. */
static void outline_set(Outline *outline, int slab, Ramp ramp, double low, double high)
{
    /* A level strip would divide by zero. Tilted this little, it holds the same pixels. */
    double inverse = 1 / (fabs(ramp.per_x) < 1e-15 ? 1e-15 : ramp.per_x);
    outline->left[slab] = (float)(((inverse > 0 ? low : high) - ramp.first) * inverse);
    outline->right[slab] = (float)(((inverse > 0 ? high : low) - ramp.first) * inverse);
    outline->slope[slab] = (float)(-ramp.per_y * inverse);
}

/* The pixels strictly inside the first `slabs` strips, in an area `width` wide. The loops have a
 * fixed length and no branch, so that the compiler does several rows at once. */
static void outline_runs(const Outline *restrict outline, int slabs, int32_t width,
                         Runs *restrict runs)
{
    const float limit = (float)width;
    float left[BAND_HEIGHT];
    float right[BAND_HEIGHT];
    for (int32_t y = 0; y < BAND_HEIGHT; y++) {
        left[y] = -1;
        right[y] = limit;
    }
    for (int slab = 0; slab < slabs; slab++) {
        for (int32_t y = 0; y < BAND_HEIGHT; y++) {
            float from = outline->left[slab] + (float)y * outline->slope[slab];
            float to = outline->right[slab] + (float)y * outline->slope[slab];
            from = from > left[y] ? from : left[y];
            to = to < right[y] ? to : right[y];
            left[y] = from < limit ? from : limit;
            right[y] = to > -limit ? to : -limit;
        }
    }
    for (int32_t y = 0; y < BAND_HEIGHT; y++) {
        runs->from[y] = (int32_t)(left[y] + 1);
        runs->to[y] = width - (int32_t)(limit - right[y]);
    }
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

/* The frame's rectangle and the fringe that filtering gives it, less its clear corners. */
static Outline outline_of(const Frame *frame, Ramp u, Ramp v)
{
    double across = 1.0 / frame->width;
    double down = 1.0 / frame->height;
    double cut[4];
    for (int corner = 0; corner < 4; corner++) {
        float clear = frame->clear_corners[corner];
        cut[corner] = clear > 0 ? clear : -(across + down) / 2;
    }
    Outline outline;
    outline_set(&outline, 0, u, -0.5, frame->width + 0.5);
    outline_set(&outline, 1, v, -0.5, frame->height + 0.5);
    outline_set(&outline, 2, ramp_mix(u, across, v, down), cut[0], 2 - cut[3]);
    outline_set(&outline, 3, ramp_mix(u, -across, v, down), cut[1] - 1, 1 - cut[2]);
    return outline;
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

    Outline outline = outline_of(frame, u, v);
    Runs runs;
    outline_runs(&outline, SLAB_COUNT, width, &runs);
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
    Outline outline;
    outline_set(&outline, 0, u, -0.5, item->size.x + 0.5);
    outline_set(&outline, 1, v, -0.5, item->size.y + 0.5);
    Runs runs;
    outline_runs(&outline, 2, area.right - area.left, &runs);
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

void paint_band(const Band *band, const DrawItem *items, size_t count)
{
    const DrawItem *end = items + count;
    const DrawItem *item = items;
    if (count > 0 && is_backdrop(band, item)) {
        item = paint_backdrop(band, item, end);
    } else {
        paint_black(band);
    }
    for (; item < end; item++) {
        if (!touches(band, item)) {
            continue;
        }
        if (!item->frame) {
            paint_box(band, item, area_of(band, item));
        } else if (draw_item_is_aligned(item)) {
            paint_aligned(band, item, area_of(band, item), NULL);
        } else {
            paint_sampled(band, item, area_of(band, item));
        }
    }
}
