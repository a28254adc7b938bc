/* The pictures that name a pack: a game's title and cover, and the cabinet's logo and backdrops. */
#pragma once

#include "tools/editors/studio/page_looks_stage.h"

typedef enum Sign { SIGN_TITLE, SIGN_COVER, SIGN_LOGO, SIGN_BACKDROP, SIGN_CARD, SIGN_COUNT } Sign;

typedef struct LooksSigns {
    LooksStage *stage; /* whose game they are of */
    Sign chosen;       /* which takes a picture that is dropped */
} LooksSigns;

/* Imports the picture into the project as the chosen one. */
void looks_signs_take(Studio *studio, const LooksSigns *signs, const char *path);

/* Cuts a card for each from the top of `*column`. */
void looks_signs_show(Studio *studio, LooksSigns *signs, Rect *column);
