/* Times each game's busiest frame against fishing's, and at a full table against the screen's.
 * docs/performance.md has the method. */
#include <stdlib.h>

#include "app/games/games.h"
#include "common/base/memory.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/window.h"
#include "tools/bench/x_server.h"

enum { WARM_UP_TICKS = 10 * TICKS_PER_SECOND, ROUNDS = 10, ROUND_TICKS = TICKS_PER_SECOND };

typedef struct TimedGame {
    Resources resources;
    BotGame play;
    Samples samples;
} TimedGame;

/* At --load 1, which is its busiest screen; or else with a bot at each of ten seats. */
static bool prepare(TimedGame *game, const GameType *type, bool is_full, bool quick, Error *error)
{
    if (!resources_open(&game->resources, type, error)) {
        return false;
    }
    if (is_full) {
        game->resources.seat_count = SEAT_LIMIT;
    }
    return bot_game_begin(&game->play, &game->resources, is_full ? 0 : 1, false, error) &&
           bot_game_skip(&game->play, quick ? 1 : WARM_UP_TICKS, error);
}

/* Short turns in rotation, so that a machine whose speed drifts slows all alike. */
static bool take_turns(TimedGame *games, bool quick, Error *error)
{
    const size_t turns = (quick ? 1 : ROUNDS) * games_count();
    BenchWindow window;
    bool ok = window_open(&window, RENDERER_CPU, (RasterOptions){0}, error);
    for (size_t turn = 0; ok && turn < turns; turn++) {
        TimedGame *game = &games[turn % games_count()];
        benchmark_progress(turn, turns);
        for (uint32_t frame = 0; ok && frame < (quick ? 1 : ROUND_TICKS); frame++) {
            samples_add(&game->samples, window_time_frame(&window, &game->play));
            ok = bot_game_await_groups(&game->play, error);
        }
    }
    benchmark_progress(turns, turns);
    ok = ok && window_drew_everything(&window, error);
    window_close(&window);
    return ok;
}

/* Fishing is the first of the list. */
static void report_load(TimedGame *games, json_t *cases)
{
    json_t *added = results_add_case(
        cases, "games", "A full frame of each game: tick, draw and present, on the CPU");
    double dearest = 0;
    for (size_t i = 0; i < games_count(); i++) {
        results_add_row(added, file_path("%s at --load 1", games_at(i)->name).text,
                        &games[i].samples);
        dearest = fmax(dearest, samples_milliseconds_at(&games[i].samples, 50));
    }
    results_add_verdict(added,
                        verdict_on_games(dearest, samples_milliseconds_at(&games[0].samples, 50)));
}

static void report_full_table(TimedGame *games, json_t *cases)
{
    json_t *added = results_add_case(cases, "full-table",
                                     "A full frame of each game with ten playing, on the CPU");
    size_t dearest = 0;
    for (size_t i = 0; i < games_count(); i++) {
        results_add_row(added, file_path("%s, ten players", games_at(i)->name).text,
                        &games[i].samples);
        if (samples_milliseconds_at(&games[i].samples, 99) >
            samples_milliseconds_at(&games[dearest].samples, 99)) {
            dearest = i;
        }
    }
    results_add_verdict(
        added, verdict_on_full_table(games_at(dearest)->name,
                                     samples_milliseconds_at(&games[dearest].samples, 99)));
}

static bool run_case(json_t *cases, bool is_full, bool quick, Error *error)
{
    TimedGame *games = memory_new(games_count(), sizeof *games);
    bool ok = x_server_ensure(error);
    for (size_t i = 0; ok && i < games_count(); i++) {
        ok = prepare(&games[i], games_at(i), is_full, quick, error);
    }
    ok = ok && take_turns(games, quick, error);
    if (ok) {
        (is_full ? report_full_table : report_load)(games, cases);
    }
    for (TimedGame *game = games; game < games + games_count(); game++) {
        samples_free(&game->samples);
        bot_game_end(&game->play);
        resources_close(&game->resources);
    }
    free(games);
    return ok;
}

bool games_run(json_t *cases, bool quick, Error *error)
{
    return run_case(cases, false, quick, error) && run_case(cases, true, quick, error);
}
