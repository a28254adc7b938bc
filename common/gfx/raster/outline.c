#include "common/gfx/raster/outline.h"

/* A slab in an area: in row y it runs from left + y * slope to right + y * slope. */
typedef struct Strip {
    float left;
    float right;
    float slope;
} Strip;

static inline Strip strip_of(Slab slab)
{
    const Ramp ramp = slab.ramp;
    /* A level strip would divide by zero. Tilted this little, it holds the same pixels. */
    const double inverse = 1 / (fabs(ramp.per_x) < 1e-15 ? 1e-15 : ramp.per_x);
    const double one_edge = (-slab.fringe - ramp.first) * inverse;
    const double other_edge = (slab.size + slab.fringe - ramp.first) * inverse;
    return (Strip){(float)(one_edge < other_edge ? one_edge : other_edge),
                   (float)(one_edge > other_edge ? one_edge : other_edge),
                   (float)(-ramp.per_y * inverse)};
}

static inline float least(float a, float b)
{
    return a < b ? a : b;
}

static inline float most(float a, float b)
{
    return a > b ? a : b;
}

/* What lies strictly inside both. The loop has a fixed length and no branch, so that the compiler
 * does several rows at once. */
static inline __attribute__((always_inline)) void find_runs(Strip a, Strip b, int32_t width,
                                                            int32_t rows, Runs *runs)
{
    const float limit = (float)width;
    for (int32_t y = 0; y < rows; y++) {
        const float left = most(a.left + (float)y * a.slope, b.left + (float)y * b.slope);
        const float right = least(a.right + (float)y * a.slope, b.right + (float)y * b.slope);
        runs->from[y] = (int32_t)least(most(left + 1, 0), limit);
        runs->to[y] = width - (int32_t)least(most(limit - right, 0), limit);
    }
}

void outline_find_pixels(Slab u, Slab v, int32_t width, Runs *runs)
{
    find_runs(strip_of(u), strip_of(v), width, BAND_HEIGHT, runs);
}

void outline_find_cells(Slab u, Slab v, int32_t width, Runs *runs)
{
    find_runs(strip_of(u), strip_of(v), width, BAND_CELL_ROWS, runs);
}
