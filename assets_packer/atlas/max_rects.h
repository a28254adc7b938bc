/* Placing rectangles in a bin by Jukka Jylänki's MaxRects method: it keeps every largest rectangle
 * that is still free, and puts each newcomer as near the top, then the left, as it will go. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Box {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} Box;

typedef struct BoxList {
    Box *items;
    size_t count;
    size_t capacity;
} BoxList;

typedef struct MaxRects {
    BoxList spaces;
    BoxList pieces; /* scratch: what is left of the spaces that a newcomer cuts */
    int32_t least_side;
} MaxRects;

/* An empty bin, for max_rects_free(). Spaces thinner than `least_side` are forgotten. */
MaxRects max_rects_new(int32_t width, int32_t height, int32_t least_side);
void max_rects_free(MaxRects *bin);

/* Sets the place of `box` and takes its room. False, changing nothing, if it does not fit. */
bool max_rects_place(MaxRects *bin, Box *box);
