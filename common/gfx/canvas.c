#include "common/gfx/canvas.h"

#include <stdlib.h>

#include "common/base/memory.h"

Canvas canvas_new(int32_t width, int32_t height)
{
    return (Canvas){memory_new((size_t)width * (size_t)height, sizeof(uint32_t)), width, height,
                    width};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    *canvas = (Canvas){0};
}

Image canvas_to_image(const Canvas *canvas)
{
    Image image = image_new(canvas->width, canvas->height);
    for (int32_t y = 0; y < canvas->height; y++) {
        for (int32_t x = 0; x < canvas->width; x++) {
            uint32_t pixel = canvas->pixels[(ptrdiff_t)y * canvas->stride + x];
            uint8_t *out = image_pixel(&image, x, y);
            out[0] = (uint8_t)(pixel >> 16);
            out[1] = (uint8_t)(pixel >> 8);
            out[2] = (uint8_t)pixel;
            out[3] = 0xFF;
        }
    }
    return image;
}
