/* The cabinet's own screens with no cabinet behind them, for an artist to see a theme on. */
#pragma once

#include "app/faults/fault.h"
#include "app/games/shared/decor.h"
#include "app/theme/theme.h"

typedef enum SampleKind { SAMPLE_BOOT, SAMPLE_CHOOSER, SAMPLE_FAULT, SAMPLE_KEYS } SampleKind;

typedef struct SampleScreen {
    SampleKind kind;
    const Theme *theme;
    const GameType *game; /* that the chooser is on */
    uint8_t seat_count;
    Fault fault; /* that shows, at the first seat if it is a seat's */
} SampleScreen;

/* The boot fills the stage. Draw the others over a game. */
void sample_screen_draw(Decor *decor, const SampleScreen *sample, DrawList *out);
