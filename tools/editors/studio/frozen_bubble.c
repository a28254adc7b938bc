#include "tools/editors/studio/frozen_bubble.h"

#include "common/base/memory.h"
#include "common/base/text.h"

enum { THEIR_COLOURS = 8, THEIR_ROWS = 10, BLACK = COLOUR_COUNT + 1, ORANGE };

/* Theirs are black, white, blue, green, yellow, purple, red and orange. While a board is being
 * read, the two that we lack stand on it as the kinds after our colours. */
static const Bubble OURS[THEIR_COLOURS] = {BLACK, 6, 4, 3, 2, 5, 1, ORANGE};

static bool read_row(Board *board, int row, const char *line, Error *error)
{
    int width = 0;
    while (*line) {
        const char *start = line;
        const uint32_t sign = text_next_sign(&line);
        if (sign == ' ') {
            continue;
        }
        if (sign != '-' && (sign < '0' || sign >= '0' + THEIR_COLOURS)) {
            return error_set(error, "'%.*s' is no cell of Frozen Bubble, which has 0 to 7 and -",
                             (int)(line - start), start);
        }
        const BoardCell cell = board_cell(board, row, width++);
        if (cell != NO_CELL && sign != '-') {
            board->bubbles[cell] = OURS[sign - '0'];
        }
    }
    return width == board_row_width(board, row) ||
           error_set(error, "row %d of the level has %d cells, and needs %d", row + 1, width,
                     board_row_width(board, row));
}

/* Gives those bubbles a colour that the board does not use, or else the one that they touch least,
 * so that its groups stay as they were. True in the second case. */
static bool recolour(Board *board, Bubble lacking)
{
    uint32_t costs[BUBBLE_KINDS] = {0};
    bool is_used = false;
    for (BoardCell cell = 0; cell < CELL_COUNT; cell++) {
        BoardCell around[NEIGHBOUR_LIMIT];
        const int count =
            board->bubbles[cell] == lacking ? board_neighbours(board, cell, around) : 0;
        for (int i = 0; i < count; i++) {
            costs[board->bubbles[around[i]]] += CELL_COUNT;
        }
        costs[board->bubbles[cell]]++;
        is_used |= count > 0;
    }
    Bubble best = 1;
    for (Bubble colour = 2; colour <= COLOUR_COUNT; colour++) {
        best = costs[colour] < costs[best] ? colour : best;
    }
    for (BoardCell cell = 0; cell < CELL_COUNT; cell++) {
        board->bubbles[cell] = board->bubbles[cell] == lacking ? best : board->bubbles[cell];
    }
    return is_used && costs[best] > 0;
}

static void add_board(FrozenBoards *boards, Board board)
{
    if (board_count(&board) == 0) {
        boards->blank++;
        return;
    }
    const bool has_merged_black = recolour(&board, BLACK);
    boards->merged += recolour(&board, ORANGE) || has_merged_black;
    boards->items =
        memory_reserve(boards->items, &boards->capacity, boards->count + 1, sizeof board);
    boards->items[boards->count++] = board;
}

static bool read_lines(FrozenBoards *boards, Text *text, Error *error)
{
    Board board = {0};
    int rows = 0;
    for (char *line; (line = text_next_line(text));) {
        if (!text_check(line, error)) {
            return false;
        }
        if (*line && rows == THEIR_ROWS) {
            return error_set(error, "a level has %d rows, and then an empty line", THEIR_ROWS);
        }
        if (*line && !read_row(&board, rows++, line, error)) {
            return false;
        }
        if (!*line && rows > 0) {
            add_board(boards, board);
            board = (Board){0};
            rows = 0;
        }
    }
    if (rows > 0) {
        add_board(boards, board);
    }
    return true;
}

bool frozen_bubble_read(FrozenBoards *boards, const char *name, Bytes content, Error *error)
{
    Text text;
    if (!text_decode(&text, name, content, error)) {
        return false;
    }
    const size_t before = boards->count;
    const bool ok = read_lines(boards, &text, error);
    if (!ok) {
        error_prepend(error, "%s:%u", name, text.line);
    }
    text_free(&text);
    return ok && (boards->count > before || error_set(error, "%s: it holds no level", name));
}
