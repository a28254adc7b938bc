/* Cocos's sheets, in formats 0 to 3. Their offsets run from the middle of the untrimmed frame to
 * that of the trimmed one, with y upwards. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "assets_packer/import/sheet_formats.h"
#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/formats/property_list.h"

#define SEPARATORS "{}, \t\r\n"

enum { NUMBER_LIMIT = 1 << 16 };

typedef struct Placing {
    double box[4]; /* in the image: x, y, and the upright width and height */
    double offset[2];
    double size[2]; /* untrimmed */
} Placing;

/* From a string such as "{{1,2},{3,4}}" or "1 2 3". The list is for free(). */
static bool read_list(const json_t *frame, const char *key, double **list, size_t *count,
                      Error *error)
{
    const char *text = json_string_value(json_object_get(frame, key));
    char *copy = memory_copy_string(text ? text : "");
    *list = memory_new(strlen(copy) / 2 + 1, sizeof **list);
    *count = 0;
    bool ok = true;
    for (char *rest = copy, *word; ok && (word = strsep(&rest, SEPARATORS));) {
        ok = !*word || number_read(word, -NUMBER_LIMIT, NUMBER_LIMIT, &(*list)[(*count)++], error);
    }
    free(copy);
    return ok || error_wrap(error, "'%s'", key);
}

/* It leaves `out` alone if the key is missing and may be. */
static bool read_tuple(const json_t *frame, const char *key, bool is_needed, double *out,
                       size_t count, Error *error)
{
    if (!is_needed && !json_object_get(frame, key)) {
        return true;
    }
    double *list = NULL;
    size_t found = 0;
    const bool ok =
        read_list(frame, key, &list, &found, error) &&
        (found == count || error_set(error, "'%s' needs %zu numbers in braces", key, count));
    if (ok) {
        memcpy(out, list, count * sizeof *out);
    }
    free(list);
    return ok;
}

static bool read_format_0(const json_t *json, Placing *placing, Error *error)
{
    static const char *const keys[] = {"x",       "y",       "width",         "height",
                                       "offsetX", "offsetY", "originalWidth", "originalHeight"};
    double v[COUNT_OF(keys)] = {0};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if ((i < COUNT_OF(placing->box) || json_object_get(json, keys[i])) &&
            !sheet_read_number(json, keys[i], -NUMBER_LIMIT, NUMBER_LIMIT, &v[i], error)) {
            return false;
        }
    }
    /* Old exporters wrote the original size as a negative number. */
    *placing = (Placing){{v[0], v[1], v[2], v[3]}, {v[4], v[5]}, {fabs(v[6]), fabs(v[7])}};
    return true;
}

/* By its keys, since many files give no format or a wrong one. */
static bool read_placing(const json_t *json, Placing *placing, Error *error)
{
    if (json_object_get(json, "textureRect")) {
        return read_tuple(json, "textureRect", true, placing->box, 4, error) &&
               read_tuple(json, "spriteSize", false, placing->box + 2, 2, error) &&
               read_tuple(json, "spriteOffset", false, placing->offset, 2, error) &&
               read_tuple(json, "spriteSourceSize", false, placing->size, 2, error);
    }
    if (json_object_get(json, "frame")) {
        return read_tuple(json, "frame", true, placing->box, 4, error) &&
               read_tuple(json, "offset", false, placing->offset, 2, error) &&
               read_tuple(json, "sourceSize", false, placing->size, 2, error);
    }
    return read_format_0(json, placing, error);
}

/* Along one axis. Exporters round their offsets, so the corner counts where they give that too. */
static void place_trimmed(double trimmed, double offset, double corner, double *size, double *start)
{
    *size = *size > 0 ? round(*size) : trimmed;
    const double exact = (*size - trimmed) / 2 + offset;
    *start = fabs(corner - exact) <= 1 ? corner : exact;
    /* Half a pixel goes whichever way keeps it within the frame. */
    *start = *start < 0 ? ceil(*start) : floor(*start);
}

static bool read_polygon(const json_t *json, SheetCell *cell, Error *error)
{
    double *points = NULL;
    double *corners = NULL;
    size_t number_count = 0;
    size_t corner_count = 0;
    const bool ok = read_list(json, "verticesUV", &points, &number_count, error) &&
                    read_list(json, "triangles", &corners, &corner_count, error) &&
                    sheet_set_polygon(cell, points, number_count, corners, corner_count, error);
    free(points);
    free(corners);
    return ok;
}

static bool is_set(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    const char *word = json_string_value(value);
    bool is_on = json_is_true(value) || json_number_value(value) != 0;
    return word ? number_read_switch(word, &is_on, NULL) && is_on : is_on;
}

static bool read_frame(SheetFrame *frame, const json_t *json, Error *error)
{
    Placing placing = {0};
    double colours[4] = {NAN, NAN};
    double anchor[2] = {0.5, 0.5};
    if (!read_placing(json, &placing, error) ||
        !read_tuple(json, "anchor", false, anchor, 2, error)) {
        return false;
    }
    /* Cocos does not read this one, so some exporters have it wrong. */
    read_tuple(json, "sourceColorRect", false, colours, 4, NULL);
    SheetBoxes boxes = {round(placing.box[0]),          round(placing.box[1]),
                        round(placing.box[2]),          round(placing.box[3]),
                        .frame_width = placing.size[0], placing.size[1]};
    place_trimmed(boxes.width, placing.offset[0], colours[0], &boxes.frame_width, &boxes.left);
    place_trimmed(boxes.height, -placing.offset[1], colours[1], &boxes.frame_height, &boxes.top);
    frame->cell.turns = is_set(json, "rotated") || is_set(json, "textureRotated");
    return sheet_set_boxes(&frame->cell, sheet_grow_to_fit(boxes), error) &&
           sheet_set_pivot(frame, anchor[0], 1 - anchor[1], error) &&
           read_polygon(json, &frame->cell, error);
}

static bool add_frame(SpriteSheet *sheet, const char *name, const json_t *json,
                      const json_t *metadata, Error *error)
{
    SheetFrame *frame = sheet_add_frame(sheet, name, error);
    if (frame) {
        frame->cell.is_premultiplied =
            is_set(metadata, "premultiplyAlpha") || is_set(metadata, "premultipliedAlpha");
    }
    return (frame && read_frame(frame, json, error)) || error_wrap(error, "frame '%.200s'", name);
}

static const char *image_of(const json_t *metadata)
{
    const json_t *real = json_object_get(metadata, "realTextureFileName");
    const char *name =
        json_string_value(real ? real : json_object_get(metadata, "textureFileName"));
    return name ? name : "";
}

static bool read_frames(SpriteSheet *sheet, json_t *frames, const json_t *metadata, Error *error)
{
    sheet_add_image(sheet, image_of(metadata));
    bool ok = json_object_size(frames) > 0 || error_set(error, "the sheet has no frames");
    for (void *at = json_object_iter(frames); ok && at; at = json_object_iter_next(frames, at)) {
        const json_t *frame = json_object_iter_value(at);
        const json_t *aliases = json_object_get(frame, "aliases");
        ok = add_frame(sheet, json_object_iter_key(at), frame, metadata, error);
        for (size_t i = 0; ok && i < json_array_size(aliases); i++) {
            const char *alias = json_string_value(json_array_get(aliases, i));
            ok = !alias || add_frame(sheet, alias, frame, metadata, error);
        }
    }
    return ok;
}

bool sheet_read_plist(SpriteSheet *sheet, const char *path, Bytes content, Error *error)
{
    json_t *root = property_list_read(path, content, error);
    if (!root) {
        return false;
    }
    json_t *frames = json_object_get(root, "frames");
    bool ok = true;
    if (json_is_object(frames)) {
        ok = read_frames(sheet, frames, json_object_get(root, "metadata"), error) ||
             error_wrap(error, "%s", path);
    } else if (json_object_get(root, "maxParticles")) {
        sheet->unread = UNREAD_EFFECT;
    } else if (json_object_get(root, "animations")) {
        sheet->unread = UNREAD_ANIMATION;
    } else if (frames || json_object_get(root, "images") || json_object_get(root, "itemWidth")) {
        sheet->unread = UNREAD_SHEET;
    }
    json_decref(root);
    return ok;
}
