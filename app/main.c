/* reefcade: the cabinet's program. This file has its loop. */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "app/cabinet/cabinet.h"
#include "app/cabinet/command_line.h"
#include "app/cabinet/report.h"
#include "app/fleet/fleet.h"
#include "app/frontend/frame_graph.h"
#include "app/frontend/frontend.h"
#include "common/base/cli.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/gfx/font_load.h"

typedef struct Program {
    Options options;
    Fonts *fonts;
    Frontend *frontend;
    Audio *audio;
    Cabinet cabinet;
    Fleet *fleet;
    FrameTimes frame_times;
    Pacer pacer;
    int status;
} Program;

static volatile sig_atomic_t stop_asked;

static void on_stop_signal(int number)
{
    (void)number;
    stop_asked = 1;
}

/* Passes `ok` on; if it is false, logs the error and fails the run. */
static bool check(Program *program, bool ok, const Error *error)
{
    if (!ok) {
        program->status = cli_fail(error);
    }
    return ok;
}

static bool has_press(const TickInput *input)
{
    bool pressed = false;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        pressed = pressed || input->seats[seat].pressed;
    }
    return pressed;
}

static void note_frame(Program *program, ShownFrame frame, bool shows_press)
{
    frame_times_add(&program->frame_times, frame.work, &cabinet_view(&program->cabinet)->game);
    if (shows_press) {
        frame_times_note_press(&program->frame_times, frame.presented_at);
    }
    frontend_note_frame(program->frontend, frame.work);
    fleet_note_frame(program->fleet, frame.work, frontend_dropped_draws(program->frontend));
    if (!program->options.headless) {
        cabinet_note_frame(&program->cabinet, frame.work);
    }
}

/* The ticks that are due, then one frame: so the game keeps its speed whatever the screen's. */
static bool run_frame(Program *program)
{
    Cabinet *cabinet = &program->cabinet;
    const CabinetView *view = cabinet_view(cabinet);
    Pacer *pacer = &program->pacer;
    uint32_t ticks = pacer_await_frame(pacer);
    const bool counts = view->started;
    for (SDL_Event event; frontend_poll(program->frontend, &event);) {
        cabinet_take_event(cabinet, &event);
    }
    if (frontend_wants_to_quit(program->frontend)) {
        return false;
    }
    bool pressed = false;
    do {
        Error error;
        if (!check(program, cabinet_tick(cabinet, pacer_now(pacer), &error), &error)) {
            return false;
        }
        pressed = pressed || has_press(view->game.input);
    } while (--ticks > 0 && !cabinet_is_finished(cabinet));
    ShownFrame frame;
    if (frontend_show(program->frontend, view, pacer, &frame) && counts) {
        note_frame(program, frame, pressed);
    }
    cabinet_note_screen(cabinet, frontend_screen_problem(program->frontend));
    fleet_update(program->fleet, view, pacer->began);
    return !cabinet_is_finished(cabinet);
}

/* With no window, a long run would look like a hang. The cursor stays at the line's start, so that
 * the next message writes over the figure. */
static void run_with_progress(Program *program)
{
    const int64_t limit = program->options.tick_limit;
    const bool shown = program->options.headless && limit > 0 && isatty(STDERR_FILENO);
    for (int64_t last = 0; !stop_asked && run_frame(program);) {
        const int64_t percent = shown ? cabinet_view(&program->cabinet)->ticks * 100 / limit : 0;
        if (percent != last) {
            fprintf(stderr, "%3d%%\r", (int)percent);
            last = percent;
        }
    }
    if (shown) {
        fputs("    \r", stderr);
    }
}

/* Returns the report, if one is asked for. */
static Report *run(Program *program)
{
    const Options *options = &program->options;
    Cabinet *cabinet = &program->cabinet;
    const CabinetView *view = cabinet_view(cabinet);
    Pacer *pacer = &program->pacer;
    program->fleet = fleet_new(&options->metrics_file);
    pacer_resume(pacer);
    cabinet_begin(cabinet, program->fonts, program->audio, pacer->origin);
    run_with_progress(program);
    Error error;
    if (options->screenshot) {
        check(program,
              frontend_save_screenshot(program->frontend, view, options->screenshot, &error),
              &error);
    }
    check(program, audio_stop(program->audio, &error), &error);
    pacer_resume(pacer);
    do {
        pacer_await_frame(pacer);
    } while (cabinet_wind_down(cabinet, pacer_now(pacer)));
    fleet_free(program->fleet, view);
    if (!options->report) {
        return NULL;
    }
    return report_new(view, frontend_renderer(program->frontend), &program->frame_times,
                      frontend_dropped_draws(program->frontend));
}

static bool open_frontend(Program *program, Error *error)
{
    const Options *options = &program->options;
    FrontendOptions frontend = {.headless = options->headless,
                                .draws_from = INT64_MAX,
                                .kms = options->kms,
                                .windowed = options->windowed,
                                .renderer = options->renderer,
                                .threads = options->threads,
                                .debug = options->debug};
    /* A table with a real panel has no key that ends it. */
    frontend.may_escape = options->windowed || options->desk_keys || !options_take_money(options);
    /* A screenshot's graph of frame times needs the frames before it. */
    if (options->debug && options->screenshot && options->tick_limit >= 0) {
        frontend.draws_from = options->tick_limit - GRAPH_FRAMES + 1;
    }
    program->frontend = frontend_open(&frontend, program->fonts, error);
    return program->frontend != NULL;
}

static bool open_audio(Program *program, Error *error)
{
    AudioOptions sound = {AUDIO_DEVICE, program->options.audio_out};
    if (program->pacer.virtual_clock) {
        sound.mode = AUDIO_VIRTUAL;
    } else if (program->options.headless) {
        sound.mode = AUDIO_NO_DEVICE;
    }
    program->audio = audio_start(&sound, error);
    return program->audio != NULL;
}

static void open_and_run(Program *program)
{
    const Options *options = &program->options;
    Cabinet *cabinet = &program->cabinet;
    program->pacer.virtual_clock = options_use_virtual_clock(options);
    if (!program->pacer.virtual_clock) {
        log_start_thread();
    }
    Error error;
    const bool opened = cabinet_open(cabinet, options, pacer_now(&program->pacer), &error) &&
                        open_frontend(program, &error) && open_audio(program, &error);
    Report *report = check(program, opened, &error) ? run(program) : NULL;
    frontend_close(program->frontend);
    check(program, cabinet_close(cabinet, &error) || !opened, &error);
    if (report) {
        check(program, report_save(report, cabinet_sim_totals(cabinet), options->report, &error),
              &error);
    }
}

int main(int argc, char **argv)
{
    struct sigaction stopping = {.sa_handler = on_stop_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &stopping, NULL);
    sigaction(SIGTERM, &stopping, NULL);
    /* A write that fails is a fault to show, and no reason to die. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    memory_keep_lean();
    calendar_prepare();
    static Program program;
    Error error;
    bool prepared = command_line_read(&program.options, argc, argv, &error) &&
                    (program.fonts = fonts_load(&error));
    if (check(&program, prepared, &error)) {
        open_and_run(&program);
    }
    fonts_free(program.fonts);
    log_drain();
    return program.status;
}
