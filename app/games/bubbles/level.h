/* A level, and its JSON file. docs/bubbles.md has the format. */
#pragma once

#include "app/games/bubbles/board.h"
#include "common/base/bytes.h"
#include "common/base/error.h"

enum { LEVEL_NAME_SIZE = 64, THEME_COUNT = 3 };

typedef enum Goal { GOAL_CLEAR, GOAL_SHOTS, GOAL_SCORE, GOAL_NONE } Goal;

typedef struct BubblesLevel {
    char name[LEVEL_NAME_SIZE]; /* of its file, with no folder or ending */
    char title[LEVEL_NAME_SIZE];
    uint32_t theme; /* from 0 */
    Board board;
    Palette palette;   /* of the rows that push in, if the board is empty or has no goal */
    uint32_t patience; /* shots without a pop, for each new row */
    Goal goal;
    uint32_t target; /* shots or points */
} BubblesLevel;

/* An error starts with `name` and a line, and names the row or the key. */
bool level_read(BubblesLevel *level, const char *name, Bytes content, Error *error);
