/* The studio in a laptop's window, on a copy of the example project: frames of its timeline, and
 * the time from an edit to the game. docs/performance.md has the method. */
#include <stdlib.h>
#include <string.h>

#include "assets_packer/project/starter.h"
#include "common/display/screen.h"
#include "common/ui/pass.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/resources.h"
#include "tools/bench/x_server.h"
#include "tools/editors/studio/creature_edits.h"
#include "tools/editors/studio/shell.h"

enum {
    WIDTH = 1366,
    HEIGHT = 768,
    FRAMES = 600,
    QUICK_FRAMES = 4,
    EDITS = 10,
    SWEEP_FRAMES = 150,
    WAIT_SECONDS = 60
};

typedef struct Sitting {
    Screen *screen;
    Ui *ui;
    Shell shell;
    const char *sought; /* a text of the window */
    Rect found;
} Sitting;

static void look_for(void *context, const char *text, Rect place)
{
    Sitting *sitting = context;
    if (strcmp(text, sitting->sought) == 0) {
        sitting->found = place;
    }
}

/* As ui_window_step() makes it, but that it never waits. */
static Micros time_frame(Sitting *sitting)
{
    const Micros began = sitting->ui->now = clock_now();
    ui_run(sitting->ui, (UiEvent){0}, shell_pass, &sitting->shell);
    screen_draw(sitting->screen, sitting->ui->list);
    screen_present(sitting->screen);
    screen_finish(sitting->screen);
    return clock_now() - began;
}

static void press(Sitting *sitting, const char *text, bool lets_go)
{
    Ui *ui = sitting->ui;
    sitting->sought = text;
    ui->reader = look_for;
    time_frame(sitting);
    ui->reader = NULL;
    ui->pointer = rect_centre(sitting->found);
    ui_run(ui, (UiEvent){.kind = UI_PRESS}, shell_pass, &sitting->shell);
    if (lets_go) {
        ui_run(ui, (UiEvent){.kind = UI_RELEASE}, shell_pass, &sitting->shell);
    }
}

/* Frames at 60 Hz, until the game has taken the files once more. */
static bool await_reload(Sitting *sitting, Error *error)
{
    const LivePack *pack = &sitting->shell.studio.pack;
    const uint32_t before = pack->revision;
    const Micros end = clock_now() + SECONDS(WAIT_SECONDS);
    while (pack->revision == before && clock_now() < end) {
        clock_sleep_until(sitting->ui->now + SECONDS(1) / TICKS_PER_SECOND);
        time_frame(sitting);
    }
    const Problem *problems = NULL;
    if (live_pack_problems(pack, &problems) > 0) {
        return error_set(error, "%s", problems->text);
    }
    return pack->revision != before || error_set(error, "the studio did not take the files");
}

static void time_timeline(json_t *cases, Sitting *sitting, unsigned frames)
{
    Samples rows[3] = {0};
    press(sitting, "Waves", true);
    press(sitting, "With the scene's own fish", true);
    for (unsigned frame = 0; frame < frames; frame++) {
        samples_add(&rows[0], time_frame(sitting));
    }
    press(sitting, "Ruler", false);
    const Rect ruler = sitting->found;
    Random random = random_seeded(1, 0);
    for (unsigned frame = 0; frame < 2 * frames; frame++) {
        const float swept = 1 - fabsf((float)(frame % (2 * SWEEP_FRAMES)) / SWEEP_FRAMES - 1);
        sitting->ui->pointer.x =
            ruler.x + ruler.width * (frame < frames ? swept : random_between(&random, 0, 1));
        samples_add(&rows[1 + frame / frames], time_frame(sitting));
    }
    ui_run(sitting->ui, (UiEvent){.kind = UI_RELEASE}, shell_pass, &sitting->shell);
    json_t *added =
        results_add_case(cases, "timeline",
                         "Frames of the timeline of waves, with the scene's own fish, at 1366x768");
    const char *const names[] = {"playing", "scrubbing to and fro", "jumping about"};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        results_add_row(added, names[i], &rows[i]);
    }
    results_add_verdict(added, verdict_on_scrubbing(fmax(samples_milliseconds_at(&rows[1], 99),
                                                         samples_milliseconds_at(&rows[2], 99))));
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        samples_free(&rows[i]);
    }
}

static bool time_edits(json_t *cases, Sitting *sitting, unsigned edits, Error *error)
{
    Studio *studio = &sitting->shell.studio;
    const char *const pages[] = {"Creatures", "Waves", "Play"};
    const Item species = item_of_section(&SPECIES_ITEM, item_at(&studio->data, &SPECIES_ITEM, 0));
    json_t *added =
        results_add_case(cases, "edits", "From an edit until the page has shown the game with it");
    double slowest = 0;
    bool ok = true;
    for (unsigned page = 0; ok && page < COUNT_OF(pages); page++) {
        Samples samples = {0};
        press(sitting, pages[page], true);
        for (unsigned edit = 0; ok && edit < edits; edit++) {
            time_frame(sitting);
            const Micros began = clock_now();
            studio_set_number(studio, &species, "stroke", (float)(200 + page * edits + edit));
            ok = await_reload(sitting, error);
            samples_add(&samples, clock_now() - began);
        }
        results_add_row(added, pages[page], &samples);
        slowest = fmax(slowest, samples_milliseconds_at(&samples, 100));
        samples_free(&samples);
    }
    results_add_verdict(added, verdict_on_edits(slowest));
    return ok;
}

static bool open_window(Sitting *sitting, Error *error)
{
    const WindowOptions options = {.title = "Reefcade benchmark",
                                   .windowed = true,
                                   .width = WIDTH,
                                   .height = HEIGHT,
                                   .no_vsync = true};
    sitting->screen = screen_open_window(&options, RENDERER_CPU, (RasterOptions){0}, error);
    sitting->ui = sitting->screen ? ui_new(1, error) : NULL;
    if (sitting->ui) {
        sitting->screen->fit.one_to_one = true;
        sitting->ui->window = (Rect){0, 0, WIDTH, HEIGHT};
        sitting->ui->reader_context = sitting;
    }
    return sitting->ui != NULL;
}

bool studio_run(json_t *cases, bool quick, Error *error)
{
    Resources resources;
    Sitting *sitting = memory_new(1, sizeof *sitting);
    bool ok = resources_open_folder(&resources, error) && x_server_ensure(error) &&
              open_window(sitting, error);
    const FilePath folder = file_path("%s/example", resources.folder.text);
    ok = ok && starter_copy(EXAMPLE_PROJECT, folder.text, error);
    if (ok) {
        Audio *audio = audio_start(&(AudioOptions){.mode = AUDIO_NO_DEVICE}, error);
        ok = shell_open(&sitting->shell, folder.text, resources.folder.text, audio, error) &&
             await_reload(sitting, error);
        if (ok) {
            time_timeline(cases, sitting, quick ? QUICK_FRAMES : FRAMES);
            ok = time_edits(cases, sitting, quick ? 1 : EDITS, error);
        }
        audio_stop(audio, NULL);
        shell_close(&sitting->shell);
    }
    ui_free(sitting->ui);
    screen_close(sitting->screen);
    free(sitting);
    resources_close(&resources);
    return ok;
}
