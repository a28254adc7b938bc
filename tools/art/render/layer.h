/* Pictures while they are worked on: floating point, with premultiplied alpha, so that filtering
 * never drags the colour of clear pixels into an edge. */
#pragma once

#include "common/base/geometry.h"
#include "common/gfx/image.h"

/* Red, green, blue and alpha, from 0 to 1. */
typedef struct Paint {
    float channel[4];
} Paint;

typedef struct Layer {
    Paint *pixels;
    int32_t width;
    int32_t height;
} Layer;

/* Every layer that is returned is the caller's, for layer_free(). A new one is clear. */
Layer layer_new(int32_t width, int32_t height);
Layer layer_from_image(const Image *image);
void layer_free(Layer *layer);

/* For image_free(). `opacity` multiplies the alpha. */
Image layer_to_image(const Layer *layer, float opacity);

/* A layer of the given size that shows `source` at `scale`, with the point `pivot` of the source
 * at its centre. The filter is Catmull-Rom, widened to cover every pixel when it shrinks. */
Layer layer_resample(const Layer *source, Vec2 pivot, float scale, int32_t width, int32_t height);

/* The paint at `at`, in pixels from the centre, filtered bilinearly. Clear outside. */
Paint layer_sample(const Layer *layer, Vec2 at);

static inline Paint *layer_pixel(const Layer *layer, int32_t x, int32_t y)
{
    return &layer->pixels[(size_t)y * (size_t)layer->width + (size_t)x];
}

/* `top` laid over `below`. */
static inline Paint paint_over(Paint top, Paint below)
{
    float through = 1 - top.channel[3];
    for (int i = 0; i < 4; i++) {
        top.channel[i] += below.channel[i] * through;
    }
    return top;
}

/* `sum` + `paint` * `weight`. */
static inline Paint paint_add(Paint sum, Paint paint, float weight)
{
    for (int i = 0; i < 4; i++) {
        sum.channel[i] += paint.channel[i] * weight;
    }
    return sum;
}
