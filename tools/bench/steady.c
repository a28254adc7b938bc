/* The slowest frames in ten minutes of play by ten bots. docs/performance.md has the method. */
#include "tools/bench/benchmark.h"
#include "tools/bench/cabinet_process.h"
#include "tools/bench/x_server.h"

enum { PLAY_SECONDS = 10 * 60 };

static uint32_t count_occasions(const json_t *report, const char *name)
{
    const json_t *occasion = json_object_get(json_object_get(report, "occasions"), name);
    return (uint32_t)json_integer_value(json_object_get(occasion, "count"));
}

static uint32_t count_players(const json_t *report)
{
    const json_t *seats = json_object_get(report, "seats");
    uint32_t count = 0;
    for (size_t i = 0; i < json_array_size(seats); i++) {
        count += json_integer_value(json_object_get(json_array_get(seats, i), "shots_fired")) > 0;
    }
    return count;
}

static bool add_results(json_t *cases, json_t *report, Error *error)
{
    json_int_t frames = 0;
    SteadyFigures figures = {.players = count_players(report),
                             .bosses = count_occasions(report, "boss"),
                             .scene_changes = count_occasions(report, "scene_change")};
    if (json_unpack(report, "{s:I, s:{s:F, s:F, s:F, s:F}}", "frames", &frames, "frame_ms", "p50",
                    &figures.median, "p99", &figures.p99, "p999", &figures.p999, "max",
                    &figures.worst) != 0 ||
        figures.median <= 0) {
        return error_set(error, "the cabinet's report has no frames");
    }
    figures.frames = (size_t)frames;
    json_t *added = results_add_case(
        cases, "steady", "reefcade with ten bots, the books writing, bosses and changes of scene");
    json_object_update_new(
        added, json_pack("{s:f, s:f, s:f, s:f, s:i, s:O}", "frame_ms", figures.median, "p99_ms",
                         figures.p99, "p999_ms", figures.p999, "worst_ms", figures.worst, "players",
                         (int)figures.players, "occasions", json_object_get(report, "occasions")));
    results_add_verdict(added, verdict_on_steady(figures));
    return true;
}

bool steady_run(json_t *cases, bool quick, Error *error)
{
    if (!x_server_ensure(error)) {
        return false;
    }
    CabinetProcess cabinet;
    json_t *report = NULL;
    if (cabinet_process_open(&cabinet, (CabinetSetup){"fishing", SEAT_LIMIT, true}, error)) {
        for (uint32_t second = 0; second < (quick ? 2 : PLAY_SECONDS); second++) {
            benchmark_progress(second, PLAY_SECONDS);
            clock_sleep_until(clock_now() + SECONDS(1));
        }
        benchmark_progress(1, 1);
        report = cabinet_process_stop(&cabinet, error);
    }
    cabinet_process_close(&cabinet);
    const bool ok = report && add_results(cases, report, error);
    json_decref(report);
    return ok;
}
