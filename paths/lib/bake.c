#include "paths/lib/bake.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/memory.h"

enum { STEPS = 32 };

/* a t³ + b t² + c t + d */
typedef struct Cubic {
    double a;
    double b;
    double c;
    double d;
} Cubic;

/* The table only brackets a distance. The pose comes from the curve itself, so corners stay sharp
 * and no chord cuts a bend. */
struct BakedSegment {
    Cubic x;
    Cubic y;
    double distances[STEPS + 1]; /* from the path's start, at t = step / STEPS */
};

/* From a node to the next at a steady acceleration, or a pause. */
struct BakedLeg {
    double progress; /* at its start */
    double distance;
    double speed; /* distance a progress */
    double acceleration;
};

static Cubic cubic_through(double from, double out, double in, double to)
{
    return (Cubic){to - from + 3 * (out - in), 3 * (from - 2 * out + in), 3 * (out - from), from};
}

static double cubic_value(const Cubic *cubic, double t)
{
    return ((cubic->a * t + cubic->b) * t + cubic->c) * t + cubic->d;
}

static double cubic_slope(const Cubic *cubic, double t)
{
    return (3 * cubic->a * t + 2 * cubic->b) * t + cubic->c;
}

static double speed_at(const BakedSegment *segment, double t)
{
    double x = cubic_slope(&segment->x, t);
    double y = cubic_slope(&segment->y, t);
    return sqrt(x * x + y * y);
}

/* Gauss-Legendre quadrature with three points. */
static double length_between(const BakedSegment *segment, double from, double to)
{
    double middle = (from + to) / 2;
    double reach = (to - from) / 2 * 0.7745966692414834;
    double sum = 5 * speed_at(segment, middle - reach) + 8 * speed_at(segment, middle) +
                 5 * speed_at(segment, middle + reach);
    return sum * (to - from) / 18;
}

/* `reached` has each node's distance. */
static void time_legs(BakedPath *baked, const Path *path, const double *reached)
{
    const PathNode *nodes = path->nodes;
    const size_t last = path->node_count - 1;
    /* A leg takes its length over its mean speed. All speeds are then scaled to keep the path's
     * duration. */
    double unscaled = 0;
    for (size_t i = 0; i < last; i++) {
        unscaled += 2 * (reached[i + 1] - reached[i]) / (nodes[i].speed + nodes[i + 1].speed);
    }
    const double scale = unscaled / reached[last];
    baked->legs = memory_new(2 * path->node_count, sizeof(BakedLeg));
    double progress = 0;
    for (size_t i = 0; i <= last; i++) {
        if (nodes[i].pause > 0) {
            baked->legs[baked->leg_count++] = (BakedLeg){progress, reached[i], 0, 0};
            /* Progress is time, counted in the pixels that a fish would swim at the mean speed. */
            progress += nodes[i].pause * reached[last] / path->seconds;
        }
        if (i < last && reached[i + 1] > reached[i]) {
            const double from = nodes[i].speed * scale;
            const double to = nodes[i + 1].speed * scale;
            const double taken = 2 * (reached[i + 1] - reached[i]) / (from + to);
            baked->legs[baked->leg_count++] =
                (BakedLeg){progress, reached[i], from, (to - from) / taken};
            progress += taken;
        }
    }
    baked->span = (float)progress;
}

BakedPath path_bake(const Path *path)
{
    assert(path_check(path, NULL));
    BakedPath baked = {.seconds = path->seconds,
                       .segments = memory_new(path->node_count - 1, sizeof(BakedSegment))};
    double *reached = memory_new(path->node_count, sizeof *reached);
    double distance = 0;
    for (size_t i = 1; i < path->node_count; i++) {
        const PathNode *from = &path->nodes[i - 1];
        const PathNode *to = &path->nodes[i];
        BakedSegment *segment = &baked.segments[baked.segment_count];
        segment->x = cubic_through(from->at.x, from->out.x, to->in.x, to->at.x);
        segment->y = cubic_through(from->at.y, from->out.y, to->in.y, to->at.y);
        segment->distances[0] = distance;
        for (int step = 1; step <= STEPS; step++) {
            distance += length_between(segment, (step - 1.0) / STEPS, (double)step / STEPS);
            segment->distances[step] = distance;
        }
        /* A node that stands twice makes a segment with no length, and so no heading. */
        baked.segment_count += distance > segment->distances[0];
        reached[i] = distance;
    }
    baked.length = baked.span = (float)distance;
    if (path_is_timed(path)) {
        time_legs(&baked, path, reached);
    }
    free(reached);
    return baked;
}

void path_free_baked(BakedPath *path)
{
    free(path->segments);
    free(path->legs);
    *path = (BakedPath){0};
}

/* The last step, counted through all segments, that starts at or before `distance`. */
static size_t step_at(const BakedPath *path, double distance)
{
    size_t low = 0;
    size_t high = path->segment_count * STEPS;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (path->segments[middle / STEPS].distances[middle % STEPS] <= distance) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

/* Newton's method, falling back on halving where the curve comes to a stop. */
static double parameter_at(const BakedSegment *segment, size_t step, double distance)
{
    const double start = (double)step / STEPS;
    const double wanted = distance - segment->distances[step];
    const double whole = segment->distances[step + 1] - segment->distances[step];
    double low = start;
    double high = start + 1.0 / STEPS;
    if (wanted <= 0 || wanted >= whole) {
        return wanted <= 0 ? low : high;
    }
    double t = start + wanted / whole / STEPS;
    for (int round = 0; round < 24; round++) {
        double excess = length_between(segment, start, t) - wanted;
        if (fabs(excess) < whole * 1e-6) {
            break;
        }
        if (excess > 0) {
            high = t;
        } else {
            low = t;
        }
        double speed = speed_at(segment, t);
        double next = speed > 0 ? t - excess / speed : low;
        t = next > low && next < high ? next : (low + high) / 2;
    }
    return t;
}

static float heading_at(const BakedSegment *segment, double t)
{
    /* At a handle of no length the curve stops, and its direction is the one just beside. */
    if (speed_at(segment, t) < 1e-7) {
        t += t < 0.5 ? 1e-5 : -1e-5;
    }
    return vec2_angle(
        (Vec2){(float)cubic_slope(&segment->x, t), (float)cubic_slope(&segment->y, t)});
}

Pose path_pose_at(const BakedPath *path, float distance)
{
    /* The length, rounded to a float, may lie just short of the true end. */
    double along = distance < path->length ? distance : HUGE_VAL;
    size_t step = step_at(path, along);
    const BakedSegment *segment = &path->segments[step / STEPS];
    double t = parameter_at(segment, step % STEPS, along);
    return (Pose){{(float)cubic_value(&segment->x, t), (float)cubic_value(&segment->y, t)},
                  heading_at(segment, t)};
}

float path_distance_after(const BakedPath *path, float progress)
{
    if (path->leg_count == 0 || progress <= 0) {
        return progress;
    }
    /* Beyond the end a fish goes on at the mean speed. */
    if (progress >= path->span) {
        return path->length + (progress - path->span);
    }
    size_t low = 0;
    size_t high = path->leg_count;
    while (high - low > 1) {
        const size_t middle = (low + high) / 2;
        if (path->legs[middle].progress <= progress) {
            low = middle;
        } else {
            high = middle;
        }
    }
    const BakedLeg *leg = &path->legs[low];
    const double into = progress - leg->progress;
    return (float)(leg->distance + (leg->speed + leg->acceleration * into / 2) * into);
}

Pose path_pose_after(const BakedPath *path, float seconds)
{
    return path_pose_at(path, path_distance_after(path, seconds / path->seconds * path->length));
}
