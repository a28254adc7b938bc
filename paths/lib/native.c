#include <string.h>

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/panel.h"
#include "paths/lib/formats.h"
#include "paths/lib/keywords.h"

typedef struct NativeReading {
    PathSet *set;
    Path *path;
    unsigned keywords_seen; /* in this path, as bits */
    bool versioned;
} NativeReading;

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

static bool read_amount(char **cursor, const char *what, float low, float high, float *out,
                        Error *error)
{
    const char *word = text_next_word(cursor);
    return word ? number_read_float(word, low, high, out, error) || error_wrap(error, "%s", what)
                : error_set(error, "'%s' needs a number", what);
}

static bool read_node_part(PathNode *node, size_t part, char **rest, Error *error)
{
    const char *name = NODE_PARTS[part];
    switch (part) {
    case NODE_IN:
    case NODE_OUT:
        return read_point(rest, name, part == NODE_IN ? &node->in : &node->out, error);
    case NODE_SPEED:
        return read_amount(rest, name, PATH_LEAST_SPEED, PATH_GREATEST_SPEED, &node->speed, error);
    case NODE_PAUSE:
        return read_amount(rest, name, 0, PATH_PAUSE_LIMIT, &node->pause, error);
    default:
        node->joint = (Joint)(part - NODE_JOINT);
        return true;
    }
}

static bool read_node(Path *path, char *rest, unsigned line, Error *error)
{
    PathNode node = {.speed = 1, .line = line};
    if (!read_point(&rest, "node", &node.at, error)) {
        return false;
    }
    /* A handle that is not given lies on its node. */
    node.in = node.out = node.at;
    /* The joints share one flag, since a node has only one. */
    bool given[NODE_JOINT + 1] = {false};
    for (const char *word; (word = text_next_word(&rest));) {
        size_t part = 0;
        if (!text_choose(word, NODE_PARTS, COUNT_OF(NODE_PARTS), &part, error)) {
            return false;
        }
        bool *seen = &given[part < NODE_JOINT ? part : NODE_JOINT];
        if (*seen) {
            return part < NODE_JOINT ? error_set(error, "'%s' is given twice", NODE_PARTS[part])
                                     : error_set(error, "a node has only one joint");
        }
        *seen = true;
        if (!read_node_part(&node, part, &rest, error)) {
            return false;
        }
    }
    /* A joint that is not given is the one that the handles show. */
    node.joint = given[NODE_JOINT] ? node.joint : path_node(node.at, node.in, node.out).joint;
    return path_add_node(path, node, error);
}

static bool read_kinds(Path *path, char *rest, Error *error)
{
    for (const char *word; (word = text_next_word(&rest));) {
        /* The comma would become part of a kind, which no fish would then match. */
        if (strchr(word, ',') || strstr(word, "，")) {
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

bool path_read_detail(Path *path, unsigned keyword, char *rest, unsigned line, Error *error)
{
    switch (keyword) {
    case KINDS:
        return read_kinds(path, rest, error);
    case SEATS:
        return read_seats(path, rest, error);
    case SECONDS:
        return number_read_float(rest, PATH_LEAST_SECONDS, PATH_SECONDS_LIMIT, &path->seconds,
                                 error) ||
               error_wrap(error, "seconds");
    case WEIGHT:
        return number_read_float(rest, 0, PATH_WEIGHT_LIMIT, &path->weight, error) ||
               error_wrap(error, "weight");
    default:
        return read_node(path, rest, line, error);
    }
}

static bool read_detail(NativeReading *reading, Keyword keyword, char *rest, unsigned line,
                        Error *error)
{
    Path *path = reading->path;
    if (!path) {
        return error_set(error, "'%s' needs a 'path NAME' line before it", KEYWORDS[keyword]);
    }
    if (keyword != NODE && reading->keywords_seen & 1U << keyword) {
        return error_set(error, "'%s' is given twice for path '%s'", KEYWORDS[keyword], path->name);
    }
    reading->keywords_seen |= 1U << keyword;
    return path_read_detail(path, keyword, rest, line, error);
}

static bool read_line(NativeReading *reading, char *line, unsigned number, Error *error)
{
    if (!text_strip_comment(line, "#", error)) {
        return false;
    }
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
        reading->versioned = true;
        return read_version(rest, error);
    }
    if (keyword != PATH) {
        return read_detail(reading, (Keyword)keyword, rest, number, error);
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
    NativeReading reading = {.set = set};
    for (char *line; (line = text_next_line(text));) {
        if (!read_line(&reading, line, text->line, error)) {
            return false;
        }
    }
    /* A file of no paths is allowed only if it says what it is. */
    return reading.path || reading.versioned || error_set(error, "there is no path in this file");
}
