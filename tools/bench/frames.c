/* Times whole frames of the fishing game on each way of drawing. docs/performance.md has the
 * method. */
#include <stdlib.h>
#include <string.h>

#include "app/games/fishing/fishing.h"
#include "common/base/memory.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/window.h"
#include "tools/bench/x_server.h"

enum {
    ROUNDS = 4,
    ROUND_TICKS = TICKS_PER_SECOND,
    ROUND_SPACING = 10 * TICKS_PER_SECOND, /* also the time that the sea gets to fill */
    COPY_FRAMES = 24,                      /* far more than any cache holds */
    DRAW_CALL_TARGET = 20,
};

typedef struct Scene {
    const char *name;
    const char *about;
    uint32_t load;
    uint32_t sparseness; /* it multiplies the strides */
    /* How many times as fast as OpenGL we aim to be, and on one thread as SDL's software; or 0. */
    double gpu_target;
    double software_target;
} Scene;

typedef struct Contender {
    RendererKind renderer;
    RasterOptions raster;
    uint32_t stride; /* it draws only every so many ticks, to keep the run short */
} Contender;

static const Scene SCENES[] = {
    {"load-1", "Fishing at --load 1: tick, draw and present, at 1920x1080", 1, 1, 15, 40},
    {"load-10", "Fishing at --load 10: tick, draw and present, at 1920x1080", 10, 2, 18, 0},
    {"play", "Fishing with six bots: tick, draw and present, at 1920x1080", 0, 1, 0, 0},
};

/* The first that this processor runs is what the cabinet uses, and the base of the ratios. */
static const Contender CONTENDERS[] = {
    {RENDERER_CPU, {RASTER_AVX2, 0}, 2},   {RENDERER_CPU, {RASTER_AVX2, 1}, 4},
    {RENDERER_CPU, {RASTER_SSSE3, 0}, 4},  {RENDERER_CPU, {RASTER_SSSE3, 1}, 4},
    {RENDERER_CPU, {RASTER_PLAIN, 0}, 30}, {RENDERER_GPU, .stride = 15},
    {RENDERER_SDL_SOFTWARE, .stride = 30},
};

enum { CONTENDER_COUNT = COUNT_OF(CONTENDERS), GPU = CONTENDER_COUNT - 2, SOFTWARE };

typedef struct Lane {
    char name[48];
    Samples samples;
    uint32_t draw_calls; /* the most in a frame */
} Lane;

typedef struct Race {
    Supply supply;
    bool quick;
    Lane lanes[COUNT_OF(SCENES)][CONTENDER_COUNT];
    Samples copies;
} Race;

/* Every contender gets the same second of the same game. */
static bool time_round(const Race *race, Play *play, Window *window, uint32_t stride, Lane *lane,
                       Error *error)
{
    if (!race->quick) {
        window_time_frame(window, play); /* uploads the textures */
    }
    for (uint32_t frame = 0; frame < (race->quick ? 1 : ROUND_TICKS / stride); frame++) {
        if (!play_skip(play, stride / 2, error)) {
            return false;
        }
        samples_add(&lane->samples, window_time_frame(window, play));
        const uint32_t calls = window->screen->draw_calls;
        lane->draw_calls = calls > lane->draw_calls ? calls : lane->draw_calls;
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
        snprintf(lane->name, sizeof lane->name, "%s%s", window.screen->renderer->name,
                 contender->raster.threads == 1 ? ", one thread" : "");
        Play play;
        ok = play_begin(&play, &race->supply, SCENES[scene].load, false, error) &&
             play_skip(&play, race->quick ? 0 : (round + 1) * ROUND_SPACING, error) &&
             time_round(race, &play, &window, contender->stride * SCENES[scene].sparseness, lane,
                        error);
        play_end(&play);
    }
    window_close(&window);
    return ok;
}

/* No frame can take less than writing its pixels once. */
static void time_copies(Race *race)
{
    const size_t size = (size_t)STAGE_WIDTH * STAGE_HEIGHT * sizeof(uint32_t);
    const size_t count = race->quick ? 2 : COPY_FRAMES;
    uint8_t *frames = memory_new(count, size);
    memset(frames, 1, count * size);
    for (size_t i = 0; i < count; i += 2) {
        const Micros began = clock_now();
        memcpy(frames + i * size, frames + (i + 1) * size, size);
        /* Or the compiler would drop a copy that nobody reads. */
        __asm__ volatile("" : : "r"(frames) : "memory");
        samples_add(&race->copies, clock_now() - began);
    }
    free(frames);
}

/* Short turns in rotation, so that a machine whose speed drifts slows all alike. */
static bool take_turns(Race *race, Error *error)
{
    uint32_t turns = (race->quick ? 1 : ROUNDS) * CONTENDER_COUNT;
    bool ok = true;
    for (uint32_t turn = 0; ok && turn < turns; turn++) {
        benchmark_progress(turn, turns);
        size_t index = turn % CONTENDER_COUNT;
        if (index == 0) {
            time_copies(race);
        }
        ok = !raster_kernel_available(CONTENDERS[index].raster.kernel) ||
             take_turn(race, turn / CONTENDER_COUNT, index, error);
    }
    benchmark_progress(turns, turns);
    return ok;
}

static void compare(json_t *to_case, Buffer *verdict, const char *key, Lane *ours, Lane *peer,
                    double target)
{
    const double speed =
        samples_milliseconds_at(&peer->samples, 50) / samples_milliseconds_at(&ours->samples, 50);
    json_object_set_new(to_case, key, json_real(speed));
    if (target > 0) {
        buffer_print(verdict, "%s is %.1f times as fast as %s, against a target of %.0f.\n",
                     ours->name, speed, peer->name, target);
    }
}

static void judge(json_t *to_case, const Scene *scene, Lane *lanes)
{
    Lane *ours = lanes;
    while (ours->samples.count == 0) {
        ours++;
    }
    Lane *alone = CONTENDERS[ours - lanes].raster.kernel == RASTER_PLAIN ? ours : ours + 1;
    Buffer verdict = {0};
    compare(to_case, &verdict, "against_gpu", ours, &lanes[GPU], scene->gpu_target);
    compare(to_case, &verdict, "against_software", alone, &lanes[SOFTWARE], scene->software_target);
    buffer_print(&verdict, "The GPU back end made at most %u draw calls a frame, and may make %d.",
                 lanes[GPU].draw_calls, DRAW_CALL_TARGET);
    json_object_set_new(to_case, "draw_calls", json_integer(lanes[GPU].draw_calls));
    json_object_set_new(to_case, "verdict", json_string(buffer_text(&verdict)));
    buffer_free(&verdict);
}

static void hand_in(Race *race, json_t *cases)
{
    for (size_t scene = 0; scene < COUNT_OF(SCENES); scene++) {
        json_t *added = results_add_case(cases, SCENES[scene].name, SCENES[scene].about);
        for (Lane *lane = race->lanes[scene]; lane < race->lanes[scene] + CONTENDER_COUNT; lane++) {
            if (lane->samples.count > 0) {
                results_add_row(added, lane->name, &lane->samples);
            }
        }
        if (scene == 0) {
            results_add_row(added, "one uncached copy", &race->copies);
        }
        judge(added, &SCENES[scene], race->lanes[scene]);
    }
}

bool frames_run(json_t *cases, bool quick, Error *error)
{
    if (!x_server_ensure(error)) {
        return false;
    }
    Race race = {.quick = quick};
    bool ok = supply_open(&race.supply, &fishing_game, error) && take_turns(&race, error);
    if (ok) {
        hand_in(&race, cases);
    }
    for (size_t i = 0; i < COUNT_OF(SCENES) * CONTENDER_COUNT; i++) {
        samples_free(&race.lanes[i / CONTENDER_COUNT][i % CONTENDER_COUNT].samples);
    }
    samples_free(&race.copies);
    supply_close(&race.supply);
    return ok;
}
