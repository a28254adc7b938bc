/* Times the frames of fishing's shows at a table of ten, at their real pace. docs/performance.md
 * has the method. */
#include "app/games/fishing/fishing.h"
#include "app/games/fishing/state.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/window.h"
#include "tools/bench/x_server.h"

enum {
    STRETCH_TICKS = 4 * TICKS_PER_SECOND,
    SETTLING_TICKS = 10 * TICKS_PER_SECOND,
    PATIENCE_TICKS = 3 * 60 * TICKS_PER_SECOND,
};

typedef enum Show {
    SHOW_ENTRANCE,
    SHOW_FIGHT,
    SHOW_DEFEAT,
    SHOW_ROUND,
    SHOW_RESULT,
    SHOW_COUNT
} Show;

static const char *const SHOW_NAMES[SHOW_COUNT] = {"entrance", "fight, ten weapons", "defeat",
                                                   "bonus round", "its result"};

typedef struct ShowBench {
    bool quick;
    BenchWindow window;
    BotGame play;
    FishingWorld *world;
    Samples samples[SHOW_COUNT];
} ShowBench;

static void time_show(ShowBench *bench, Show show, uint32_t ticks)
{
    Micros due = clock_now();
    for (uint32_t tick = 0; tick < (bench->quick ? 1 : ticks); tick++) {
        clock_sleep_until(due);
        due = clock_now() + SECONDS(1) / TICKS_PER_SECOND;
        samples_add(&bench->samples[show], window_time_frame(&bench->window, &bench->play));
    }
}

static bool is_calm(const FishingWorld *world)
{
    return world->fight.stage == FIGHT_NONE && world->bonus.stage == BONUS_NONE &&
           !sea_is_changing(&world->sea) && !sea_boss(&world->sea);
}

static bool is_fought(const FishingWorld *world)
{
    return world->fight.stage == FIGHT_WON || world->fight.stage == FIGHT_NONE;
}

static bool is_playing_round(const FishingWorld *world)
{
    return world->bonus.stage == BONUS_ON;
}

static bool is_past_round(const FishingWorld *world)
{
    return world->bonus.stage != BONUS_ON;
}

static bool skip_until(ShowBench *bench, bool (*holds)(const FishingWorld *world), Error *error)
{
    for (uint32_t tick = 0; tick < PATIENCE_TICKS; tick++) {
        if (holds(bench->world)) {
            return true;
        }
        if (!bot_game_skip(&bench->play, 1, error)) {
            return false;
        }
    }
    return error_set(error, "a show did not come in three minutes");
}

static bool time_boss(ShowBench *bench, const Boss *boss, Error *error)
{
    FishingWorld *world = bench->world;
    if (!skip_until(bench, is_calm, error)) {
        return false;
    }
    world->sea.called_boss = boss;
    time_show(bench, SHOW_ENTRANCE, boss->entrance_time);
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        weapon_give(&world->players[seat].weapon,
                    &world->rules->weapons[seat % world->rules->weapon_count]);
    }
    time_show(bench, SHOW_FIGHT, STRETCH_TICKS);
    if (!skip_until(bench, is_fought, error)) {
        return false;
    }
    time_show(bench, SHOW_DEFEAT, STRETCH_TICKS);
    return true;
}

static bool time_round(ShowBench *bench, uint32_t round, Error *error)
{
    if (!skip_until(bench, is_calm, error)) {
        return false;
    }
    bench->world->bonus = (Bonus){0};
    bench->world->bonus.progress[round] = BONUS_READY;
    if (!skip_until(bench, is_playing_round, error)) {
        return false;
    }
    time_show(bench, SHOW_ROUND, STRETCH_TICKS);
    if (!skip_until(bench, is_past_round, error)) {
        return false;
    }
    time_show(bench, SHOW_RESULT, BONUS_RESULT_TICKS);
    return true;
}

static bool time_shows(ShowBench *bench, Error *error)
{
    bench->world = &((Fishing *)bench->play.game)->world;
    const uint32_t bosses = bench->quick ? 1 : bench->world->rules->boss_count;
    const uint32_t count = bosses + (bench->quick ? 1 : bench->world->rules->round_count);
    bool ok = bot_game_skip(&bench->play, SETTLING_TICKS, error);
    window_time_frame(&bench->window, &bench->play); /* uploads the textures */
    for (uint32_t i = 0; ok && i < count; i++) {
        benchmark_progress(i, count);
        ok = i < bosses ? time_boss(bench, &bench->world->rules->bosses[i], error)
                        : time_round(bench, i - bosses, error);
    }
    benchmark_progress(count, count);
    return ok && window_drew_everything(&bench->window, error);
}

static void report(ShowBench *bench, json_t *cases)
{
    json_t *added = results_add_case(
        cases, "shows", "Fishing's bosses and bonus rounds with ten bots, paced at 60 Hz");
    Show busiest = 0;
    double p99 = 0;
    for (Show show = 0; show < SHOW_COUNT; show++) {
        results_add_row(added, SHOW_NAMES[show], &bench->samples[show]);
        if (samples_milliseconds_at(&bench->samples[show], 99) > p99) {
            p99 = samples_milliseconds_at(&bench->samples[show], 99);
            busiest = show;
        }
    }
    json_object_set_new(added, "p99_ms", json_real(p99));
    results_add_verdict(added, verdict_on_shows(SHOW_NAMES[busiest], p99));
}

bool shows_run(json_t *cases, bool quick, Error *error)
{
    if (!x_server_ensure(error)) {
        return false;
    }
    ShowBench bench = {.quick = quick};
    Resources resources;
    bool ok = resources_open(&resources, &fishing_game, error) &&
              window_open(&bench.window, RENDERER_AUTO, (RasterOptions){0}, error);
    resources.seat_count = SEAT_LIMIT;
    ok = ok && bot_game_begin(&bench.play, &resources, 0, true, error) && time_shows(&bench, error);
    if (ok) {
        report(&bench, cases);
    }
    bot_game_end(&bench.play);
    window_close(&bench.window);
    for (Show show = 0; show < SHOW_COUNT; show++) {
        samples_free(&bench.samples[show]);
    }
    resources_close(&resources);
    return ok;
}
