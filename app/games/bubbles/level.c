#include "app/games/bubbles/level.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

enum { LEVEL_VERSION = 1, LEVEL_SIZE_LIMIT = 1 << 16 };

static const char LETTERS[BUBBLE_KINDS + 1] = ".RYGBPW*@#";
static const char *const COLOURS[] = {"red", "yellow", "green", "blue", "purple", "white"};
static const char *const CEILINGS[] = {"hold", "bounce"};
static const char *const GOALS[] = {"clear", "shots", "score"};
static const char *const KEYS[] = {"version",  "title", "world",  "colours", "ceiling",
                                   "patience", "goal",  "target", "rows",    "bumpers"};

/* Jansson keeps no places, so an error's line is found again from its key and row. */
typedef struct Reading {
    const json_t *root;
    BubblesLevel *level;
    const char *key;
    int row; /* from 1; 0 for none */
} Reading;

static const json_t *visit(Reading *reading, const char *key)
{
    reading->key = key;
    reading->row = 0;
    return json_object_get(reading->root, key);
}

static unsigned line_of(const Reading *reading, const char *text)
{
    char quoted[64];
    snprintf(quoted, sizeof quoted, "\"%s\"", reading->key);
    const char *at = strstr(text, quoted);
    for (int quotes = 0; at && quotes < 2 * reading->row; quotes++) {
        at = strchr(at + 1, '"');
    }
    unsigned line = 1;
    for (const char *letter = text; at && letter < at; letter++) {
        line += *letter == '\n';
    }
    return line;
}

static bool read_count(const json_t *value, uint32_t least, uint32_t most, uint32_t *out,
                       Error *error)
{
    const double number = json_number_value(value);
    const bool fits = number >= least && number <= most && number == floor(number);
    *out = fits ? (uint32_t)number : 0;
    return fits || error_set(error, "needs a whole number from %u to %u", least, most);
}

static bool read_choice(const json_t *value, const char *const *names, size_t count, size_t *index,
                        Error *error)
{
    return text_choose(json_is_string(value) ? json_string_value(value) : "", names, count, index,
                       error);
}

static bool read_keys(Reading *reading, Error *error)
{
    uint32_t version = 0;
    if (!read_count(visit(reading, "version"), LEVEL_VERSION, LEVEL_VERSION, &version, NULL)) {
        return error_set(error, "must be the number %d", LEVEL_VERSION);
    }
    json_t *root = (json_t *)reading->root;
    for (void *at = json_object_iter(root); at; at = json_object_iter_next(root, at)) {
        size_t index = 0;
        reading->key = json_object_iter_key(at);
        if (!text_choose(reading->key, KEYS, COUNT_OF(KEYS), &index, error)) {
            return false;
        }
        if (strcmp(reading->key, KEYS[index]) != 0) {
            return error_set(error, "is written '%s'", KEYS[index]);
        }
    }
    return true;
}

static bool read_terms(Reading *reading, Error *error)
{
    BubblesLevel *level = reading->level;
    const char *title = json_string_value(visit(reading, "title"));
    if (!title || !title[0] ||
        snprintf(level->title, LEVEL_NAME_SIZE, "%s", title) >= LEVEL_NAME_SIZE) {
        return error_set(error, "needs text of 1 to %d bytes", LEVEL_NAME_SIZE - 1);
    }
    size_t springy = 0;
    size_t goal = 0;
    if (!read_count(visit(reading, "world"), 1, THEME_COUNT, &level->theme, error) ||
        !read_count(visit(reading, "patience"), 2, 99, &level->patience, error) ||
        (visit(reading, "ceiling") &&
         !read_choice(visit(reading, "ceiling"), CEILINGS, COUNT_OF(CEILINGS), &springy, error)) ||
        !read_choice(visit(reading, "goal"), GOALS, COUNT_OF(GOALS), &goal, error)) {
        return false;
    }
    level->theme--;
    level->board.springy = springy;
    level->goal = (Goal)goal;
    const json_t *target = visit(reading, "target");
    if (level->goal == GOAL_CLEAR) {
        return !target || error_set(error, "the goal 'clear' has none");
    }
    return read_count(target, 1, level->goal == GOAL_SHOTS ? 999 : 999999, &level->target, error);
}

static bool read_colours(Reading *reading, Error *error)
{
    const json_t *colours = visit(reading, "colours");
    for (size_t i = 0; i < json_array_size(colours); i++) {
        size_t index = 0;
        if (!read_choice(json_array_get(colours, i), COLOURS, COLOUR_COUNT, &index, error)) {
            return false;
        }
        reading->level->palette |= (Palette)(2U << index);
    }
    return reading->level->palette != 0 || error_set(error, "needs a list of colours");
}

/* Cells across and rows down, in which the middle of the top left cell is 0, 0. */
static bool read_point(const json_t *across, const json_t *down, Vec2 *point)
{
    const double x = json_number_value(across);
    const double y = json_number_value(down);
    if (!json_is_number(across) || !json_is_number(down) || x < -0.5 || x > BOARD_COLUMNS - 0.5 ||
        y < 1 || y > BOARD_ROWS - 1) {
        return false;
    }
    *point = (Vec2){(1 + 2 * (float)x) * BUBBLE_RADIUS, BUBBLE_RADIUS + (float)y * ROW_PITCH};
    return true;
}

static bool read_bumpers(Reading *reading, Error *error)
{
    const json_t *bumpers = visit(reading, "bumpers");
    Board *board = &reading->level->board;
    if (bumpers && (!json_is_array(bumpers) || json_array_size(bumpers) > BUMPER_LIMIT)) {
        return error_set(error, "needs a list of at most %d", BUMPER_LIMIT);
    }
    for (size_t i = 0; i < json_array_size(bumpers); i++) {
        const json_t *ends = json_array_get(bumpers, i);
        Bumper *bumper = &board->bumpers[board->bumper_count++];
        if (json_array_size(ends) != 4 ||
            !read_point(json_array_get(ends, 0), json_array_get(ends, 1), &bumper->from) ||
            !read_point(json_array_get(ends, 2), json_array_get(ends, 3), &bumper->to)) {
            return error_set(
                error, "number %zu needs [x, y, x, y], with x from -0.5 to 7.5 and y from 1 to 11",
                i + 1);
        }
        if (vec2_length(vec2_subtract(bumper->to, bumper->from)) < BUBBLE_RADIUS) {
            return error_set(error, "number %zu is shorter than half a cell", i + 1);
        }
    }
    return true;
}

static bool place_bubble(BubblesLevel *level, BoardCell cell, Bubble bubble, Error *error)
{
    if (bubble_is_colour(bubble) && !(level->palette >> bubble & 1)) {
        return error_set(error, "%s is not among the level's colours", COLOURS[bubble - 1]);
    }
    level->board.bubbles[cell] = bubble;
    return bubble == BUBBLE_NONE || !board_is_blocked(&level->board, cell) ||
           error_set(error, "bubble %d lies on a bumper", cell % BOARD_COLUMNS + 1);
}

static bool read_row(BubblesLevel *level, int row, const char *text, Error *error)
{
    if (!text) {
        return error_set(error, "needs text, such as \"R R Y Y . . B B\"");
    }
    int width = 0;
    while (*text) {
        const char *start = text;
        const uint32_t letter = text_next_sign(&text);
        const char *found = letter < 0x80 ? strchr(LETTERS, (int)letter) : NULL;
        if (letter == ' ') {
            continue;
        }
        if (!found) {
            return error_set(error,
                             "'%.*s' is an unknown colour; there are R Y G B P W, * @ # and .",
                             (int)(text - start), start);
        }
        const BoardCell cell = board_cell(&level->board, row, width++);
        if (cell != NO_CELL && !place_bubble(level, cell, (Bubble)(found - LETTERS), error)) {
            return false;
        }
    }
    const int wanted = board_row_width(&level->board, row);
    return width == wanted || error_set(error, "has %d cells, and needs %d", width, wanted);
}

static bool read_rows(Reading *reading, Error *error)
{
    const json_t *rows = visit(reading, "rows");
    const Board *board = &reading->level->board;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        if (++reading->row > BOARD_ROWS) {
            return error_set(error, "a board has only %d rows", BOARD_ROWS);
        }
        if (!read_row(reading->level, (int)i, json_string_value(json_array_get(rows, i)), error)) {
            return false;
        }
    }
    const BoardCells loose = board_loose(board);
    if (loose.count > 0) {
        reading->row = cell_row(loose.items[0]) + 1;
        return error_set(error, "bubble %d hangs from nothing", loose.items[0] % BOARD_COLUMNS + 1);
    }
    reading->row = 0;
    return board_palette(board) != 0 ||
           error_set(error, "needs a list of rows, with at least one bubble of a colour");
}

static bool parse(BubblesLevel *level, const char *name, const Buffer *text, Error *error)
{
    json_error_t fault;
    json_t *root = json_loads((const char *)text->data, JSON_REJECT_DUPLICATES, &fault);
    if (!root) {
        return error_set(error, "%s:%d: %s", name, fault.line, fault.text);
    }
    Reading reading = {.root = root, .level = level};
    const bool ok = read_keys(&reading, error) && read_terms(&reading, error) &&
                    read_colours(&reading, error) && read_bumpers(&reading, error) &&
                    read_rows(&reading, error);
    if (!ok) {
        const unsigned line = line_of(&reading, (const char *)text->data);
        if (reading.row > 0) {
            error_prepend(error, "%s:%u: row %d", name, line, reading.row);
        } else {
            error_prepend(error, "%s:%u: %s", name, line, reading.key);
        }
    }
    json_decref(root);
    return ok;
}

bool level_read(BubblesLevel *level, const char *name, Bytes content, Error *error)
{
    if (content.size > LEVEL_SIZE_LIMIT) {
        return error_set(error, "%s:1: a level may have at most %d bytes", name, LEVEL_SIZE_LIMIT);
    }
    Text text;
    if (!text_decode_json(&text, name, content, error)) {
        return false;
    }
    *level = (BubblesLevel){0};
    const char *file = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
    snprintf(level->name, sizeof level->name, "%.*s", (int)strcspn(file, "."), file);
    const bool ok = parse(level, name, &text.buffer, error);
    text_free(&text);
    return ok;
}
