#include "common/base/geometry.h"

#include <stdint.h>

static const double HALF_TURN = 3.14159265358979323846;

Vec2 vec2_from_angle(float angle)
{
    /* Taylor series within an eighth of a turn of the nearest axis. */
    double quarters = floor(angle / (HALF_TURN / 2) + 0.5);
    double x = angle - quarters * (HALF_TURN / 2);
    double xx = x * x;
    float sine =
        (float)(x * (1 + xx * (-1. / 6 + xx * (1. / 120 + xx * (-1. / 5040 + xx / 362880)))));
    float cosine = (float)(1 + xx * (-1. / 2 + xx * (1. / 24 + xx * (-1. / 720 + xx / 40320))));
    switch ((int64_t)quarters & 3) {
    case 0:
        return (Vec2){cosine, sine};
    case 1:
        return (Vec2){-sine, cosine};
    case 2:
        return (Vec2){-cosine, -sine};
    default:
        return (Vec2){sine, -cosine};
    }
}

/* For slopes from 0 to 1. Halving the angle twice makes five terms of the series enough. */
static double arc_tangent(double slope)
{
    double x = slope / (1 + sqrt(1 + slope * slope));
    x /= 1 + sqrt(1 + x * x);
    double xx = x * x;
    return 4 * x * (1 + xx * (-1. / 3 + xx * (1. / 5 + xx * (-1. / 7 + xx / 9))));
}

float vec2_angle(Vec2 v)
{
    double across = fabsf(v.x);
    double down = fabsf(v.y);
    if (across == 0 && down == 0) {
        return 0;
    }
    double angle =
        down <= across ? arc_tangent(down / across) : HALF_TURN / 2 - arc_tangent(across / down);
    if (v.x < 0) {
        angle = HALF_TURN - angle;
    }
    return (float)(v.y < 0 ? -angle : angle);
}

float angle_wrap(float angle)
{
    return (float)(angle - 2 * HALF_TURN * floor(angle / (2 * HALF_TURN) + 0.5));
}

Vec2 pose_place(Pose pose, Vec2 local)
{
    return vec2_add(pose.at, vec2_turn(local, vec2_from_angle(pose.angle)));
}
