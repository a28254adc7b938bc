/* Says when each frame begins and how many ticks it plays, and tells its work from its wait for the
 * screen. The game so keeps its speed at any rate of refresh. docs/drawing.md has the rules.
 *
 * For each frame: pacer_await_frame(), that many ticks, screen_draw(), and pacer_present(). */
#pragma once

#include "common/base/clock.h"
#include "common/display/screen.h"

/* Frames that the screen kept until just after the next was due. */
typedef struct HeldFrames {
    uint32_t watched; /* frames since the first of them */
    uint32_t count;
    Micros total;
} HeldFrames;

/* Zeroed, with `virtual_clock` set as wanted, it is ready for pacer_resume(). */
typedef struct Pacer {
    bool virtual_clock; /* it then never sleeps, and each frame has one tick */
    Micros origin;
    int64_t ticks; /* since the origin */

    Micros due;      /* of the present frame */
    Micros began;    /* when it really did, on the real clock */
    Micros earliest; /* at which the screen has room for the next */

    Micros refresh; /* as the display last gave it */
    Micros stretch; /* by which its refresh has proved to be longer */
    HeldFrames held;
} Pacer;

typedef struct ShownFrame {
    Micros work; /* a GPU's too, and none of the wait for the screen */
    Micros presented_at;
} ShownFrame;

/* At the start, and after slow work outside the loop, which is no time to make up for. */
void pacer_resume(Pacer *pacer);

/* Waits until a frame is due. Returns how many ticks are, which is at least one. */
uint32_t pacer_await_frame(Pacer *pacer);

/* The time to give a tick. */
Micros pacer_now(const Pacer *pacer);

/* Presents what was drawn, and waits until the screen can take more. */
ShownFrame pacer_present(Pacer *pacer, Screen *screen);
