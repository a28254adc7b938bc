#include "tools/soak/verdict.h"

#include <inttypes.h>

#include "app/games/games.h"

enum {
    KIB = 1024,
    HEAP_RISE_LIMIT = 256 * KIB,
    GLYPHS_LIMIT = 32 * KIB * KIB,
    /* SQLite's cache fills up to 2 MB, and the allocator keeps some of what is freed. */
    RESIDENT_RISE_LIMIT = 8 * KIB * KIB,
    MAPPINGS_RISE_LIMIT = 16,

    /* What each may add to the books. */
    BUSY_HOUR_BYTES = 2 * KIB,
    PERIOD_BYTES = 4 * KIB,
    LOG_LINE_BYTES = 128,

    BACKUP_COUNT = 8,
    WAL_LIMIT = 2 * KIB * KIB,
};

static void add(json_t *checks, const char *name, bool ok, json_t *detail)
{
    json_array_append_new(checks,
                          json_pack("{s:s, s:b, s:o}", "name", name, "ok", ok, "detail", detail));
}

static double days_of(Micros time)
{
    return (double)time / (double)SECONDS(DAY_SECONDS);
}

static void judge_coverage(json_t *checks, const SoakPlan *plan, const SoakFigures *figures)
{
    Buffer games = {0};
    int64_t ticks = 0;
    bool all = true;
    for (size_t game = 0; game < games_count(); game++) {
        const int64_t own = figures->played_ticks[game];
        buffer_print(&games, ", %s %.2f", games_at(game)->name,
                     (double)own / (3600 * TICKS_PER_SECOND));
        ticks += own;
        all = all && own > 0;
    }
    add(checks, "play", all && ticks >= (int64_t)plan->minutes * 60 * TICKS_PER_SECOND,
        json_sprintf("%.2f hours in %.1f days%s", (double)ticks / (3600 * TICKS_PER_SECOND),
                     days_of(figures->now), buffer_text(&games)));
    buffer_free(&games);
    add(checks, "trouble", figures->faults > 0 && figures->restarts > 0 && figures->power_cuts > 0,
        json_sprintf("%" PRId64 " mishaps, %" PRId64 " of them broken parts, %" PRId64
                     " service visits, %" PRId64 " restarts, %" PRId64 " power cuts",
                     figures->mishaps, figures->broken_parts, figures->visits, figures->restarts,
                     figures->power_cuts));
    add(checks, "wrap", figures->played_through_wrap,
        json_sprintf("one process lived for %.1f days, and %s through 2^32 ms with no fault",
                     days_of(figures->longest_life),
                     figures->played_through_wrap ? "played" : "did not play"));
    add(checks, "books", figures->coins > 0 && figures->tickets > 0,
        json_sprintf("%" PRId64 " coins and %" PRId64
                     " tickets balanced, after each of %u rounds; %" PRId64
                     " came unasked, and %" PRId64 " are estimated",
                     figures->coins, figures->tickets, figures->round, figures->unasked,
                     figures->estimated));
}

static void judge_rise(json_t *checks, const char *name, int64_t from, int64_t to, int64_t limit,
                       bool in_bytes)
{
    const int64_t unit = in_bytes ? KIB : 1;
    add(checks, name, from > 0 && to - from <= limit,
        json_sprintf("%" PRId64 "%s at first, and at most %" PRId64 " more; the limit is %" PRId64,
                     from / unit, in_bytes ? " KiB" : "", (to - from) / unit, limit / unit));
}

json_t *verdict_checks(const SoakPlan *plan, const SoakFigures *figures)
{
    json_t *checks = json_array();
    const Gauge *from = &figures->settled;
    const Gauge *to = &figures->highest;
    judge_coverage(checks, plan, figures);
    judge_rise(checks, "heap", from->heap, to->heap, HEAP_RISE_LIMIT, true);
    judge_rise(checks, "glyphs", from->glyphs, to->glyphs, GLYPHS_LIMIT - from->glyphs, true);
    judge_rise(checks, "resident", from->resident, to->resident,
               RESIDENT_RISE_LIMIT + to->glyphs - from->glyphs, true);
    judge_rise(checks, "mappings", from->mappings, to->mappings, MAPPINGS_RISE_LIMIT, false);
    judge_rise(checks, "files", from->files, to->files, 0, false);
    judge_rise(checks, "database", figures->first_disk.books, figures->disk.books,
               figures->busy_hours * BUSY_HOUR_BYTES + figures->periods * PERIOD_BYTES +
                   (figures->faults + figures->changes) * LOG_LINE_BYTES,
               true);
    judge_rise(checks, "folder", figures->first_disk.beside, figures->disk.beside,
               BACKUP_COUNT * figures->disk.books + WAL_LIMIT, true);
    return checks;
}

bool verdict_is_good(const json_t *checks)
{
    bool good = true;
    for (size_t i = 0; i < json_array_size(checks); i++) {
        good = good && json_is_true(json_object_get(json_array_get(checks, i), "ok"));
    }
    return good;
}
