/* What the editor works out about each path, and keeps for as long as the path stays the same. */
#pragma once

#include "app/games/fishing/rules.h"
#include "common/ui/rect.h"
#include "paths/lib/advice.h"
#include "tools/editors/paths/coverage.h"

/* Start it zeroed. */
typedef struct PathAnalysis {
    uint64_t digest; /* of what the rest was worked out from */
    BakedPath baked;
    PathTrack track;
    Rect bounds;
    uint16_t seats; /* that its curve suggests */
    AdviceList advice;
    bool selected;
    PathNode *held; /* its nodes as a drag found them, or NULL */
} PathAnalysis;

/* `path` must pass path_check(). `rules` gives the sizes of species, and may be NULL. */
void analysis_update(PathAnalysis *analysis, const Path *path, const FishingRules *rules);

void analysis_free(PathAnalysis *analysis);
