/* Cutting a frame out of an image, trimming it and filtering its rows. */
#pragma once

#include "assets_packer/format/catalogue.h"
#include "common/gfx/image.h"

/* Where a frame lies in a sheet's image. A zeroed one stands for a whole image. */
typedef struct SheetCell {
    uint16_t x;
    uint16_t y;
    uint16_t width; /* upright, even if it is turned */
    uint16_t height;
    uint16_t left; /* of that within the untrimmed frame */
    uint16_t top;
    uint16_t frame_width;
    uint16_t frame_height;
    uint8_t turns; /* how it lies in the image: from 0 to 3 quarters clockwise */
    bool is_premultiplied;
    /* If it is packed as a polygon, three places in the image for each triangle. They are its
     * sheet's to free. */
    Vec2 *corners;
    size_t corner_count;
} SheetCell;

/* Sets the place and size in `frame`, and the size and channels of `picture`, whose width is 0 if
 * nothing is visible. Adds the picture's rows to `rows`. An error gives only the cause. */
bool cutout_make(const Image *image, SheetCell cell, CatalogueFrame *frame,
                 CataloguePicture *picture, Buffer *rows, Error *error);

bool cutout_same_cell(const SheetCell *cell, const SheetCell *other);

/* Adds every field to `out`. */
void cutout_add_cell(const SheetCell *cell, Buffer *out);
