/* What a creature does in each frame of each of its sprites, whatever its shape. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A sprite that is no creature has only the first. */
typedef enum Act { ACT_SWIM, ACT_HIT, ACT_DEATH, ACT_COUNT } Act;

typedef struct Stance {
    float phase;  /* of the swimming cycle, in radians */
    float vigour; /* multiplies every swing */
    float cramp;  /* curls the body to one side */
    float squash; /* shortens it */
    float pallor; /* from 0 to 1 */
    bool dazed;
} Stance;

/* The last part of the sprite's name. */
const char *act_name(Act act);
uint32_t act_frames(Act act, uint32_t swim_frames);

Stance stance_of(Act act, uint32_t index, uint32_t swim_frames);
