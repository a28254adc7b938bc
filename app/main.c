/* reefcade: the cabinet's program. This file has its loop, the only place that reads the clock. */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "app/cabinet/report.h"
#include "app/fleet/fleet.h"
#include "app/frontend/console.h"
#include "common/base/cli.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/gfx/font_load.h"

/* After a longer stall the game resumes from where it was, and does not race to catch up. */
enum { CATCH_UP_TICKS = TICKS_PER_SECOND / 2 };

typedef struct Program {
    Options options;
    Fonts *fonts;
    Console *console;
    Cabinet cabinet;
    Fleet *fleet;
    FrameTimes frame_times;
    bool virtual_clock;
    Micros origin;
    int64_t beats; /* ticks since the origin */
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

static Micros next_beat(const Program *program)
{
    return program->origin + ticks_to_time(program->beats + 1);
}

/* After slow work outside the loop, which is no time to make up for. */
static void resume_clock(Program *program)
{
    if (!program->virtual_clock) {
        program->origin = clock_now() - ticks_to_time(program->beats);
    }
}

/* Waits until the next tick is due, and returns the time. */
static Micros await_beat(Program *program)
{
    const Micros due = next_beat(program);
    program->beats++;
    if (program->virtual_clock) {
        return due;
    }
    clock_sleep_until(due);
    const Micros now = clock_now();
    if (now - due > ticks_to_time(CATCH_UP_TICKS)) {
        program->origin += now - due;
    }
    return now;
}

/* The ticks that are due, then one frame: so the game keeps its speed whatever the screen's. */
static bool run_frame(Program *program)
{
    Cabinet *cabinet = &program->cabinet;
    Micros now = await_beat(program);
    const Micros began = clock_now();
    const bool counts = cabinet->started;
    Error error;
    if (!console_poll(program->console, cabinet)) {
        return false;
    }
    bool pressed = false;
    for (;; now = await_beat(program)) {
        if (!check(program, cabinet_tick(cabinet, now, &error), &error)) {
            return false;
        }
        pressed = pressed || session_had_press(&cabinet->session);
        if (program->virtual_clock || next_beat(program) > began || cabinet_is_finished(cabinet)) {
            break;
        }
    }
    Micros waited = 0;
    if (console_show(program->console, cabinet, &waited) && counts) {
        const Micros shown_at = clock_now();
        const Micros time = shown_at - began - waited;
        frame_times_add(&program->frame_times, time);
        if (pressed) {
            frame_times_note_press(&program->frame_times, shown_at);
        }
        console_note_frame(program->console, time);
        fleet_note_frame(program->fleet, time);
        if (!program->options.headless) {
            cabinet_note_frame(cabinet, time);
        }
    }
    fleet_update(program->fleet, cabinet, began);
    return !cabinet_is_finished(cabinet);
}

/* With no window, a long run would look like a hang. The cursor stays at the line's start, so that
 * the next message writes over the figure. */
static void run_with_progress(Program *program)
{
    const int64_t limit = program->options.tick_limit;
    const bool shown = program->options.headless && limit > 0 && isatty(STDERR_FILENO);
    for (int64_t last = 0; !stop_asked && run_frame(program);) {
        const int64_t percent = shown ? program->cabinet.ticks * 100 / limit : 0;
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
    program->fleet = fleet_new(&options->metrics_file);
    resume_clock(program);
    cabinet_begin(cabinet, program->origin);
    run_with_progress(program);
    Error error;
    if (options->screenshot) {
        check(program,
              console_save_screenshot(program->console, cabinet, options->screenshot, &error),
              &error);
    }
    check(program, audio_stop(cabinet->audio, &error), &error);
    resume_clock(program);
    while (cabinet_wind_down(cabinet, await_beat(program))) {
    }
    fleet_free(program->fleet, cabinet);
    return options->report
               ? report_new(cabinet, console_renderer(program->console), &program->frame_times)
               : NULL;
}

static void open_and_run(Program *program)
{
    const Options *options = &program->options;
    Cabinet *cabinet = &program->cabinet;
    program->virtual_clock = options_use_virtual_clock(options);
    if (!program->virtual_clock) {
        log_start_thread();
    }
    program->origin = program->virtual_clock ? 0 : clock_now();
    const AudioOptions sound = {program->virtual_clock ? AUDIO_VIRTUAL
                                : options->headless    ? AUDIO_NO_DEVICE
                                                       : AUDIO_DEVICE,
                                options->audio_out};
    Error error;
    bool opened = cabinet_open(cabinet, options, program->fonts, program->origin, &error) &&
                  (program->console = console_open(options, program->fonts, &error)) &&
                  (cabinet->audio = audio_start(&sound, &error));
    Report *report = check(program, opened, &error) ? run(program) : NULL;
    console_close(program->console);
    check(program, cabinet_close(cabinet, &error) || !opened, &error);
    if (report) {
        check(program, report_save(report, &cabinet->rig.sim_totals, options->report, &error),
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
    bool prepared =
        options_read(&program.options, argc, argv, &error) && (program.fonts = fonts_load(&error));
    if (check(&program, prepared, &error)) {
        open_and_run(&program);
    }
    fonts_free(program.fonts);
    log_drain();
    return program.status;
}
