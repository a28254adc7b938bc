/* A level, and the keys of its JSON file. */
#pragma once

#include "app/games/bubbles/board.h"
#include "app/games/shared/schema.h"
#include "common/base/buffer.h"

#define LEVEL_FOLDER "data/levels/"

enum {
    LEVEL_NAME_SIZE = 64,
    THEME_COUNT = 3,
    LEAST_LANTERNS = 2,
    LANTERNS_LIMIT = 99,
    SHOTS_TARGET_LIMIT = 999,
    SCORE_TARGET_LIMIT = 999999,
    PROOF_SHOT_LIMIT = 120,
};

typedef struct ShotPlan {
    int16_t aim;
    bool swap;
} ShotPlan;

/* One game that wins a level. It saves the search for one, and is never taken on trust. */
typedef struct Proof {
    uint32_t deal;  /* the seed of the bubbles that are dealt */
    uint32_t count; /* 0 for none */
    ShotPlan shots[PROOF_SHOT_LIMIT];
} Proof;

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
    Proof proof;
} BubblesLevel;

/* The keys of its file. */
extern const DataField LEVEL_FIELDS[];

/* The order of play: by the number that a name begins with, and then as strcmp() has it. */
int level_compare_names(const char *one, const char *other);

/* For an editor: reads a file whose board may be half made. */
bool level_read_draft(BubblesLevel *level, const char *name, Bytes content, Error *error);

/* What that leaves unchecked. `*row` is the one to blame, from 1, or else 0. */
bool level_check_board(const Board *board, unsigned *row, Error *error);

/* Adds the text of its file. One that `is_layered` over another drops the keys that it lacks. */
void level_write(const BubblesLevel *level, bool is_layered, Buffer *out);

/* A bumper's end on the board, from the cells and rows that a file counts in; and back. */
Vec2 level_to_board(Vec2 cells);
Vec2 level_from_board(Vec2 at);
