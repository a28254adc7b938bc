/* Rectangles, and layout by cutting strips off them. */
#pragma once

#include <stdbool.h>

#include "common/base/geometry.h"

typedef struct Rect {
    float x;
    float y;
    float width;
    float height;
} Rect;

static inline float rect_right(Rect rect)
{
    return rect.x + rect.width;
}

static inline float rect_bottom(Rect rect)
{
    return rect.y + rect.height;
}

static inline Vec2 rect_centre(Rect rect)
{
    return (Vec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline bool rect_holds(Rect rect, Vec2 at)
{
    return at.x >= rect.x && at.x < rect_right(rect) && at.y >= rect.y && at.y < rect_bottom(rect);
}

static inline Rect rect_between(Vec2 a, Vec2 b)
{
    return (Rect){fminf(a.x, b.x), fminf(a.y, b.y), fabsf(a.x - b.x), fabsf(a.y - b.y)};
}

/* Grown just enough to reach `point`. */
static inline Rect rect_take_in(Rect rect, Vec2 point)
{
    return rect_between(
        (Vec2){fminf(rect.x, point.x), fminf(rect.y, point.y)},
        (Vec2){fmaxf(rect_right(rect), point.x), fmaxf(rect_bottom(rect), point.y)});
}

static inline Rect rect_round(Vec2 centre, float width, float height)
{
    return (Rect){roundf(centre.x - width / 2), roundf(centre.y - height / 2), width, height};
}

/* Smaller by `x` at the left and the right, and by `y` at the top and the bottom. */
static inline Rect rect_inset(Rect rect, float x, float y)
{
    return (Rect){rect.x + x, rect.y + y, fmaxf(rect.width - 2 * x, 0),
                  fmaxf(rect.height - 2 * y, 0)};
}

static inline Rect rect_overlap(Rect a, Rect b)
{
    const Vec2 from = {fmaxf(a.x, b.x), fmaxf(a.y, b.y)};
    return (Rect){from.x, from.y, fmaxf(fminf(rect_right(a), rect_right(b)) - from.x, 0),
                  fmaxf(fminf(rect_bottom(a), rect_bottom(b)) - from.y, 0)};
}

/* Each takes a strip off one side of `*rect`, and returns it. */

static inline Rect rect_cut_top(Rect *rect, float height)
{
    rect->y += height;
    rect->height -= height;
    return (Rect){rect->x, rect->y - height, rect->width, height};
}

static inline Rect rect_cut_bottom(Rect *rect, float height)
{
    rect->height -= height;
    return (Rect){rect->x, rect_bottom(*rect), rect->width, height};
}

static inline Rect rect_cut_left(Rect *rect, float width)
{
    rect->x += width;
    rect->width -= width;
    return (Rect){rect->x - width, rect->y, width, rect->height};
}

static inline Rect rect_cut_right(Rect *rect, float width)
{
    rect->width -= width;
    return (Rect){rect_right(*rect), rect->y, width, rect->height};
}

/* One of `count` columns that are `gap` apart, on whole pixels. */
static inline Rect rect_column(Rect rect, unsigned index, unsigned count, float gap)
{
    const float step = (rect.width + gap) / (float)count;
    const float left = roundf(step * (float)index);
    return (Rect){rect.x + left, rect.y, roundf(step * (float)(index + 1)) - gap - left,
                  rect.height};
}
