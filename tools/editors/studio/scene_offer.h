/* What a scene offers each seat: the points that swim in each part of the stage, summed over
 * several runs of the scene with nobody playing. It is measured a little at a time. */
#pragma once

#include "app/preview/preview.h"
#include "app/preview/scene_reel.h"
#include "tools/editors/paths/coverage.h"

/* Zeroed, it has not begun. It must stay where it is. */
typedef struct SceneOffer {
    uint32_t revision; /* the preview's */
    SceneReel reel;
    uint32_t runs_done;
    Heat heat;
} SceneOffer;

void scene_offer_free(SceneOffer *offer);

/* Measures on, or starts again if the preview has changed. True when it has finished a run. */
bool scene_offer_step(SceneOffer *offer, const Preview *preview);

/* From 0 to 1. */
float scene_offer_progress(const SceneOffer *offer);
