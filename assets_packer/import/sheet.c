#include "assets_packer/import/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "assets_packer/import/names.h"
#include "common/base/memory.h"
#include "common/base/text.h"

enum { PIVOT_LIMIT = 64 /* times the frame's size */ };

/* For free(). */
static char *with_forward_slashes(const char *path)
{
    char *copy = memory_copy_string(path);
    for (char *at = copy; (at = strchr(at, '\\'));) {
        *at = '/';
    }
    return copy;
}

/* A frame is named for the file that it once was, and comes back as a PNG beside its sheet. One
 * that is only a number goes into a folder of the sheet's name. */
bool sheet_name_frame(const SpriteSheet *owner, const char *given, Name *name, Error *error)
{
    const char *sheet = owner->name.text;
    static const char *const extensions[] = {".png",  ".ase",  ".aseprite", ".psd", ".jpg",
                                             ".jpeg", ".gif",  ".bmp",      ".tga", ".tif",
                                             ".tiff", ".webp", ".svg"};
    char *copy = with_forward_slashes(given);
    char *own = copy + (strncmp(copy, "./", 2) == 0 ? 2 : 0);
    char *dot = own + name_bare_size(own);
    size_t index;
    if (text_choose(dot, extensions, COUNT_OF(extensions), &index, NULL)) {
        *dot = '\0';
    }
    bool is_number = own[strspn(own, "0123456789")] == '\0';
    /* The name is checked alone first, so that it cannot lead out of the sheet's folder. */
    bool ok = name_make(name, error, "%s", own) &&
              name_make(name, error, "%.*s%s%s.png",
                        is_number ? name_bare_size(sheet) : name_folder_size(sheet), sheet,
                        is_number ? "/" : "", own);
    free(copy);
    return ok;
}

void sheet_add_image(SpriteSheet *sheet, const char *given)
{
    sheet->images = memory_reserve(sheet->images, &sheet->image_capacity, sheet->image_count + 1,
                                   sizeof *sheet->images);
    sheet->images[sheet->image_count++] = with_forward_slashes(given);
}

SheetFrame *sheet_add_frame(SpriteSheet *sheet, const char *given, Error *error)
{
    if (sheet->frame_count == FRAME_COUNT_LIMIT) {
        error_write(error, "more than the limit of %d frames", FRAME_COUNT_LIMIT);
        return NULL;
    }
    Name place;
    name_make(&place, NULL, "%zu", sheet->frame_count);
    sheet->frames = memory_reserve(sheet->frames, &sheet->frame_capacity, sheet->frame_count + 1,
                                   sizeof *sheet->frames);
    SheetFrame *frame = &sheet->frames[sheet->frame_count++];
    *frame = (SheetFrame){.image = sheet->image_count - 1};
    const char *name = given[0] ? given : place.text;
    return sheet_name_frame(sheet, name, &frame->name, error) ? frame : NULL;
}

SheetBoxes sheet_grow_to_fit(SheetBoxes b)
{
    const double across = fmax(0, fmax(-b.left, b.left + b.width - b.frame_width));
    const double down = fmax(0, fmax(-b.top, b.top + b.height - b.frame_height));
    return (SheetBoxes){b.x,
                        b.y,
                        b.width,
                        b.height,
                        b.left + across,
                        b.top + down,
                        b.frame_width + 2 * across,
                        b.frame_height + 2 * down};
}

bool sheet_set_boxes(SheetCell *cell, SheetBoxes b, Error *error)
{
    const double all[] = {b.x, b.y, b.width, b.height, b.frame_width - 1, b.frame_height - 1};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        if (all[i] < 0 || all[i] != floor(all[i]) ||
            fmax(all[i], fmax(b.frame_width, b.frame_height)) > FRAME_SIZE_LIMIT) {
            return error_set(
                error, "%gx%g pixels at %g,%g, in a frame of %gx%g: each must be whole, up to %d",
                b.width, b.height, b.x, b.y, b.frame_width, b.frame_height, FRAME_SIZE_LIMIT);
        }
    }
    if (b.left < 0 || b.top < 0 || b.left + b.width > b.frame_width ||
        b.top + b.height > b.frame_height) {
        return error_set(error, "%gx%g pixels at %g,%g lie outside its untrimmed size of %gx%g",
                         b.width, b.height, b.left, b.top, b.frame_width, b.frame_height);
    }
    *cell = (SheetCell){(uint16_t)b.x,
                        (uint16_t)b.y,
                        (uint16_t)b.width,
                        (uint16_t)b.height,
                        (uint16_t)b.left,
                        (uint16_t)b.top,
                        (uint16_t)b.frame_width,
                        (uint16_t)b.frame_height,
                        cell->turns,
                        .is_premultiplied = cell->is_premultiplied};
    return true;
}

bool sheet_set_pivot(SheetFrame *frame, double x, double y, Error *error)
{
    if (fmax(fabs(x), fabs(y)) > PIVOT_LIMIT) {
        return error_set(error, "its pivot is over %d times its size away", PIVOT_LIMIT);
    }
    /* The pack measures a pivot from the frame's middle. */
    frame->pivot_x = (int32_t)lround((x - 0.5) * frame->cell.frame_width * PIVOT_UNIT);
    frame->pivot_y = (int32_t)lround((y - 0.5) * frame->cell.frame_height * PIVOT_UNIT);
    return true;
}

bool sheet_set_polygon(SheetCell *cell, const double *numbers, size_t number_count,
                       const double *corners, size_t corner_count, Error *error)
{
    if (corner_count % 3 != 0 || corner_count / 3 > TRIANGLE_LIMIT ||
        (corner_count == 0) != (number_count == 0)) {
        return error_set(
            error, "its polygon needs 'verticesUV', and up to %d 'triangles' of three corners",
            TRIANGLE_LIMIT);
    }
    if (corner_count == 0) {
        return true;
    }
    cell->corners = memory_new(corner_count, sizeof *cell->corners);
    cell->corner_count = corner_count;
    for (size_t i = 0; i < corner_count; i++) {
        if (corners[i] < 0 || 2 * corners[i] + 2 > (double)number_count) {
            return error_set(error, "its polygon has no vertex %g", corners[i]);
        }
        const double *point = numbers + 2 * (size_t)corners[i];
        cell->corners[i] = (Vec2){(float)point[0], (float)point[1]};
    }
    return true;
}

bool sheet_add_step(SpriteSheet *sheet, SheetStep *step, Error *error)
{
    if (sheet->step_count == FRAME_COUNT_LIMIT) {
        return error_set(error, "more than the limit of %d frames", FRAME_COUNT_LIMIT);
    }
    sheet->steps =
        memory_reserve(sheet->steps, &sheet->step_capacity, sheet->step_count + 1, sizeof *step);
    sheet->steps[sheet->step_count++] = *step;
    step->is_first = false;
    return true;
}

void sheet_free(SpriteSheet *sheet)
{
    for (size_t i = 0; i < sheet->image_count; i++) {
        free(sheet->images[i]);
    }
    for (size_t i = 0; i < sheet->frame_count; i++) {
        free(sheet->frames[i].cell.corners);
    }
    buffer_free(&sheet->notes);
    free(sheet->images);
    free(sheet->frames);
    free(sheet->steps);
    *sheet = (SpriteSheet){0};
}
