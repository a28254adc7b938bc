#include "common/formats/animation.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

static bool check_size(uint32_t width, uint32_t height, Error *error)
{
    return (width > 0 && height > 0 && width <= IMAGE_SIZE_LIMIT && height <= IMAGE_SIZE_LIMIT) ||
           error_set(error, "%ux%u pixels is none, or over the limit of %d a side", width, height,
                     IMAGE_SIZE_LIMIT);
}

bool animation_add(Animation *animation, Patch patch, Error *error)
{
    if (!check_size(animation->width, animation->height, error) ||
        !check_size(patch.width, patch.height, error)) {
        return false;
    }
    const uint64_t canvas = (uint64_t)animation->width * animation->height;
    const uint64_t own = (uint64_t)patch.width * patch.height;
    if (animation->count == ANIMATION_FRAME_LIMIT ||
        (animation->count + 1) * (own > canvas ? own : canvas) > ANIMATION_PIXEL_LIMIT) {
        return error_set(error, "it is over the limit of %d frames, or %d million pixels in all",
                         ANIMATION_FRAME_LIMIT, ANIMATION_PIXEL_LIMIT / 1000000);
    }
    animation->patches = memory_reserve(animation->patches, &animation->capacity,
                                        animation->count + 1, sizeof patch);
    animation->patches[animation->count++] = patch;
    return true;
}

/* Both have straight alpha. */
static void lay_over(uint8_t *below, const uint8_t *above)
{
    const unsigned own = above[3] * 255U;
    const unsigned rest = below[3] * (255U - above[3]);
    for (size_t i = 0; i < 3 && own > 0; i++) {
        below[i] = (uint8_t)((above[i] * own + below[i] * rest + (own + rest) / 2) / (own + rest));
    }
    below[3] = (uint8_t)((own + rest + 127) / 255);
}

/* With no `pixels` it clears the patch's place. */
static void paint(const Image *canvas, const Patch *patch, const Image *pixels)
{
    static const uint8_t CLEAR[4] = {0};
    for (uint32_t y = 0; y < patch->height && patch->y + y < (uint32_t)canvas->height; y++) {
        for (uint32_t x = 0; x < patch->width && patch->x + x < (uint32_t)canvas->width; x++) {
            uint8_t *below = image_pixel(canvas, (int32_t)(patch->x + x), (int32_t)(patch->y + y));
            const uint8_t *above = pixels ? image_pixel(pixels, (int32_t)x, (int32_t)y) : CLEAR;
            if (!pixels || patch->replaces) {
                memcpy(below, above, sizeof CLEAR);
            } else {
                lay_over(below, above);
            }
        }
    }
}

static bool paint_next(Animation *animation, Error *error)
{
    const Patch *patch = &animation->patches[animation->painted];
    Image *canvas = &animation->canvas;
    if (animation->painted == 0) {
        image_free(canvas);
        *canvas = image_new((int32_t)animation->width, (int32_t)animation->height);
    } else if (patch[-1].disposal == DISPOSAL_CLEAR) {
        paint(canvas, patch - 1, NULL);
    } else if (patch[-1].disposal == DISPOSAL_RESTORE) {
        image_free(canvas);
        *canvas = animation->before;
        animation->before = (Image){0};
    }
    if (patch->disposal == DISPOSAL_RESTORE) {
        image_free(&animation->before);
        animation->before = image_new(canvas->width, canvas->height);
        memcpy(animation->before.rgba, canvas->rgba,
               (size_t)animation->width * animation->height * 4);
    }
    Image pixels = {0};
    const bool ok = animation->decode(animation, patch, &pixels, error) ||
                    error_wrap(error, "frame %zu", animation->painted);
    if (ok) {
        paint(canvas, patch, &pixels);
    }
    image_free(&pixels);
    animation->painted = ok ? animation->painted + 1 : 0;
    return ok;
}

bool animation_paint(Animation *animation, size_t frame, Error *error)
{
    if (frame >= animation->count) {
        return error_set(error, "it has no frame %zu", frame);
    }
    animation->painted = animation->painted > frame + 1 ? 0 : animation->painted;
    bool ok = true;
    while (ok && animation->painted <= frame) {
        ok = paint_next(animation, error);
    }
    return ok;
}

void animation_free(Animation *animation)
{
    free(animation->patches);
    buffer_free(&animation->colours);
    image_free(&animation->canvas);
    image_free(&animation->before);
    *animation = (Animation){0};
}
