#include "tools/art/render/layer.h"

#include <stdlib.h>

#include "common/base/memory.h"

Layer layer_new(int32_t width, int32_t height)
{
    return (Layer){memory_new((size_t)width * (size_t)height, sizeof(Paint)), width, height};
}

void layer_free(Layer *layer)
{
    free(layer->pixels);
    *layer = (Layer){0};
}

Layer layer_from_image(const Image *image)
{
    Layer layer = layer_new(image->width, image->height);
    for (int32_t y = 0; y < image->height; y++) {
        for (int32_t x = 0; x < image->width; x++) {
            const uint8_t *rgba = image_pixel(image, x, y);
            Paint straight = {{rgba[0], rgba[1], rgba[2], 255}};
            *layer_pixel(&layer, x, y) =
                paint_add((Paint){0}, straight, (float)rgba[3] / (255 * 255));
        }
    }
    return layer;
}

static uint8_t to_byte(float share)
{
    return (uint8_t)(clamp(share, 0, 1) * 255 + 0.5F);
}

Image layer_to_image(const Layer *layer, float opacity)
{
    Image image = image_new(layer->width, layer->height);
    for (int32_t y = 0; y < layer->height; y++) {
        for (int32_t x = 0; x < layer->width; x++) {
            const float *paint = layer_pixel(layer, x, y)->channel;
            uint8_t *rgba = image_pixel(&image, x, y);
            rgba[3] = to_byte(paint[3] * opacity);
            for (int i = 0; i < 3 && rgba[3] > 0; i++) {
                /* A layer is premultiplied, and a PNG is not. */
                rgba[i] = to_byte(paint[i] / paint[3]);
            }
        }
    }
    return image;
}

static float catmull_rom(float distance)
{
    float t = fabsf(distance);
    if (t < 1) {
        return (1.5F * t - 2.5F) * t * t + 1;
    }
    return t < 2 ? ((2.5F - 0.5F * t) * t - 4) * t + 2 : 0;
}

/* Resamples the rows and writes them as columns, so that doing it twice does both directions.
 * Weights are shared out among the pixels that exist: a tile keeps its strength to the edge. */
static Layer resample_rows(const Layer *source, float pivot, float scale, int32_t width)
{
    Layer turned = layer_new(source->height, width);
    float *weights = memory_new((size_t)source->width, sizeof *weights);
    /* In shrinking, the filter widens so that it takes in every source pixel. */
    float spread = fmaxf(1, 1 / scale);
    for (int32_t x = 0; x < width; x++) {
        float centre = pivot + ((float)x + 0.5F - (float)width / 2) / scale;
        if (centre < 0 || centre > (float)source->width) {
            continue;
        }
        int32_t first = (int32_t)fmaxf(0, centre - 2 * spread);
        int32_t end = (int32_t)fminf((float)source->width, centre + 2 * spread + 1);
        float total = 0;
        for (int32_t i = first; i < end; i++) {
            weights[i] = catmull_rom(((float)i + 0.5F - centre) / spread);
            total += weights[i];
        }
        for (int32_t y = 0; y < source->height; y++) {
            Paint sum = {0};
            for (int32_t i = first; i < end; i++) {
                sum = paint_add(sum, *layer_pixel(source, i, y), weights[i]);
            }
            *layer_pixel(&turned, y, x) = paint_add((Paint){0}, sum, 1 / total);
        }
    }
    free(weights);
    return turned;
}

Layer layer_resample(const Layer *source, Vec2 pivot, float scale, int32_t width, int32_t height)
{
    Layer turned = resample_rows(source, pivot.x, scale, width);
    Layer result = resample_rows(&turned, pivot.y, scale, height);
    layer_free(&turned);
    return result;
}

Paint layer_sample(const Layer *layer, Vec2 at)
{
    float x = at.x + (float)(layer->width - 1) / 2;
    float y = at.y + (float)(layer->height - 1) / 2;
    if (!(x >= 0 && y >= 0 && x < (float)(layer->width - 1) && y < (float)(layer->height - 1))) {
        return (Paint){0};
    }
    const Paint *top = layer_pixel(layer, (int32_t)x, (int32_t)y);
    const Paint *bottom = top + layer->width;
    float right = x - (float)(int32_t)x;
    float down = y - (float)(int32_t)y;
    Paint sum = paint_add((Paint){0}, top[0], (1 - right) * (1 - down));
    sum = paint_add(sum, top[1], right * (1 - down));
    sum = paint_add(sum, bottom[0], (1 - right) * down);
    return paint_add(sum, bottom[1], right * down);
}
