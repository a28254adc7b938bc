#include "assets_packer/import/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "assets_packer/import/names.h"
#include "assets_packer/import/sheet_json.h"
#include "assets_packer/import/source.h"
#include "common/base/file.h"
#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"

enum { DURATION_LIMIT = 24 * 3600 * 1000, PIVOT_LIMIT = 64 /* times the frame's size */ };

static const char *string_of(const json_t *value)
{
    return json_is_string(value) ? json_string_value(value) : "";
}

/* For free(). */
static char *with_forward_slashes(const char *path)
{
    char *copy = memory_copy_string(path);
    for (char *at = copy; (at = strchr(at, '\\'));) {
        *at = '/';
    }
    return copy;
}

static bool read_number(const json_t *object, const char *key, double low, double high, double *out,
                        Error *error)
{
    const json_t *value = json_object_get(object, key);
    /* Some exporters write their numbers as strings. */
    if (json_is_string(value)) {
        return number_read(string_of(value), low, high, out, error) ||
               error_wrap(error, "'%s'", key);
    }
    *out = json_number_value(value);
    return (json_is_number(value) && *out >= low && *out <= high) ||
           error_set(error, "'%s' must be a number from %.0f to %.0f", key, low, high);
}

static bool read_whole(const json_t *object, const char *key, double low, double high,
                       uint16_t *out, Error *error)
{
    double value;
    if (!read_number(object, key, low, high, &value, error)) {
        return false;
    }
    *out = (uint16_t)value;
    return *out == value || error_set(error, "'%s' must be whole, not %g", key, value);
}

static bool read_pixels(const json_t *frame, const char *part, const char *key, double least,
                        uint16_t *out, Error *error)
{
    return read_whole(json_object_get(frame, part), key, least, FRAME_SIZE_LIMIT, out, error) ||
           error_wrap(error, "'%s'", part);
}

static bool read_cell(const json_t *json, SheetCell *cell, Error *error)
{
    const json_t *rotated = json_object_get(json, "rotated");
    if (rotated && !json_is_boolean(rotated)) {
        return error_set(error, "'rotated' must be true or false");
    }
    cell->rotated = json_is_true(rotated);
    bool ok = read_pixels(json, "frame", "x", 0, &cell->x, error) &&
              read_pixels(json, "frame", "y", 0, &cell->y, error) &&
              read_pixels(json, "frame", "w", 0, &cell->width, error) &&
              read_pixels(json, "frame", "h", 0, &cell->height, error);
    if (ok && json_object_get(json, "spriteSourceSize")) {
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
    if (pivot && !(read_number(pivot, "x", -PIVOT_LIMIT, PIVOT_LIMIT, &x, error) &&
                   read_number(pivot, "y", -PIVOT_LIMIT, PIVOT_LIMIT, &y, error))) {
        return error_wrap(error, "'%s'", key);
    }
    /* The pack measures a pivot from the frame's middle. */
    frame->pivot_x = (int32_t)lround((x - 0.5) * frame->cell.frame_width * PIVOT_UNIT);
    frame->pivot_y = (int32_t)lround((y - 0.5) * frame->cell.frame_height * PIVOT_UNIT);
    return true;
}

/* A frame is named for the file that it once was, and comes back as a PNG beside its sheet. One
 * that is only a number goes into a folder of the sheet's name. */
static bool name_frame(Name *name, const char *sheet, const char *given, Error *error)
{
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

static bool read_frame(SpriteSheet *sheet, const char *name, const json_t *json, Error *error)
{
    Name number;
    name_make(&number, NULL, "%zu", sheet->frame_count);
    const char *given = string_of(json_object_get(json, "filename"));
    /* A frame with no name is called by its place in the sheet. */
    given = given[0] ? given : number.text;
    SheetFrame *frame = &sheet->frames[sheet->frame_count++];
    *frame = (SheetFrame){.image = sheet->image_count - 1};
    double duration = 0;
    bool ok = name_frame(&frame->name, name, given, error) &&
              read_cell(json, &frame->cell, error) && read_pivot(json, frame, error) &&
              (!json_object_get(json, "duration") ||
               read_number(json, "duration", 0, DURATION_LIMIT, &duration, error));
    frame->milliseconds = ok ? (uint32_t)lround(duration) : 0;
    return ok || error_wrap(error, "frame '%.200s'", given);
}

static bool read_textures(SpriteSheet *sheet, const char *name, const json_t *textures,
                          Error *error)
{
    size_t total = 0;
    for (size_t i = 0; i < json_array_size(textures); i++) {
        total += json_array_size(json_object_get(json_array_get(textures, i), "frames"));
    }
    if (total == 0 || total > FRAME_COUNT_LIMIT) {
        return error_set(error, "%zu frames; a sheet has 1 to %d", total, FRAME_COUNT_LIMIT);
    }
    sheet->images = memory_new(json_array_size(textures), sizeof *sheet->images);
    sheet->frames = memory_new(total, sizeof *sheet->frames);
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(textures); i++) {
        const json_t *texture = json_array_get(textures, i);
        const json_t *frames = json_object_get(texture, "frames");
        sheet->images[sheet->image_count++] =
            with_forward_slashes(string_of(json_object_get(texture, "image")));
        for (size_t j = 0; ok && j < json_array_size(frames); j++) {
            ok = read_frame(sheet, name, json_array_get(frames, j), error);
        }
    }
    return ok;
}

static bool add_step(SpriteSheet *sheet, SheetStep *step, Error *error)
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

static bool read_tag(SpriteSheet *sheet, const char *name, const json_t *tag, Error *error)
{
    enum { REVERSED = 1, AND_BACK = 2 };
    /* The two bits above are those of each word's index. */
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    const char *title = string_of(json_object_get(tag, "name"));
    const char *word = string_of(json_object_get(tag, "direction"));
    SheetStep step = {.is_first = true, .is_tag = true};
    size_t direction = 0;
    uint16_t from = 0;
    uint16_t to = 0;
    double last = (double)sheet->frame_count - 1;
    bool ok = name_make(&step.sprite, error, "%.*s/%s", name_bare_size(name), name, title) &&
              read_whole(tag, "from", 0, last, &from, error) &&
              read_whole(tag, "to", from, last, &to, error) &&
              (!word[0] || text_choose(word, directions, COUNT_OF(directions), &direction, error));
    /* On the way back both ends are left out, as the loop passes them anyway. */
    int32_t span = to - from;
    int32_t count = direction & AND_BACK && span > 0 ? 2 * span : span + 1;
    for (int32_t i = 0; ok && i < count; i++) {
        int32_t along = i <= span ? i : 2 * span - i;
        step.frame = sheet->frames[direction & REVERSED ? to - along : from + along].name;
        ok = add_step(sheet, &step, error);
    }
    return ok || error_wrap(error, "tag '%.200s'", title);
}

static bool read_animation(SpriteSheet *sheet, const char *name, const char *title,
                           const json_t *frames, Error *error)
{
    SheetStep step = {.is_first = true};
    bool ok = name_make(&step.sprite, error, "%.*s%s", name_folder_size(name), name, title);
    for (size_t i = 0; ok && i < json_array_size(frames); i++) {
        ok = name_frame(&step.frame, name, string_of(json_array_get(frames, i)), error) &&
             add_step(sheet, &step, error);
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

static bool read_sheet(SpriteSheet *sheet, const char *name, const json_t *json, Error *error)
{
    bool ok = read_textures(sheet, name, json_object_get(json, "textures"), error);
    if (ok && json_is_object(json_object_get(json, "frames"))) {
        restore_order(sheet);
    }
    const json_t *tags = json_object_get(json_object_get(json, "meta"), "frameTags");
    for (size_t i = 0; ok && i < json_array_size(tags); i++) {
        ok = read_tag(sheet, name, json_array_get(tags, i), error);
    }
    json_t *animations = json_object_get(json, "animations");
    for (void *at = json_object_iter(animations); ok && at;
         at = json_object_iter_next(animations, at)) {
        ok = read_animation(sheet, name, json_object_iter_key(at), json_object_iter_value(at),
                            error);
    }
    return ok;
}

bool sheet_load(SpriteSheet *sheet, const char *path, const char *name, const char *encoding,
                Error *error)
{
    *sheet = (SpriteSheet){0};
    Buffer content = {0};
    json_t *json = NULL;
    bool ok = encoding_check_shared_file(path, encoding, error) &&
              text_read_file(path, encoding, &content, error) &&
              sheet_json_read(&json, path, buffer_bytes(&content), error) &&
              (!json || read_sheet(sheet, name, json, error) || error_wrap(error, "%s", path));
    json_decref(json);
    buffer_free(&content);
    return ok;
}

void sheet_free(SpriteSheet *sheet)
{
    for (size_t i = 0; i < sheet->image_count; i++) {
        free(sheet->images[i]);
    }
    free(sheet->images);
    free(sheet->frames);
    free(sheet->steps);
    *sheet = (SpriteSheet){0};
}
