/* A level, and the keys of its JSON file. */
#pragma once

#include "app/games/bubbles/board.h"
#include "app/games/shared/schema.h"

enum { LEVEL_NAME_SIZE = 64, THEME_COUNT = 3 };

typedef enum Goal { GOAL_CLEAR, GOAL_SHOTS, GOAL_SCORE, GOAL_NONE } Goal;

typedef struct BubblesLevel {
    char name[LEVEL_NAME_SIZE]; /* of its file, with no folder or ending */
    char title[LEVEL_NAME_SIZE];
    uint32_t theme; /* from 1; the file calls it "world" */
    Board board;
    Palette palette;   /* of the rows that push in, if the board is empty or has no goal */
    uint32_t patience; /* shots without a pop, for each new row */
    uint32_t goal;     /* a Goal */
    uint32_t target;   /* shots or points */
} BubblesLevel;

/* The keys of its file. */
extern const DataField LEVEL_FIELDS[];
