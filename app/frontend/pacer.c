#include "app/frontend/pacer.h"

#include "app/cabinet/view.h"

enum {
    /* After a longer stall the game resumes from where it was, and does not race to catch up. */
    CATCH_UP_TICKS = TICKS_PER_SECOND / 2,
    WATCHED_FRAMES = 240,
    /* Of those. Fewer are held by chance, where every swap waits for the refresh. */
    HELD_FRAMES = 16,
    STRETCH_ONE_IN = 50, /* of the refresh, at most */
    /* A driver may queue three frames, of which two are too many. */
    DRAINING_REFRESHES = 2,
};

/* The screen's crystal is not the PC's. Frames come this much less often than refreshes, so that a
 * queue of them can only shrink. */
static const Micros SLACK = 3;

/* What waking a thread may take. Anything later has another cause. */
static const Micros JITTER = MILLISECONDS(2);

static Micros later_of(Micros a, Micros b)
{
    return a > b ? a : b;
}

static Micros next_tick_time(const Pacer *pacer)
{
    return pacer->origin + ticks_to_time(pacer->ticks + 1);
}

void pacer_resume(Pacer *pacer)
{
    if (!pacer->virtual_clock) {
        pacer->origin = clock_now() - ticks_to_time(pacer->ticks);
    }
}

uint32_t pacer_await_frame(Pacer *pacer)
{
    const Micros tick_due = next_tick_time(pacer);
    pacer->due = tick_due;
    if (!pacer->virtual_clock) {
        pacer->due = later_of(tick_due, pacer->earliest);
        clock_sleep_until(pacer->due);
    }
    pacer->began = clock_now();
    /* Going by when it was due keeps jitter from moving a tick to and fro between two frames. */
    if (!pacer->virtual_clock && pacer->began - pacer->due > JITTER) {
        pacer->due = pacer->began;
    }
    if (pacer->due - tick_due > ticks_to_time(CATCH_UP_TICKS)) {
        pacer->origin += pacer->due - tick_due;
    }
    const int64_t before = pacer->ticks;
    while (next_tick_time(pacer) <= pacer->due) {
        pacer->ticks++;
    }
    return (uint32_t)(pacer->ticks - before);
}

Micros pacer_now(const Pacer *pacer)
{
    return pacer->virtual_clock ? pacer->due : clock_now();
}

/* A screen that holds frame after frame until the next is due, and often a little `late`, is slower
 * than it says, and its queue is full. True when that has been seen, and the frames have been
 * spaced to suit. */
static bool learn_from_wait(Pacer *pacer, Micros late)
{
    HeldFrames *held = &pacer->held;
    if (late < -JITTER || late > JITTER) {
        *held = (HeldFrames){0};
    } else if (late > 0) {
        /* The first only brings the frames into step with the screen. */
        held->total += held->count > 0 ? late : 0;
        held->count++;
    }
    if (held->count == 0 || ++held->watched < WATCHED_FRAMES) {
        return false;
    }
    const Micros stretch = pacer->stretch + held->total / WATCHED_FRAMES + SLACK;
    const bool is_slower = held->count >= HELD_FRAMES && stretch <= pacer->refresh / STRETCH_ONE_IN;
    pacer->stretch = is_slower ? stretch : pacer->stretch;
    *held = (HeldFrames){0};
    return is_slower;
}

static void plan_next_frame(Pacer *pacer, Micros refresh, Micros worked_until)
{
    if (refresh != pacer->refresh) {
        pacer->refresh = refresh;
        pacer->stretch = 0;
        pacer->held = (HeldFrames){0};
    }
    const Micros now = clock_now();
    const Micros slot = pacer->due + refresh + pacer->stretch + SLACK;
    pacer->earliest = later_of(slot, now);
    if (worked_until >= slot) {
        pacer->held = (HeldFrames){0};
    } else if (learn_from_wait(pacer, now - slot)) {
        pacer->earliest += DRAINING_REFRESHES * refresh;
    }
}

ShownFrame pacer_present(Pacer *pacer, Screen *screen)
{
    const bool waits = screen->display->waits_for_vsync && screen->drawn;
    if (waits) {
        screen_finish(screen);
    }
    const Micros drawn_at = clock_now();
    screen_present(screen);
    const Micros presented_at = clock_now();
    if (waits) {
        /* Mesa's swap returns at once, and the wait falls on whatever next touches the window. That
         * must not be the next frame, which would by then have read the buttons. */
        screen_finish(screen);
    }
    const Micros worked_until = waits ? drawn_at : presented_at;
    plan_next_frame(pacer, screen->display->refresh, worked_until);
    return (ShownFrame){worked_until - pacer->began, presented_at};
}
