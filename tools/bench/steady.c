/* How far the slow frames of a full table are from the usual ones. docs/performance.md has the
 * method. */
#include "common/base/random.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/cabinet_process.h"
#include "tools/bench/x_server.h"

enum {
    PLAY_SECONDS = 140, /* past the first change of scene */
    COIN_EVERY = 4,     /* seconds, at each seat */
    TURN_MS = 300,
};

static void play_second(CabinetProcess *cabinet, uint32_t second, Random *random)
{
    SimBoard *board = cabinet->ports.board;
    for (uint8_t seat = 0; seat < (uint8_t)SEAT_LIMIT; seat++) {
        const uint8_t way = random_chance(random, 0.5F) ? BUTTON_LEFT : BUTTON_RIGHT;
        if (second % COIN_EVERY == 0) {
            sim_board_act(board, (SimAction){SIM_PULSE, seat, 0, SIM_COIN_MS});
        }
        sim_board_act(board, (SimAction){SIM_PRESS, seat, BUTTON_FIRE, 0});
        sim_board_act(board, (SimAction){SIM_PRESS, seat, way, TURN_MS});
        sim_board_act(board, (SimAction){SIM_RELEASE, seat, way, 0});
    }
    cabinet_process_run(cabinet, SECONDS(1));
}

static bool add_results(json_t *cases, json_t *report, Error *error)
{
    json_int_t frames = 0;
    double median = 0;
    double slow = 0;
    double worst = 0;
    if (json_unpack(report, "{s:I, s:{s:F, s:F, s:F}}", "frames", &frames, "frame_ms", "p50",
                    &median, "p99", &slow, "max", &worst) != 0 ||
        median <= 0) {
        return error_set(error, "the cabinet's report has no frames");
    }
    json_t *added = results_add_case(
        cases, "steady",
        "reefcade on serial ports, with ten seats firing, the books writing and a scene loading");
    json_object_update_new(
        added, json_pack("{s:f, s:f, s:f}", "frame_ms", median, "p99_ms", slow, "worst_ms", worst));
    results_add_verdict(added, verdict_on_steady((size_t)frames, median, slow, worst));
    return true;
}

bool steady_run(json_t *cases, bool quick, Error *error)
{
    if (!x_server_ensure(error)) {
        return false;
    }
    CabinetProcess cabinet;
    json_t *report = NULL;
    if (cabinet_process_open(&cabinet, "fishing", SEAT_LIMIT, error)) {
        Random random = random_seeded(1, 0);
        for (uint32_t second = 0; second < (quick ? 1 : PLAY_SECONDS); second++) {
            benchmark_progress(second, PLAY_SECONDS);
            play_second(&cabinet, second, &random);
        }
        benchmark_progress(1, 1);
        report = cabinet_process_stop(&cabinet, error);
    }
    cabinet_process_close(&cabinet);
    const bool ok = report && add_results(cases, report, error);
    json_decref(report);
    return ok;
}
