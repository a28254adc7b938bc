/* Asking the cabinet for a show on the LED strip. Games name these cues in their data, as they name
 * sounds. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum LightPattern {
    LIGHT_NONE,
    LIGHT_FADE,
    LIGHT_PULSE,
    LIGHT_FILL,
    LIGHT_SWEEP,
    LIGHT_CHASE,
    LIGHT_PATTERN_COUNT,
} LightPattern;

/* A cue takes the place of one that has less time left, so what matters more should last longer. */
typedef struct LightCue {
    LightPattern pattern;
    bool at_every_seat; /* the game sets it, and not the data */
    bool has_seat_colour;
    uint32_t rgb; /* otherwise */
    uint32_t ticks;
} LightCue;
