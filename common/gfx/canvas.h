/* Pixels in memory to draw on. */
#pragma once

#include "common/gfx/image.h"

enum { CANVAS_STRIDE_LIMIT = 1 << 15 };

/* Each pixel is 0xAARRGGBB. They may belong to someone else, such as a window. */
typedef struct Canvas {
    uint32_t *pixels;
    int32_t width;
    int32_t height;
    int32_t stride; /* pixels from one row to the next */
} Canvas;

/* A black one with pixels of its own, for canvas_free(). */
Canvas canvas_new(int32_t width, int32_t height);
void canvas_free(Canvas *canvas);

/* An opaque copy of the canvas, for image_free(). */
Image canvas_to_image(const Canvas *canvas);
