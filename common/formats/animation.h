/* A picture whose frames are painted one over another, as in a GIF or an animated PNG. Errors give
 * only the cause. */
#pragma once

#include "common/gfx/image.h"

enum { ANIMATION_FRAME_LIMIT = 4096, ANIMATION_PIXEL_LIMIT = 1 << 28 };

/* What becomes of a patch's place before the next is painted. */
typedef enum Disposal { DISPOSAL_KEEP, DISPOSAL_CLEAR, DISPOSAL_RESTORE } Disposal;

/* What one frame paints. It may reach beyond the picture. */
typedef struct Patch {
    uint32_t x;
    uint32_t y;
    uint32_t width;
    uint32_t height;
    uint32_t milliseconds;
    Disposal disposal;
    bool replaces;   /* what is below, even where it is clear */
    size_t at;       /* in the file */
    int clear_index; /* of a GIF's palette, or -1 */
} Patch;

typedef struct Animation Animation;

/* Zeroed, it is empty. Whatever happens, call animation_free(). */
struct Animation {
    Bytes content;
    uint32_t width;
    uint32_t height;
    Patch *patches;
    size_t count;
    size_t capacity;
    bool (*decode)(const Animation *animation, const Patch *patch, Image *out, Error *error);
    Buffer colours; /* an animated PNG's chunks that every patch needs */

    Image canvas;
    Image before; /* the last patch, if that is to be taken back */
    size_t painted;
};

bool animation_add(Animation *animation, Patch patch, Error *error);

/* Leaves that frame in `canvas`. It is quick if frames are asked for in their order. */
bool animation_paint(Animation *animation, size_t frame, Error *error);

void animation_free(Animation *animation);
