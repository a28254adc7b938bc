/* Times the frames round the fishing game's changes of scene, at their real pace and with the
 * loader's thread at work. docs/performance.md has the method. */
#include <stdlib.h>

#include "app/games/fishing/fishing.h"
#include "common/base/memory.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/window.h"
#include "tools/bench/x_server.h"

enum {
    CHANGES = 10,
    SCENE_TICK_LIMIT = 30 * 60 * TICKS_PER_SECOND,
    ORDINARY_TICKS = 3 * TICKS_PER_SECOND,
    LOAD_TICKS = TICKS_PER_SECOND / 2, /* at least */
    SWEEP_TICKS = 5 * TICKS_PER_SECOND,
    FREE_TICKS = 2 * TICKS_PER_SECOND, /* which outlasts the music's cross-fade */
};

static const double BUDGET_MS = 1000.0 / TICKS_PER_SECOND;

/* In ticks from the start. */
typedef struct Change {
    uint32_t asked;   /* for the next scene */
    uint32_t dropped; /* the old one */
} Change;

typedef enum Phase { PHASE_ORDINARY, PHASE_LOADING, PHASE_CHANGING, PHASE_COUNT } Phase;

static const char *const PHASE_NAMES[PHASE_COUNT] = {"ordinary play", "loading", "changing"};

typedef struct Trial {
    bool quick;
    Change changes[CHANGES];
    size_t change_count;
    Window window;
    Play play;
    Micros next_frame;
    Samples samples[PHASE_COUNT];
} Trial;

static bool is_handed(const Slots *slots, const Assets *assets)
{
    bool handed = !assets;
    for (size_t slot = 0; slot < GAME_SLOTS; slot++) {
        handed = handed || slots->handed[slot] == assets;
    }
    return handed;
}

/* A change is over when a group goes that was there before the loading. */
static bool find_change(Play *play, Change *change, Error *error)
{
    const uint32_t limit = play->ticks + SCENE_TICK_LIMIT;
    const Slots before = play->slots;
    *change = (Change){0};
    while (play->ticks < limit) {
        play_tick(play);
        if (!slots_are_full(&play->slots) && change->asked == 0) {
            change->asked = play->ticks;
        }
        for (size_t slot = 0; change->asked > 0 && slot < GAME_SLOTS; slot++) {
            if (!is_handed(&play->slots, before.handed[slot])) {
                change->dropped = play->ticks;
                return play_skip(play, FREE_TICKS, error);
            }
        }
        if (!play_await_groups(play, error)) {
            return false;
        }
    }
    return error_set(error, "the scene did not change in half an hour");
}

/* The same game, played once beforehand with no drawing, tells where to slow down. */
static bool rehearse(Trial *trial, Supply *supply, Error *error)
{
    bool ok = play_begin(&trial->play, supply, 0, false, error);
    for (size_t i = 0; ok && i < trial->change_count; i++) {
        ok = find_change(&trial->play, &trial->changes[i], error);
    }
    play_end(&trial->play);
    return ok;
}

static Micros time_paced_frame(Trial *trial)
{
    clock_sleep_until(trial->next_frame);
    trial->next_frame = clock_now() + SECONDS(1) / TICKS_PER_SECOND;
    return window_time_frame(&trial->window, &trial->play);
}

static void time_until(Trial *trial, uint32_t tick, Phase phase)
{
    do {
        samples_add(&trial->samples[phase], time_paced_frame(trial));
    } while (!trial->quick && (trial->play.ticks < tick ||
                               (phase == PHASE_LOADING && !slots_are_full(&trial->play.slots) &&
                                !slots_problem(&trial->play.slots))));
}

/* A few frames then go untimed, while the mixer gets over the rush of cues and the caches fill. */
static bool skip_to(Trial *trial, int64_t tick, Error *error)
{
    const int64_t settling = trial->quick ? 0 : TICKS_PER_SECOND / 4;
    Play *play = &trial->play;
    if (tick - settling > play->ticks &&
        !play_skip(play, (uint32_t)(tick - settling - play->ticks), error)) {
        return false;
    }
    while (play->ticks < tick) {
        time_paced_frame(trial);
    }
    return true;
}

static bool time_change(Trial *trial, const Change *change, Error *error)
{
    if (!skip_to(trial, (int64_t)change->asked - 1 - ORDINARY_TICKS, error)) {
        return false;
    }
    time_until(trial, change->asked - 1, PHASE_ORDINARY);
    time_until(trial, change->asked + LOAD_TICKS, PHASE_LOADING);
    if (!skip_to(trial, (int64_t)change->dropped - SWEEP_TICKS, error)) {
        return false;
    }
    time_until(trial, change->dropped + FREE_TICKS, PHASE_CHANGING);
    return play_await_groups(&trial->play, error);
}

static bool perform(Trial *trial, Supply *supply, Error *error)
{
    bool ok = window_open(&trial->window, RENDERER_AUTO, (RasterOptions){0}, error);
    if (ok) {
        ok = play_begin(&trial->play, supply, 0, true, error);
        for (size_t i = 0; ok && i < trial->change_count; i++) {
            benchmark_progress(i, trial->change_count);
            ok = time_change(trial, &trial->changes[i], error);
        }
        benchmark_progress(1, 1);
        play_end(&trial->play);
    }
    window_close(&trial->window);
    return ok;
}

static void hand_in(Trial *trial, json_t *cases)
{
    json_t *added = results_add_case(
        cases, "scenes", "Fishing with six bots round its changes of scene, paced at 60 Hz");
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        results_add_row(added, PHASE_NAMES[phase], &trial->samples[phase]);
    }
    const double ordinary = samples_milliseconds_at(&trial->samples[PHASE_ORDINARY], 99);
    const double worst = fmax(samples_milliseconds_at(&trial->samples[PHASE_LOADING], 100),
                              samples_milliseconds_at(&trial->samples[PHASE_CHANGING], 100));
    const bool passed = worst <= fmax(BUDGET_MS, 2 * ordinary);
    json_object_update_new(
        added,
        json_pack("{s:I, s:f, s:f, s:b, s:o}", "changes", (json_int_t)trial->change_count,
                  "worst_ms", worst, "ordinary_p99_ms", ordinary, "passed", passed, "verdict",
                  json_sprintf("The worst frame of %zu changes took %.2f ms, against %.1f ms "
                               "and %.2f ms, twice the 99th\npercentile of ordinary play: %s.",
                               trial->change_count, worst, BUDGET_MS, 2 * ordinary,
                               passed ? "within the larger" : "over both")));
}

bool scenes_run(json_t *cases, bool quick, Error *error)
{
    if (!x_server_ensure(error)) {
        return false;
    }
    Trial *trial = memory_new(1, sizeof *trial);
    trial->quick = quick;
    trial->change_count = quick ? 1 : CHANGES;
    Supply supply;
    const bool ok = supply_open(&supply, &fishing_game, error) && rehearse(trial, &supply, error) &&
                    perform(trial, &supply, error);
    if (ok) {
        hand_in(trial, cases);
    }
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        samples_free(&trial->samples[phase]);
    }
    free(trial);
    supply_close(&supply);
    return ok;
}
