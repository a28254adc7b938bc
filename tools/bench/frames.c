/* Times whole frames of the fishing game on each way of drawing. docs/performance.md has the
 * method. */
#include "app/games/fishing/fishing.h"
#include "common/base/memory.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/window.h"
#include "tools/bench/x_server.h"

enum {
    ROUNDS = 4,
    ROUND_TICKS = TICKS_PER_SECOND,
    ROUND_SPACING = 10 * TICKS_PER_SECOND, /* also the time that the sea gets to fill */
};

typedef struct Scene {
    const char *name;
    const char *about;
    uint32_t load;
} Scene;

typedef struct Contender {
    Renderer renderer;
    RasterOptions raster;
    uint32_t stride; /* it draws only every so many ticks, to keep the run short */
} Contender;

static const Scene SCENES[] = {
    {"load-1", "Fishing at --load 1: tick, draw and present, at 1920x1080", 1},
    {"play", "Fishing with six bots: tick, draw and present, at 1920x1080", 0},
};

/* The first that this processor runs is what the cabinet uses, and the base of the ratios. */
static const Contender CONTENDERS[] = {
    {RENDERER_CPU, {RASTER_AVX2, 0}, 2},   {RENDERER_CPU, {RASTER_AVX2, 1}, 4},
    {RENDERER_CPU, {RASTER_SSSE3, 0}, 4},  {RENDERER_CPU, {RASTER_SSSE3, 1}, 4},
    {RENDERER_CPU, {RASTER_PLAIN, 0}, 30}, {RENDERER_GPU, .stride = 15},
    {RENDERER_SDL_SOFTWARE, .stride = 30},
};

enum { CONTENDER_COUNT = COUNT_OF(CONTENDERS) };

typedef struct Lane {
    char name[48];
    Samples samples;
} Lane;

typedef struct Race {
    Supply supply;
    bool quick;
    Lane lanes[COUNT_OF(SCENES)][CONTENDER_COUNT];
} Race;

/* Every contender gets the same second of the same game. */
static bool time_round(const Race *race, Play *play, Window *window, uint32_t stride,
                       Samples *samples, Error *error)
{
    if (!race->quick) {
        window_time_frame(window, play); /* uploads the textures */
    }
    for (uint32_t frame = 0; frame < (race->quick ? 1 : ROUND_TICKS / stride); frame++) {
        if (!play_skip(play, stride / 2, error)) {
            return false;
        }
        samples_add(samples, window_time_frame(window, play));
        if (!play_skip(play, (stride - 1) / 2, error)) {
            return false;
        }
    }
    return play_await_groups(play, error);
}

/* The window lasts for one turn, since an X server does less for one that another covers. */
static bool take_turn(Race *race, uint32_t round, size_t index, Error *error)
{
    const Contender *contender = &CONTENDERS[index];
    Window window;
    bool ok = window_open(&window, contender->renderer, contender->raster, error);
    for (size_t scene = 0; ok && scene < COUNT_OF(SCENES); scene++) {
        Lane *lane = &race->lanes[scene][index];
        snprintf(lane->name, sizeof lane->name, "%s%s", display_name(window.display),
                 contender->raster.threads == 1 ? ", one thread" : "");
        Play play;
        ok = play_begin(&play, &race->supply, SCENES[scene].load, false, error) &&
             play_skip(&play, race->quick ? 0 : (round + 1) * ROUND_SPACING, error) &&
             time_round(race, &play, &window, contender->stride, &lane->samples, error);
        play_end(&play);
    }
    window_close(&window);
    return ok;
}

/* Short turns in rotation, so that a machine whose speed drifts slows all alike. */
static bool take_turns(Race *race, Error *error)
{
    uint32_t turns = (race->quick ? 1 : ROUNDS) * CONTENDER_COUNT;
    bool ok = true;
    for (uint32_t turn = 0; ok && turn < turns; turn++) {
        benchmark_progress(turn, turns);
        size_t index = turn % CONTENDER_COUNT;
        ok = !raster_kernel_available(CONTENDERS[index].raster.kernel) ||
             take_turn(race, turn / CONTENDER_COUNT, index, error);
    }
    benchmark_progress(turns, turns);
    return ok;
}

static void hand_in(Race *race, json_t *cases)
{
    for (size_t scene = 0; scene < COUNT_OF(SCENES); scene++) {
        json_t *added = results_add_case(cases, SCENES[scene].name, SCENES[scene].about);
        for (Lane *lane = race->lanes[scene]; lane < race->lanes[scene] + CONTENDER_COUNT; lane++) {
            if (lane->samples.count > 0) {
                results_add_row(added, lane->name, &lane->samples);
            }
            samples_free(&lane->samples);
        }
    }
}

bool frames_run(json_t *cases, bool quick, Error *error)
{
    if (!x_server_ensure(error)) {
        return false;
    }
    Race race = {.quick = quick};
    bool ok = supply_open(&race.supply, &fishing_game, error) && take_turns(&race, error);
    hand_in(&race, cases);
    supply_close(&race.supply);
    return ok;
}
