/* The pages of the IO board. */
#include <curses.h>

#include "common/base/number.h"
#include "io_board/checks/selftest.h"
#include "tools/diag/live_pages.h"

enum { ROWS_TOP = PAGE_TOP + 1, CELL = 8, SIM_SHORT_MS = 13, SIM_LONG_MS = 700 };

static int seat_count(const Live *live)
{
    return __builtin_popcount(live->options->seats);
}

static void draw_seat_label(const Live *live, int seat, bool choosable)
{
    const bool chosen = choosable && seat == live->seat;
    terminal_print(ROWS_TOP + seat, 0, chosen ? STYLE_STRONG : STYLE_PLAIN, "%c%3d",
                   chosen ? '>' : ' ', seat + 1);
}

/* Without the line on the connection, which the head of the screen has. */
static void draw_findings(const Live *live, int row, unsigned checks)
{
    Findings findings = {0};
    io_tester_judge(&live->io->tester, checks, &findings);
    size_t kept = 0;
    for (size_t i = 1; i < findings.count; i++) {
        findings.items[kept++] = findings.items[i];
    }
    findings.count = kept;
    terminal_list(row, &findings, 0);
}

static void simulate(Live *live, SimActionKind verb, uint8_t bits, uint32_t ms)
{
    if (live->io->sim) {
        const int group = verb == SIM_PULSE ? live->first_line + live->seat : live->seat;
        sim_board_act(live->io->sim, (SimAction){verb, (uint8_t)group, bits, ms});
    }
}

static void press_shared(Live *live, int key)
{
    IoTester *tester = &live->io->tester;
    if (key == KEY_UP || key == KEY_DOWN) {
        live->seat = (live->seat + seat_count(live) + (key == KEY_UP ? -1 : 1)) % seat_count(live);
    } else if (key == 'r') {
        *tester = (IoTester){tester->seats, .outputs = tester->outputs};
    }
}

static void draw_switch(int row, int column, SwitchState state)
{
    static const char *const words[] = {"   .   ", "  ok   ", "  ON   ", " STUCK "};
    static const TerminalStyle styles[] = {STYLE_FAINT, STYLE_GOOD, STYLE_LIT, STYLE_ALARM};
    terminal_print(row, column, styles[state], "%s", words[state]);
}

static SwitchState money_line_state(const IoTester *tester, int line)
{
    const IoReport *report = &tester->report;
    const bool is_second = line >= IO_LINE_2;
    const unsigned bit = 1U << line % SEAT_LIMIT;
    if (bit &
        (is_second ? report->heartbeat.troubles[IO_LINE_2_STUCK] : report->heartbeat.coin_stuck)) {
        return SWITCH_STUCK;
    }
    if (bit & (is_second ? report->probe.second_lines : report->probe.coin_lines)) {
        return SWITCH_HELD;
    }
    return tester->pulses.lines[line].last.width_ms > 0 ? SWITCH_SEEN : SWITCH_UNSEEN;
}

static void draw_inputs(const Live *live)
{
    const IoTester *tester = &live->io->tester;
    terminal_print(PAGE_TOP, 0, STYLE_STRONG,
                   " Seat  left    right   up      down    fire    power   collect coin    notch");
    for (int seat = 0; seat < seat_count(live); seat++) {
        draw_seat_label(live, seat, live->io->sim != NULL);
        for (int index = 0; index < BUTTON_COUNT; index++) {
            draw_switch(ROWS_TOP + seat, 5 + CELL * index,
                        switch_watch_state(&tester->switches, (size_t)seat, (size_t)index));
        }
        draw_switch(ROWS_TOP + seat, 5 + CELL * BUTTON_COUNT, money_line_state(tester, seat));
        terminal_print(ROWS_TOP + seat, 7 + CELL * (BUTTON_COUNT + 1), STYLE_PLAIN, "%s",
                       tester->report.probe.notches >> seat & 1 ? "on" : "off");
    }
    const int row = ROWS_TOP + seat_count(live) + 1;
    int column = 1;
    for (size_t index = 0; index < SWITCH_COUNT; index++) {
        column =
            terminal_print(row, column, STYLE_STRONG, "%s ", switch_name(IO_SWITCH_GROUP, index));
        draw_switch(row, column, switch_watch_state(&tester->switches, IO_SWITCH_GROUP, index));
        column += CELL + 3;
    }
    draw_findings(live, row + 2, IO_CHECK_SWITCHES | IO_CHECK_INPUTS);
}

static void press_inputs(Live *live, int key)
{
    const bool held = live->io->tester.switches.held.groups[live->seat] & BUTTON_FIRE;
    if (key == 'f') {
        simulate(live, held ? SIM_RELEASE : SIM_PRESS, BUTTON_FIRE, 0);
    } else if (key == 'a') {
        io_connection_simulate_inputs(live->io);
    } else {
        press_shared(live, key);
    }
}

const LivePage INPUTS_PAGE = {"Inputs",
                              "r reset    (. never seen   ok seen   ON closed now   STUCK for 3 s)",
                              "Up/Down seat  f hold or free fire  a work every switch",
                              true,
                              draw_inputs,
                              press_inputs};

static void draw_histogram(const Live *live, int left)
{
    enum { BAR_LIMIT = 26 };
    const LinePulses *pulses = &live->io->tester.pulses.lines[live->first_line + live->seat];
    uint32_t totals[PULSE_BIN_COUNT];
    /* A mark is one pulse until the tallest bar would not fit, and then all shrink alike. */
    uint32_t tallest = BAR_LIMIT;
    for (int bin = 0; bin < PULSE_BIN_COUNT; bin++) {
        const uint32_t *fates = pulses->bins[bin];
        totals[bin] = fates[IO_PULSE_TAKEN] + fates[IO_PULSE_SHORT] + fates[IO_PULSE_LONG];
        tallest = totals[bin] > tallest ? totals[bin] : tallest;
    }
    for (int bin = 0; bin < PULSE_BIN_COUNT; bin++) {
        const int row = ROWS_TOP + bin;
        int column = bin + 1 < PULSE_BIN_COUNT
                         ? terminal_print(row, left, STYLE_PLAIN, "%3d-%-3d |", PULSE_BINS_MS[bin],
                                          PULSE_BINS_MS[bin + 1] - 1)
                         : terminal_print(row, left, STYLE_PLAIN, "%3d+    |", PULSE_BINS_MS[bin]);
        for (uint32_t mark = 0; mark * tallest < totals[bin] * BAR_LIMIT; mark++) {
            const bool taken = mark * tallest < pulses->bins[bin][IO_PULSE_TAKEN] * BAR_LIMIT;
            column = terminal_print(row, column, taken ? STYLE_GOOD : STYLE_BAD, taken ? "#" : "x");
        }
        if (totals[bin] > 0) {
            terminal_print(row, column, STYLE_PLAIN, " %u", totals[bin]);
        }
    }
}

static void draw_coins(const Live *live)
{
    enum { HISTOGRAM_AT = 38 };
    const IoTester *tester = &live->io->tester;
    const IoPulseLimits limits =
        io_pulse_limits(&tester->report.probe.settings, (uint8_t)live->first_line);
    terminal_print(PAGE_TOP, 0, STYLE_STRONG, " Seat %s  rejected  last pulse",
                   live->first_line ? "line 2" : " coins");
    terminal_print(PAGE_TOP, HISTOGRAM_AT, STYLE_STRONG, "Pulses of seat %d: %u to %u ms count",
                   live->seat + 1, limits.min_ms, limits.max_ms);
    for (int seat = 0; seat < seat_count(live); seat++) {
        const int line = live->first_line + seat;
        const LinePulses *pulses = &tester->pulses.lines[line];
        const uint32_t rejected = line_pulses_refused(pulses);
        draw_seat_label(live, seat, true);
        terminal_print(ROWS_TOP + seat, 6, STYLE_PLAIN, "%6u",
                       tester->report.test_counts.coins[line]);
        terminal_print(ROWS_TOP + seat, 16, rejected > 0 ? STYLE_BAD : STYLE_PLAIN, "%6u",
                       rejected);
        if (money_line_state(tester, line) == SWITCH_STUCK) {
            draw_switch(ROWS_TOP + seat, 27, SWITCH_STUCK);
        } else if (pulses->last.width_ms > 0) {
            terminal_print(ROWS_TOP + seat, 26,
                           pulses->last.fate == IO_PULSE_TAKEN ? STYLE_GOOD : STYLE_BAD, "%5u ms",
                           pulses->last.width_ms);
        }
    }
    draw_histogram(live, HISTOGRAM_AT);
    draw_findings(live, ROWS_TOP + PULSE_BIN_COUNT + 1, IO_CHECK_COINS);
}

static void press_coins(Live *live, int key)
{
    if (key == 'm') {
        live->first_line = live->first_line ? 0 : IO_LINE_2;
    } else if (key == 'c') {
        simulate(live, SIM_PULSE, 0, SIM_COIN_MS);
    } else if (key == 's') {
        simulate(live, SIM_PULSE, 0, SIM_SHORT_MS);
    } else if (key == 'l') {
        simulate(live, SIM_PULSE, 0, SIM_LONG_MS);
    } else {
        press_shared(live, key);
    }
}

const LivePage COINS_PAGE = {
    "Coins",
    "Up/Down seat  m other money line  r reset    (coins give no credit now)",
    "c coin  s short pulse  l long pulse",
    true,
    draw_coins,
    press_coins};

static void draw_outputs(const Live *live)
{
    static const TestOutput order[] = {DRIVE_LAMP, DRIVE_ACCEPTOR, DRIVE_COIN_METER,
                                       DRIVE_TICKET_METER};
    static const char *const states[] = {"", "paying", "paying", "paid", "JAMMED", "stopped"};
    const IoTester *tester = &live->io->tester;
    terminal_print(PAGE_TOP, 0, STYLE_STRONG,
                   " Seat   lamp       acceptor   coin meter ticket meter  test payout");
    for (int seat = 0; seat < seat_count(live); seat++) {
        draw_seat_label(live, seat, true);
        for (int i = 0; i < 4; i++) {
            /* An acceptor shows what the board reports, since it keeps a stuck line's acceptor
             * shut. */
            const uint16_t mask = order[i] == DRIVE_ACCEPTOR ? tester->report.heartbeat.accepting
                                                             : tester->outputs.on.masks[order[i]];
            draw_switch(ROWS_TOP + seat, 7 + 11 * i,
                        mask >> seat & 1 ? SWITCH_HELD : SWITCH_UNSEEN);
        }
        const SeatPayout *payout = &tester->payout.seats[seat];
        if (payout->state != PAYOUT_UNASKED) {
            terminal_print(ROWS_TOP + seat, 55,
                           payout->state == PAYOUT_JAMMED ? STYLE_BAD : STYLE_GOOD, "%u of %u, %s",
                           payout->paid, payout->asked, states[payout->state]);
        }
    }
    draw_findings(live, ROWS_TOP + seat_count(live) + 1, IO_CHECK_PAYOUT);
}

static void pay(Live *live, const char *answer)
{
    uint32_t tickets = 0;
    if (number_read_u32(answer, 1, PAYOUT_TICKET_LIMIT, &tickets, &live->notice)) {
        io_tester_pay(&live->io->tester, (uint16_t)(1U << live->seat), tickets, live->io->now);
    }
}

static void press_outputs(Live *live, int key)
{
    IoTester *tester = &live->io->tester;
    const uint8_t seat = (uint8_t)live->seat;
    if (key == KEY_UP || key == KEY_DOWN) {
        press_shared(live, key);
    } else if (!tester->ready) {
        error_write(&live->notice, "The board is not in test mode yet.");
    } else if (key == 'l' || key == 'a') {
        output_test_drive(&tester->outputs, key == 'l' ? DRIVE_LAMP : DRIVE_ACCEPTOR, seat,
                          live->io->now);
    } else if (key == 'C' || key == 'T') {
        output_test_drive(&tester->outputs, key == 'C' ? DRIVE_COIN_METER : DRIVE_TICKET_METER,
                          seat, live->io->now);
        error_write(&live->notice, "That step of the meter counts as a test.");
    } else if (key == 'e') {
        output_test_sweep(&tester->outputs, tester->seats, false, live->io->now);
    } else if (key == 'p') {
        live_ask(live, "How many test tickets from this seat?", pay);
    } else if (key == 's') {
        payout_stop(&tester->payout);
        tester->outputs = (OutputTest){0};
    } else if (key == 'j' && live->io->sim) {
        const bool jammed = sim_board_panel(live->io->sim)->seats[seat].jammed;
        simulate(live, jammed ? SIM_REFILL : SIM_JAM, 0, 0);
        error_write(&live->notice, "The dispenser is %s.", jammed ? "refilled" : "jammed");
    }
}

const LivePage OUTPUTS_PAGE = {
    "Outputs",
    "Up/Down seat  l lamp  a acceptor  C T meters  e each in turn  p pay  s stop",
    "j jam or refill",
    true,
    draw_outputs,
    press_outputs};

static void draw_report(const Live *live)
{
    Findings findings = {0};
    io_tester_judge(&live->io->tester, IO_SELFTEST_CHECKS, &findings);
    const Grade grade = findings_grade(&findings, NULL);
    static const char *const verdicts[] = {"passes", "passes", "is not all tested yet", "FAILS"};
    terminal_print(PAGE_TOP, 1, terminal_style_of(grade), "The IO board %s", verdicts[grade]);
    terminal_list(PAGE_TOP + 2, &findings, live->scroll);
}

static void press_report(Live *live, int key)
{
    Findings findings = {0};
    io_tester_judge(&live->io->tester, IO_SELFTEST_CHECKS, &findings);
    if (key == KEY_UP) {
        live->scroll -= live->scroll > 0;
    } else if (key == KEY_DOWN) {
        live->scroll += live->scroll + 1 < findings.count;
    } else {
        live->scroll = 0;
        press_shared(live, key);
    }
}

const LivePage REPORT_PAGE = {"Report",    "Up/Down scroll  r reset", NULL, true, draw_report,
                              press_report};
