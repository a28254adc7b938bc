/* Plays a sound of a score into samples. The same score always gives the same sound. */
#pragma once

#include "tools/art/sounds/score.h"

typedef struct RenderedSound {
    int16_t *samples; /* each frame's channels in turn; for free() */
    size_t frame_count;
    uint32_t rate;
    uint8_t channels;
} RenderedSound;

/* It has no DC, and its peak is the sound's. A loop's end runs on into its start, reverb included;
 * anything else starts and ends in silence. */
RenderedSound synth_play(const Score *score, const ScoreSound *sound);
