#include "app/service/setup.h"

#include "app/service/devices.h"
#include "app/service/io_tests.h"
#include "app/service/lock.h"
#include "app/service/logs.h"
#include "app/service/payout.h"
#include "app/service/setting_row.h"
#include "app/service/system.h"
#include "app/service/tests.h"
#include "common/base/log.h"

typedef enum Step {
    STEP_LANGUAGE,
    STEP_INSTALL,
    STEP_SCREEN,
    STEP_SOUND,
    STEP_SEATS,
    STEP_CLOCK,
    STEP_PRICES,
    STEP_PAYOUT,
    STEP_PIN,
    STEP_PARTS,
    STEP_COIN,
    STEP_TICKET,
    STEP_END,
    STEP_COUNT,
} Step;

static const Page STEPS[STEP_COUNT];

static Step step_of(const Menu *menu)
{
    return (Step)(menu_page(menu)->page - STEPS);
}

static bool applies(const Menu *menu, Step step)
{
    switch (step) {
    case STEP_INSTALL:
        return system_is_there(menu) && menu->needs_setup;
    case STEP_COIN:
        return menu->input.io_board != NULL;
    case STEP_TICKET:
        return menu->input.io_board && menu_settings(menu)->values[SETTING_TICKETS];
    default:
        return true;
    }
}

/* The first step and the last always apply. */
static void move_on(Menu *menu, int way)
{
    int step = (int)step_of(menu);
    do {
        step += way;
    } while (!applies(menu, (Step)step));
    menu->keeps_books |= step > STEP_INSTALL;
    menu_replace(menu, &STEPS[step]);
    log_info("the set-up guide is at %s", STEPS[step].title);
}

static void go_back(Menu *menu)
{
    if (step_of(menu) > 0) {
        move_on(menu, -1);
    } else if (!menu->needs_setup) {
        menu_go_back(menu);
    }
}

static void list_next(Menu *menu)
{
    const MenuRow row = {.help = menu_say(menu, "setup.next.help"), .kind = ROW_LEADS_ON};
    if (menu_row(menu, row, menu_say(menu, "setup.next"), "").choose) {
        move_on(menu, 1);
    }
}

static void list_setting(Menu *menu, Setting setting)
{
    setting_row(menu, setting);
    menu->rows[menu->row_count - 1].help = setting_help(menu, setting);
}

static void list_language(Menu *menu)
{
    list_setting(menu, SETTING_LANGUAGE);
    list_next(menu);
}

static void list_install(Menu *menu)
{
    system_list_installs(menu);
    list_next(menu);
}

static void list_screen(Menu *menu)
{
    list_setting(menu, SETTING_ROTATION);
    list_setting(menu, SETTING_MARGIN_X);
    list_setting(menu, SETTING_MARGIN_Y);
    menu_link(menu, "tests.screen", "", &SCREEN_PAGE);
    list_next(menu);
}

static void list_sound(Menu *menu)
{
    SPEAKERS_PAGE.list(menu);
    list_setting(menu, SETTING_VOLUME);
    list_next(menu);
}

static void list_seats(Menu *menu)
{
    list_setting(menu, SETTING_SEATS);
    list_setting(menu, SETTING_GAME);
    list_next(menu);
}

static void list_clock(Menu *menu)
{
    list_setting(menu, SETTING_TIME_ZONE);
    list_setting(menu, SETTING_CLOCK_SHIFT);
    list_setting(menu, SETTING_MACHINE_NAME);
    list_next(menu);
}

static void list_prices(Menu *menu)
{
    list_setting(menu, SETTING_CURRENCY);
    list_setting(menu, SETTING_COIN_VALUE);
    list_setting(menu, SETTING_COINS_PER_CREDIT);
    list_next(menu);
}

static void list_payout(Menu *menu)
{
    list_setting(menu, SETTING_TICKETS);
    list_setting(menu, SETTING_TICKET_VALUE);
    list_setting(menu, SETTING_POINTS_PER_TICKET);
    const MenuRow row = {.help = menu_say(menu, "settings.payout.help"), .kind = ROW_LEADS_ON};
    if (menu_row(menu, row, menu_say(menu, "settings.payout"), "").choose) {
        payout_enter(menu);
    }
    list_next(menu);
}

static void list_pin(Menu *menu)
{
    PIN_PAGE.list(menu);
    list_next(menu);
}

static void list_parts(Menu *menu)
{
    static const char *const of_board[] = {"acceptor_profile", "dispenser_profile", "meter_profile",
                                           "line_2_kind", "line_2_value"};
    for (size_t i = 0; menu->input.io_board && i < sizeof of_board / sizeof *of_board; i++) {
        list_setting(menu, setting_find(of_board[i]));
    }
    menu_link(menu, "devices.title", "", &DEVICES_PAGE);
    list_next(menu);
}

static void list_coin(Menu *menu)
{
    COINS_PAGE.list(menu);
    list_next(menu);
}

static void list_ticket(Menu *menu)
{
    TICKETS_PAGE.list(menu);
    list_next(menu);
}

/* The operator has now seen the price, even if it is still the default. */
static void list_end(Menu *menu)
{
    if (menu_action(menu, "setup.open", "") &&
        menu_command(menu, &(LedgerCommand){.kind = COMMAND_CONFIRM_PRICE})) {
        menu_send(menu, (Job){.kind = JOB_END_SETUP});
    }
}

void setup_done(Menu *menu)
{
    if (!menu->result.ok) {
        menu_tell(menu, menu->result.problem.text, true);
        return;
    }
    log_info("the set-up guide is finished");
    menu->needs_setup = false;
    menu_close(menu);
}

/* A dot for each step, with those that are behind filled in. */
static void draw_dots(const Menu *menu, const MenuPen *pen, Rect row)
{
    for (Step step = 0; step < STEP_COUNT; step++) {
        if (applies(menu, step)) {
            const bool is_here = step == step_of(menu);
            const Colour others = step < step_of(menu) ? MENU_GOOD : MENU_WELL;
            const float size = is_here ? 30 : 20;
            widget_rounded(pen, rect_round(rect_centre(rect_cut_left(&row, 44)), size, size),
                           size / 2, is_here ? DECOR_GOLD : others);
        }
    }
}

static void draw_summary(const Menu *menu, const MenuPen *pen, Rect *area)
{
    static const Setting shown[] = {
        SETTING_SEATS,      SETTING_CLOCK_SHIFT,      SETTING_CURRENCY,
        SETTING_COIN_VALUE, SETTING_COINS_PER_CREDIT, SETTING_TICKET_VALUE};
    for (size_t i = 0; i < sizeof shown / sizeof *shown; i++) {
        Rect row = rect_cut_top(area, 54);
        widget_fill(pen, rect_cut_bottom(&row, 2), MENU_WELL);
        widget_text(pen, row, setting_label(shown[i], pen->words).text, 28, DECOR_MIST, ALIGN_LEFT);
        widget_text(pen, row, setting_value(menu, shown[i]).text, 28, WHITE, ALIGN_RIGHT);
    }
}

static void draw_step(const Menu *menu, const MenuPen *pen, Rect area)
{
    const Step step = step_of(menu);
    draw_dots(menu, pen, rect_cut_top(&area, 50));
    rect_cut_top(&area, 14);
    widget_paragraph(pen, &area, words_or(pen->words, "", "%s.about", STEPS[step].title), 32,
                     WHITE);
    rect_cut_top(&area, 24);
    const Page *const borrowed[STEP_COUNT] = {[STEP_SOUND] = &SPEAKERS_PAGE,
                                              [STEP_PIN] = &PIN_PAGE,
                                              [STEP_COIN] = &COINS_PAGE,
                                              [STEP_TICKET] = &TICKETS_PAGE};
    /* The guide covers the screen that would tell of a missing board. The lost price is its own
     * job. */
    const Fault fault = alarms_halting(menu->input.alarms);
    if (borrowed[step]) {
        borrowed[step]->draw(menu, pen, area);
        return;
    }
    if (step == STEP_INSTALL) {
        system_draw_outcome(menu, pen, &area);
    } else if (step == STEP_END) {
        draw_summary(menu, pen, &area);
    }
    if (fault != FAULT_COUNT && fault != FAULT_PRICE_LOST) {
        rect_cut_top(&area, 24);
        fault_draw(fault, 0, pen, &area);
    }
}

static const Page STEPS[STEP_COUNT] = {
    [STEP_LANGUAGE] = {"setup.language", list_language, draw_step, go_back},
    [STEP_INSTALL] = {"setup.install", list_install, draw_step, go_back},
    [STEP_SCREEN] = {"setup.screen", list_screen, draw_step, go_back},
    [STEP_SOUND] = {"setup.sound", list_sound, draw_step, go_back},
    [STEP_SEATS] = {"setup.seats", list_seats, draw_step, go_back},
    [STEP_CLOCK] = {"setup.clock", list_clock, draw_step, go_back},
    [STEP_PRICES] = {"setup.prices", list_prices, draw_step, go_back},
    [STEP_PAYOUT] = {"setup.payout", list_payout, draw_step, go_back},
    [STEP_PIN] = {"setup.pin", list_pin, draw_step, go_back},
    [STEP_PARTS] = {"setup.parts", list_parts, draw_step, go_back},
    [STEP_COIN] = {"setup.coin", list_coin, draw_step, go_back, .tests_io = true},
    [STEP_TICKET] = {"setup.ticket", list_ticket, draw_step, go_back, .tests_io = true},
    [STEP_END] = {"setup.end", list_end, draw_step, go_back},
};

const Page *setup_first_step(void)
{
    return STEPS;
}

void setup_enter(Menu *menu)
{
    menu_enter(menu, STEPS, 0);
}
