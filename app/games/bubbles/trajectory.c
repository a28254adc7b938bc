#include "app/games/bubbles/trajectory.h"

#include <stddef.h>

/* Less than two radii, so that a good shot slips through a gap that looks just wide enough. */
static const float TOUCH = 1.7F * BUBBLE_RADIUS;
static const float BUMPER_TOUCH = BUBBLE_RADIUS + BUMPER_RADIUS;

typedef enum Surface { SURFACE_SPRINGY, SURFACE_CEILING, SURFACE_BUBBLE, SURFACE_FLOOR } Surface;

typedef struct RayHit {
    float distance;
    Vec2 normal;
    Surface surface;
    BoardCell cell;
} RayHit;

typedef struct Ray {
    Vec2 at;
    Vec2 heading;
    RayHit hit; /* the nearest so far */
} Ray;

Vec2 aim_heading(int aim)
{
    return vec2_from_angle(-RADIANS((float)aim / 2));
}

/* Only a side that is being approached counts, so a ray never meets what it has just left. */
static float distance_to_line(const Ray *ray, Vec2 point, Vec2 normal)
{
    const float closing = -vec2_dot(ray->heading, normal);
    return closing > 0 ? vec2_dot(vec2_subtract(ray->at, point), normal) / closing : INFINITY;
}

static void meet_wall(Ray *ray, Vec2 point, Vec2 normal, Surface surface)
{
    const float distance = fmaxf(distance_to_line(ray, point, normal), 0);
    if (distance < ray->hit.distance) {
        ray->hit = (RayHit){distance, normal, surface, NO_CELL};
    }
}

static void meet_circle(Ray *ray, Vec2 centre, float radius, Surface surface, BoardCell cell)
{
    /* `ahead` is how far along the ray the centre lies, and `inside` the square of half the
     * chord. */
    const Vec2 towards = vec2_subtract(centre, ray->at);
    const float ahead = vec2_dot(towards, ray->heading);
    const float inside = radius * radius - (vec2_dot(towards, towards) - ahead * ahead);
    if (ahead <= 0 || inside <= 0) {
        return;
    }
    const float distance = fmaxf(ahead - sqrtf(inside), 0);
    if (distance < ray->hit.distance) {
        const Vec2 out = vec2_subtract(vec2_scale(ray->heading, distance), towards);
        ray->hit = (RayHit){distance, vec2_scale(out, 1 / vec2_length(out)), surface, cell};
    }
}

/* A bumper is the flat side that faces the ray, and a circle at each end. */
static void meet_bumper(Ray *ray, Bumper bumper)
{
    const Vec2 spine = vec2_subtract(bumper.to, bumper.from);
    const float length = vec2_length(spine);
    const Vec2 along = vec2_scale(spine, 1 / length);
    Vec2 normal = {-along.y, along.x};
    if (vec2_dot(vec2_subtract(ray->at, bumper.from), normal) < 0) {
        normal = vec2_scale(normal, -1);
    }
    const Vec2 face = vec2_add(bumper.from, vec2_scale(normal, BUMPER_TOUCH));
    const float distance = fmaxf(distance_to_line(ray, face, normal), 0);
    if (distance < ray->hit.distance) {
        const Vec2 at = vec2_add(ray->at, vec2_scale(ray->heading, distance));
        const float reach = vec2_dot(vec2_subtract(at, face), along);
        if (reach >= 0 && reach <= length) {
            ray->hit = (RayHit){distance, normal, SURFACE_SPRINGY, NO_CELL};
        }
    }
    meet_circle(ray, bumper.from, BUMPER_TOUCH, SURFACE_SPRINGY, NO_CELL);
    meet_circle(ray, bumper.to, BUMPER_TOUCH, SURFACE_SPRINGY, NO_CELL);
}

/* The row whose middle is nearest. */
static int row_at(float y)
{
    return (int)clamp((y - BUBBLE_RADIUS) / ROW_PITCH + 0.5F, 0, BOARD_ROWS);
}

static RayHit first_hit(const Board *board, Vec2 at, Vec2 heading)
{
    Ray ray = {at, heading, {.distance = INFINITY}};
    meet_wall(&ray, (Vec2){BUBBLE_RADIUS, 0}, (Vec2){1, 0}, SURFACE_SPRINGY);
    meet_wall(&ray, (Vec2){BOARD_WIDTH - BUBBLE_RADIUS, 0}, (Vec2){-1, 0}, SURFACE_SPRINGY);
    meet_wall(&ray, (Vec2){0, BUBBLE_RADIUS}, (Vec2){0, 1},
              board->springy ? SURFACE_SPRINGY : SURFACE_CEILING);
    meet_wall(&ray, (Vec2){0, BOARD_FLOOR}, (Vec2){0, -1}, SURFACE_FLOOR);
    for (uint8_t i = 0; i < board->bumper_count; i++) {
        meet_bumper(&ray, board->bumpers[i]);
    }
    /* The solver spends most of its time here, so only the rows within reach are tried. */
    const float end = at.y + heading.y * ray.hit.distance;
    const int first = row_at(fminf(at.y, end) - TOUCH);
    const int last = row_at(fmaxf(at.y, end) + TOUCH);
    for (BoardCell cell = (BoardCell)(first * BOARD_COLUMNS); cell_row(cell) <= last; cell++) {
        if (board->bubbles[cell] != BUBBLE_NONE) {
            meet_circle(&ray, board_centre(board, cell), TOUCH, SURFACE_BUBBLE, cell);
        }
    }
    return ray.hit;
}

/* The nearest free cell beside what was hit, or NO_CELL if there is none. */
static BoardCell landing(const Board *board, const RayHit *hit, Vec2 at)
{
    BoardCell cells[BOARD_COLUMNS];
    int count = 0;
    if (hit->surface == SURFACE_BUBBLE) {
        count = board_neighbours(board, hit->cell, cells);
    } else if (hit->surface == SURFACE_CEILING) {
        for (; count < board_row_width(board, 0); count++) {
            cells[count] = (BoardCell)count;
        }
    }
    BoardCell best = NO_CELL;
    float least = INFINITY;
    for (int i = 0; i < count; i++) {
        const float distance = vec2_length(vec2_subtract(board_centre(board, cells[i]), at));
        if (distance < least && board->bubbles[cells[i]] == BUBBLE_NONE &&
            !board_is_blocked(board, cells[i])) {
            least = distance;
            best = cells[i];
        }
    }
    return best;
}

Trajectory trajectory_trace(const Board *board, Vec2 start, Vec2 heading)
{
    Trajectory trajectory = {.points = {start}, .count = 1, .cell = NO_CELL};
    /* A shot that runs out of bounces lands nowhere, and is lost. */
    for (Vec2 at = start; trajectory.count < TRAJECTORY_POINT_LIMIT;) {
        const RayHit hit = first_hit(board, at, heading);
        at = vec2_add(at, vec2_scale(heading, hit.distance));
        trajectory.points[trajectory.count++] = at;
        trajectory.length += hit.distance;
        if (hit.surface != SURFACE_SPRINGY) {
            trajectory.cell = landing(board, &hit, at);
            break;
        }
        /* Reflect it in the surface. */
        heading = vec2_subtract(heading, vec2_scale(hit.normal, 2 * vec2_dot(heading, hit.normal)));
    }
    return trajectory;
}

Vec2 trajectory_place(const Trajectory *trajectory, float distance, uint8_t *bounces)
{
    uint8_t leg = 0;
    float length = vec2_length(vec2_subtract(trajectory->points[1], trajectory->points[0]));
    while (distance > length && leg + 2 < trajectory->count) {
        distance -= length;
        leg++;
        length = vec2_length(vec2_subtract(trajectory->points[leg + 1], trajectory->points[leg]));
    }
    if (bounces) {
        *bounces = leg;
    }
    return vec2_mix(trajectory->points[leg], trajectory->points[leg + 1],
                    distance < length ? distance / length : 1);
}
