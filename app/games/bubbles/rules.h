/* The rules: all that the pack says. Times are in ticks. schema.c explains each key. */
#pragma once

#include "app/games/bubbles/colours.h"
#include "app/games/bubbles/level.h"
#include "app/games/shared/game.h"
#include "app/games/shared/light.h"
#include "particles/lib/effect.h"

enum { LEVEL_LIMIT = 250 };

typedef enum Rivalry { RIVALRY_DUEL, RIVALRY_NEIGHBOURS } Rivalry;

typedef struct BubblesTuning {
    uint32_t lanes;
    uint32_t shots_per_credit;
    uint32_t idle_shots;
    uint32_t safe_shots;
    uint32_t points_per_shot;
    uint32_t safe_shot_points;
    uint32_t score_per_point;
    float speed;
    uint32_t hurry_time;
    uint32_t pop_score;
    uint32_t drop_score;
    uint32_t drop_limit;
    uint32_t combo_limit;
    uint32_t combo_gift;
    uint32_t clear_score;
    uint32_t spare_shot_score;
    uint32_t win_score;
    uint32_t freeze_shots;
    uint32_t opening_rows;
    uint32_t endless_patience;
    uint32_t endless_stage;
    uint32_t endless_factor;
    uint32_t rivalry; /* a Rivalry */
    uint32_t least_attack;
    uint32_t attack_warning;
    uint32_t mercy_rows;
    uint32_t festival_rows;
    uint32_t festival_pops;
    uint32_t festival_time;
    uint32_t festival_score;
} BubblesTuning;

typedef struct DifficultyTuning {
    float guide;
    uint32_t turn_time;
    uint32_t patience;
} DifficultyTuning;

typedef struct BubblesArt {
    const Sprite *sky, *worlds, *roof, *beam, *desk, *panel, *card, *ribbon, *title;
    const Sprite *bubbles, *ghost, *dot, *ring, *glow, *bumper, *knob, *spring, *frost;
    const Sprite *launcher, *stand, *rabbit, *lantern;
} BubblesArt;

typedef struct BubblesEffects {
    Effect pop, blast, freeze, bounce, splash, fireworks, fireflies;
} BubblesEffects;

typedef struct BubblesSounds {
    SoundCue start, choose, ready, shot, bounce, stick, swap, pop, drop, blast, freeze, gift;
    SoundCue hurry, warning, push, lost, attack, threat, block, festival;
    SoundCue cleared, failed, over, call;
    SoundCue music_1, music_2, music_3;
} BubblesSounds;

typedef struct BubblesLights {
    LightCue call;
    LightCue start;
    LightCue pop;
    LightCue drop;
    LightCue warning;
    LightCue threat;
    LightCue festival;
    LightCue cleared;
    LightCue over;
} BubblesLights;

typedef struct BubblesRules {
    uint32_t version;
    BubblesTuning tuning;
    DifficultyTuning difficulties[DIFFICULTY_COUNT];
    BubblesLevel levels[LEVEL_LIMIT];
    uint32_t level_count;
    BubblesArt art;
    BubblesEffects effects;
    BubblesSounds sounds;
    BubblesLights lights;
    BubblesColours colours;
} BubblesRules;
