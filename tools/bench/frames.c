/* Times whole frames of the fishing game on each way of drawing. docs/performance.md has the
 * method. */
#include "app/games/fishing/fishing.h"
#include "assets_packer/format/pack_file.h"
#include "common/base/memory.h"
#include "common/gfx/display/display.h"
#include "common/gfx/font_load.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/play.h"
#include "tools/bench/x_server.h"

enum {
    ROUNDS = 4,
    ROUND_TICKS = TICKS_PER_SECOND,
    ROUND_SPACING = 10 * TICKS_PER_SECOND, /* also the time that the sea gets to fill */
    ITEM_LIMIT = 1 << 14,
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
    GameSetup setup;
    DrawList *list;
    bool quick;
    Lane lanes[COUNT_OF(SCENES)][CONTENDER_COUNT];
} Race;

static Micros time_frame(Play *play, DrawList *list, Display *display)
{
    Micros began = clock_now();
    play_tick(play);
    draw_list_clear(list);
    play->type->draw(play->game, list);
    display_draw(display, list);
    display_present(display);
    display_finish(display);
    return clock_now() - began;
}

static void skip_ticks(Play *play, uint32_t count)
{
    for (uint32_t tick = 0; tick < count; tick++) {
        play_tick(play);
    }
}

/* Every contender gets the same second of the same game. */
static void time_round(const Race *race, Play *play, Display *display, uint32_t stride,
                       Samples *samples)
{
    if (!race->quick) {
        time_frame(play, race->list, display); /* uploads the textures */
    }
    for (uint32_t frame = 0; frame < (race->quick ? 1 : ROUND_TICKS / stride); frame++) {
        skip_ticks(play, stride / 2);
        samples_add(samples, time_frame(play, race->list, display));
        skip_ticks(play, (stride - 1) / 2);
    }
}

/* The window lasts for one turn, since an X server does less for one that another covers. */
static bool take_turn(Race *race, uint32_t round, size_t index, Error *error)
{
    const Contender *contender = &CONTENDERS[index];
    Display *display = display_open(&(DisplayOptions){.title = "Reefcade benchmark",
                                                      .renderer = contender->renderer,
                                                      .raster = contender->raster,
                                                      .windowed = true,
                                                      .width = STAGE_WIDTH,
                                                      .height = STAGE_HEIGHT,
                                                      .no_vsync = true},
                                    error);
    bool ok = display != NULL;
    for (size_t scene = 0; ok && scene < COUNT_OF(SCENES); scene++) {
        Lane *lane = &race->lanes[scene][index];
        snprintf(lane->name, sizeof lane->name, "%s%s", display_name(display),
                 contender->raster.threads == 1 ? ", one thread" : "");
        race->setup.load = SCENES[scene].load;
        Play play;
        ok = play_begin(&play, &fishing_game, &race->setup, error);
        if (ok) {
            skip_ticks(&play, (round + 1) * ROUND_SPACING);
            time_round(race, &play, display, contender->stride, &lane->samples);
            play_end(&play);
        }
    }
    display_close(display);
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
    Assets *assets = pack_load_group(file_shipped(DEMO_PACK).text, file_shipped(DEMO_KEYS).text,
                                     fishing_game.name, error);
    Fonts *fonts = assets ? fonts_load(NULL, error) : NULL;
    Race race = {.setup = {.assets = assets, .fonts = fonts, .seed = 1, .seat_count = 6},
                 .list = draw_list_new(ITEM_LIMIT),
                 .quick = quick};
    bool ok = fonts && take_turns(&race, error);
    hand_in(&race, cases);
    draw_list_free(race.list);
    fonts_free(fonts);
    assets_free(assets);
    return ok;
}
