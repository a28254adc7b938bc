/* Times each game's busiest frame against fishing's. docs/performance.md has the method. */
#include <stdlib.h>
#include <string.h>

#include "app/games/games.h"
#include "common/base/memory.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/window.h"
#include "tools/bench/x_server.h"

enum { WARM_UP_TICKS = 10 * TICKS_PER_SECOND, ROUNDS = 10, ROUND_TICKS = TICKS_PER_SECOND };

/* One game at --load 1, which is its busiest screen. */
typedef struct TimedGame {
    Resources resources;
    BotGame play;
    Samples samples;
} TimedGame;

/* A game that is not in this table gets a row all the same. */
static FilePath row_name(const GameType *type)
{
    static const char *const loads[][2] = {{"bubbles", "four boards"}, {"ski", "four slopes"}};
    for (size_t i = 0; i < COUNT_OF(loads); i++) {
        if (strcmp(type->name, loads[i][0]) == 0) {
            return file_path("%s, %s", type->name, loads[i][1]);
        }
    }
    return file_path("%s at --load 1", type->name);
}

static bool prepare(TimedGame *game, const GameType *type, bool quick, Error *error)
{
    return resources_open(&game->resources, type, error) &&
           bot_game_begin(&game->play, &game->resources, 1, false, error) &&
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
static void report(TimedGame *games, json_t *cases)
{
    json_t *added = results_add_case(
        cases, "games", "A full frame of each game: tick, draw and present, on the CPU");
    double dearest = 0;
    for (size_t i = 0; i < games_count(); i++) {
        results_add_row(added, row_name(games_at(i)).text, &games[i].samples);
        dearest = fmax(dearest, samples_milliseconds_at(&games[i].samples, 50));
    }
    results_add_verdict(added,
                        verdict_on_games(dearest, samples_milliseconds_at(&games[0].samples, 50)));
}

bool games_run(json_t *cases, bool quick, Error *error)
{
    TimedGame *games = memory_new(games_count(), sizeof *games);
    bool ok = x_server_ensure(error);
    for (size_t i = 0; ok && i < games_count(); i++) {
        ok = prepare(&games[i], games_at(i), quick, error);
    }
    ok = ok && take_turns(games, quick, error);
    if (ok) {
        report(games, cases);
    }
    for (TimedGame *game = games; game < games + games_count(); game++) {
        samples_free(&game->samples);
        bot_game_end(&game->play);
        resources_close(&game->resources);
    }
    free(games);
    return ok;
}
