/* The round of scenes: each lasts its time, and then a wave sweeps it away for the next. */
#pragma once

#include "app/games/fishing/rules.h"

/* Scenes take turns in the first two of the cabinet's slots. */
enum { WAVE_SLOT = 2, BOSS_WARNING_TICKS = 3 * TICKS_PER_SECOND };

/* Zeroed, it is the start of the first scene. */
typedef struct Tide {
    uint32_t changes; /* of scene so far */
    uint32_t age;     /* of this scene, in ticks */
    uint32_t wave;    /* ticks for which the wave has run, or 0 */
} Tide;

typedef enum TideNews { TIDE_QUIET, TIDE_WARNING, TIDE_BOSS, TIDE_WAVE, TIDE_SCENE } TideNews;

/* `loaded` is the input's. A scene goes on past its time until the next and the wave are there. */
TideNews tide_tick(Tide *tide, const FishingRules *rules, uint8_t loaded);

/* The present scene for an `ahead` of 0, and the next for 1; and the slot that each has. */
const Scene *tide_scene(const Tide *tide, const FishingRules *rules, uint32_t ahead);
uint8_t tide_slot(const Tide *tide, uint32_t ahead);

const char *tide_wanted_group(const Tide *tide, const FishingRules *rules, uint8_t slot);

/* Which way along x this scene's wave runs, 1 or -1; where its crest is; and its step a tick. */
float tide_wave_way(const Tide *tide);
float tide_wave_front(const Tide *tide, const FishingRules *rules);
float tide_wave_step(const FishingRules *rules);
