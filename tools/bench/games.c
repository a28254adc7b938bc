/* Times each game's busiest frame against fishing's. docs/performance.md has the method. */
#include <stdlib.h>

#include "app/games/games.h"
#include "common/base/memory.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/window.h"
#include "tools/bench/x_server.h"

enum { WARM_UP_TICKS = 10 * TICKS_PER_SECOND, ROUNDS = 10, ROUND_TICKS = TICKS_PER_SECOND };

typedef struct Entrant {
    const char *game;
    const char *name;
    uint32_t load; /* with 0, bots play all six seats */
} Entrant;

/* The first is what the others must not cost more than. */
static const Entrant ENTRANTS[] = {
    {"fishing", "fishing at --load 1", 1},
    {"bubbles", "bubbles, four boards", 1},
    {"ski", "ski, four slopes", 1},
};

enum { ENTRANT_COUNT = COUNT_OF(ENTRANTS) };

typedef struct Runner {
    Supply supply;
    Play play;
    Samples samples;
} Runner;

static bool prepare(Runner *runner, const Entrant *entrant, bool quick, Error *error)
{
    const GameType *type = games_find(entrant->game, error);
    return type && supply_open(&runner->supply, type, error) &&
           play_begin(&runner->play, &runner->supply, entrant->load, false, error) &&
           play_skip(&runner->play, quick ? 1 : WARM_UP_TICKS, error);
}

/* Short turns in rotation, so that a machine whose speed drifts slows all alike. */
static bool take_turns(Runner *runners, bool quick, Error *error)
{
    const size_t turns = (quick ? 1 : ROUNDS) * ENTRANT_COUNT;
    Window window;
    bool ok = window_open(&window, RENDERER_CPU, (RasterOptions){0}, error);
    for (size_t turn = 0; ok && turn < turns; turn++) {
        Runner *runner = &runners[turn % ENTRANT_COUNT];
        benchmark_progress(turn, turns);
        for (uint32_t frame = 0; ok && frame < (quick ? 1 : ROUND_TICKS); frame++) {
            samples_add(&runner->samples, window_time_frame(&window, &runner->play));
            ok = play_await_groups(&runner->play, error);
        }
    }
    benchmark_progress(turns, turns);
    window_close(&window);
    return ok;
}

static void hand_in(Runner *runners, json_t *cases)
{
    json_t *added = results_add_case(
        cases, "games", "A full frame of each game: tick, draw and present, on the CPU");
    bool passed = true;
    for (size_t i = 0; i < ENTRANT_COUNT; i++) {
        results_add_row(added, ENTRANTS[i].name, &runners[i].samples);
        passed = passed && samples_milliseconds_at(&runners[i].samples, 50) <=
                               samples_milliseconds_at(&runners[0].samples, 50);
    }
    json_object_set_new(added, "passed", json_boolean(passed));
    json_object_set_new(added, "verdict",
                        json_string(passed ? "No game costs more than fishing."
                                           : "A game costs more than fishing."));
}

bool games_run(json_t *cases, bool quick, Error *error)
{
    Runner *runners = memory_new(ENTRANT_COUNT, sizeof *runners);
    bool ok = x_server_ensure(error);
    for (size_t i = 0; ok && i < ENTRANT_COUNT; i++) {
        ok = prepare(&runners[i], &ENTRANTS[i], quick, error);
    }
    ok = ok && take_turns(runners, quick, error);
    if (ok) {
        hand_in(runners, cases);
    }
    for (Runner *runner = runners; runner < runners + ENTRANT_COUNT; runner++) {
        samples_free(&runner->samples);
        play_end(&runner->play);
        supply_close(&runner->supply);
    }
    free(runners);
    return ok;
}
