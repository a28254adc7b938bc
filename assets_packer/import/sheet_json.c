/* Sheets as TexturePacker and Aseprite describe them in JSON. */
#include <stdlib.h>
#include <string.h>

#include "assets_packer/import/names.h"
#include "assets_packer/import/sheet_dialects.h"
#include "assets_packer/import/sheet_formats.h"
#include "common/base/memory.h"
#include "common/base/number.h"

enum { DURATION_LIMIT = 24 * 3600 * 1000, PIVOT_LIMIT = 64 /* times the frame's size */ };

static const char *string_of(const json_t *value)
{
    return json_is_string(value) ? json_string_value(value) : "";
}

bool sheet_read_number(const json_t *object, const char *key, double low, double high, double *out,
                       Error *error)
{
    const json_t *value = json_object_get(object, key);
    if (json_is_string(value)) {
        return number_read(string_of(value), low, high, out, error) ||
               error_wrap(error, "'%s'", key);
    }
    *out = json_number_value(value);
    return (json_is_number(value) && *out >= low && *out <= high) ||
           error_set(error, "'%s' must be a number from %.0f to %.0f", key, low, high);
}

bool sheet_read_whole(const json_t *object, const char *key, double low, double high, uint16_t *out,
                      Error *error)
{
    double value;
    if (!sheet_read_number(object, key, low, high, &value, error)) {
        return false;
    }
    *out = (uint16_t)value;
    return *out == value || error_set(error, "'%s' must be whole, not %g", key, value);
}

static bool read_pixels(const json_t *frame, const char *part, const char *key, double least,
                        uint16_t *out, Error *error)
{
    return sheet_read_whole(json_object_get(frame, part), key, least, FRAME_SIZE_LIMIT, out,
                            error) ||
           error_wrap(error, "'%s'", part);
}

/* Aseprite counts its "inner padding" as part of the frame, but not of its trimmed size. */
static void drop_padding(const json_t *trimmed, SheetCell *cell)
{
    const json_int_t width = json_integer_value(json_object_get(trimmed, "w"));
    const json_int_t height = json_integer_value(json_object_get(trimmed, "h"));
    if (width <= 0 || height <= 0 || width >= cell->width ||
        cell->width - width != cell->height - height || (cell->width - width) % 2 != 0) {
        return;
    }
    const uint16_t padding = (uint16_t)((cell->width - width) / 2);
    *cell = (SheetCell){cell->x + padding, cell->y + padding, (uint16_t)width, (uint16_t)height,
                        .turns = cell->turns};
}

static bool read_cell(const json_t *json, SheetCell *cell, Error *error)
{
    const json_t *rotated = json_object_get(json, "rotated");
    if (rotated && !json_is_boolean(rotated)) {
        return error_set(error, "'rotated' must be true or false");
    }
    cell->turns = json_is_true(rotated);
    bool ok = read_pixels(json, "frame", "x", 0, &cell->x, error) &&
              read_pixels(json, "frame", "y", 0, &cell->y, error) &&
              read_pixels(json, "frame", "w", 0, &cell->width, error) &&
              read_pixels(json, "frame", "h", 0, &cell->height, error);
    if (ok && json_object_get(json, "spriteSourceSize")) {
        drop_padding(json_object_get(json, "spriteSourceSize"), cell);
        ok = read_pixels(json, "spriteSourceSize", "x", 0, &cell->left, error) &&
             read_pixels(json, "spriteSourceSize", "y", 0, &cell->top, error);
    }
    /* A frame that does not give its untrimmed size was not trimmed. */
    if (json_object_get(json, "sourceSize")) {
        ok = ok && read_pixels(json, "sourceSize", "w", 1, &cell->frame_width, error) &&
             read_pixels(json, "sourceSize", "h", 1, &cell->frame_height, error);
    } else {
        ok = ok && read_pixels(json, "frame", "w", 1, &cell->frame_width, error) &&
             read_pixels(json, "frame", "h", 1, &cell->frame_height, error);
    }
    if (ok && (cell->left + cell->width > cell->frame_width ||
               cell->top + cell->height > cell->frame_height)) {
        return error_set(error, "%ux%u pixels at %u,%u lie outside its 'sourceSize' of %ux%u",
                         cell->width, cell->height, cell->left, cell->top, cell->frame_width,
                         cell->frame_height);
    }
    return ok;
}

static bool read_pivot(const json_t *json, SheetFrame *frame, Error *error)
{
    /* Exporters call it by either name. Both are shares of the frame, from its top left. */
    const char *key = json_object_get(json, "anchor") ? "anchor" : "pivot";
    const json_t *pivot = json_object_get(json, key);
    double x = 0.5;
    double y = 0.5;
    if (pivot && !(sheet_read_number(pivot, "x", -PIVOT_LIMIT, PIVOT_LIMIT, &x, error) &&
                   sheet_read_number(pivot, "y", -PIVOT_LIMIT, PIVOT_LIMIT, &y, error))) {
        return error_wrap(error, "'%s'", key);
    }
    return sheet_set_pivot(frame, x, y, error);
}

/* Of a list of pairs or triples, for free(). What is no number becomes one that is out of range. */
static double *flatten(const json_t *lists, size_t width, size_t *count)
{
    *count = json_array_size(lists) * width;
    double *numbers = memory_new(*count + 1, sizeof *numbers);
    for (size_t i = 0; i < *count; i++) {
        const json_t *value = json_array_get(json_array_get(lists, i / width), i % width);
        numbers[i] = json_is_number(value) ? fmin(fmax(json_number_value(value), -1e6), 1e6) : -1;
    }
    return numbers;
}

static bool read_polygon(const json_t *json, SheetCell *cell, Error *error)
{
    size_t number_count = 0;
    size_t corner_count = 0;
    double *numbers = flatten(json_object_get(json, "verticesUV"), 2, &number_count);
    double *corners = flatten(json_object_get(json, "triangles"), 3, &corner_count);
    const bool ok = sheet_set_polygon(cell, numbers, number_count, corners, corner_count, error);
    free(numbers);
    free(corners);
    return ok;
}

static bool read_frame(SpriteSheet *sheet, const json_t *json, Error *error)
{
    const char *given = string_of(json_object_get(json, "filename"));
    const size_t place = sheet->frame_count;
    SheetFrame *frame = sheet_add_frame(sheet, given, error);
    double duration = 0;
    if (!frame || !read_cell(json, &frame->cell, error) || !read_pivot(json, frame, error) ||
        !read_polygon(json, &frame->cell, error) ||
        (json_object_get(json, "duration") &&
         !sheet_read_number(json, "duration", 0, DURATION_LIMIT, &duration, error))) {
        return given[0] ? error_wrap(error, "frame '%.200s'", given)
                        : error_wrap(error, "frame '%zu'", place);
    }
    frame->milliseconds = (uint32_t)lround(duration);
    return true;
}

static bool read_textures(SpriteSheet *sheet, const json_t *textures, Error *error)
{
    size_t total = 0;
    for (size_t i = 0; i < json_array_size(textures); i++) {
        total += json_array_size(json_object_get(json_array_get(textures, i), "frames"));
    }
    if (total == 0 || total > FRAME_COUNT_LIMIT) {
        return error_set(error, "%zu frames; a sheet has 1 to %d", total, FRAME_COUNT_LIMIT);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(textures); i++) {
        const json_t *texture = json_array_get(textures, i);
        const json_t *frames = json_object_get(texture, "frames");
        sheet_add_image(sheet, string_of(json_object_get(texture, "image")));
        for (size_t j = 0; ok && j < json_array_size(frames); j++) {
            ok = read_frame(sheet, json_array_get(frames, j), error);
        }
    }
    return ok;
}

static bool read_animation(SpriteSheet *sheet, const char *title, const json_t *frames,
                           Error *error)
{
    const char *name = sheet->name.text;
    SheetStep step = {.is_first = true};
    bool ok = name_make(&step.sprite, error, "%.*s%s", name_folder_size(name), name, title);
    for (size_t i = 0; ok && i < json_array_size(frames); i++) {
        ok = sheet_name_frame(sheet, string_of(json_array_get(frames, i)), &step.frame, error) &&
             sheet_add_step(sheet, &step, error);
    }
    return ok || error_wrap(error, "animation '%.200s'", title);
}

static int compare_frames(const void *left, const void *right)
{
    const char *a = ((const SheetFrame *)left)->name.text;
    const char *b = ((const SheetFrame *)right)->name.text;
    return name_compare_numbers(a, name_numbering(a), b, name_numbering(b));
}

/* Tags count frames by their place, which a hash loses when a tool sorts its keys. The frames of
 * one numbered series can be put back. */
static void restore_order(SpriteSheet *sheet)
{
    const char *first = sheet->frames[0].name.text;
    for (size_t i = 0; i < sheet->frame_count; i++) {
        const char *name = sheet->frames[i].name.text;
        if (!name_same_stem(name, name_numbering(name), first, name_numbering(first))) {
            return;
        }
    }
    qsort(sheet->frames, sheet->frame_count, sizeof(SheetFrame), compare_frames);
}

static bool read_sheet(SpriteSheet *sheet, const json_t *json, Error *error)
{
    bool ok = read_textures(sheet, json_object_get(json, "textures"), error);
    if (ok && json_is_object(json_object_get(json, "frames"))) {
        restore_order(sheet);
    }
    ok = ok && sheet_read_tags(sheet, json_object_get(json, "meta"), error);
    json_t *animations = json_object_get(json, "animations");
    for (void *at = json_object_iter(animations); ok && at;
         at = json_object_iter_next(animations, at)) {
        ok = read_animation(sheet, json_object_iter_key(at), json_object_iter_value(at), error);
    }
    return ok;
}

bool sheet_read_json(SpriteSheet *sheet, const char *path, Bytes content, Error *error)
{
    json_t *json = NULL;
    const bool ok = sheet_dialect_read(&json, &sheet->unread, path, content, error) &&
                    (!json || read_sheet(sheet, json, error) || error_wrap(error, "%s", path));
    json_decref(json);
    return ok;
}
