/* Points and angles on the stage: x to the right, y down, radians turning from +x towards +y.
 *
 * Rules use these and not libm's trigonometry, whose last bit differs between processors and
 * versions; they need only + - * / and sqrt, which are the same everywhere. */
#pragma once

#include <math.h>

#define PI 3.14159265358979323846F
#define RADIANS(degrees) ((degrees) * (PI / 180))

enum { STAGE_WIDTH = 1920, STAGE_HEIGHT = 1080 };

typedef struct Vec2 {
    float x;
    float y;
} Vec2;

#define STAGE_CENTRE ((Vec2){STAGE_WIDTH / 2.0F, STAGE_HEIGHT / 2.0F})

/* A place and the way that something there faces. */
typedef struct Pose {
    Vec2 at;
    float angle;
} Pose;

static inline float clamp(float value, float low, float high)
{
    if (value < low) {
        return low;
    }
    return value > high ? high : value;
}

static inline float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_subtract(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 v, float factor)
{
    return (Vec2){v.x * factor, v.y * factor};
}

static inline Vec2 vec2_mix(Vec2 from, Vec2 to, float share)
{
    return (Vec2){mix(from.x, to.x, share), mix(from.y, to.y, share)};
}

static inline float vec2_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float vec2_length(Vec2 v)
{
    return sqrtf(vec2_dot(v, v));
}

/* `v` turned by the angle of the unit vector `turn`. */
static inline Vec2 vec2_turn(Vec2 v, Vec2 turn)
{
    return (Vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

/* The unit vector (cos, sin). */
Vec2 vec2_from_angle(float angle);

/* The direction of `v`, from -PI to PI; 0 for the zero vector. */
float vec2_angle(Vec2 v);

/* The same direction, from -PI to PI. */
float angle_wrap(float angle);

/* Where the point `local`, in the frame of `pose`, lies on the stage. */
Vec2 pose_place(Pose pose, Vec2 local);
