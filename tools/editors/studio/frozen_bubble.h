/* Reads the level files of the game Frozen Bubble. Such a file holds boards of 8 and 7 cells a row,
 * with an empty line after each. A cell is a colour from 0 to 7, or '-'. */
#pragma once

#include "app/games/bubbles/board.h"
#include "common/base/buffer.h"

/* Zeroed, it is empty. */
typedef struct FrozenBoards {
    Board *items; /* for free() */
    size_t count;
    size_t capacity;
    size_t merged; /* boards that had more colours than ours */
    size_t blank;  /* boards with no bubble, which are left out */
} FrozenBoards;

/* Adds the file's boards. An error gives `name` and the line. */
bool frozen_bubble_read(FrozenBoards *boards, const char *name, Bytes content, Error *error);
