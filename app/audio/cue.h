/* A sound to be played, as a game asks for it and as the mixer takes it. */
#pragma once

#include "assets_packer/format/assets.h"

typedef struct SoundCue {
    const Sound *sound;
    float volume;     /* 1 is as recorded */
    float pan;        /* -1 is the stage's left edge, 1 its right */
    float pitch;      /* 1 is as recorded; 0 means 1 */
    uint8_t priority; /* when all voices are busy, a cue takes one of no higher priority */
} SoundCue;
