#include "app/games/bubbles/level.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "app/games/bubbles/trajectory.h"
#include "app/games/shared/data_json.h"
#include "common/base/text.h"

static const char LETTERS[BUBBLE_KINDS + 1] = ".RYGBPW*@#";
static const char *const COLOURS[] = {"red", "yellow", "green", "blue", "purple", "white"};
static const char *const CEILINGS[] = {"hold", "bounce", NULL};
static const char *const GOALS[] = {"clear", "shots", "score", NULL};

static bool read_target(const json_t *target, void *item, JsonBlame *blame, Error *error)
{
    (void)blame;
    BubblesLevel *level = item;
    if (level->goal == GOAL_CLEAR) {
        return !target || error_set(error, "the goal 'clear' has none");
    }
    const uint32_t most = level->goal == GOAL_SHOTS ? SHOTS_TARGET_LIMIT : SCORE_TARGET_LIMIT;
    return data_json_count(target, 1, most, &level->target, error);
}

static bool read_colours(const json_t *colours, void *item, JsonBlame *blame, Error *error)
{
    (void)blame;
    BubblesLevel *level = item;
    for (size_t i = 0; i < json_array_size(colours); i++) {
        const char *name = json_string_value(json_array_get(colours, i));
        size_t index = 0;
        if (!text_choose(name ? name : "", COLOURS, COLOUR_COUNT, &index, error)) {
            return false;
        }
        level->palette |= (Palette)(2U << index); /* colours count from 1 */
    }
    return level->palette != 0 || error_set(error, "needs a list of colours");
}

/* Cells across and rows down, in which the middle of the top left cell is 0, 0. */
Vec2 level_to_board(Vec2 cells)
{
    return (Vec2){(1 + 2 * cells.x) * BUBBLE_RADIUS, BUBBLE_RADIUS + cells.y * ROW_PITCH};
}

Vec2 level_from_board(Vec2 at)
{
    return (Vec2){(at.x / BUBBLE_RADIUS - 1) / 2, (at.y - BUBBLE_RADIUS) / ROW_PITCH};
}

static bool read_point(const json_t *across, const json_t *down, Vec2 *point)
{
    const double x = json_number_value(across);
    const double y = json_number_value(down);
    if (!json_is_number(across) || !json_is_number(down) || x < -0.5 || x > BOARD_COLUMNS - 0.5 ||
        y < 1 || y > BOARD_ROWS - 1) {
        return false;
    }
    *point = level_to_board((Vec2){(float)x, (float)y});
    return true;
}

static bool read_bumpers(const json_t *bumpers, void *item, JsonBlame *blame, Error *error)
{
    (void)blame;
    Board *board = &((BubblesLevel *)item)->board;
    if (!json_is_array(bumpers) || json_array_size(bumpers) > BUMPER_LIMIT) {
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
        /* A bumper with no length would have no direction to bounce a shot by. */
        if (vec2_length(vec2_subtract(bumper->to, bumper->from)) < BUBBLE_RADIUS) {
            return error_set(error, "number %zu is shorter than half a cell", i + 1);
        }
    }
    return true;
}

/* The deal, and then each shot's aim, which is negative after a swap. */
static bool read_proof(const json_t *numbers, void *item, JsonBlame *blame, Error *error)
{
    (void)blame;
    Proof *proof = &((BubblesLevel *)item)->proof;
    bool ok = json_array_size(numbers) <= 1 + PROOF_SHOT_LIMIT &&
              data_json_count(json_array_get(numbers, 0), 0, UINT16_MAX, &proof->deal, NULL);
    for (size_t i = 1; ok && i < json_array_size(numbers); i++) {
        const double number = json_number_value(json_array_get(numbers, i));
        ok = fabs(number) >= AIM_LEAST && fabs(number) <= AIM_MOST;
        if (ok) {
            proof->shots[proof->count++] = (ShotPlan){(int16_t)fabs(number), number < 0};
        }
    }
    return ok || error_set(error, "is not as the studio wrote it; leave the key out");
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
        /* A letter's place in LETTERS is its Bubble. */
        const char *found = letter < 0x80 ? strchr(LETTERS, (int)letter) : NULL;
        if (letter == ' ') {
            continue;
        }
        if (!found) {
            return error_set(error,
                             "'%.*s' is an unknown colour; there are R Y G B P W, * @ # and .",
                             (int)(text - start), start);
        }
        /* Cells beyond the row are only counted, so that the error can say how many there are. */
        const BoardCell cell = board_cell(&level->board, row, width++);
        if (cell != NO_CELL && !place_bubble(level, cell, (Bubble)(found - LETTERS), error)) {
            return false;
        }
    }
    const int wanted = board_row_width(&level->board, row);
    return width == wanted || error_set(error, "has %d cells, and needs %d", width, wanted);
}

static bool read_cells(const json_t *rows, void *item, JsonBlame *blame, Error *error)
{
    for (size_t i = 0; i < json_array_size(rows); i++) {
        if (++blame->row > BOARD_ROWS) {
            return error_set(error, "a board has only %d rows", BOARD_ROWS);
        }
        if (!read_row(item, (int)i, json_string_value(json_array_get(rows, i)), error)) {
            return false;
        }
    }
    return true;
}

bool level_check_board(const Board *board, unsigned *row, Error *error)
{
    /* Such a bubble would fall at the first pop, wherever that was. */
    const BoardCells loose = board_loose(board);
    if (loose.count > 0) {
        *row = (unsigned)cell_row(loose.items[0]) + 1;
        return error_set(error, "bubble %d hangs from nothing", loose.items[0] % BOARD_COLUMNS + 1);
    }
    *row = 0;
    return board_palette(board) != 0 ||
           error_set(error, "needs a list of rows, with at least one bubble of a colour");
}

static bool read_rows(const json_t *rows, void *item, JsonBlame *blame, Error *error)
{
    return read_cells(rows, item, blame, error) &&
           level_check_board(&((BubblesLevel *)item)->board, &blame->row, error);
}

/* The goal comes before its target, and the colours and bumpers before the rows that must suit
 * them. */
const DataField LEVEL_FIELDS[] = {
    FIELD(BubblesLevel, name, .kind = FIELD_TITLE, .high = LEVEL_NAME_SIZE - 1),
    FIELD(BubblesLevel, title, AS_TEXT(LEVEL_NAME_SIZE),
          .help = "Its title in English. The translation has the key `bubbles.level.NAME`, where "
                  "NAME is the file's, without its number."),
    {"world", offsetof(BubblesLevel, theme), AS_COUNT(1, THEME_COUNT),
     .help = "The backdrop and music: 1 is the lantern town, 2 the bamboo peaks and 3 the moon "
             "palace."},
    FIELD(BubblesLevel, patience, AS_COUNT(LEAST_LANTERNS, LANTERNS_LIMIT),
          .help = "The lanterns, before the difficulty adds its own."),
    {"ceiling", offsetof(BubblesLevel, board.springy), AS_CHOICE(CEILINGS), .initial = "hold",
     .help = "What the ceiling does with a shot."},
    FIELD(BubblesLevel, goal, AS_CHOICE(GOALS),
          .help = "To clear the board, to clear it within `target` shots, or to score `target` on "
                  "a board that refills."),
    FIELD(BubblesLevel, target, AS_JSON(read_target, "1 to 999 shots, or a score of 1 to 999999"),
          .help = "The goals `shots` and `score` need it, and `clear` must not have it."),
    {"colours", offsetof(BubblesLevel, palette),
     AS_JSON(read_colours, "a list of `red`, `yellow`, `green`, `blue`, `purple` and `white`"),
     .help = "The colours that it may use."},
    {"bumpers", offsetof(BubblesLevel, board),
     AS_JSON(read_bumpers, "a list of up to 6 of `[x, y, x, y]`"), .optional = true,
     .help = "The two ends of each, in cells across (-0.5 to 7.5) and rows down (1 to 11) from the "
             "middle of the top left cell. A bumper is at least half a cell long."},
    FIELD(BubblesLevel, proof, AS_JSON(read_proof, "a list of numbers"), .optional = true,
          .help = "A game that wins it, which the studio writes. It only saves the solver's time."),
    {"rows", offsetof(BubblesLevel, board), AS_JSON(read_rows, "a list of 1 to 12 strings"),
     .help = "The rows from the top, of 8 and 7 cells in turn. `R Y G B P W` are the colours, `*` "
             "is a bomb, `@` a rainbow, `#` a freeze and `.` nothing. Spaces are ignored."},
    {0},
};

int level_compare_names(const char *one, const char *other)
{
    const unsigned long first = strtoul(one, NULL, 10);
    const unsigned long second = strtoul(other, NULL, 10);
    return first == second ? strcmp(one, other) : (first > second) - (first < second);
}

bool level_read_draft(BubblesLevel *level, const char *name, Bytes content, Error *error)
{
    DataField fields[COUNT_OF(LEVEL_FIELDS)];
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        fields[i] = LEVEL_FIELDS[i];
        if (fields[i].read_json == read_rows) {
            fields[i].read_json = read_cells;
        }
    }
    *level = (BubblesLevel){0};
    return data_read_json(&(DataReader){.rules_version = 1}, fields, name, content, level, error);
}

static void write_bumpers(const Board *board, Buffer *out)
{
    for (uint8_t i = 0; i < board->bumper_count; i++) {
        const Vec2 from = level_from_board(board->bumpers[i].from);
        const Vec2 to = level_from_board(board->bumpers[i].to);
        /* Five digits hide the rounding of the way there and back. */
        buffer_print(out, "%s[%.5g, %.5g, %.5g, %.5g]", i == 0 ? "  \"bumpers\": [" : ", ", from.x,
                     from.y, to.x, to.y);
    }
    buffer_print(out, "%s", board->bumper_count > 0 ? "],\n" : "");
}

static void write_rows(const Board *board, Buffer *out)
{
    buffer_print(out, "  \"rows\": [");
    for (int row = 0; row < board_depth(board); row++) {
        const char *inset = board_row_width(board, row) < BOARD_COLUMNS ? " " : "";
        buffer_print(out, "%s\n    \"%s", row > 0 ? "," : "", inset);
        for (int column = 0; column < board_row_width(board, row); column++) {
            buffer_print(out, "%s%c", column > 0 ? " " : "",
                         LETTERS[board->bubbles[board_cell(board, row, column)]]);
        }
        buffer_print(out, "%s\"", inset);
    }
    buffer_print(out, "\n  ]");
}

static void write_dropped_keys(const BubblesLevel *level, Buffer *out)
{
    const char *const keys[] = {level->goal == GOAL_CLEAR ? "target" : NULL,
                                level->board.springy ? NULL : "ceiling",
                                level->board.bumper_count > 0 ? NULL : "bumpers"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i]) {
            buffer_print(out, "  \"%s\": null,\n", keys[i]);
        }
    }
}

void level_write(const BubblesLevel *level, bool is_layered, Buffer *out)
{
    json_t *title = json_string(level->title);
    char *quoted = json_dumps(title, JSON_ENCODE_ANY);
    buffer_print(out, "{\n  \"version\": 1,\n  \"title\": %s,\n  \"world\": %u,\n  \"colours\": [",
                 quoted ? quoted : "\"\"", level->theme);
    free(quoted);
    json_decref(title);
    const char *comma = "";
    for (Bubble colour = 1; colour <= COLOUR_COUNT; colour++) {
        if (level->palette >> colour & 1) {
            buffer_print(out, "%s\"%s\"", comma, COLOURS[colour - 1]);
            comma = ", ";
        }
    }
    buffer_print(out, "],\n  \"patience\": %u,\n  \"goal\": \"%s\",\n", level->patience,
                 GOALS[level->goal]);
    if (level->goal != GOAL_CLEAR) {
        buffer_print(out, "  \"target\": %u,\n", level->target);
    }
    if (level->board.springy) {
        buffer_print(out, "  \"ceiling\": \"bounce\",\n");
    }
    write_bumpers(&level->board, out);
    if (is_layered) {
        write_dropped_keys(level, out);
    }
    write_rows(&level->board, out);
    const Proof *proof = &level->proof;
    if (proof->count > 0) {
        buffer_print(out, ",\n  \"proof\": [%u", proof->deal);
        for (const ShotPlan *shot = proof->shots; shot < proof->shots + proof->count; shot++) {
            buffer_print(out, ", %d", shot->swap ? -shot->aim : shot->aim);
        }
        buffer_print(out, "]");
    }
    buffer_print(out, "\n}\n");
}
