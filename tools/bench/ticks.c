/* Times a tick of the fishing game under a growing load. docs/performance.md has the method. */
#include <stdlib.h>

#include "app/games/fishing/fishing.h"
#include "common/base/memory.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/bot_game.h"

enum { WARM_UP_TICKS = 10 * TICKS_PER_SECOND, ROUNDS = 30, ROUND_TICKS = TICKS_PER_SECOND };

static const uint32_t LOADS[] = {1, 2, 5, 10};

typedef struct TimedLoad {
    BotGame play;
    Samples samples;
} TimedLoad;

static bool time_round(TimedLoad *load, uint32_t ticks, Error *error)
{
    bool ok = true;
    for (; ok && ticks > 0; ticks--) {
        const Micros began = clock_now();
        bot_game_tick(&load->play);
        samples_add(&load->samples, clock_now() - began);
        ok = bot_game_await_groups(&load->play, error);
    }
    return ok;
}

/* Short turns in rotation, so that a machine whose speed drifts slows all alike. */
static bool take_turns(TimedLoad *loads, bool quick, Error *error)
{
    const size_t turns = (quick ? 1 : ROUNDS) * COUNT_OF(LOADS);
    bool ok = true;
    for (size_t turn = 0; ok && turn < turns; turn++) {
        benchmark_progress(turn, turns);
        ok = time_round(&loads[turn % COUNT_OF(LOADS)], quick ? 1 : ROUND_TICKS, error);
    }
    benchmark_progress(turns, turns);
    return ok;
}

bool ticks_run(json_t *cases, bool quick, Error *error)
{
    Resources resources;
    TimedLoad *loads = memory_new(COUNT_OF(LOADS), sizeof *loads);
    bool ok = resources_open(&resources, &fishing_game, error);
    for (size_t i = 0; ok && i < COUNT_OF(LOADS); i++) {
        ok = bot_game_begin(&loads[i].play, &resources, LOADS[i], false, error) &&
             bot_game_skip(&loads[i].play, quick ? 1 : WARM_UP_TICKS, error);
    }
    ok = ok && take_turns(loads, quick, error);
    json_t *added = results_add_case(cases, "tick", "A tick of fishing, with no drawing");
    for (size_t i = 0; i < COUNT_OF(LOADS); i++) {
        if (ok) {
            results_add_row(added, file_path("load-%u", LOADS[i]).text, &loads[i].samples);
        }
        samples_free(&loads[i].samples);
        bot_game_end(&loads[i].play);
    }
    free(loads);
    resources_close(&resources);
    return ok;
}
