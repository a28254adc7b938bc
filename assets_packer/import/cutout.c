#include "assets_packer/import/cutout.h"

#include <stdlib.h>
#include <string.h>

#include "assets_packer/atlas/atlas.h"
#include "assets_packer/format/pixels.h"
#include "common/base/memory.h"

_Static_assert((int)IMAGE_SIZE_LIMIT == (int)FRAME_SIZE_LIMIT, "any image may be a frame");

typedef struct Bounds {
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
} Bounds;

/* A rotated cell lies in its sheet turned a quarter clockwise. */
static inline const uint8_t *cell_pixel(const Image *image, const SheetCell *cell, int32_t x,
                                        int32_t y)
{
    return cell->rotated ? image_pixel(image, cell->x + cell->height - 1 - y, cell->y + x)
                         : image_pixel(image, cell->x + x, cell->y + y);
}

/* Its bottom is 0 if nothing is visible. */
static Bounds find_visible(const Image *image, const SheetCell *cell)
{
    Bounds bounds = {cell->width, cell->height, 0, 0};
    for (int32_t y = 0; y < cell->height; y++) {
        for (int32_t x = 0; x < cell->width; x++) {
            if (cell_pixel(image, cell, x, y)[3] != 0) {
                bounds.left = x < bounds.left ? x : bounds.left;
                bounds.top = y < bounds.top ? y : bounds.top;
                bounds.right = x >= bounds.right ? x + 1 : bounds.right;
                bounds.bottom = y + 1;
            }
        }
    }
    return bounds;
}

/* The unseen colours of clear pixels are dropped. */
static void encode(const Image *image, const SheetCell *cell, Bounds bounds,
                   CataloguePicture *picture, Buffer *rows)
{
    uint32_t *pixels = memory_new((size_t)picture->width * picture->height, sizeof *pixels);
    uint32_t *out = pixels;
    uint8_t all_alpha = 0xFF;
    for (int32_t y = bounds.top; y < bounds.bottom; y++) {
        for (int32_t x = bounds.left; x < bounds.right; x++) {
            const uint8_t *rgba = cell_pixel(image, cell, x, y);
            uint32_t colour = (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
            *out++ = rgba[3] == 0 ? 0 : (uint32_t)rgba[3] << 24 | colour;
            all_alpha &= rgba[3];
        }
    }
    /* An opaque picture is stored without its alpha. */
    picture->channels = all_alpha == 0xFF ? 3 : 4;
    pixels_encode(picture, pixels, rows);
    free(pixels);
}

bool cutout_make(const Image *image, SheetCell cell, CatalogueFrame *frame,
                 CataloguePicture *picture, Buffer *rows, Error *error)
{
    /* A zeroed cell stands for the whole image. */
    if (cell.frame_width == 0) {
        cell.width = cell.frame_width = (uint16_t)image->width;
        cell.height = cell.frame_height = (uint16_t)image->height;
    }
    /* A cell's size is the frame's own, so in the sheet a rotated one has its sides swapped. */
    int32_t across = cell.rotated ? cell.height : cell.width;
    int32_t down = cell.rotated ? cell.width : cell.height;
    if (cell.x + across > image->width || cell.y + down > image->height) {
        return error_set(error, "%dx%d pixels at %u,%u lie outside the image of %dx%d", across,
                         down, cell.x, cell.y, image->width, image->height);
    }
    frame->width = cell.frame_width;
    frame->height = cell.frame_height;
    *picture = (CataloguePicture){0};
    Bounds bounds = find_visible(image, &cell);
    /* A wholly clear frame keeps its size, and has no picture. */
    if (bounds.bottom == 0) {
        return true;
    }
    frame->left = (uint16_t)(cell.left + bounds.left);
    frame->top = (uint16_t)(cell.top + bounds.top);
    picture->width = (uint16_t)(bounds.right - bounds.left);
    picture->height = (uint16_t)(bounds.bottom - bounds.top);
    if (picture->width > PICTURE_SIZE_LIMIT || picture->height > PICTURE_SIZE_LIMIT) {
        return error_set(error, "%ux%u visible pixels is over the limit of %d a side",
                         picture->width, picture->height, PICTURE_SIZE_LIMIT);
    }
    encode(image, &cell, bounds, picture, rows);
    return true;
}

bool cutout_same_cell(const SheetCell *cell, const SheetCell *other)
{
    /* The bytes after `rotated` are padding, and may differ. */
    return memcmp(cell, other, offsetof(SheetCell, rotated)) == 0 &&
           cell->rotated == other->rotated;
}

void cutout_add_cell(const SheetCell *cell, Buffer *out)
{
    const uint16_t fields[] = {cell->x,      cell->y,   cell->width,       cell->height,
                               cell->left,   cell->top, cell->frame_width, cell->frame_height,
                               cell->rotated};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        buffer_add_u16(out, fields[i]);
    }
}
