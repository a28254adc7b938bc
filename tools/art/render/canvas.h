/* Pictures while they are worked on: floating point, with premultiplied alpha, so that filtering
 * never drags the colour of clear pixels into an edge. */
#pragma once

#include "common/base/geometry.h"
#include "common/gfx/image.h"

/* Red, green, blue and alpha, from 0 to 1. */
typedef struct Paint {
    float channel[4];
} Paint;

typedef struct Canvas {
    Paint *pixels;
    int32_t width;
    int32_t height;
} Canvas;

/* Every canvas that is returned is the caller's, for canvas_free(). A new one is clear. */
Canvas canvas_new(int32_t width, int32_t height);
Canvas canvas_from_image(const Image *image);
void canvas_free(Canvas *canvas);

/* For image_free(). `opacity` multiplies the alpha. */
Image canvas_to_image(const Canvas *canvas, float opacity);

/* A canvas of the given size that shows `source` at `scale`, with the point `pivot` of the source
 * at its centre. The filter is Catmull-Rom, widened to cover every pixel when it shrinks. */
Canvas canvas_resample(const Canvas *source, Vec2 pivot, float scale, int32_t width,
                       int32_t height);

/* The paint at `at`, in pixels from the centre, filtered bilinearly. Clear outside. */
Paint canvas_sample(const Canvas *canvas, Vec2 at);

static inline Paint *canvas_pixel(const Canvas *canvas, int32_t x, int32_t y)
{
    return &canvas->pixels[(size_t)y * (size_t)canvas->width + (size_t)x];
}

/* `sum` + `paint` * `weight`. */
static inline Paint paint_add(Paint sum, Paint paint, float weight)
{
    for (int i = 0; i < 4; i++) {
        sum.channel[i] += paint.channel[i] * weight;
    }
    return sum;
}
