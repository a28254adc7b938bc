/* What the solver says of a level: whether it can be won, how hard it is beside its neighbours, and
 * the game that wins it. It is worked out a game at a time. */
#pragma once

#include "app/games/bubbles/proof.h"
#include "tools/editors/studio/bubble_files.h"
#include "tools/editors/studio/studio.h"

typedef struct LevelRating {
    uint64_t stamp; /* of the level's file */
    DifficultyMeasure measure;
} LevelRating;

/* Zero it when the rules change. */
typedef struct BubbleVerdict {
    uint64_t stamp;
    ProofSearch search;
    LevelRating ratings[3]; /* of the level, the one before and the one after */
    uint32_t shot;          /* that shows */
    Micros shown_at;
    bool is_paused;
} BubbleVerdict;

/* Call it in each pass before the others. `file` is one of `files`. */
void bubble_verdict_follow(BubbleVerdict *verdict, Ui *ui, const BubbleFiles *files,
                           const BubbleFile *file);

/* Cuts its rows from the top of `*column`. */
void bubble_verdict_show(const BubbleVerdict *verdict, Ui *ui, const BubbleFile *file,
                         Rect *column);

/* The winning game, and its buttons at the right of `bar`. */
void bubble_verdict_steer_game(BubbleVerdict *verdict, Ui *ui, Rect bar);
void bubble_verdict_show_game(const BubbleVerdict *verdict, Ui *ui, const BubblesRules *rules,
                              const BubbleFile *file, Rect area);
