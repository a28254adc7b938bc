/* The layers of the picture, from the bottom up. Drawing changes nothing. */
#pragma once

#include "app/games/fishing/looks.h"

/* The seabed, its light and bubbles, the fish, the nets and the bullets. */
void draw_water(const Rules *rules, const Looks *looks, DrawList *out);

/* Caught fish as they struggle, and the light round them. */
void draw_catches(const Rules *rules, const Looks *looks, DrawList *out);

/* Each seat's panel and cannon. */
void draw_panels(const Rules *rules, const Looks *looks, DrawList *out);

/* The coins and the points of each catch. */
void draw_prizes(const Rules *rules, const Looks *looks, DrawList *out);

/* The title, how to play, and what each seat should do next. */
void draw_signs(const Rules *rules, const Looks *looks, DrawList *out);

#define INK COLOUR(0x140828)
#define GOLD COLOUR(0xFFDC48)
#define GREEN COLOUR(0x6CFF9C)

/* The middle of a panel's score, in its seat's frame. */
#define SCORE_PLACE ((Vec2){-123, -56})

static inline Placement placed_on(Pose pose, float scale)
{
    return (Placement){.at = pose.at, .angle = pose.angle, .scale = {scale, scale}, .tint = WHITE};
}

/* The point `local` in the frame of `pose`, facing the same way. */
static inline Pose pose_within(Pose pose, Vec2 local)
{
    return (Pose){pose_place(pose, local), pose.angle};
}

/* How far `age` has come from `from` to `to`, from 0 to 1. */
static inline float progress(float age, float from, float to)
{
    return clamp((age - from) / (to - from), 0, 1);
}

/* From 0 to 1 as `share` does, fast at first and overshooting a little. */
static inline float spring(float share)
{
    float rest = share - 1;
    return 1 + rest * rest * (2.7F * rest + 1.7F);
}
