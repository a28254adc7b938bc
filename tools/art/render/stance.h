/* What a creature does in each frame of each of its sprites, whatever its shape. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A sprite that is no creature has only the first. */
typedef enum Action { ACTION_SWIM, ACTION_HIT, ACTION_DEATH, ACTION_COUNT } Action;

typedef struct Stance {
    float phase;       /* of the swimming cycle, in radians */
    float swing_scale; /* multiplies every swing */
    float curl;        /* curls the body to one side */
    float squash;      /* shortens it */
    float pallor;      /* from 0 to 1 */
    bool dazed;
} Stance;

/* The last part of the sprite's name. */
const char *action_name(Action action);
uint32_t action_frames(Action action, uint32_t swim_frames);

Stance stance_of(Action action, uint32_t index, uint32_t swim_frames);
