#include <string.h>

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/panel.h"
#include "paths/lib/formats.h"

enum { NATIVE_VERSION = 1 };

typedef enum Keyword { VERSION, PATH, KINDS, SEATS, SECONDS, WEIGHT, NODE } Keyword;

static const char *const KEYWORDS[] = {"version", "path",   "kinds", "seats",
                                       "seconds", "weight", "node"};

typedef struct Reading {
    PathSet *set;
    Path *path;
    unsigned keywords_seen; /* in this path, as bits */
} Reading;

static bool read_point(char **cursor, const char *what, Vec2 *point, Error *error)
{
    const float limit = PATH_COORDINATE_LIMIT;
    float *coordinates[] = {&point->x, &point->y};
    for (size_t i = 0; i < COUNT_OF(coordinates); i++) {
        const char *word = text_next_word(cursor);
        if (!word) {
            return error_set(error, "'%s' needs two numbers, x and y", what);
        }
        if (!number_read_float(word, -limit, limit, coordinates[i], error)) {
            return false;
        }
    }
    return true;
}

static bool read_node(Path *path, char *rest, Error *error)
{
    static const char *const names[] = {"in", "out"};
    PathNode node;
    if (!read_point(&rest, "node", &node.at, error)) {
        return false;
    }
    node.in = node.out = node.at;
    Vec2 *handles[] = {&node.in, &node.out};
    for (const char *word; (word = text_next_word(&rest));) {
        size_t which = 0;
        if (!text_choose(word, names, COUNT_OF(names), &which, error)) {
            return false;
        }
        if (!handles[which]) {
            return error_set(error, "'%s' is given twice", names[which]);
        }
        if (!read_point(&rest, names[which], handles[which], error)) {
            return false;
        }
        handles[which] = NULL;
    }
    return path_add_node(path, node, error);
}

static bool read_kinds(Path *path, char *rest, Error *error)
{
    for (const char *word; (word = text_next_word(&rest));) {
        if (strchr(word, ',')) {
            return error_set(error, "put spaces between kinds, not commas");
        }
        if (!path_add_kind(path, word, error)) {
            return false;
        }
    }
    return true;
}

static bool read_seats(Path *path, char *rest, Error *error)
{
    for (const char *word; (word = text_next_word(&rest));) {
        uint32_t seat = 0;
        if (!number_read_u32(word, 1, SEAT_LIMIT, &seat, error)) {
            return error_wrap(error, "seats");
        }
        path->seats |= (uint16_t)(1U << (seat - 1));
    }
    return true;
}

static bool read_version(const char *word, Error *error)
{
    uint32_t version = 0;
    return number_read_u32(word, NATIVE_VERSION, NATIVE_VERSION, &version, NULL) ||
           error_set(error, "version '%.20s' is not known; this program reads version %d", word,
                     NATIVE_VERSION);
}

static bool read_detail(Reading *reading, Keyword keyword, char *rest, Error *error)
{
    Path *path = reading->path;
    if (!path) {
        return error_set(error, "'%s' needs a 'path NAME' line before it", KEYWORDS[keyword]);
    }
    if (keyword != NODE && reading->keywords_seen & 1U << keyword) {
        return error_set(error, "'%s' is given twice for path '%s'", KEYWORDS[keyword], path->name);
    }
    reading->keywords_seen |= 1U << keyword;
    switch (keyword) {
    case KINDS:
        return read_kinds(path, rest, error);
    case SEATS:
        return read_seats(path, rest, error);
    case SECONDS:
        return number_read_float(rest, 0.01F, PATH_SECONDS_LIMIT, &path->seconds, error) ||
               error_wrap(error, "seconds");
    case WEIGHT:
        return number_read_float(rest, 0, 1000, &path->weight, error) ||
               error_wrap(error, "weight");
    default:
        return read_node(path, rest, error);
    }
}

static bool read_line(Reading *reading, char *line, unsigned number, Error *error)
{
    text_cut_comment(line, "#");
    const char *word = text_next_word(&line);
    size_t keyword = 0;
    if (!word) {
        return true;
    }
    if (!text_choose(word, KEYWORDS, COUNT_OF(KEYWORDS), &keyword, error)) {
        return false;
    }
    char *rest = text_trim(line);
    if (keyword == VERSION) {
        return read_version(rest, error);
    }
    if (keyword != PATH) {
        return read_detail(reading, (Keyword)keyword, rest, error);
    }
    reading->keywords_seen = 0;
    reading->path = path_set_add(reading->set, rest, error);
    if (reading->path) {
        reading->path->line = number;
    }
    return reading->path != NULL;
}

bool path_read_native(PathSet *set, Text *text, Error *error)
{
    Reading reading = {.set = set};
    for (char *line; (line = text_next_line(text));) {
        if (!read_line(&reading, line, text->line, error)) {
            return false;
        }
    }
    return true;
}
