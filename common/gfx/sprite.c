#include "common/gfx/sprite.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "common/base/memory.h"

void texture_init(Texture *texture, int32_t width, int32_t height)
{
    static atomic_uint last_id;
    assert(width > 0 && width <= TEXTURE_SIZE_LIMIT && height > 0 && height <= TEXTURE_SIZE_LIMIT);
    *texture = (Texture){.pixels = memory_new((size_t)width * (size_t)height, sizeof(uint32_t)),
                         .width = width,
                         .height = height,
                         .id = atomic_fetch_add(&last_id, 1) + 1};
}

void texture_free(Texture *texture)
{
    free(texture->pixels);
    *texture = (Texture){0};
}

void frame_prepare(Frame *frame)
{
    uint32_t all = frame->width > 0 ? UINT32_MAX : 0;
    for (int32_t y = frame->y; y < frame->y + frame->height; y++) {
        for (int32_t x = frame->x; x < frame->x + frame->width; x++) {
            all &= frame->texture->pixels[y * frame->texture->width + x];
        }
    }
    frame->opaque = all >> 24 == 0xFF;
}
