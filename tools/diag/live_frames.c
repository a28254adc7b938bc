/* The page of the frame monitor. */
#include <curses.h>
#include <inttypes.h>

#include "tools/diag/live_pages.h"
#include "tools/diag/print_findings.h"

void live_log_frame(void *context, const MonitorLine *line)
{
    FrameLog *log = context;
    if (!log->paused) {
        log->lines[log->count++ % FRAME_LOG_LINES] = *line;
    }
}

static Monitor *monitor_of(const Live *live)
{
    return live->shows_crypto_frames ? &live->crypto->monitor : &live->io->monitor;
}

static void draw_counts(const Live *live)
{
    const IoTester *tester = &live->io->tester;
    const IoTrips *trips = &tester->report.trips;
    const ChannelCounts crypto = link_counts(admin_client_link(live->crypto->client));
    const bool of_crypto = live->shows_crypto_frames;
    const uint64_t damaged =
        of_crypto ? crypto.frames_bad : tester->from_board.damaged + tester->to_board.damaged;
    int column =
        terminal_print(PAGE_TOP, 1, STYLE_STRONG, "%s board  ", of_crypto ? "Crypto" : "IO");
    column = terminal_print(PAGE_TOP, column, damaged > 0 ? STYLE_BAD : STYLE_GOOD,
                            "%" PRIu64 " of %" PRIu64 " frames damaged", damaged,
                            of_crypto ? crypto.frames_ok + damaged
                                      : tester->from_board.whole + tester->from_board.damaged +
                                            tester->to_board.whole);
    if (!of_crypto && trips->count > 0) {
        terminal_print(PAGE_TOP, column, STYLE_PLAIN, "  round trip %.1f ms, worst %.1f",
                       (double)trips->total / trips->count / 1e3, (double)trips->worst / 1e3);
    }
}

/* The newest at the bottom. One that is too long goes on in a second row. */
static void draw_log(const FrameLog *log, int top)
{
    enum { FIELDS_AT = 29 };
    int row = terminal_page_end();
    for (size_t age = 0; age < log->count && age < FRAME_LOG_LINES; age++) {
        const MonitorLine *line = &log->lines[(log->count - 1 - age) % FRAME_LOG_LINES];
        char text[sizeof line->fields + 64];
        monitor_format(line, text, sizeof text);
        const int size = fit_line(text, COLS);
        row -= text[size] ? 2 : 1;
        if (row < top) {
            return;
        }
        terminal_print(row, 0, line->damaged ? STYLE_BAD : STYLE_PLAIN, "%.*s", size, text);
        if (text[size]) {
            terminal_print(row + 1, FIELDS_AT - 1, STYLE_PLAIN, "%s", text + size);
        }
    }
}

static void draw(const Live *live)
{
    const FrameLog *log = &live->logs[live->shows_crypto_frames];
    const Monitor *monitor = monitor_of(live);
    draw_counts(live);
    const int column = terminal_print(PAGE_TOP + 1, 1, STYLE_FAINT, "%s%s  ",
                                      monitor->all ? "Every frame" : "Frames with news",
                                      log->paused ? ", paused" : "");
    if (monitor->problem.text[0]) {
        terminal_print(PAGE_TOP + 1, column, STYLE_BAD, "%s", monitor->problem.text);
    } else if (monitor->file) {
        terminal_print(PAGE_TOP + 1, column, STYLE_WARNING, "saving %zu kB to %s",
                       monitor->saved / 1000, monitor->path.text);
    }
    draw_log(log, PAGE_TOP + 2);
}

static void start_saving(Live *live, const char *answer)
{
    monitor_start_saving(monitor_of(live), answer, &live->notice);
}

static void press(Live *live, int key)
{
    Monitor *monitor = monitor_of(live);
    if (key == 'b') {
        live->shows_crypto_frames ^= true;
    } else if (key == 'a') {
        monitor->all ^= true;
    } else if (key == ' ') {
        live->logs[live->shows_crypto_frames].paused ^= true;
    } else if (key == 's' && !monitor->file) {
        live_ask(live, "Save a capture as:", start_saving);
    } else if (key == 's' && monitor_stop_saving(monitor, &live->notice)) {
        error_write(&live->notice, "Saved. Read it with: reefcade-diag decode %s",
                    monitor->path.text);
    }
}

const LivePage FRAMES_PAGE = {
    "Frames", "b other board  a all frames or news  Space pause  s start or end a capture",
    NULL,     false,
    draw,     press};
