#include "tools/art/render/canvas.h"

#include <stdlib.h>

#include "common/base/memory.h"

Canvas canvas_new(int32_t width, int32_t height)
{
    return (Canvas){memory_new((size_t)width * (size_t)height, sizeof(Paint)), width, height};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    *canvas = (Canvas){0};
}

Canvas canvas_from_image(const Image *image)
{
    Canvas canvas = canvas_new(image->width, image->height);
    for (int32_t y = 0; y < image->height; y++) {
        for (int32_t x = 0; x < image->width; x++) {
            const uint8_t *rgba = image_pixel(image, x, y);
            Paint straight = {{rgba[0], rgba[1], rgba[2], 255}};
            *canvas_pixel(&canvas, x, y) =
                paint_add((Paint){0}, straight, (float)rgba[3] / (255 * 255));
        }
    }
    return canvas;
}

static uint8_t to_byte(float share)
{
    return (uint8_t)(clamp(share, 0, 1) * 255 + 0.5F);
}

Image canvas_to_image(const Canvas *canvas, float opacity)
{
    Image image = image_new(canvas->width, canvas->height);
    for (int32_t y = 0; y < canvas->height; y++) {
        for (int32_t x = 0; x < canvas->width; x++) {
            const float *paint = canvas_pixel(canvas, x, y)->channel;
            uint8_t *rgba = image_pixel(&image, x, y);
            rgba[3] = to_byte(paint[3] * opacity);
            for (int i = 0; i < 3 && rgba[3] > 0; i++) {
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
static Canvas resample_rows(const Canvas *source, float pivot, float scale, int32_t width)
{
    Canvas turned = canvas_new(source->height, width);
    float *weights = memory_new((size_t)source->width, sizeof *weights);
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
                sum = paint_add(sum, *canvas_pixel(source, i, y), weights[i]);
            }
            *canvas_pixel(&turned, y, x) = paint_add((Paint){0}, sum, 1 / total);
        }
    }
    free(weights);
    return turned;
}

Canvas canvas_resample(const Canvas *source, Vec2 pivot, float scale, int32_t width, int32_t height)
{
    Canvas turned = resample_rows(source, pivot.x, scale, width);
    Canvas result = resample_rows(&turned, pivot.y, scale, height);
    canvas_free(&turned);
    return result;
}

Paint canvas_sample(const Canvas *canvas, Vec2 at)
{
    float x = at.x + (float)(canvas->width - 1) / 2;
    float y = at.y + (float)(canvas->height - 1) / 2;
    if (!(x >= 0 && y >= 0 && x < (float)(canvas->width - 1) && y < (float)(canvas->height - 1))) {
        return (Paint){0};
    }
    const Paint *top = canvas_pixel(canvas, (int32_t)x, (int32_t)y);
    const Paint *bottom = top + canvas->width;
    float right = x - (float)(int32_t)x;
    float down = y - (float)(int32_t)y;
    Paint sum = paint_add((Paint){0}, top[0], (1 - right) * (1 - down));
    sum = paint_add(sum, top[1], right * (1 - down));
    sum = paint_add(sum, bottom[0], (1 - right) * down);
    return paint_add(sum, bottom[1], right * down);
}
