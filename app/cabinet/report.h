/* The figures of a run, as --report saves them. */
#pragma once

#include "app/cabinet/view.h"
#include "io_board/sim/panel.h"

enum { FRAME_TIME_STEP = 10, FRAME_TIME_BINS = 25000, PRESSES_TIMED = 1000, OCCASIONS_TIMED = 8 };

/* The frames of one kind of a game's occasions, such as its bosses. */
typedef struct OccasionTimes {
    const char *name;
    uint32_t count; /* how often it began */
    Micros longest;
} OccasionTimes;

/* How long frames took, in steps of FRAME_TIME_STEP microseconds. It starts zeroed. */
typedef struct FrameTimes {
    uint64_t bins[FRAME_TIME_BINS]; /* the last also holds all that are longer */
    uint64_t count;
    Micros longest;
    Micros presses_shown_at[PRESSES_TIMED];
    size_t press_count;
    OccasionTimes occasions[OCCASIONS_TIMED];
    const OccasionTimes *occasion; /* of the last frame, or NULL */
} FrameTimes;

/* For a frame that showed `game`. */
void frame_times_add(FrameTimes *times, Micros time, const GameView *game);

/* For a frame that is the first to show a press. Only the first PRESSES_TIMED are kept. */
void frame_times_note_press(FrameTimes *times, Micros shown_at);

typedef struct json_t Report;

/* From a cabinet that has wound down, and is still open. */
Report *report_new(const CabinetView *view, const char *renderer, const FrameTimes *times,
                   uint64_t dropped_draws);

/* Adds what happened at the simulated panel, which is known only once the cabinet is closed, then
 * saves the report and frees it. */
bool report_save(Report *report, const SimTotals *totals, const char *path, Error *error);
