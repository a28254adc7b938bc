/* What the cabinet itself shows: the boot screen, and faults over the game. None of it needs the
 * pack, which may be just what is missing. */
#pragma once

#include "app/cabinet/cabinet.h"

typedef struct Screens {
    const Fonts *fonts;
    Texture texture;
    Frame glow;
    Frame bubble;
    uint32_t frames_drawn;
} Screens;

/* The frames point into `screens`, so it must stay where it is. */
void screens_init(Screens *screens, const Fonts *fonts);
void screens_free(Screens *screens);

/* The whole picture: the game if there is one, and what the cabinet has to say. */
void screens_draw(Screens *screens, Cabinet *cabinet, DrawList *out);
