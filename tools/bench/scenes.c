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

/* In ticks from the start. */
typedef struct SceneChange {
    uint32_t asked;   /* for the next scene */
    uint32_t dropped; /* the old one */
} SceneChange;

typedef enum ScenePhase { PHASE_ORDINARY, PHASE_LOADING, PHASE_CHANGING, PHASE_COUNT } ScenePhase;

static const char *const PHASE_NAMES[PHASE_COUNT] = {"ordinary play", "loading", "changing"};

typedef struct SceneBench {
    bool quick;
    SceneChange changes[CHANGES];
    size_t change_count;
    BenchWindow window;
    BotGame play;
    Micros next_frame;
    Samples samples[PHASE_COUNT];
} SceneBench;

static bool is_handed(const Slots *slots, const Assets *assets)
{
    bool handed = !assets;
    for (size_t slot = 0; slot < GAME_SLOTS; slot++) {
        handed = handed || slots->handed[slot] == assets;
    }
    return handed;
}

/* A change is over when a group goes that was there before the loading. */
static bool find_change(BotGame *play, SceneChange *change, Error *error)
{
    const uint32_t limit = play->ticks + SCENE_TICK_LIMIT;
    const Slots before = play->slots;
    *change = (SceneChange){0};
    while (play->ticks < limit) {
        bot_game_tick(play);
        if (!slots_are_full(&play->slots) && change->asked == 0) {
            change->asked = play->ticks;
        }
        for (size_t slot = 0; change->asked > 0 && slot < GAME_SLOTS; slot++) {
            if (!is_handed(&play->slots, before.handed[slot])) {
                change->dropped = play->ticks;
                return bot_game_skip(play, FREE_TICKS, error);
            }
        }
        if (!bot_game_await_groups(play, error)) {
            return false;
        }
    }
    return error_set(error, "the scene did not change in half an hour");
}

/* The same game, played once beforehand with no drawing, tells where to slow down. */
static bool find_changes(SceneBench *bench, Resources *resources, Error *error)
{
    bool ok = bot_game_begin(&bench->play, resources, 0, false, error);
    for (size_t i = 0; ok && i < bench->change_count; i++) {
        ok = find_change(&bench->play, &bench->changes[i], error);
    }
    bot_game_end(&bench->play);
    return ok;
}

static Micros time_paced_frame(SceneBench *bench)
{
    clock_sleep_until(bench->next_frame);
    bench->next_frame = clock_now() + SECONDS(1) / TICKS_PER_SECOND;
    return window_time_frame(&bench->window, &bench->play);
}

/* Loading goes on being timed past that tick, until the groups are there. */
static void time_until(SceneBench *bench, uint32_t tick, ScenePhase phase)
{
    do {
        samples_add(&bench->samples[phase], time_paced_frame(bench));
    } while (!bench->quick && (bench->play.ticks < tick ||
                               (phase == PHASE_LOADING && !slots_are_full(&bench->play.slots) &&
                                !slots_problem(&bench->play.slots))));
}

/* A few frames then go untimed, while the mixer gets over the rush of cues and the caches fill. */
static bool skip_to(SceneBench *bench, int64_t tick, Error *error)
{
    const int64_t settling = bench->quick ? 0 : TICKS_PER_SECOND / 4;
    BotGame *play = &bench->play;
    if (tick - settling > play->ticks &&
        !bot_game_skip(play, (uint32_t)(tick - settling - play->ticks), error)) {
        return false;
    }
    while (play->ticks < tick) {
        time_paced_frame(bench);
    }
    return true;
}

static bool time_change(SceneBench *bench, const SceneChange *change, Error *error)
{
    if (!skip_to(bench, (int64_t)change->asked - 1 - ORDINARY_TICKS, error)) {
        return false;
    }
    time_until(bench, change->asked - 1, PHASE_ORDINARY);
    time_until(bench, change->asked + LOAD_TICKS, PHASE_LOADING);
    if (!skip_to(bench, (int64_t)change->dropped - SWEEP_TICKS, error)) {
        return false;
    }
    time_until(bench, change->dropped + FREE_TICKS, PHASE_CHANGING);
    return bot_game_await_groups(&bench->play, error);
}

static bool time_changes(SceneBench *bench, Resources *resources, Error *error)
{
    bool ok = window_open(&bench->window, RENDERER_AUTO, (RasterOptions){0}, error);
    if (ok) {
        ok = bot_game_begin(&bench->play, resources, 0, true, error);
        for (size_t i = 0; ok && i < bench->change_count; i++) {
            benchmark_progress(i, bench->change_count);
            ok = time_change(bench, &bench->changes[i], error);
        }
        benchmark_progress(1, 1);
        bot_game_end(&bench->play);
    }
    ok = ok && window_drew_everything(&bench->window, error);
    window_close(&bench->window);
    return ok;
}

static void report(SceneBench *bench, json_t *cases)
{
    json_t *added = results_add_case(
        cases, "scenes", "Fishing with six bots round its changes of scene, paced at 60 Hz");
    for (ScenePhase phase = 0; phase < PHASE_COUNT; phase++) {
        results_add_row(added, PHASE_NAMES[phase], &bench->samples[phase]);
    }
    const double ordinary = samples_milliseconds_at(&bench->samples[PHASE_ORDINARY], 99);
    const double worst = fmax(samples_milliseconds_at(&bench->samples[PHASE_LOADING], 100),
                              samples_milliseconds_at(&bench->samples[PHASE_CHANGING], 100));
    json_object_update_new(added,
                           json_pack("{s:I, s:f, s:f}", "changes", (json_int_t)bench->change_count,
                                     "worst_ms", worst, "ordinary_p99_ms", ordinary));
    results_add_verdict(added, verdict_on_scenes(bench->change_count, worst, ordinary));
}

bool scenes_run(json_t *cases, bool quick, Error *error)
{
    if (!x_server_ensure(error)) {
        return false;
    }
    SceneBench *bench = memory_new(1, sizeof *bench);
    bench->quick = quick;
    bench->change_count = quick ? 1 : CHANGES;
    Resources resources;
    const bool ok = resources_open(&resources, &fishing_game, error) &&
                    find_changes(bench, &resources, error) &&
                    time_changes(bench, &resources, error);
    if (ok) {
        report(bench, cases);
    }
    for (ScenePhase phase = 0; phase < PHASE_COUNT; phase++) {
        samples_free(&bench->samples[phase]);
    }
    free(bench);
    resources_close(&resources);
    return ok;
}
