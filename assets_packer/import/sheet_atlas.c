/* The atlases of libGDX and Spine, old and new. A page's name follows an empty line, any other name
 * is a region's, and each has lines of "key: values" after it. Offsets are from the bottom left,
 * and regions are turned anticlockwise. */
#include <string.h>

#include "assets_packer/import/names.h"
#include "assets_packer/import/sheet_formats.h"
#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"

enum { X, Y, WIDTH, HEIGHT, LEFT, BOTTOM, FRAME_WIDTH, FRAME_HEIGHT, INDEX, DEGREES, NUMBER_COUNT };
enum { NUMBER_LIMIT = 1 << 24 };

static const struct {
    const char *key;
    size_t first;
    size_t count;
} FIELDS[] = {{"xy", X, 2},        {"size", WIDTH, 2},       {"bounds", X, 4},
              {"offset", LEFT, 2}, {"orig", FRAME_WIDTH, 2}, {"offsets", LEFT, 4},
              {"index", INDEX, 1}, {"rotate", DEGREES, 1}};

typedef struct AtlasReader {
    SpriteSheet *sheet;
    bool is_premultiplied; /* the page */
    const char *region;    /* its name; NULL while a page's own lines are read */
    unsigned region_line;
    double numbers[NUMBER_COUNT];
} AtlasReader;

static bool read_field(AtlasReader *reader, const char *key, char *values, Error *error)
{
    bool is_on = false;
    if (!reader->region) {
        return !text_is(key, "pma") || number_read_switch(values, &reader->is_premultiplied, error);
    }
    if (text_is(key, "rotate") && number_read_switch(values, &is_on, NULL)) {
        reader->numbers[DEGREES] = is_on ? 90 : 0;
        return true;
    }
    for (size_t field = 0; field < COUNT_OF(FIELDS); field++) {
        for (size_t i = 0; text_is(key, FIELDS[field].key) && i < FIELDS[field].count; i++) {
            char *word = strsep(&values, ",");
            if (!word) {
                return error_set(error, "needs %zu numbers", FIELDS[field].count);
            }
            if (!number_read(text_trim(word), -NUMBER_LIMIT, NUMBER_LIMIT,
                             &reader->numbers[FIELDS[field].first + i], error)) {
                return false;
            }
        }
    }
    return true;
}

static bool add_region(const AtlasReader *reader, Error *error)
{
    const double *n = reader->numbers;
    const int degrees = (int)n[DEGREES];
    if (n[X] < 0 || n[WIDTH] < 0) {
        return error_set(error, "it needs 'bounds', or 'xy' and 'size'");
    }
    if (degrees % 90 != 0) {
        return error_set(error, "it is turned by %d degrees; pack it with right angles", degrees);
    }
    Name name;
    const bool is_named = n[INDEX] < 0
                              ? name_make(&name, error, "%s", reader->region)
                              : name_make(&name, error, "%s_%.0f", reader->region, n[INDEX]);
    SheetFrame *frame = is_named ? sheet_add_frame(reader->sheet, name.text, error) : NULL;
    if (!frame) {
        return false;
    }
    frame->cell.turns = (uint8_t)(-degrees / 90 & 3);
    frame->cell.is_premultiplied = reader->is_premultiplied;
    const double width = n[FRAME_WIDTH] > 0 ? n[FRAME_WIDTH] : n[WIDTH];
    const double height = n[FRAME_HEIGHT] > 0 ? n[FRAME_HEIGHT] : n[HEIGHT];
    const SheetBoxes boxes = {
        n[X], n[Y], n[WIDTH], n[HEIGHT], n[LEFT], height - n[HEIGHT] - n[BOTTOM], width, height};
    return sheet_set_boxes(&frame->cell, boxes, error);
}

static bool end_region(AtlasReader *reader, Text *text, Error *error)
{
    if (reader->region && !add_region(reader, error)) {
        text->line = reader->region_line;
        return error_wrap(error, "the region '%.200s'", reader->region);
    }
    reader->region = NULL;
    return true;
}

static bool read_lines(AtlasReader *reader, Text *text, Error *error)
{
    bool wants_page = true;
    for (char *line; (line = text_next_line(text));) {
        char *values = line;
        const char *key = text_check(line, error) ? text_trim(strsep(&values, ":")) : NULL;
        if (!key) {
            return false;
        }
        if (values) {
            if (!read_field(reader, key, text_trim(values), error)) {
                return error_wrap(error, "%.60s", key);
            }
        } else if (!end_region(reader, text, error)) {
            return false;
        } else if (!*key) {
            wants_page = true;
        } else if (wants_page) {
            sheet_add_image(reader->sheet, key);
            reader->is_premultiplied = wants_page = false;
        } else {
            *reader = (AtlasReader){reader->sheet,
                                    reader->is_premultiplied,
                                    key,
                                    text->line,
                                    {[X] = -1, [WIDTH] = -1, [INDEX] = -1}};
        }
    }
    return end_region(reader, text, error) &&
           (reader->sheet->frame_count > 0 ||
            error_set(error, "there is no region, as an atlas of libGDX or Spine has"));
}

bool sheet_read_atlas(SpriteSheet *sheet, const char *path, Bytes content, Error *error)
{
    Text text;
    if (!text_decode(&text, path, content, error)) {
        return false;
    }
    const bool ok = read_lines(&(AtlasReader){.sheet = sheet}, &text, error) ||
                    error_wrap(error, "%s:%u", path, text.line);
    text_free(&text);
    return ok;
}
