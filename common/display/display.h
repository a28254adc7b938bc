/* Where frames go: a window, the monitors themselves or a file. A display draws nothing. For each
 * frame it hands out a target, which a renderer fills, and then it shows that. One thread uses a
 * display. */
#pragma once

#include "common/base/clock.h"
#include "common/base/geometry.h"
#include "common/gfx/render/target.h"

typedef struct Display Display;

typedef struct DisplayNames {
    char text[256];
} DisplayNames;

/* The first member of each display's own state. */
struct Display {
    /* Whether `present` has been granted a wait for the screen's refresh. A driver may still skip
     * it, as for a hidden window, so it must never be the only brake on a loop. */
    bool waits_for_vsync;

    /* From one refresh of the screen to the next, rounded up, where frames wait their turn to be
     * shown. Otherwise, or if it is not known, 0. It may change from one frame to the next. */
    Micros refresh;

    /* The last `acquire` or `present` failed, for the cause in `problem`. Keep trying: the next
     * `present` that works clears it. */
    bool lost;
    Error problem;

    DisplayNames names; /* of its monitors and their modes, if it chooses those */

    /* Begins a frame. False if the display is lost, and then there is nothing to present. */
    bool (*acquire)(Display *self, RenderTarget *target);

    /* Shows the target that was acquired last. */
    void (*present)(Display *self);

    /* Waits until all that was drawn and presented is really done, which a GPU otherwise does
     * later. NULL if presenting leaves nothing undone. */
    void (*finish)(Display *self);

    /* The target's pixels, after drawing and before `present`, for image_free(). */
    Image (*read)(Display *self);

    /* In pixels. It may change from one frame to the next. */
    Vec2 (*size)(const Display *self);

    void (*destroy)(Display *self);
};
