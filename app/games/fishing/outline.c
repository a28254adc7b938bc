#include "app/games/fishing/outline.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/memory.h"

enum {
    SIDE = 56, /* cells along the longer side of the map */
    FULL = 64,
    OPAQUE_ALPHA = 128,
    ENOUGH_PERCENT = 92,
};

/* Open water inside a circle counts against it at this share of what a body counts for it. */
enum { WATER_COST_PERCENT = 70 };

/* A circle of cells: those whose middles are within radius + 1/2 of the middle of (x, y). */
typedef struct Spot {
    int32_t x;
    int32_t y;
    int32_t radius;
} Spot;

/* A coarse picture of how much of each cell, over all frames, is opaque. Beyond it is water. */
typedef struct Map {
    int32_t cell; /* pixels a side */
    int32_t left; /* from the pivot */
    int32_t top;
    int32_t body[SIDE][SIDE];      /* from 0 to FULL */
    int32_t gains[SIDE][SIDE + 1]; /* what covering a row's cells, up to each, would be worth */
    uint8_t half_widths[SIDE / 2 + 1][SIDE / 2 + 1]; /* of a spot, by radius and row */
} Map;

static int32_t gain_of(int32_t body)
{
    return body * 100 - (FULL - body) * WATER_COST_PERCENT;
}

static void place_map(Map *map, const Sprite *sprite)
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

static void add_frame(Map *map, const Frame *frame)
{
    const int32_t left = (int32_t)floorf(frame->corner.x) - map->left;
    const int32_t top = (int32_t)floorf(frame->corner.y) - map->top;
    for (int32_t y = 0; y < frame->height; y++) {
        const uint32_t *pixel = frame_row(frame, y);
        int32_t *cell = &map->body[(top + y) / map->cell][left / map->cell];
        for (int32_t x = 0, within = left % map->cell; x < frame->width; x++, within++) {
            if (within == map->cell) {
                within = 0;
                cell++;
            }
            *cell += pixel[x] >> 24 >= OPAQUE_ALPHA;
        }
    }
}

static void survey(Map *map, const Sprite *sprite)
{
    assert(sprite->frame_count > 0);
    place_map(map, sprite);
    for (uint32_t i = 0; i < sprite->frame_count; i++) {
        add_frame(map, &sprite->frames[i]);
    }
    const int64_t most = (int64_t)map->cell * map->cell * sprite->frame_count;
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            map->body[y][x] = (int32_t)((int64_t)map->body[y][x] * FULL / most);
        }
    }
    for (int32_t radius = 0; radius <= SIDE / 2; radius++) {
        for (int32_t row = 0, half = radius; row <= radius; row++) {
            while (half * half + row * row > radius * radius + radius) {
                half--;
            }
            map->half_widths[radius][row] = (uint8_t)half;
        }
    }
}

static bool spot_holds(Spot spot, int32_t x, int32_t y)
{
    return (x - spot.x) * (x - spot.x) + (y - spot.y) * (y - spot.y) <=
           spot.radius * (spot.radius + 1);
}

/* Works out the gains of the cells that no spot but `ignored` holds, and returns how much of the
 * body they have. */
static int32_t weigh_uncovered(Map *map, const Spot *spots, uint32_t count, uint32_t ignored)
{
    int32_t uncovered = 0;
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            bool covered = false;
            for (uint32_t i = 0; i < count && !covered; i++) {
                covered = i != ignored && spot_holds(spots[i], x, y);
            }
            uncovered += covered ? 0 : map->body[y][x];
            map->gains[y][x + 1] = map->gains[y][x] + (covered ? 0 : gain_of(map->body[y][x]));
        }
    }
    return uncovered;
}

static int32_t spot_gain(const Map *map, Spot spot)
{
    int32_t gain = 0;
    for (int32_t y = spot.y - spot.radius; y <= spot.y + spot.radius; y++) {
        const int32_t half = map->half_widths[spot.radius][abs(y - spot.y)];
        int32_t beyond = 2 * half + 1;
        if (y >= 0 && y < SIDE) {
            int32_t from = spot.x > half ? spot.x - half : 0;
            int32_t to = spot.x + half < SIDE ? spot.x + half + 1 : SIDE;
            gain += map->gains[y][to] - map->gains[y][from];
            beyond -= to - from;
        }
        gain += beyond * gain_of(0);
    }
    return gain;
}

/* The best spot whose middle is within `reach` cells of `near`. False if none gains anything. */
static bool find_spot(const Map *map, Spot near, int32_t reach, Spot *best)
{
    int32_t best_gain = 0;
    for (int32_t y = near.y > reach ? near.y - reach : 0; y <= near.y + reach && y < SIDE; y++) {
        for (int32_t x = near.x > reach ? near.x - reach : 0; x <= near.x + reach && x < SIDE;
             x++) {
            int32_t peak = 0;
            for (Spot spot = {x, y, 1}; map->body[y][x] > FULL / 3 && spot.radius <= SIDE / 2;
                 spot.radius++) {
                const int32_t gain = spot_gain(map, spot);
                *best = gain > best_gain ? spot : *best;
                best_gain = gain > best_gain ? gain : best_gain;
                peak = gain > peak ? gain : peak;
                if (gain < peak * 3 / 4) {
                    break; /* it has outgrown the body here */
                }
            }
        }
    }
    return best_gain > 0;
}

/* Each new spot is the best that is left; then the earlier ones shift to make the most of it. */
static uint32_t find_spots(Map *map, Spot *spots)
{
    enum { SHIFT_CELLS = 2 };
    const int32_t whole = weigh_uncovered(map, spots, 0, 0);
    uint32_t count = 0;
    while (count < OUTLINE_CIRCLE_LIMIT &&
           weigh_uncovered(map, spots, count, count) * 100 > whole * (100 - ENOUGH_PERCENT) &&
           find_spot(map, (Spot){0}, SIDE, &spots[count])) {
        count++;
        for (uint32_t i = 0; i + 1 < count; i++) {
            weigh_uncovered(map, spots, count, i);
            find_spot(map, spots[i], SHIFT_CELLS, &spots[i]);
        }
    }
    return count;
}

Outline outline_fit(const Sprite *sprite)
{
    Map *map = memory_new(1, sizeof *map);
    survey(map, sprite);
    Spot spots[OUTLINE_CIRCLE_LIMIT] = {{0}};
    Outline outline = {.count = find_spots(map, spots)};
    const float cell = (float)map->cell;
    for (uint32_t i = 0; i < outline.count; i++) {
        Circle circle = {{(float)map->left + ((float)spots[i].x + 0.5F) * cell,
                          (float)map->top + ((float)spots[i].y + 0.5F) * cell},
                         ((float)spots[i].radius + 0.5F) * cell};
        outline.circles[i] = circle;
        outline.radius = fmaxf(outline.radius, vec2_length(circle.at) + circle.radius);
    }
    free(map);
    return outline;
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
