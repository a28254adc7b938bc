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

static inline const uint8_t *cell_pixel(const Image *image, const SheetCell *cell, int32_t x,
                                        int32_t y)
{
    const int32_t from_right = cell->width - 1 - x;
    const int32_t from_bottom = cell->height - 1 - y;
    switch (cell->turns) {
    case 0:
        return image_pixel(image, cell->x + x, cell->y + y);
    case 1:
        return image_pixel(image, cell->x + from_bottom, cell->y + x);
    case 2:
        return image_pixel(image, cell->x + from_right, cell->y + from_bottom);
    default:
        return image_pixel(image, cell->x + y, cell->y + from_right);
    }
}

/* Adds 1 at the first pixel of a row whose middle the triangle holds, and takes 1 after the last.
 */
static void mark_span(const Vec2 *corners, Vec2 row_start, int32_t width, int32_t *marks)
{
    const float y = row_start.y + 0.5F;
    float left = INFINITY;
    float right = -INFINITY;
    for (size_t i = 0; i < 3; i++) {
        const Vec2 a = corners[i];
        const Vec2 b = corners[(i + 1) % 3];
        if ((a.y <= y) != (b.y <= y)) {
            const float x = mix(a.x, b.x, (y - a.y) / (b.y - a.y)) - row_start.x - 0.5F;
            left = fminf(left, x);
            right = fmaxf(right, x);
        }
    }
    /* So that rounding leaves no gap between two triangles. */
    const float slack = 1.0F / 256;
    if (left <= right) {
        marks[(int32_t)clamp(ceilf(left - slack), 0, (float)width)]++;
        marks[(int32_t)clamp(floorf(right + slack) + 1, 0, (float)width)]--;
    }
}

/* The cell's pixels as they lie, with straight alpha, and with none of a neighbour's. */
static Image lift(const Image *image, const SheetCell *cell, int32_t across, int32_t down)
{
    Image own = image_new(across, down);
    int32_t *marks = memory_new((size_t)across + 1, sizeof *marks);
    for (int32_t y = 0; y < down; y++) {
        memset(marks, 0, ((size_t)across + 1) * sizeof *marks);
        for (size_t i = 0; i < cell->corner_count; i += 3) {
            mark_span(cell->corners + i, (Vec2){cell->x, (float)(cell->y + y)}, across, marks);
        }
        int32_t covers = cell->corner_count == 0;
        for (int32_t x = 0; x < across; x++) {
            covers += marks[x];
            if (covers > 0) {
                memcpy(image_pixel(&own, x, y), image_pixel(image, cell->x + x, cell->y + y), 4);
            }
            if (cell->is_premultiplied) {
                image_straighten_pixel(image_pixel(&own, x, y));
            }
        }
    }
    free(marks);
    return own;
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

static bool trim(const Image *image, SheetCell cell, CatalogueFrame *frame,
                 CataloguePicture *picture, Buffer *rows, Error *error)
{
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

bool cutout_make(const Image *image, SheetCell cell, CatalogueFrame *frame,
                 CataloguePicture *picture, Buffer *rows, Error *error)
{
    /* A zeroed cell stands for the whole image. */
    if (cell.frame_width == 0) {
        cell.width = cell.frame_width = (uint16_t)image->width;
        cell.height = cell.frame_height = (uint16_t)image->height;
    }
    /* A cell's size is the frame's own, so in the sheet a turned one may have its sides swapped. */
    const int32_t across = cell.turns % 2 ? cell.height : cell.width;
    const int32_t down = cell.turns % 2 ? cell.width : cell.height;
    if (cell.x + across > image->width || cell.y + down > image->height) {
        return error_set(error, "%dx%d pixels at %u,%u lie outside the image of %dx%d", across,
                         down, cell.x, cell.y, image->width, image->height);
    }
    if ((cell.corner_count == 0 && !cell.is_premultiplied) || across == 0 || down == 0) {
        return trim(image, cell, frame, picture, rows, error);
    }
    Image own = lift(image, &cell, across, down);
    cell.x = cell.y = 0;
    const bool ok = trim(&own, cell, frame, picture, rows, error);
    image_free(&own);
    return ok;
}

bool cutout_same_cell(const SheetCell *cell, const SheetCell *other)
{
    Buffer one = {0};
    Buffer two = {0};
    cutout_add_cell(cell, &one);
    cutout_add_cell(other, &two);
    const bool is_same = one.size == two.size && memcmp(one.data, two.data, one.size) == 0;
    buffer_free(&one);
    buffer_free(&two);
    return is_same;
}

void cutout_add_cell(const SheetCell *cell, Buffer *out)
{
    const uint16_t fields[] = {
        cell->x,   cell->y,           cell->width,        cell->height, cell->left,
        cell->top, cell->frame_width, cell->frame_height, cell->turns,  cell->is_premultiplied};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        buffer_add_u16(out, fields[i]);
    }
    if (cell->corner_count > 0) {
        buffer_add(out, cell->corners, cell->corner_count * sizeof *cell->corners);
    }
}
