/* Cutting a frame out of an image, trimming it and filtering its rows. */
#pragma once

#include "assets_packer/format/catalogue.h"
#include "common/gfx/image.h"

/* Where a frame lies in a sheet's image. A zeroed one stands for a whole image. */
typedef struct SheetCell {
    uint16_t x;
    uint16_t y;
    uint16_t width; /* upright, even if it is rotated */
    uint16_t height;
    uint16_t left; /* of that within the untrimmed frame */
    uint16_t top;
    uint16_t frame_width;
    uint16_t frame_height;
    bool rotated; /* a quarter turn clockwise */
} SheetCell;

/* Sets the place and size in `frame`, and the size and channels of `picture`, whose width is 0 if
 * nothing is visible. Adds the picture's rows to `rows`. An error gives only the cause. */
bool cutout_make(const Image *image, SheetCell cell, CatalogueFrame *frame,
                 CataloguePicture *picture, Buffer *rows, Error *error);

bool cutout_same_cell(const SheetCell *cell, const SheetCell *other);

/* Adds every field to `out`. */
void cutout_add_cell(const SheetCell *cell, Buffer *out);
