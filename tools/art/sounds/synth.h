/* Plays a piece of a score into samples. The same score always gives the same sound. */
#pragma once

#include "tools/art/sounds/score.h"

typedef struct Recording {
    int16_t *samples; /* each frame's channels in turn; for free() */
    size_t frame_count;
    uint32_t rate;
    uint8_t channels;
} Recording;

/* It has no DC, and its peak is the piece's. A loop's end runs on into its start, reverb included;
 * anything else starts and ends in silence. */
Recording synth_play(const Score *score, const Piece *piece);
