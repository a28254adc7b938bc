#include "tools/editors/paths/coverage.h"

#include <string.h>

#include "app/games/shared/table.h"

enum { PASSING_SECONDS = 3, BLUR_ROUNDS = 10 };

void track_make(PathTrack *track, const BakedPath *path)
{
    /* The points are even in time and not in distance, so that they crowd where a fish lingers. */
    track->interval = path->seconds * path->span / path->length / TRACK_POINTS;
    for (size_t i = 0; i < TRACK_POINTS; i++) {
        track->points[i] = path_pose_after(path, ((float)i + 0.5F) * track->interval).at;
    }
}

Vec2 seat_water(uint8_t seat_count, uint8_t seat)
{
    return pose_place(table_pose(seat_count, seat), (Vec2){0, -SEAT_REACH});
}

static float seconds_near(const PathTrack *track, Vec2 water)
{
    unsigned intervals = 0;
    for (size_t i = 0; i < TRACK_POINTS; i++) {
        const Vec2 away = vec2_subtract(track->points[i], water);
        intervals += vec2_dot(away, away) <= SEAT_REACH * SEAT_REACH;
    }
    return (float)intervals * track->interval;
}

uint16_t track_seats(const PathTrack *track)
{
    uint16_t seats = 0;
    for (uint8_t place = 0; place < SEAT_LIMIT; place++) {
        if (seconds_near(track, seat_water(SEAT_LIMIT, place)) >= PASSING_SECONDS) {
            seats |= (uint16_t)(1U << place);
        }
    }
    return seats;
}

void seats_suggest(PathSet *set)
{
    for (size_t i = 0; i < set->count; i++) {
        if (set->paths[i].seats == 0) {
            BakedPath baked = path_bake(&set->paths[i]);
            PathTrack track;
            track_make(&track, &baked);
            set->paths[i].seats = track_seats(&track);
            path_free_baked(&baked);
        }
    }
}

uint16_t seats_mirrored(uint16_t seats, Vec2 signs)
{
    uint16_t mirrored = 0;
    for (uint8_t from = 0; from < SEAT_LIMIT; from++) {
        const Vec2 at = vec2_subtract(table_pose(SEAT_LIMIT, from).at, STAGE_CENTRE);
        /* The seat that stands where this one is mirrored to. */
        const Vec2 image = vec2_add(STAGE_CENTRE, (Vec2){at.x * signs.x, at.y * signs.y});
        for (uint8_t to = 0; seats >> from & 1 && to < SEAT_LIMIT; to++) {
            if (vec2_length(vec2_subtract(table_pose(SEAT_LIMIT, to).at, image)) < 1) {
                mirrored |= (uint16_t)(1U << to);
            }
        }
    }
    return mirrored;
}

void heat_add(Heat *heat, const PathTrack *track, float weight, uint8_t seat_count)
{
    for (size_t i = 0; i < TRACK_POINTS; i++) {
        const Vec2 at = track->points[i];
        if (at.x >= 0 && at.x < STAGE_WIDTH && at.y >= 0 && at.y < STAGE_HEIGHT) {
            heat->cells[(int)at.y / HEAT_CELL][(int)at.x / HEAT_CELL] += weight * track->interval;
        }
    }
    for (uint8_t seat = 0; seat < seat_count; seat++) {
        heat->seats[seat] += weight * seconds_near(track, seat_water(seat_count, seat));
    }
}

/* Weights 1, 2, 1 along one line of cells. An edge cell stands in for the neighbour it lacks. */
static void blur_line(float *first, int count, ptrdiff_t stride)
{
    float before = *first;
    for (int i = 0; i < count; i++) {
        float *cell = first + i * stride;
        const float own = *cell;
        *cell = (before + 2 * own + (i + 1 < count ? cell[stride] : own)) / 4;
        before = own;
    }
}

void heat_blur(Heat *heat)
{
    float cells[HEAT_ROWS * HEAT_COLUMNS];
    memcpy(cells, heat->cells, sizeof cells);
    /* Many small blurs, across and down, come close to one Gaussian. */
    for (int round = 0; round < BLUR_ROUNDS; round++) {
        for (ptrdiff_t row = 0; row < HEAT_ROWS; row++) {
            blur_line(cells + row * HEAT_COLUMNS, HEAT_COLUMNS, 1);
        }
        for (ptrdiff_t column = 0; column < HEAT_COLUMNS; column++) {
            blur_line(cells + column, HEAT_ROWS, HEAT_COLUMNS);
        }
    }
    memcpy(heat->cells, cells, sizeof cells);
}

float heat_share(const Heat *heat, uint8_t seat)
{
    float all = 0;
    for (size_t i = 0; i < SEAT_LIMIT; i++) {
        all += heat->seats[i];
    }
    return all > 0 ? heat->seats[seat] / all : 0;
}
