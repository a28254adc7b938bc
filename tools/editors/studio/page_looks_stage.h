/* The right of the page "Words and looks": the running game, or one of the cabinet's own screens.
 */
#pragma once

#include "app/frontend/sample_screens.h"
#include "tools/editors/studio/studio.h"

typedef enum LooksScreen {
    SCREEN_TITLE,
    SCREEN_PLAY,
    SCREEN_BOOT,
    SCREEN_CHOOSER,
    SCREEN_FAULT,
    SCREEN_KEYS,
    SCREEN_COUNT
} LooksScreen;

/* It must stay where it is. */
typedef struct LooksStage {
    LiveSetup setup;
    LooksScreen screen;
    Fault fault; /* that its screen shows */
    Decor decor;
} LooksStage;

extern const char *const LANGUAGE_LABELS[LANGUAGE_COUNT];

void looks_stage_init(LooksStage *stage, const Studio *studio);

/* A zeroed one is allowed. */
void looks_stage_free(LooksStage *stage);

/* Shows the choices of game, screen and language, and the stage under them. It cuts both from the
 * top of `*area`. */
void looks_stage_show(Studio *studio, LooksStage *stage, Rect *area);

/* The start-up, the chooser and a fault side by side, if `area` has room. A click turns to one. */
void looks_stage_show_small(Studio *studio, LooksStage *stage, Rect area);

/* Turns to that screen; a title starts again, so that it shows. */
void looks_stage_turn(Studio *studio, LooksStage *stage, LooksScreen screen);

/* Turns to where players meet that word, as far as can be told from its key. */
void looks_stage_turn_to_word(Studio *studio, LooksStage *stage, const char *key);
