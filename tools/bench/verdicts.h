/* The mark that each benchmark is held to, and the sentences that say how its figures stand.
 * Nothing here measures, so each can be tested with known figures. Times are in milliseconds. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Verdict {
    bool passed;
    char text[400];
} Verdict;

typedef struct CabinetFigures {
    double worst_press;
    double p99_press;
    double frame; /* the median of a frame's own work */
    double peak_mb;
    double choice_peak_mb; /* with the players' choice of games */
    double attract_cpu_percent;
} CabinetFigures;

typedef struct SteadyFigures {
    size_t frames;
    double median;
    double p99;
    double p999;
    double worst;
    uint32_t players; /* seats that fired */
    uint32_t bosses;
    uint32_t scene_changes;
} SteadyFigures;

/* `ratio` is a cached boot's time over that of opening its chunks alone. */
Verdict verdict_on_boot(double ratio);

Verdict verdict_on_cabinet(CabinetFigures figures);

/* The median frame of the game that costs most, and of fishing. */
Verdict verdict_on_games(double dearest, double fishing);

/* The 99th percentile of a frame in the game that costs most with ten playing. */
Verdict verdict_on_full_table(const char *dearest, double p99);

/* The 99th percentile from a button to the tick. */
Verdict verdict_on_panel(double p99);

/* `share` of the line that a first load uses. */
Verdict verdict_on_link(double share);

/* The median of the slowest kind of change. */
Verdict verdict_on_rebuild(double slowest);
Verdict verdict_on_reload(double slowest);

/* Of the studio: the 99th percentile of a frame, and the longest wait for an edit to show. */
Verdict verdict_on_scrubbing(double p99);
Verdict verdict_on_edits(double slowest);

/* `ratio` is the time at ten times the size over that at the usual one. */
Verdict verdict_on_scale(double ratio);

Verdict verdict_on_scenes(size_t changes, double worst, double ordinary_p99);
Verdict verdict_on_shows(const char *busiest, double p99);
Verdict verdict_on_steady(SteadyFigures figures);

/* `ratio` is this build's time over the other's, in the `row` where that is highest. */
Verdict verdict_on_comparison(const char *row, double ratio);
