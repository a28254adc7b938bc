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

typedef struct FrameCase {
    const char *name;
    const char *about;
    uint32_t load;
    uint32_t stride_factor; /* it multiplies the strides */
    double gpu_target;      /* how many times as fast as OpenGL it must be; or 0 */
} FrameCase;

typedef struct RendererSetup {
    RendererKind renderer;
    RasterOptions raster;
    uint32_t burst;  /* frames that follow each other, and make one sample */
    uint32_t stride; /* ticks from one sample to the next, to keep the run short */
} RendererSetup;

static const FrameCase CASES[] = {
    {"load-1", "Fishing at --load 1: tick, draw and present, at 1920x1080", 1, 1, 11},
    {"load-10", "Fishing at --load 10: tick, draw and present, at 1920x1080", 10, 2, 16},
    {"play", "Fishing with six bots: tick, draw and present, at 1920x1080", 0, 1, 0},
};

/* The first that this processor runs is what the cabinet uses, and the base of the ratios. */
static const RendererSetup SETUPS[] = {
    {RENDERER_CPU, {RASTER_AVX512, 0}, 5, 5},
    {RENDERER_CPU, {RASTER_AVX512, 1}, 5, 10},
    {RENDERER_CPU, {RASTER_AVX2, 0}, 5, 5},
    {RENDERER_CPU, {RASTER_AVX2, 1}, 5, 10},
    {RENDERER_CPU, {RASTER_SSSE3, 0}, 5, 10},
    {RENDERER_CPU, {RASTER_SSSE3, 1}, 5, 10},
    {RENDERER_CPU, {RASTER_NEON, 0}, 5, 5},
    {RENDERER_CPU, {RASTER_NEON, 1}, 5, 10},
    {RENDERER_CPU, {RASTER_PLAIN, 0}, 1, 30},
    {RENDERER_GPU, .burst = 5, .stride = 15},
    {RENDERER_SDL_SOFTWARE, .burst = 1, .stride = 30},
};

enum { SETUP_COUNT = COUNT_OF(SETUPS), GPU = SETUP_COUNT - 2, SOFTWARE };

typedef struct FrameRow {
    char name[48];
    Samples samples;
    uint32_t draw_calls; /* the most in a frame */
} FrameRow;

typedef struct FrameBench {
    Resources resources;
    bool quick;
    FrameRow rows[COUNT_OF(CASES)][SETUP_COUNT];
    Samples copies;
    BotGame plays[COUNT_OF(CASES)];
} FrameBench;

/* Every renderer gets the same second of the same game. */
static bool time_round(const FrameBench *bench, BotGame *play, BenchWindow *window, uint32_t burst,
                       uint32_t stride, FrameRow *row, Error *error)
{
    if (!bench->quick) {
        window_time_frame(window, play); /* uploads the textures */
    }
    for (uint32_t frame = 0; frame < (bench->quick ? 1 : ROUND_TICKS / stride); frame++) {
        /* The frames that are timed lie in the middle of their stride. */
        if (!bot_game_skip(play, (stride - burst + 1) / 2, error)) {
            return false;
        }
        samples_add(&row->samples, window_time_frames(window, play, burst));
        const uint32_t calls = window->screen->draw_calls;
        row->draw_calls = calls > row->draw_calls ? calls : row->draw_calls;
        if (!bot_game_skip(play, (stride - burst) / 2, error)) {
            return false;
        }
    }
    return bot_game_await_groups(play, error);
}

/* Each turn plays the game anew up to its round, so that all draw the same frames. Loading its
 * groups again would be most of a quick run, which compares nothing and so keeps the one game. */
static bool wind_game(FrameBench *bench, size_t scene, uint32_t round, Error *error)
{
    BotGame *play = &bench->plays[scene];
    if (play->game) {
        return true;
    }
    return bot_game_begin(play, &bench->resources, CASES[scene].load, false, error) &&
           bot_game_skip(play, bench->quick ? 0 : (round + 1) * ROUND_SPACING, error);
}

/* The window lasts for one turn, since an X server does less for one that another covers. */
static bool take_turn(FrameBench *bench, uint32_t round, size_t index, Error *error)
{
    const RendererSetup *setup = &SETUPS[index];
    BenchWindow window;
    bool ok = window_open(&window, setup->renderer, setup->raster, error);
    for (size_t scene = 0; ok && scene < COUNT_OF(CASES); scene++) {
        FrameRow *row = &bench->rows[scene][index];
        snprintf(row->name, sizeof row->name, "%s%s", window.screen->renderer->name,
                 setup->raster.threads == 1 ? ", one thread" : "");
        ok = wind_game(bench, scene, round, error) &&
             time_round(bench, &bench->plays[scene], &window, bench->quick ? 1 : setup->burst,
                        setup->stride * CASES[scene].stride_factor, row, error);
        if (!bench->quick) {
            bot_game_end(&bench->plays[scene]);
        }
    }
    ok = ok && window_drew_everything(&window, error);
    window_close(&window);
    return ok;
}

/* No frame can take less than writing its pixels once. */
static void time_copies(FrameBench *bench)
{
    const size_t size = (size_t)STAGE_WIDTH * STAGE_HEIGHT * sizeof(uint32_t);
    const size_t count = bench->quick ? 2 : COPY_FRAMES;
    uint8_t *frames = memory_new(count, size);
    memset(frames, 1, count * size);
    for (size_t i = 0; i < count; i += 2) {
        const Micros began = clock_now();
        memcpy(frames + i * size, frames + (i + 1) * size, size);
        /* Or the compiler would drop a copy that nobody reads. */
        __asm__ volatile("" : : "r"(frames) : "memory");
        samples_add(&bench->copies, clock_now() - began);
    }
    free(frames);
}

/* Short turns in rotation, so that a machine whose speed drifts slows all alike. */
static bool take_turns(FrameBench *bench, Error *error)
{
    uint32_t turns = (bench->quick ? 1 : ROUNDS) * SETUP_COUNT;
    bool ok = true;
    for (uint32_t turn = 0; ok && turn < turns; turn++) {
        benchmark_progress(turn, turns);
        size_t index = turn % SETUP_COUNT;
        if (index == 0) {
            time_copies(bench);
        }
        ok = !raster_kernel_available(SETUPS[index].raster.kernel) ||
             take_turn(bench, turn / SETUP_COUNT, index, error);
    }
    benchmark_progress(turns, turns);
    return ok;
}

static double compare(json_t *to_case, Buffer *verdict, const char *key, FrameRow *ours,
                      FrameRow *peer, double target)
{
    const double speed =
        samples_milliseconds_at(&peer->samples, 50) / samples_milliseconds_at(&ours->samples, 50);
    json_object_set_new(to_case, key, json_real(speed));
    if (target > 0) {
        buffer_print(verdict, "%s is %.1f times as fast as %s, against a target of %.0f.\n",
                     ours->name, speed, peer->name, target);
    }
    return speed;
}

static void compare_with_targets(json_t *to_case, const FrameCase *scene, FrameRow *rows)
{
    /* Ours is the fastest kernel that this processor runs. Its one-thread row follows it. */
    FrameRow *ours = rows;
    while (ours->samples.count == 0) {
        ours++;
    }
    FrameRow *alone = SETUPS[ours - rows].raster.kernel == RASTER_PLAIN ? ours : ours + 1;
    Buffer verdict = {0};
    const double speed =
        compare(to_case, &verdict, "against_gpu", ours, &rows[GPU], scene->gpu_target);
    compare(to_case, &verdict, "against_software", alone, &rows[SOFTWARE], 0);
    buffer_print(&verdict, "The GPU renderer made at most %u draw calls a frame, and may make %d.",
                 rows[GPU].draw_calls, DRAW_CALL_TARGET);
    json_object_set_new(
        to_case, "passed",
        json_boolean(speed >= scene->gpu_target && rows[GPU].draw_calls <= DRAW_CALL_TARGET));
    json_object_set_new(to_case, "draw_calls", json_integer(rows[GPU].draw_calls));
    json_object_set_new(to_case, "verdict", json_string(buffer_text(&verdict)));
    buffer_free(&verdict);
}

static void report(FrameBench *bench, json_t *cases)
{
    for (size_t scene = 0; scene < COUNT_OF(CASES); scene++) {
        json_t *added = results_add_case(cases, CASES[scene].name, CASES[scene].about);
        for (FrameRow *row = bench->rows[scene]; row < bench->rows[scene] + SETUP_COUNT; row++) {
            if (row->samples.count > 0) {
                results_add_row(added, row->name, &row->samples);
            }
        }
        if (scene == 0) {
            results_add_row(added, BARE_COPY_ROW, &bench->copies);
        }
        compare_with_targets(added, &CASES[scene], bench->rows[scene]);
    }
}

bool frames_run(json_t *cases, bool quick, Error *error)
{
    if (!x_server_ensure(error)) {
        return false;
    }
    FrameBench bench = {.quick = quick};
    bool ok = resources_open(&bench.resources, &fishing_game, error) && take_turns(&bench, error);
    if (ok) {
        report(&bench, cases);
    }
    for (size_t i = 0; i < COUNT_OF(CASES) * SETUP_COUNT; i++) {
        samples_free(&bench.rows[i / SETUP_COUNT][i % SETUP_COUNT].samples);
    }
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        bot_game_end(&bench.plays[i]);
    }
    samples_free(&bench.copies);
    resources_close(&bench.resources);
    return ok;
}
