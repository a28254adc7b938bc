/* A picture's pixels as a pack stores them: with straight alpha, so that nothing visible is lost,
 * and filtered row by row, so that they deflate well. In memory a pixel is 0xAARRGGBB. */
#pragma once

#include "assets_packer/format/catalogue.h"

/* Adds catalogue_picture_size() bytes to `out`, from rows of the picture's width. */
void pixels_encode(const CataloguePicture *picture, const uint32_t *pixels, Buffer *out);

/* Turns catalogue_picture_size() bytes into rows that start `stride` pixels apart. False if a row
 * has an unknown filter. */
bool pixels_decode(const CataloguePicture *picture, const uint8_t *stored, uint32_t *pixels,
                   size_t stride);

/* Multiplies the colours of those rows by their alpha, rounding to the nearest. */
void pixels_premultiply(const CataloguePicture *picture, uint32_t *pixels, size_t stride);
