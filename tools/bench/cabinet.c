/* The whole program on serial ports: its memory, its idle cost, and the time from a pin to the
 * picture. docs/performance.md has the method. */
#include "app/games/games.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/cabinet_process.h"
#include "tools/bench/x_server.h"

enum { SEATS = 6, COINS_EACH = 20, TAP_MS = 40, STEPS = 3 };

typedef struct Lengths {
    Micros attract;
    uint32_t taps;  /* in play, about six a second: enough to pass a change of scene */
    size_t choices; /* of another game */
} Lengths;

static void tap(CabinetProcess *cabinet, uint8_t button)
{
    sim_board_act(cabinet->ports.board, (SimAction){SIM_PRESS, 0, button, TAP_MS});
    sim_board_act(cabinet->ports.board, (SimAction){SIM_RELEASE, 0, button, 0});
}

/* In per cent of one core. */
static double time_attract(CabinetProcess *cabinet, Micros span)
{
    const Micros began = clock_now();
    const Micros used = cabinet_process_cpu_time(cabinet);
    cabinet_process_run(cabinet, span);
    return 100 * (double)(cabinet_process_cpu_time(cabinet) - used) / (double)(clock_now() - began);
}

/* Every seat holds fire down, so that only the first seat's taps are new presses. */
static void play(CabinetProcess *cabinet, uint32_t taps, Samples *tapped_at)
{
    for (int coin = 0; coin < SEATS * COINS_EACH; coin++) {
        sim_board_act(cabinet->ports.board,
                      (SimAction){SIM_PULSE, (uint8_t)(coin % SEATS), 0, SIM_COIN_MS});
    }
    cabinet_process_run(cabinet, MILLISECONDS(500));
    for (uint8_t seat = 0; seat < SEATS; seat++) {
        sim_board_act(cabinet->ports.board, (SimAction){SIM_PRESS, seat, BUTTON_FIRE, 0});
    }
    cabinet_process_run(cabinet, MILLISECONDS(500));
    Random random = random_seeded(1, 0);
    for (uint32_t i = 0; i < taps; i++) {
        /* The simulated board has just looked at its pins, and does so once a millisecond. */
        const Micros scanned_at = clock_now();
        clock_sleep_until(scanned_at + random_below(&random, MILLISECONDS(1)));
        samples_add(tapped_at, clock_now());
        tap(cabinet, i % 2 ? BUTTON_LEFT : BUTTON_RIGHT);
        clock_sleep_until(scanned_at + MILLISECONDS(1));
        ports_step(&cabinet->ports, clock_now());
        /* At random, so that the taps fall at every moment of a frame. */
        cabinet_process_run(cabinet, MILLISECONDS(150 + random_below(&random, 50)));
    }
    cabinet_process_run(cabinet, MILLISECONDS(500));
}

/* Each tap is shown by the first frame with a press that was presented after it. */
static bool match_taps(const Samples *tapped_at, const json_t *shown, Samples *latencies,
                       Error *error)
{
    size_t frame = 0;
    for (size_t i = 0; i < tapped_at->count; i++) {
        while (frame < json_array_size(shown) &&
               json_integer_value(json_array_get(shown, frame)) < tapped_at->items[i]) {
            frame++;
        }
        if (frame == json_array_size(shown)) {
            return error_set(error, "press %zu never reached the screen", i + 1);
        }
        samples_add(latencies,
                    json_integer_value(json_array_get(shown, frame)) - tapped_at->items[i]);
    }
    return true;
}

static double figure_of(const json_t *report, const char *key)
{
    return json_number_value(json_object_get(report, key));
}

static void report(json_t *cases, Samples *latencies, const json_t *fishing, const json_t *choice,
                   double attract_percent)
{
    json_t *added = results_add_case(cases, "cabinet", "reefcade on serial ports, at six seats");
    results_add_row(added, "pin to presented frame", latencies);
    const CabinetFigures figures = {.worst_press = samples_milliseconds_at(latencies, 100),
                                    .p99_press = samples_milliseconds_at(latencies, 99),
                                    .frame = figure_of(json_object_get(fishing, "frame_ms"), "p50"),
                                    .peak_mb = figure_of(fishing, "peak_mb"),
                                    .choice_peak_mb = figure_of(choice, "peak_mb"),
                                    .attract_cpu_percent = attract_percent};
    json_object_update_new(added, json_pack("{s:f, s:f, s:f, s:f, s:f, s:f}", "worst_ms",
                                            figures.worst_press, "p99_ms", figures.p99_press,
                                            "frame_ms", figures.frame, "peak_mb", figures.peak_mb,
                                            "choice_peak_mb", figures.choice_peak_mb,
                                            "attract_cpu_percent", attract_percent));
    results_add_verdict(added, verdict_on_cabinet(figures));
}

static json_t *run_fishing(const Lengths *lengths, double *attract_percent, Samples *tapped_at,
                           Error *error)
{
    CabinetProcess cabinet;
    json_t *report = NULL;
    if (cabinet_process_open(&cabinet, (CabinetSetup){"fishing", .seats = SEATS}, error)) {
        *attract_percent = time_attract(&cabinet, lengths->attract);
        benchmark_progress(1, STEPS);
        play(&cabinet, lengths->taps, tapped_at);
        report = cabinet_process_stop(&cabinet, error);
    }
    cabinet_process_close(&cabinet);
    return report;
}

/* The cards stay open from one move to the next, so each brings on another game. */
static json_t *run_choice(const Lengths *lengths, Error *error)
{
    CabinetProcess cabinet;
    json_t *report = NULL;
    if (cabinet_process_open(&cabinet, (CabinetSetup){"choice", .seats = SEATS}, error)) {
        for (size_t i = 0; i < lengths->choices; i++) {
            tap(&cabinet, i < lengths->choices / 2 ? BUTTON_RIGHT : BUTTON_LEFT);
            cabinet_process_run(&cabinet, SECONDS(5));
        }
        report = cabinet_process_stop(&cabinet, error);
    }
    cabinet_process_close(&cabinet);
    return report;
}

bool cabinet_run(json_t *cases, bool quick, Error *error)
{
    const Lengths lengths =
        quick ? (Lengths){MILLISECONDS(100), 1, 0} : (Lengths){SECONDS(30), 900, 4 * games_count()};
    Samples tapped_at = {0};
    Samples latencies = {0};
    double attract_percent = 0;
    benchmark_progress(0, STEPS);
    json_t *fishing =
        x_server_ensure(error) ? run_fishing(&lengths, &attract_percent, &tapped_at, error) : NULL;
    benchmark_progress(2, STEPS);
    json_t *choice = fishing ? run_choice(&lengths, error) : NULL;
    benchmark_progress(STEPS, STEPS);
    const bool ok = choice && match_taps(&tapped_at, json_object_get(fishing, "presses_shown_us"),
                                         &latencies, error);
    if (ok) {
        report(cases, &latencies, fishing, choice, attract_percent);
    }
    json_decref(fishing);
    json_decref(choice);
    samples_free(&tapped_at);
    samples_free(&latencies);
    return ok;
}
