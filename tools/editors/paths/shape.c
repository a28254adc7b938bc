#include "tools/editors/paths/shape.h"

#include <string.h>

PathTransform path_transform_moving(Vec2 shift)
{
    return (PathTransform){.across = {1, 0}, .down = {0, 1}, .shift = shift};
}

PathTransform path_transform_turning(Vec2 pivot, float angle)
{
    const Vec2 turn = vec2_from_angle(angle);
    return (PathTransform){.pivot = pivot, .across = turn, .down = {-turn.y, turn.x}};
}

PathTransform path_transform_scaling(Vec2 pivot, Vec2 factors)
{
    return (PathTransform){.pivot = pivot, .across = {factors.x, 0}, .down = {0, factors.y}};
}

static Vec2 transform_point(PathTransform transform, Vec2 point)
{
    const Vec2 from = vec2_subtract(point, transform.pivot);
    return vec2_add(
        vec2_add(transform.pivot, transform.shift),
        vec2_add(vec2_scale(transform.across, from.x), vec2_scale(transform.down, from.y)));
}

static float tidy(float value)
{
    /* To a hundredth of a pixel, so that the file holds short numbers. */
    const double within = clamp(value, -PATH_COORDINATE_LIMIT, PATH_COORDINATE_LIMIT);
    return (float)(round(within * 100) / 100);
}

Vec2 shape_tidy(Vec2 point)
{
    return (Vec2){tidy(point.x), tidy(point.y)};
}

static float distance_between(Vec2 a, Vec2 b)
{
    return vec2_length(vec2_subtract(a, b));
}

/* De Casteljau's construction: the control points of both halves, with the spot in the middle. */
static void split(const Path *path, CurveSpot spot, Vec2 points[7])
{
    const PathNode *from = &path->nodes[spot.segment];
    const PathNode *to = from + 1;
    const Vec2 between = vec2_mix(from->out, to->in, spot.t);
    points[0] = from->at;
    points[1] = vec2_mix(from->at, from->out, spot.t);
    points[2] = vec2_mix(points[1], between, spot.t);
    points[5] = vec2_mix(to->in, to->at, spot.t);
    points[4] = vec2_mix(between, points[5], spot.t);
    points[3] = vec2_mix(points[2], points[4], spot.t);
    points[6] = to->at;
}

Vec2 shape_point(const Path *path, CurveSpot spot)
{
    Vec2 points[7];
    split(path, spot, points);
    return points[3];
}

static float length_up_to(const Path *path, CurveSpot spot)
{
    enum { STEPS = 64 };
    float length = 0;
    Vec2 last = path->nodes[spot.segment].at;
    for (int step = 1; step <= STEPS; step++) {
        const Vec2 next =
            shape_point(path, (CurveSpot){spot.segment, spot.t * (float)step / STEPS});
        length += distance_between(last, next);
        last = next;
    }
    return length;
}

/* Tries `steps` spots to either side of `*best`, within `reach`. */
static void search(const Path *path, Vec2 point, float reach, int steps, CurveSpot *best,
                   float *least)
{
    const CurveSpot middle = *best;
    for (int step = -steps; step <= steps; step++) {
        const CurveSpot spot = {middle.segment,
                                clamp(middle.t + reach * (float)step / (float)steps, 0, 1)};
        const float distance = distance_between(shape_point(path, spot), point);
        if (distance < *least) {
            *least = distance;
            *best = spot;
        }
    }
}

CurveSpot shape_nearest(const Path *path, Vec2 point, float *distance)
{
    CurveSpot nearest = {0, 0};
    *distance = INFINITY;
    for (size_t segment = 0; segment + 1 < path->node_count; segment++) {
        CurveSpot spot = {segment, 0.5F};
        float least = INFINITY;
        /* Each search looks more finely round the best of the one before. */
        search(path, point, 0.5F, 12, &spot, &least);
        search(path, point, 0.5F / 12, 6, &spot, &least);
        search(path, point, 0.5F / 72, 6, &spot, &least);
        search(path, point, 0.5F / 432, 6, &spot, &least);
        if (least < *distance) {
            *distance = least;
            nearest = spot;
        }
    }
    return nearest;
}

void shape_transform(Path *path, const bool *picked, PathTransform transform)
{
    for (size_t i = 0; i < path->node_count; i++) {
        PathNode *node = &path->nodes[i];
        if (!picked || picked[i]) {
            node->at = shape_tidy(transform_point(transform, node->at));
            node->in = shape_tidy(transform_point(transform, node->in));
            node->out = shape_tidy(transform_point(transform, node->out));
        }
    }
}

/* The point `length` from the node, along `way`. */
static Vec2 reach_out(const PathNode *node, Vec2 way, float length)
{
    const float size = vec2_length(way);
    return shape_tidy(vec2_add(node->at, vec2_scale(way, size > 0 ? length / size : 0)));
}

void shape_move_handle(PathNode *node, Handle handle, Vec2 to)
{
    Vec2 *moved = handle == HANDLE_IN ? &node->in : &node->out;
    Vec2 *other = handle == HANDLE_IN ? &node->out : &node->in;
    *moved = shape_tidy(to);
    const Vec2 away = vec2_subtract(node->at, *moved);
    if (node->joint == JOINT_SYMMETRIC) {
        *other = shape_tidy(vec2_add(node->at, away));
    } else if (node->joint == JOINT_SMOOTH && vec2_length(away) > 0) {
        *other = reach_out(node, away, distance_between(*other, node->at));
    }
}

void shape_bend(Path *path, CurveSpot spot, Vec2 shift)
{
    /* Right beside a node the handles would have to move without limit. */
    const float t = clamp(spot.t, 0.08F, 0.92F);
    /* The nearer handle takes more of the move. Each is divided by its weight in the curve at
     * `t`. */
    const float share = t * t * (3 - 2 * t);
    PathNode *from = &path->nodes[spot.segment];
    PathNode *to = from + 1;
    shape_move_handle(
        from, HANDLE_OUT,
        vec2_add(from->out, vec2_scale(shift, (1 - share) / (3 * t * (1 - t) * (1 - t)))));
    shape_move_handle(to, HANDLE_IN,
                      vec2_add(to->in, vec2_scale(shift, share / (3 * t * t * (1 - t)))));
}

void shape_round(Path *path, size_t index)
{
    PathNode *node = &path->nodes[index];
    const Vec2 before = node[index > 0 ? -1 : 0].at;
    const Vec2 after = node[index + 1 < path->node_count ? 1 : 0].at;
    const float behind = distance_between(node->at, before);
    const float ahead = distance_between(node->at, after);
    /* The mean of the two directions, each at unit length so that a long segment does not win. */
    const Vec2 way = vec2_add(vec2_scale(vec2_subtract(node->at, before), 1 / fmaxf(behind, 1)),
                              vec2_scale(vec2_subtract(after, node->at), 1 / fmaxf(ahead, 1)));
    /* Handles of this share of the chord make evenly spaced nodes close to a circle. */
    node->in = reach_out(node, way, -behind * 0.37F);
    node->out = reach_out(node, way, ahead * 0.37F);
    node->joint = path_node(node->at, node->in, node->out).joint;
}

void shape_set_joint(Path *path, size_t index, Joint joint)
{
    PathNode *node = &path->nodes[index];
    const bool inner = index > 0 && index + 1 < path->node_count;
    /* A node that lacks a handle has no direction to keep, so it takes one from its neighbours. */
    if (joint != JOINT_CORNER && inner &&
        (distance_between(node->in, node->at) == 0 || distance_between(node->out, node->at) == 0)) {
        shape_round(path, index);
    }
    const bool in_line = path_node(node->at, node->in, node->out).joint != JOINT_CORNER;
    /* The handles are lined up, and for a symmetric node given their mean length. */
    if (inner && (joint == JOINT_SYMMETRIC || (joint == JOINT_SMOOTH && !in_line))) {
        const Vec2 way = vec2_subtract(node->out, node->in);
        const float behind = distance_between(node->in, node->at);
        const float ahead = distance_between(node->out, node->at);
        const float mean = (behind + ahead) / 2;
        node->in = reach_out(node, way, joint == JOINT_SYMMETRIC ? -mean : -behind);
        node->out = reach_out(node, way, joint == JOINT_SYMMETRIC ? mean : ahead);
    }
    node->joint = joint;
}

/* After one handle's length has changed alone. */
static void loosen(PathNode *node)
{
    if (node->joint == JOINT_SYMMETRIC) {
        node->joint = JOINT_SMOOTH;
    }
}

bool shape_insert(Path *path, CurveSpot spot, Error *error)
{
    Vec2 points[7];
    split(path, spot, points);
    const float whole = length_up_to(path, (CurveSpot){spot.segment, 1});
    const float share = whole > 0 ? length_up_to(path, spot) / whole : 0;
    /* This only makes room, and may move the nodes. */
    if (!path_add_node(path, (PathNode){0}, error)) {
        return false;
    }
    PathNode *node = &path->nodes[spot.segment + 1];
    memmove(node + 1, node, (path->node_count - spot.segment - 2) * sizeof *node);
    *node = path_node(shape_tidy(points[3]), shape_tidy(points[2]), shape_tidy(points[4]));
    node[-1].out = shape_tidy(points[1]);
    node[1].in = shape_tidy(points[5]);
    loosen(node - 1);
    loosen(node + 1);
    /* At a steady acceleration, the speed's square goes with the distance. */
    const float square = mix(node[-1].speed * node[-1].speed, node[1].speed * node[1].speed, share);
    node->speed = roundf(sqrtf(square) * 1000) / 1000;
    return true;
}

void shape_remove(Path *path, size_t index)
{
    PathNode *node = &path->nodes[index];
    const float behind = distance_between(node->in, node->at);
    const float ahead = distance_between(node->out, node->at);
    if (index > 0 && index + 1 < path->node_count && behind > 0 && ahead > 0) {
        /* This undoes an insertion exactly. */
        const float t = behind / (behind + ahead);
        const float most = length_up_to(path, (CurveSpot){index - 1, 1}) +
                           length_up_to(path, (CurveSpot){index, 1});
        const Vec2 out = vec2_subtract(node[-1].out, node[-1].at);
        const Vec2 in = vec2_subtract(node[1].in, node[1].at);
        node[-1].out = reach_out(node - 1, out, fminf(vec2_length(out) / t, most));
        node[1].in = reach_out(node + 1, in, fminf(vec2_length(in) / (1 - t), most));
        loosen(node - 1);
        loosen(node + 1);
    }
    memmove(node, node + 1, (--path->node_count - index) * sizeof *node);
}

void shape_reverse(Path *path)
{
    for (size_t i = 0; i < path->node_count; i++) {
        PathNode *node = &path->nodes[i];
        const Vec2 in = node->in;
        node->in = node->out;
        node->out = in;
    }
    for (PathNode *low = path->nodes, *high = low + path->node_count - 1; low < high;
         low++, high--) {
        const PathNode swapped = *low;
        *low = *high;
        *high = swapped;
    }
}
