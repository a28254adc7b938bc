/* The numeric format of Gao and Huang's fishing game: four header numbers, then six a node. */
#include <stdio.h>
#include <string.h>

#include "common/base/number.h"
#include "common/base/panel.h"
#include "paths/lib/formats.h"

enum { KIND, SEATS, UPDATES, UPDATE_RATE, HEADER_NUMBERS };
enum { NODE_NUMBERS = 6 };

typedef struct NumericReading {
    Path *path;
    size_t count; /* of numbers so far */
    double updates;
    float node[NODE_NUMBERS];
} NumericReading;

static bool read_kind(Path *path, const char *word, Error *error)
{
    uint32_t kind = 0;
    if (!number_read_u32(word, 0, UINT32_MAX, &kind, error)) {
        return error_wrap(error, "the kind of fish");
    }
    /* Kinds are names everywhere else, so the number becomes one. */
    char name[PATH_KIND_SIZE];
    snprintf(name, sizeof name, "%u", kind);
    return path_add_kind(path, name, error);
}

static bool read_seats(Path *path, const char *word, Error *error)
{
    if (word[strspn(word, "0123456789")] != '\0') {
        return error_set(error, "the seats: '%.60s' is not a row of digits, one a seat", word);
    }
    for (; *word; word++) {
        /* The digit 0 is the tenth seat. */
        int seat = *word == '0' ? SEAT_LIMIT : *word - '0';
        path->seats |= (uint16_t)(1U << (seat - 1));
    }
    return true;
}

static bool read_update_rate(NumericReading *reading, const char *word, Error *error)
{
    double rate = 0;
    if (!number_read(word, 0.001, 1e6, &rate, error)) {
        return error_wrap(error, "the updates a second");
    }
    if (reading->updates / rate > PATH_SECONDS_LIMIT) {
        return error_set(error, "%g updates at %g a second is more than %d seconds",
                         reading->updates, rate, PATH_SECONDS_LIMIT);
    }
    reading->path->seconds = (float)(reading->updates / rate);
    return reading->path->seconds >= PATH_LEAST_SECONDS ||
           error_set(error, "%g updates at %g a second is less than %g seconds", reading->updates,
                     rate, PATH_LEAST_SECONDS);
}

static bool read_coordinate(NumericReading *reading, size_t index, const char *word, Error *error)
{
    const float limit = PATH_COORDINATE_LIMIT;
    float *numbers = reading->node;
    if (!number_read_float(word, -limit, limit, &numbers[index], error)) {
        return false;
    }
    /* The node is added with its sixth number. */
    const PathNode node = path_node((Vec2){numbers[0], numbers[1]}, (Vec2){numbers[2], numbers[3]},
                                    (Vec2){numbers[4], numbers[5]});
    return index + 1 < NODE_NUMBERS || path_add_node(reading->path, node, error);
}

static bool read_number(NumericReading *reading, const char *word, Error *error)
{
    size_t index = reading->count++;
    switch (index) {
    case KIND:
        return read_kind(reading->path, word, error);
    case SEATS:
        return read_seats(reading->path, word, error);
    case UPDATES:
        return number_read(word, 1, 1e9, &reading->updates, error) ||
               error_wrap(error, "the updates from start to end");
    case UPDATE_RATE:
        return read_update_rate(reading, word, error);
    default:
        return read_coordinate(reading, (index - HEADER_NUMBERS) % NODE_NUMBERS, word, error);
    }
}

bool path_read_numeric(PathSet *set, const char *name, Text *text, Error *error)
{
    NumericReading reading = {.path = path_set_add(set, name, error)};
    if (!reading.path) {
        return false;
    }
    reading.path->line = 1;
    for (char *line; (line = text_next_line(text));) {
        text_cut_comment(line, "//");
        if (!text_strip_comment(line, "#", error)) {
            return false;
        }
        text_fold(line);
        for (const char *word; (word = text_next_word(&line));) {
            if (!read_number(&reading, word, error)) {
                return false;
            }
        }
    }
    if (reading.count < HEADER_NUMBERS) {
        return error_set(error, "the file ends after %zu of the header's %d numbers", reading.count,
                         HEADER_NUMBERS);
    }
    size_t left_over = (reading.count - HEADER_NUMBERS) % NODE_NUMBERS;
    return left_over == 0 || error_set(error, "node %zu has only %zu of its %d numbers",
                                       reading.path->node_count + 1, left_over, NODE_NUMBERS);
}
