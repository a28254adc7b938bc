#include "app/service/io_tests.h"

#include <stdio.h>

#include "app/service/findings.h"
#include "app/service/switch_grid.h"
#include "common/base/memory.h"

enum { TEST_TICKETS = 3, SELFTEST_SECONDS = 4 };

static void judge(Menu *menu, unsigned checks)
{
    /* Until the board follows, it would only say that it has not been asked. */
    Findings *findings = &menu->findings;
    findings->count = 0;
    io_tester_judge(&menu->tester, menu->tester.ready ? checks : 0, findings);
}

/* Without the line that says where the board was found. */
static void draw_judgement(const Menu *menu, const MenuPen *pen, Rect area)
{
    if (menu->tester.report.present && !menu->tester.ready) {
        widget_paragraph(pen, &area, menu_say(menu, "tests.entering"), MENU_TEXT, DECOR_GOLD);
    }
    Findings shown = {0};
    for (size_t i = 0; i < menu->findings.count; i++) {
        if (i > 0 || menu->findings.items[0].kind->grade != GRADE_PASS) {
            shown.items[shown.count++] = menu->findings.items[i];
        }
    }
    findings_draw(&shown, pen, area);
}

static void list_inputs(Menu *menu)
{
    judge(menu, IO_CHECK_SWITCHES | IO_CHECK_INPUTS);
}

static void draw_inputs(const Menu *menu, const MenuPen *pen, Rect area)
{
    widget_text(pen, rect_cut_top(&area, 50), menu_say(menu, "tests.inputs.help"), 28, DECOR_MIST,
                ALIGN_LEFT);
    rect_cut_top(&area, 10);
    switch_grid_draw(&menu->tester.switches, menu->tester.seats, NULL, pen, &area);
    rect_cut_top(&area, 20);
    draw_judgement(menu, pen, area);
}

const Page INPUTS_PAGE = {"tests.inputs", list_inputs, draw_inputs, .tests_io = true,
                          .own_input = true};

static void choose_seat(Menu *menu)
{
    menu->seat %= menu_seat_count(menu);
    menu_turn(menu, "tests.seat", widget_number(menu->seat + 1).text, &menu->seat,
              menu_seat_count(menu));
}

static const struct {
    TestOutput output;
    const char *key;
} OUTPUTS[] = {{DRIVE_LAMP, "output.lamp"},
               {DRIVE_ACCEPTOR, "output.acceptor"},
               {DRIVE_COIN_METER, "output.coin_meter"},
               {DRIVE_TICKET_METER, "output.ticket_meter"},
               {DRIVE_FIRE_LAMP, "output.fire_lamp"},
               {DRIVE_POWER_LAMP, "output.power_lamp"},
               {DRIVE_COLLECT_LAMP, "output.collect_lamp"},
               {DRIVE_STRIP, "output.strip"}};

static void list_outputs(Menu *menu)
{
    OutputTest *outputs = &menu->tester.outputs;
    choose_seat(menu);
    for (size_t i = 0; i < COUNT_OF(OUTPUTS); i++) {
        const bool on = outputs->on.masks[OUTPUTS[i].output] >> menu->seat & 1;
        if (menu_action(menu, OUTPUTS[i].key, menu_say(menu, on ? "output.on" : "output.off"))) {
            output_test_drive(outputs, OUTPUTS[i].output, (uint8_t)menu->seat, menu->input.now);
        }
    }
    if (menu_action(menu, "output.tour", "")) {
        output_test_sweep(outputs, menu->tester.seats, false, menu->input.now);
    }
    judge(menu, 0);
}

/* A column for each seat, under its number. Returns the place of one of its cells. */
static Rect seat_cell(const Menu *menu, Rect row, uint8_t seat)
{
    rect_cut_left(&row, 220);
    return rect_inset(rect_column(row, seat, menu_seat_count(menu), 8), 0, 5);
}

static Rect begin_row(const Menu *menu, const MenuPen *pen, Rect *area, const char *key)
{
    const Rect row = rect_cut_top(area, 64);
    widget_text(pen, (Rect){row.x, row.y, 205, row.height}, menu_say(menu, key), 28, DECOR_MIST,
                ALIGN_LEFT);
    return row;
}

static void draw_seat_numbers(const Menu *menu, const MenuPen *pen, Rect *area)
{
    const Rect row = begin_row(menu, pen, area, "tests.seat");
    for (uint8_t seat = 0; seat < menu_seat_count(menu); seat++) {
        widget_heavy(pen, seat_cell(menu, row, seat), widget_number(seat + 1).text, 38,
                     seat == menu->seat ? DECOR_GOLD : MENU_DIM, ALIGN_CENTRE);
    }
}

static void draw_outputs(const Menu *menu, const MenuPen *pen, Rect area)
{
    draw_seat_numbers(menu, pen, &area);
    for (size_t i = 0; i < COUNT_OF(OUTPUTS); i++) {
        const Rect row = begin_row(menu, pen, &area, OUTPUTS[i].key);
        for (uint8_t seat = 0; seat < menu_seat_count(menu); seat++) {
            const bool on = menu->tester.outputs.on.masks[OUTPUTS[i].output] >> seat & 1;
            widget_rounded(pen, seat_cell(menu, row, seat), 10, on ? DECOR_GOLD : MENU_WELL);
        }
    }
    rect_cut_top(&area, 24);
    draw_judgement(menu, pen, area);
}

const Page OUTPUTS_PAGE = {"tests.outputs", list_outputs, draw_outputs, .tests_io = true};

static void draw_count(const Menu *menu, const MenuPen *pen, Rect row, uint8_t seat, int64_t count,
                       bool bad)
{
    const Rect cell = seat_cell(menu, row, seat);
    widget_rounded(pen, cell, 10, bad ? DECOR_ALARM : MENU_WELL);
    widget_text(pen, rect_inset(cell, 4, 0), widget_number(count).text, MENU_TEXT,
                count ? WHITE : MENU_DIM, ALIGN_CENTRE);
}

/* The chart is of the line where money last came, until another seat is chosen. */
static void follow_coins(Menu *menu)
{
    for (int line = 0; line < IO_MONEY_LINES; line++) {
        const uint32_t count = line_pulses_count(&menu->tester.pulses.lines[line]);
        if (count > menu->pulse_counts[line] && line % SEAT_LIMIT < menu_seat_count(menu)) {
            menu->seat = line % SEAT_LIMIT;
            menu->first_line = line - menu->seat;
        }
        menu->pulse_counts[line] = count;
    }
}

static void list_coins(Menu *menu)
{
    follow_coins(menu);
    menu->tester.outputs.on.masks[DRIVE_ACCEPTOR] = menu->tester.ready ? menu->tester.seats : 0;
    choose_seat(menu);
    menu->rows[0].help = menu_say(menu, "tests.coins.help");
    judge(menu, IO_CHECK_COINS | IO_CHECK_SWITCHES);
}

static void draw_pulse_counts(const Menu *menu, const MenuPen *pen, Rect row, size_t first_line)
{
    for (uint8_t seat = 0; seat < menu_seat_count(menu); seat++) {
        const LinePulses *pulses = &menu->tester.pulses.lines[first_line + seat];
        draw_count(menu, pen, row, seat, pulses->fates[IO_PULSE_TAKEN].count,
                   line_pulses_refused(pulses) > 0);
    }
}

static void draw_coins(const Menu *menu, const MenuPen *pen, Rect area)
{
    draw_seat_numbers(menu, pen, &area);
    draw_pulse_counts(menu, pen, begin_row(menu, pen, &area, "tests.pulses"), 0);
    if (io_pulse_limits(&menu->tester.report.probe.settings, IO_LINE_2).in_use) {
        draw_pulse_counts(menu, pen, begin_row(menu, pen, &area, "tests.line_2"), IO_LINE_2);
    }
    ChartBar bars[PULSE_BIN_COUNT];
    for (size_t bin = 0; bin < PULSE_BIN_COUNT; bin++) {
        const uint32_t *fates = menu->tester.pulses.lines[menu->first_line + menu->seat].bins[bin];
        const int64_t bad = (int64_t)fates[IO_PULSE_SHORT] + fates[IO_PULSE_LONG];
        bars[bin] = (ChartBar){bad + fates[IO_PULSE_TAKEN], .bad = bad};
        snprintf(bars[bin].label, sizeof bars[bin].label, "%u+", PULSE_BINS_MS[bin]);
    }
    widget_text(pen, rect_cut_top(&area, 50),
                words_fill(pen->words, menu->first_line ? "tests.line_2_widths" : "tests.widths",
                           "%d", menu->seat + 1)
                    .text,
                MENU_SMALL, MENU_DIM, ALIGN_LEFT);
    widget_bars(pen, rect_cut_top(&area, 270), bars, PULSE_BIN_COUNT);
    rect_cut_top(&area, 20);
    draw_judgement(menu, pen, area);
}

const Page COINS_PAGE = {"tests.coins", list_coins, draw_coins, .tests_io = true};

static void list_tickets(Menu *menu)
{
    choose_seat(menu);
    if (menu_action(menu, "tests.pay_one", widget_number(TEST_TICKETS).text)) {
        io_tester_pay(&menu->tester, (uint16_t)(1U << menu->seat), TEST_TICKETS, menu->input.now);
    }
    if (menu_action(menu, "tests.pay_all", widget_number(TEST_TICKETS).text)) {
        io_tester_pay(&menu->tester, menu->tester.seats, TEST_TICKETS, menu->input.now);
    }
    judge(menu, IO_CHECK_PAYOUT);
}

static void draw_tickets(const Menu *menu, const MenuPen *pen, Rect area)
{
    draw_seat_numbers(menu, pen, &area);
    const Rect asked = begin_row(menu, pen, &area, "tests.asked");
    const Rect paid = begin_row(menu, pen, &area, "tests.paid");
    for (uint8_t seat = 0; seat < menu_seat_count(menu); seat++) {
        const SeatPayout *payout = &menu->tester.payout.seats[seat];
        draw_count(menu, pen, asked, seat, payout->asked, false);
        draw_count(menu, pen, paid, seat, payout->paid, payout->state == PAYOUT_JAMMED);
    }
    rect_cut_top(&area, 24);
    draw_judgement(menu, pen, area);
}

const Page TICKETS_PAGE = {"tests.tickets", list_tickets, draw_tickets, .tests_io = true};

static void list_io_board(Menu *menu)
{
    IoSelftest *test = &menu->selftest;
    if (menu_action(menu, "tests.again", "") || menu_page(menu)->ticks == 0) {
        const unsigned checks = IO_CHECK_BOARD | IO_CHECK_LINE | IO_CHECK_SWITCHES;
        *test = io_selftest_begin((IoTestPlan){checks, .watch = SECONDS(SELFTEST_SECONDS)},
                                  menu->input.now);
    }
    if (test->phase != IO_PHASE_DONE) {
        io_selftest_step(test, &menu->tester, menu->input.now);
        menu->findings.count = 0;
        io_selftest_judge(test, &menu->tester, &menu->findings);
    }
}

static void draw_io_board(const Menu *menu, const MenuPen *pen, Rect area)
{
    const IoSelftest *test = &menu->selftest;
    const float share =
        test->phase == IO_PHASE_TESTING
            ? (float)(menu->input.now - test->phase_began) / SECONDS(SELFTEST_SECONDS)
            : 0;
    selftest_draw(test->phase == IO_PHASE_DONE ? &menu->findings : NULL, share, pen, area);
}

const Page IO_BOARD_PAGE = {"tests.io_board", list_io_board, draw_io_board, .tests_io = true};
