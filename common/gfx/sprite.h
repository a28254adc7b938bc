/* Pictures as the renderers take them. Plain data: no SDL. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/geometry.h"

enum {
    TEXTURE_SIZE_LIMIT = 4096,
    /* Clear texels that an atlas keeps round each frame, at its own edges too. */
    FRAME_PADDING = 2,
};

/* An atlas page. Each pixel is 0xAARRGGBB with premultiplied alpha, and rows are `stride` apart. */
typedef struct Texture {
    uint32_t *pixels;
    int32_t width;
    int32_t height;
    int32_t stride;
    uint32_t id; /* never reused, so a renderer can keep a copy under it */
    /* The pages of one atlas lie in an array and never change, so a GPU can keep them as one. Both
     * are 0 for a texture that stands alone. */
    uint8_t pages_before;
    uint8_t pages_after;
} Texture;

/* One picture, trimmed to what is visible. It is empty if its width is 0. */
typedef struct Frame {
    const Texture *texture;
    uint16_t x;
    uint16_t y;
    uint16_t width;
    uint16_t height;
    Vec2 corner; /* of the trimmed rectangle, from the pivot, by default the untrimmed centre */
    bool opaque; /* every pixel in the rectangle is; set by frame_prepare() */
    uint32_t milliseconds; /* that its sheet shows it for, or 0 if it came with no duration */
    const struct FrameAids *aids; /* or NULL; see frame_aids.h */
} Frame;

/* An animation, or a single picture. */
typedef struct Sprite {
    const Frame *frames;
    uint32_t frame_count;
    uint16_t width; /* untrimmed, of the first frame */
    uint16_t height;
} Sprite;

/* Gives `texture` clear pixels and an id. Any thread may call it. */
void texture_init(Texture *texture, int32_t width, int32_t height);
void texture_free(Texture *texture);

/* Gives it a new id, so that a renderer copies its pixels again. */
void texture_note_change(Texture *texture);

/* Works out from the texture's finished pixels what lets the frame be drawn faster. Call it once,
 * after setting the texture, rectangle and corner. It allocates nothing. */
void frame_prepare(Frame *frame);

/* Row `y` of the frame's rectangle. */
static inline uint32_t *frame_row(const Frame *frame, int32_t y)
{
    return frame->texture->pixels + (ptrdiff_t)(frame->y + y) * frame->texture->stride + frame->x;
}

/* Frame `index` of an animation that loops. */
static inline const Frame *sprite_frame(const Sprite *sprite, uint32_t index)
{
    return &sprite->frames[index % sprite->frame_count];
}
