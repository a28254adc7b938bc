#include "app/games/fishing/hitbox.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/memory.h"

enum {
    SIDE = 56, /* cells along the longer side of the map */
    RADIUS_LIMIT = SIDE / 2,
    PADDED_SIDE = RADIUS_LIMIT + SIDE + RADIUS_LIMIT, /* with all the water that a spot can reach */
    VECTOR_WIDTH = 8, /* neighbouring spots that are weighed together, in vector instructions */
    FULL = 64,
    OPAQUE_ALPHA = 128,
    ENOUGH_PERCENT = 92,
};

_Static_assert(SIDE + 1 < 64, "a row, and the widest spot, each fit the bits of a word");

/* Open water inside a circle counts against it at this share of what a body counts for it. */
enum { WATER_COST_PERCENT = 70 };

/* A circle of cells: those whose middles are within radius + 1/2 of the middle of (x, y). */
typedef struct CellCircle {
    int32_t x;
    int32_t y;
    int32_t radius;
} CellCircle;

/* A coarse picture of how much of each cell, over all frames, is opaque. Beyond it is water. */
typedef struct CoverageMap {
    int32_t cell; /* pixels a side */
    int32_t left; /* from the pivot */
    int32_t top;
    int32_t body[SIDE][SIDE]; /* from 0 to FULL */
    /* What covering a padded row's cells, up to each, would be worth. */
    int32_t gains[PADDED_SIDE][PADDED_SIDE + 1];
    uint8_t half_widths[RADIUS_LIMIT + 1][RADIUS_LIMIT + 1]; /* of a spot, by radius and row */
} CoverageMap;

static int32_t gain_of(int32_t body)
{
    return body * 100 - (FULL - body) * WATER_COST_PERCENT;
}

/* Chooses the size of a cell so that every frame fits the map. */
static void place_map(CoverageMap *map, const Sprite *sprite)
{
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
    for (const Frame *frame = sprite->frames; frame < sprite->frames + sprite->frame_count;
         frame++) {
        left = fminf(left, floorf(frame->corner.x));
        top = fminf(top, floorf(frame->corner.y));
        right = fmaxf(right, frame->corner.x + (float)frame->width);
        bottom = fmaxf(bottom, frame->corner.y + (float)frame->height);
    }
    map->cell = (int32_t)fmaxf(right - left, bottom - top) / SIDE + 1;
    map->left = (int32_t)left;
    map->top = (int32_t)top;
}

/* Counts the frame's opaque pixels into their cells, a cell's run of a row at a time. */
static void add_frame(CoverageMap *map, const Frame *frame)
{
    const int32_t left = (int32_t)floorf(frame->corner.x) - map->left;
    const int32_t top = (int32_t)floorf(frame->corner.y) - map->top;
    for (int32_t y = 0; y < frame->height; y++) {
        const uint32_t *pixel = frame_row(frame, y);
        int32_t *cell = &map->body[(top + y) / map->cell][left / map->cell];
        for (int32_t x = 0, end = map->cell - left % map->cell; x < frame->width;
             end += map->cell) {
            int32_t opaque = 0;
            for (const int32_t stop = end < frame->width ? end : frame->width; x < stop; x++) {
                opaque += pixel[x] >> 24 >= OPAQUE_ALPHA;
            }
            *cell++ += opaque;
        }
    }
}

static void fill_map(CoverageMap *map, const Sprite *sprite)
{
    assert(sprite->frame_count > 0);
    place_map(map, sprite);
    for (uint32_t i = 0; i < sprite->frame_count; i++) {
        add_frame(map, &sprite->frames[i]);
    }
    /* From counts of pixels to shares of a cell. */
    const int64_t most = (int64_t)map->cell * map->cell * sprite->frame_count;
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            map->body[y][x] = (int32_t)((int64_t)map->body[y][x] * FULL / most);
        }
    }
    /* All is water at first. weigh_uncovered() fills in the middle, and the padding stays. */
    for (int32_t y = 0; y < PADDED_SIDE; y++) {
        for (int32_t x = 0; x <= PADDED_SIDE; x++) {
            map->gains[y][x] = x * gain_of(0);
        }
    }
    /* The circle of radius + 1/2, in whole numbers. */
    for (int32_t radius = 0; radius <= RADIUS_LIMIT; radius++) {
        for (int32_t row = 0, half = radius; row <= radius; row++) {
            while (half * half + row * row > radius * radius + radius) {
                half--;
            }
            map->half_widths[radius][row] = (uint8_t)half;
        }
    }
}

/* A bit for each cell of row `y` that the spot holds. */
static uint64_t cells_held(const CoverageMap *map, CellCircle spot, int32_t y)
{
    if (abs(y - spot.y) > spot.radius) {
        return 0;
    }
    const int32_t half = map->half_widths[spot.radius][abs(y - spot.y)];
    const uint64_t run = (UINT64_C(1) << (2 * half + 1)) - 1;
    return spot.x > half ? run << (spot.x - half) : run >> (half - spot.x);
}

/* Works out the gains of the cells that no spot but `ignored` holds, and returns how much of the
 * body they have. */
static int32_t weigh_uncovered(CoverageMap *map, const CellCircle *spots, uint32_t count,
                               uint32_t ignored)
{
    int32_t uncovered = 0;
    for (int32_t y = 0; y < SIDE; y++) {
        uint64_t covered = 0;
        for (uint32_t i = 0; i < count; i++) {
            covered |= i != ignored ? cells_held(map, spots[i], y) : 0;
        }
        /* Running sums, so that the gain of any run of a row is one subtraction. */
        int32_t *gains = &map->gains[RADIUS_LIMIT + y][RADIUS_LIMIT];
        int32_t sum = gains[0];
        for (int32_t x = 0; x < SIDE; x++, covered >>= 1) {
            if (!(covered & 1)) {
                uncovered += map->body[y][x];
                sum += gain_of(map->body[y][x]);
            }
            gains[x + 1] = sum;
        }
        for (int32_t x = 1; x <= RADIUS_LIMIT; x++) {
            gains[SIDE + x] = sum + x * gain_of(0);
        }
    }
    return uncovered;
}

/* The gain of a spot, and of each spot of that size in the next cells to its right. */
typedef struct GainVector {
    int32_t of[VECTOR_WIDTH];
} GainVector;

static GainVector gain_vector(const CoverageMap *map, CellCircle first)
{
    GainVector gains = {{0}};
    for (int32_t row = -first.radius; row <= first.radius; row++) {
        const int32_t half = map->half_widths[first.radius][abs(row)];
        const int32_t *middle = &map->gains[RADIUS_LIMIT + first.y + row][RADIUS_LIMIT + first.x];
        const int32_t *from = middle - half;
        const int32_t *to = middle + half + 1;
#pragma GCC unroll 2
        for (size_t i = 0; i < VECTOR_WIDTH; i++) {
            gains.of[i] += to[i] - from[i];
        }
    }
    return gains;
}

typedef struct BestSpot {
    CellCircle spot;
    int32_t gain;
} BestSpot;

/* Grows a spot from each of `count` cells in a row, until it has outgrown the body there. */
static void grow_spots(const CoverageMap *map, int32_t x, int32_t y, int32_t count, BestSpot *best)
{
    /* The vector is moved back from the map's right edge, and `growing` has a bit for each cell in
     * it that is asked for and solid enough to start from. */
    const int32_t first = x < SIDE - VECTOR_WIDTH ? x : SIDE - VECTOR_WIDTH;
    BestSpot peaks[VECTOR_WIDTH] = {0};
    uint32_t growing = 0;
    for (int32_t i = x - first; i < x - first + count; i++) {
        growing |= (uint32_t)(map->body[y][first + i] > FULL / 3) << i;
    }
    for (int32_t radius = 1; growing != 0 && radius <= RADIUS_LIMIT; radius++) {
        const GainVector gains = gain_vector(map, (CellCircle){first, y, radius});
        for (uint32_t left = growing; left != 0; left &= left - 1) {
            const int32_t i = __builtin_ctz(left);
            if (gains.of[i] > peaks[i].gain) {
                peaks[i] = (BestSpot){{first + i, y, radius}, gains.of[i]};
            } else if (gains.of[i] < peaks[i].gain * 3 / 4) {
                growing &= ~(1U << i);
            }
        }
    }
    for (size_t i = 0; i < VECTOR_WIDTH; i++) {
        *best = peaks[i].gain > best->gain ? peaks[i] : *best;
    }
}

/* The best spot whose middle is within `reach` cells of `near`. False if none gains anything. */
static bool find_spot(const CoverageMap *map, CellCircle near, int32_t reach, CellCircle *found)
{
    const int32_t end = near.x + reach < SIDE ? near.x + reach + 1 : SIDE;
    BestSpot best = {*found, 0};
    for (int32_t y = near.y > reach ? near.y - reach : 0; y <= near.y + reach && y < SIDE; y++) {
        for (int32_t x = near.x > reach ? near.x - reach : 0; x < end; x += VECTOR_WIDTH) {
            grow_spots(map, x, y, end - x < VECTOR_WIDTH ? end - x : VECTOR_WIDTH, &best);
        }
    }
    *found = best.spot;
    return best.gain > 0;
}

/* Each new spot is the best that is left; then the earlier ones shift to make the most of it. */
static uint32_t find_spots(CoverageMap *map, CellCircle *spots)
{
    enum { SHIFT_CELLS = 2 };
    const int32_t whole = weigh_uncovered(map, spots, 0, 0);
    uint32_t count = 0;
    while (count < HITBOX_CIRCLE_LIMIT &&
           weigh_uncovered(map, spots, count, count) * 100 > whole * (100 - ENOUGH_PERCENT) &&
           find_spot(map, (CellCircle){0}, SIDE, &spots[count])) {
        count++;
        for (uint32_t i = 0; i + 1 < count; i++) {
            weigh_uncovered(map, spots, count, i);
            find_spot(map, spots[i], SHIFT_CELLS, &spots[i]);
        }
    }
    return count;
}

Hitbox hitbox_fit(const Sprite *sprite)
{
    CoverageMap *map = memory_new(1, sizeof *map);
    fill_map(map, sprite);
    CellCircle spots[HITBOX_CIRCLE_LIMIT] = {{0}};
    Hitbox hitbox = {.count = find_spots(map, spots)};
    const float cell = (float)map->cell;
    for (uint32_t i = 0; i < hitbox.count; i++) {
        Circle circle = {{(float)map->left + ((float)spots[i].x + 0.5F) * cell,
                          (float)map->top + ((float)spots[i].y + 0.5F) * cell},
                         ((float)spots[i].radius + 0.5F) * cell};
        hitbox.circles[i] = circle;
        hitbox.radius = fmaxf(hitbox.radius, vec2_length(circle.at) + circle.radius);
    }
    free(map);
    return hitbox;
}

float sprite_reach(const Sprite *sprite)
{
    float reach = 0;
    for (const Frame *frame = sprite->frames; frame < sprite->frames + sprite->frame_count;
         frame++) {
        Vec2 corner = {fmaxf(-frame->corner.x, frame->corner.x + (float)frame->width),
                       fmaxf(-frame->corner.y, frame->corner.y + (float)frame->height)};
        reach = fmaxf(reach, vec2_length(corner));
    }
    return reach;
}
