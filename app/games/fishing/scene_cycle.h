/* The round of scenes: each lasts its time, and then a wave sweeps it away for the next. */
#pragma once

#include "app/games/fishing/rules.h"

/* Scenes take turns in the first two of the cabinet's slots. */
enum { WAVE_SLOT = 2, BOSS_WARNING_TICKS = 3 * TICKS_PER_SECOND };

/* Zeroed, it is the start of the first scene. */
typedef struct SceneCycle {
    uint32_t changes; /* of scene so far */
    uint32_t age;     /* of this scene, in ticks */
    uint32_t wave;    /* ticks for which the wave has run, or 0 */
} SceneCycle;

typedef enum SceneStep {
    SCENE_STEP_NONE,
    SCENE_STEP_WARNING,
    SCENE_STEP_BOSS,
    SCENE_STEP_WAVE,
    SCENE_STEP_NEXT
} SceneStep;

/* `loaded` is the input's. A scene goes on past its time until the next and the wave are there. */
SceneStep scene_cycle_tick(SceneCycle *cycle, const FishingRules *rules, uint8_t loaded);

/* The present scene for an `ahead` of 0, and the next for 1; and the slot that each has. */
const FishingScene *scene_cycle_scene(const SceneCycle *cycle, const FishingRules *rules,
                                      uint32_t ahead);
uint8_t scene_cycle_slot(const SceneCycle *cycle, uint32_t ahead);

const char *scene_cycle_wanted_group(const SceneCycle *cycle, const FishingRules *rules,
                                     uint8_t slot);

/* Which way along x this scene's wave runs, 1 or -1; where its crest is; and its step a tick. */
float scene_cycle_wave_way(const SceneCycle *cycle);
float scene_cycle_wave_front(const SceneCycle *cycle, const FishingRules *rules);
float scene_cycle_wave_step(const FishingRules *rules);
