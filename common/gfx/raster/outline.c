#include "common/gfx/raster/outline.h"

enum { SLAB_COUNT = 4 };

/* A convex shape, as the overlap of strips between parallel lines. In row y of an area a strip runs
 * from left + y * slope to right + y * slope. */
typedef struct ConvexShape {
    float left[SLAB_COUNT];
    float right[SLAB_COUNT];
    float slope[SLAB_COUNT];
} ConvexShape;

static Ramp ramp_mix(Ramp a, double of_a, Ramp b, double of_b)
{
    return (Ramp){a.first * of_a + b.first * of_b, a.per_x * of_a + b.per_x * of_b,
                  a.per_y * of_a + b.per_y * of_b};
}

/* Makes strip `slab` the part of the area where the ramp is from `low` to `high`. */
static void outline_set(ConvexShape *outline, int slab, Ramp ramp, double low, double high)
{
    /* A level strip would divide by zero. Tilted this little, it holds the same pixels. */
    double inverse = 1 / (fabs(ramp.per_x) < 1e-15 ? 1e-15 : ramp.per_x);
    outline->left[slab] = (float)(((inverse > 0 ? low : high) - ramp.first) * inverse);
    outline->right[slab] = (float)(((inverse > 0 ? high : low) - ramp.first) * inverse);
    outline->slope[slab] = (float)(-ramp.per_y * inverse);
}

/* The pixels strictly inside the first `slabs` strips, in an area `width` wide. The loops have a
 * fixed length and no branch, so that the compiler does several rows at once. */
static void outline_runs(const ConvexShape *restrict outline, int slabs, int32_t width,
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

/* Two diagonal strips cut off the frame's clear corners, which are much of a turned fish. */
static void cut_corners(ConvexShape *outline, const Frame *frame, Ramp u, Ramp v)
{
    double across = 1.0 / frame->width;
    double down = 1.0 / frame->height;
    double cut[4];
    for (int corner = 0; corner < 4; corner++) {
        float clear = frame->clear_corners[corner];
        /* A corner that is not clear is moved out by the fringe, so that nothing is cut from it. */
        cut[corner] = clear > 0 ? clear : -(across + down) / 2;
    }
    outline_set(outline, 2, ramp_mix(u, across, v, down), cut[0], 2 - cut[3]);
    outline_set(outline, 3, ramp_mix(u, -across, v, down), cut[1] - 1, 1 - cut[2]);
}

void outline_find(const DrawItem *item, Ramp u, Ramp v, Area area, Runs *runs)
{
    ConvexShape outline;
    outline_set(&outline, 0, u, -0.5, item->size.x + 0.5);
    outline_set(&outline, 1, v, -0.5, item->size.y + 0.5);
    if (item->frame) {
        cut_corners(&outline, item->frame, u, v);
    }
    outline_runs(&outline, item->frame ? SLAB_COUNT : 2, area.right - area.left, runs);
}
