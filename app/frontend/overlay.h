/* The debug overlay's graph of frame times. */
#pragma once

#include "app/games/shared/decor.h"
#include "common/base/clock.h"

enum { OVERLAY_FRAMES = 240 };

/* A zeroed one is hidden, and has seen no frame. */
typedef struct Overlay {
    bool shown;
    Micros times[OVERLAY_FRAMES]; /* a ring */
    uint64_t count;
} Overlay;

void overlay_add_frame(Overlay *overlay, Micros time);

/* Over all else, since it tells how many items `out` has. */
void overlay_draw(const Overlay *overlay, const Decor *decor, DrawList *out);
