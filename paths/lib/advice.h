/* What will look wrong when a fish swims a path. Only what happens on the stage counts. */
#pragma once

#include "paths/lib/bake.h"

enum { ADVICE_LIMIT = 12 };

typedef enum AdviceKind {
    ADVICE_END_ON_SCREEN,
    ADVICE_TIGHT_TURN,
    ADVICE_CUSP,
    ADVICE_OFF_STAGE
} AdviceKind;

typedef struct Advice {
    AdviceKind kind;
    Vec2 at;
    char text[160]; /* follows the path's name: "starts on screen, at (5, 5), so…" */
} Advice;

typedef struct AdviceList {
    Advice items[ADVICE_LIMIT];
    size_t count;
} AdviceList;

/* The radius of the tightest turn that a fish of the size "small", "medium", "large" or "boss"
 * takes well. Any other kind counts as small. */
float path_turn_of_kind(const char *kind);

/* That of the largest kind that the path suits. */
float path_turn_needed(const Path *path);

bool path_enters_stage(const BakedPath *path);

AdviceList path_advise(const BakedPath *path, float least_radius);
