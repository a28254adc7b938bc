/* Pictures as files hold them: 8-bit RGBA with straight alpha, and the PNG codec. */
#pragma once

#include "common/base/buffer.h"

enum { IMAGE_SIZE_LIMIT = 8192 };

typedef struct Image {
    uint8_t *rgba; /* four bytes a pixel, top row first */
    int32_t width;
    int32_t height;
} Image;

/* A clear picture, for image_free(). */
Image image_new(int32_t width, int32_t height);
void image_free(Image *image);

/* For a pixel whose colour is multiplied by its alpha: undoes that. */
void image_straighten_pixel(uint8_t *rgba);

/* Reads a PNG of any colour type, depth or interlace, applying no gamma. `name` is for errors. */
bool image_decode_png(Image *image, const char *name, Bytes content, Error *error);
bool image_load_png(Image *image, const char *path, Error *error);

/* The error gives only the cause. */
bool image_encode_png(const Image *image, Buffer *out, Error *error);

/* One replaces any file. The other is for a path that a user has typed: see output.h. */
bool image_save_png(const Image *image, const char *path, Error *error);
bool image_output_png(const Image *image, const char *path, Error *error);

static inline uint8_t *image_pixel(const Image *image, int32_t x, int32_t y)
{
    return image->rgba + 4 * ((size_t)y * (size_t)image->width + (size_t)x);
}
