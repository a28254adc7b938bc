#include "tools/bench/verdicts.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/error.h"
#include "common/base/panel.h"
#include "common/base/tick.h"

#define FRAME_MS (1000.0 / TICKS_PER_SECOND)

PRINTF_LIKE(2) static Verdict verdict(bool passed, const char *format, ...)
{
    Verdict result = {.passed = passed};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

static const char *outcome(bool passed)
{
    return passed ? "Passed" : "Failed";
}

static const char *standing(bool passed)
{
    return passed ? "within" : "over";
}

Verdict verdict_on_boot(double ratio)
{
    const double limit = 2;
    const bool passed = ratio < limit;
    return verdict(passed, "%s: the boot takes %.2f times as long, and must be under %.0f.",
                   outcome(passed), ratio, limit);
}

Verdict verdict_on_cabinet(CabinetFigures figures)
{
    const double press_limit = FRAME_MS + 4;
    const double memory_limit = 256;
    const double attract_limit = 40;
    const bool quick = figures.p99_press <= press_limit;
    const bool small = figures.peak_mb < memory_limit && figures.choice_peak_mb < memory_limit;
    const bool idle = figures.attract_cpu_percent < attract_limit;
    return verdict(
        quick && small && idle,
        "The 99th percentile of a press is %.1f ms, %s %.1f; the worst took %.1f ms, and a frame's "
        "own work %.1f.\nPeak memory is %.0f MB for fishing and %.0f MB with the players' choice "
        "of games, %s %.0f.\nAttract mode uses %.0f%% of one core, %s %.0f%%.",
        figures.p99_press, standing(quick), press_limit, figures.worst_press, figures.frame,
        figures.peak_mb, figures.choice_peak_mb, standing(small), memory_limit,
        figures.attract_cpu_percent, standing(idle), attract_limit);
}

Verdict verdict_on_games(double dearest, double fishing)
{
    const bool passed = dearest <= fishing;
    return verdict(passed, "%s game costs more than fishing.", passed ? "No" : "A");
}

Verdict verdict_on_full_table(const char *dearest, double p99)
{
    const bool passed = p99 <= FRAME_MS;
    return verdict(passed, "%s: %s costs most. Its 99th percentile is %.2f ms, and may be %.1f.",
                   outcome(passed), dearest, p99, FRAME_MS);
}

Verdict verdict_on_panel(double p99)
{
    const double limit = 8;
    const bool passed = p99 < limit;
    return verdict(passed, "%s: the 99th percentile is %.2f ms, and must be under %.0f.",
                   outcome(passed), p99, limit);
}

Verdict verdict_on_link(double share)
{
    const double least = 0.9;
    const bool passed = share >= least;
    return verdict(passed, "%s: the load uses %.1f%% of the line, and must use %.0f%%.",
                   outcome(passed), 100 * share, 100 * least);
}

Verdict verdict_on_rebuild(double slowest)
{
    const double limit = 2000;
    const bool passed = slowest < limit;
    return verdict(passed, "%s: the slowest rebuild takes %.0f ms, and must take under %.0f.",
                   outcome(passed), slowest, limit);
}

Verdict verdict_on_scrubbing(double p99)
{
    const bool passed = p99 < FRAME_MS;
    return verdict(passed, "%s: 99%% of the frames take %.1f ms or less, and must take under %.1f.",
                   outcome(passed), p99, FRAME_MS);
}

Verdict verdict_on_edits(double slowest)
{
    const bool passed = slowest < 1000;
    return verdict(passed, "%s: the slowest edit shows after %.0f ms, and must within a second.",
                   outcome(passed), slowest);
}

Verdict verdict_on_reload(double slowest)
{
    /* A second, less the two looks at the folder that a save may have to wait for. */
    const double limit = 800;
    const bool passed = slowest < limit;
    return verdict(passed, "%s: the slowest change takes %.0f ms, and must take under %.0f.",
                   outcome(passed), slowest, limit);
}

Verdict verdict_on_scale(double ratio)
{
    /* Ten, with room for sorting and for caches that the larger one outgrows. */
    const double limit = 12;
    const bool passed = ratio <= limit;
    return verdict(passed, "%s: it takes %.1f times as long, and may take %.0f.", outcome(passed),
                   ratio, limit);
}

Verdict verdict_on_scenes(size_t changes, double worst, double ordinary_p99)
{
    /* The second limit is for a machine whose ordinary frames are slow already. */
    const bool passed = worst <= FRAME_MS || worst <= 2 * ordinary_p99;
    return verdict(passed,
                   "The worst frame of %zu changes took %.2f ms, against %.1f ms and %.2f ms, "
                   "twice the 99th\npercentile of ordinary play: %s.",
                   changes, worst, FRAME_MS, 2 * ordinary_p99,
                   passed ? "within the larger" : "over both");
}

Verdict verdict_on_shows(const char *busiest, double p99)
{
    return verdict(p99 <= FRAME_MS,
                   "The busiest show is '%s', whose 99th percentile is %.2f ms, and may be %.1f.",
                   busiest, p99, FRAME_MS);
}

Verdict verdict_on_steady(SteadyFigures figures)
{
    const double limit = 2;
    const bool even = figures.p99 <= limit * figures.median;
    const bool quick = figures.p999 < FRAME_MS;
    const bool full =
        figures.players == SEAT_LIMIT && figures.bosses > 0 && figures.scene_changes > 0;
    return verdict(
        even && quick && full,
        "Of %zu frames the median took %.2f ms, the 99th percentile %.2f and the worst %.2f.\n"
        "The 99.9th percentile is %.2f ms, %s %.1f. The 99th is %.2f times the median, and may be "
        "%.0f.\nSeats that fired: %u. Bosses: %u. Changes of scene: %u.%s",
        figures.frames, figures.median, figures.p99, figures.worst, figures.p999, standing(quick),
        FRAME_MS, figures.p99 / figures.median, limit, figures.players, figures.bosses,
        figures.scene_changes, full ? "" : " That is too little play to judge by.");
}

Verdict verdict_on_comparison(const char *row, double ratio)
{
    /* Two runs of one build differ by a few per cent. */
    const double limit = 1.05;
    const bool passed = ratio <= limit;
    return verdict(passed,
                   "%s: the highest ratio is %.3f, for %s, and up to %.2f counts as no slower.",
                   outcome(passed), ratio, row, limit);
}
