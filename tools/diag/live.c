/* The live screen's loop, and what it draws round every page. */
#include <curses.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/cli.h"
#include "common/base/memory.h"
#include "tools/diag/commands.h"
#include "tools/diag/live_pages.h"
#include "tools/diag/port_advice.h"
#include "tools/diag/stop.h"

enum { ESCAPE = 27, DELETE = 127 };

static const Micros DRAW_EVERY = MILLISECONDS(50);

static const LivePage *const PAGES[] = {&INPUTS_PAGE, &COINS_PAGE,  &OUTPUTS_PAGE,
                                        &REPORT_PAGE, &CRYPTO_PAGE, &FRAMES_PAGE};

static void type(Live *live, int key)
{
    char *text = live->answer.text;
    const size_t size = strlen(text);
    if (key == '\n' || key == KEY_ENTER || key == ESCAPE) {
        live->question = NULL;
        if (key != ESCAPE && size > 0) {
            live->on_answer(live, text);
        }
    } else if (key == KEY_BACKSPACE || key == DELETE || key == '\b') {
        /* Back to the first byte of the last character. */
        size_t start = size > 0 ? size - 1 : 0;
        while (start > 0 && (text[start] & 0xC0) == 0x80) {
            start--;
        }
        text[start] = '\0';
    } else if (key >= ' ' && key <= UINT8_MAX && size + 1 < sizeof live->answer.text) {
        text[size] = (char)key;
        text[size + 1] = '\0';
    }
}

static void turn_to(Live *live, size_t page)
{
    live->page = page % COUNT_OF(PAGES);
    live->scroll = 0;
    /* Coins are let in only where the technician can see what becomes of them. */
    const LivePage *shown = PAGES[live->page];
    const uint16_t open = shown == &COINS_PAGE || shown == &INPUTS_PAGE ? live->options->seats : 0;
    live->io->tester.outputs.on = (TestOutputs){{[DRIVE_ACCEPTOR] = open}};
    live->io->tester.outputs.sweeping = false;
    payout_stop(&live->io->tester.payout);
}

/* False to leave. */
static bool press(Live *live, int key)
{
    live->notice.text[0] = '\0';
    if (live->question) {
        type(live, key);
    } else if (key == 'q' || key == 'Q') {
        return false;
    } else if (key >= '1' && key < '1' + (int)COUNT_OF(PAGES)) {
        turn_to(live, (size_t)(key - '1'));
    } else if (key == '\t' || key == KEY_RIGHT) {
        turn_to(live, live->page + 1);
    } else if (key == KEY_BTAB || key == KEY_LEFT) {
        turn_to(live, live->page + COUNT_OF(PAGES) - 1);
    } else {
        PAGES[live->page]->press(live, key);
    }
    return true;
}

static const char *io_state(const IoTester *tester)
{
    if (tester->ready) {
        return "test mode";
    }
    return tester->report.present ? "starting" : "not found";
}

static const char *crypto_state(const LinkStatus *link)
{
    if (link->state != LINK_UP) {
        return "not found";
    }
    return link->identity.simulated ? "SIMULATED" : "connected";
}

static void draw_head(const Live *live)
{
    const IoTester *tester = &live->io->tester;
    const LinkStatus *crypto = link_status(admin_client_link(live->crypto->client));
    terminal_fill_row(0, STYLE_BAR);
    terminal_print(0, 1, STYLE_BAR, "Reefcade diagnostics");
    terminal_print(0, 25, tester->report.present ? STYLE_BAR : STYLE_ALARM, " IO: %s%s ",
                   tester->report.link.identity.simulated ? "SIMULATED, " : "", io_state(tester));
    terminal_print(0, 59, crypto->state == LINK_UP ? STYLE_BAR : STYLE_ALARM, " Crypto: %s ",
                   crypto_state(crypto));
    int column = 0;
    for (size_t i = 0; i < COUNT_OF(PAGES); i++) {
        column = terminal_print(1, column, i == live->page ? STYLE_LIT : STYLE_PLAIN, " %zu %s ",
                                i + 1, PAGES[i]->name) +
                 1;
    }
    terminal_print(1, TERMINAL_COLUMNS - 8, STYLE_PLAIN, "q Quit");
}

static void draw_foot(const Live *live, const LivePage *page)
{
    terminal_fill_row(LINES - 1, STYLE_BAR);
    if (live->question) {
        const int column = terminal_print(LINES - 2, 1, STYLE_STRONG, "%s ", live->question);
        /* An answer that is too long shows its end. */
        const int excess = (int)strlen(live->answer.text) - (COLS - column - 2);
        terminal_print(LINES - 2, column, STYLE_PLAIN, "%s_",
                       live->answer.text + (excess > 0 ? excess : 0));
        terminal_print(LINES - 1, 1, STYLE_BAR, "Enter go on  Esc cancel");
        return;
    }
    terminal_print(LINES - 1, 1, STYLE_BAR, "%s", page->keys);
    if (live->notice.text[0]) {
        terminal_print(LINES - 2, 1, STYLE_WARNING, "%s", live->notice.text);
    } else if (live->io->sim && page->sim_keys) {
        terminal_print(LINES - 2, 1, STYLE_FAINT, "Simulate: %s", page->sim_keys);
    }
}

static void draw(const Live *live)
{
    const LivePage *page = PAGES[live->page];
    erase();
    if (COLS < TERMINAL_COLUMNS || LINES < TERMINAL_ROWS) {
        terminal_print(0, 0, STYLE_WARNING, "Make the window %d by %d.", TERMINAL_COLUMNS,
                       TERMINAL_ROWS);
        terminal_print(1, 0, STYLE_PLAIN, "q quits.");
    } else {
        draw_head(live);
        if (page->needs_io && !live->io->tester.report.present) {
            terminal_print(PAGE_TOP, 1, STYLE_STRONG, "Looking for the IO board...");
            terminal_list(PAGE_TOP + 2, &live->io_absence, 0);
        } else {
            page->draw(live);
        }
        draw_foot(live, page);
    }
    refresh();
}

static void explain_absence(Live *live)
{
    live->io_absence.count = 0;
    const IoReport *report = &live->io->tester.report;
    if (!report->present && report->link.failure != LINK_NO_FAILURE) {
        io_tester_judge(&live->io->tester, 0, &live->io_absence);
        port_advise(live->options, &live->options->io, &live->io_absence);
    }
}

/* No signal tells of it where this is not the controlling terminal. */
static bool terminal_is_gone(void)
{
    struct pollfd watch = {.fd = STDIN_FILENO};
    return poll(&watch, 1, 0) > 0;
}

static void loop(Live *live)
{
    Micros next_draw = 0;
    Micros next_advice = 0;
    while (!stop_is_wanted() && !terminal_is_gone()) {
        io_connection_step(live->io);
        live_crypto_step(live);
        for (int key; (key = getch()) != ERR; next_draw = 0) {
            if (!press(live, key)) {
                return;
            }
        }
        /* Advice reads /proc, which is too slow for every frame. */
        if (live->io->now >= next_advice) {
            explain_absence(live);
            next_advice = live->io->now + SECONDS(1);
        }
        if (live->io->now >= next_draw) {
            draw(live);
            next_draw = live->io->now + DRAW_EVERY;
        }
    }
}

int live_run(const DiagOptions *options)
{
    Error error;
    CryptoConnection *crypto = crypto_connection_new(options, &error);
    if (!crypto) {
        return cli_fail(&error);
    }
    Live *live = memory_new(1, sizeof *live);
    live->options = options;
    live->crypto = crypto;
    live->io = io_connection_new(options, false);
    Monitor *const monitors[] = {&live->io->monitor, &crypto->monitor};
    for (size_t i = 0; i < COUNT_OF(monitors); i++) {
        monitors[i]->sink = live_log_frame;
        monitors[i]->context = &live->logs[i];
    }
    live_crypto_begin(live);
    turn_to(live, 0);
    bool ok = terminal_open(&error);
    if (ok) {
        loop(live);
        terminal_close();
    }
    for (size_t i = 0; i < COUNT_OF(monitors); i++) {
        ok &= monitor_stop_saving(monitors[i], &error);
    }
    io_connection_free(live->io);
    crypto_connection_free(crypto);
    task_free(&live->task);
    free(live);
    return ok ? EXIT_DONE : cli_fail(&error);
}
