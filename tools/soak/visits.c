#include "tools/soak/visits.h"

#include <string.h>

#include "app/service/page.h"

enum { TAP_TICKS = 4, TURN_LIMIT = 100, TEST_COINS = 3 };

static void tap_in(Venue *venue, uint8_t group, uint8_t bits)
{
    venue_act(venue, (SimAction){SIM_PRESS, group, bits, 0});
    venue_run(venue, TAP_TICKS);
    venue_act(venue, (SimAction){SIM_RELEASE, group, bits, 0});
    venue_run(venue, TAP_TICKS);
}

static void tap(Venue *venue, Button button)
{
    tap_in(venue, 0, (uint8_t)button);
}

static void choose_label(Venue *venue, const char *label)
{
    const Menu *menu = venue->cabinet.menu;
    for (int tries = 0;
         !menu_is_open(menu) || strcmp(menu->rows[menu_page(menu)->row].label, label) != 0;
         tries++) {
        if (tries == MENU_ROW_LIMIT) {
            venue_fail(venue, "the service menu has no row '%s'", label);
        }
        tap(venue, BUTTON_DOWN);
    }
    tap(venue, BUTTON_FIRE);
}

static void choose(Venue *venue, const char *key)
{
    choose_label(venue, menu_say(venue->cabinet.menu, key));
}

static void agree_if_asked(Venue *venue)
{
    if (venue->cabinet.menu->prompt.kind == PROMPT_QUESTION) {
        tap(venue, BUTTON_RIGHT);
        tap(venue, BUTTON_FIRE);
    }
}

static void go_home(Venue *venue)
{
    for (int depth = venue->cabinet.menu->depth; depth > 1; depth--) {
        tap(venue, BUTTON_POWER);
    }
}

static bool hears_panel(const Venue *venue)
{
    return venue->cabinet.money.ready;
}

static bool is_out_of_service(const Venue *venue)
{
    return !venue->cabinet.menu->requests.holds_play && hears_panel(venue);
}

void visit_open(Venue *venue)
{
    venue_run(venue, TICKS_PER_SECOND);
    venue_await(venue, hears_panel, "the IO board");
    tap_in(venue, IO_SWITCH_GROUP, SWITCH_TEST);
    venue->chronicle->figures.visits++;
}

void visit_close(Venue *venue)
{
    choose(venue, "home.leave");
    venue_await(venue, is_out_of_service, "the service menu to close");
}

void visit_set(Venue *venue, Setting setting, const char *value)
{
    const Menu *menu = venue->cabinet.menu;
    const Translations *words = venue->cabinet.words;
    if (strcmp(setting_show(&venue->cabinet.view.ledger->settings, setting).text, value) == 0) {
        return;
    }
    choose(venue, "home.settings");
    choose_label(
        venue, words_or(words, "", "group.%s", SETTING_GROUP_NAMES[setting_info(setting)->group]));
    choose_label(venue, setting_label(setting, words));
    for (int turns = 0; strcmp(setting_show(&menu->prompt.dial.settings, setting).text, value) != 0;
         turns++) {
        if (turns == TURN_LIMIT) {
            venue_fail(venue, "the dial of %s does not come to %s", setting_info(setting)->name,
                       value);
        }
        tap(venue, BUTTON_UP);
    }
    tap(venue, BUTTON_FIRE);
    go_home(venue);
    venue->chronicle->figures.changes++;
}

void visit_do_paperwork(Venue *venue)
{
    SoakFigures *figures = &venue->chronicle->figures;
    switch (venue_pick(venue, 6)) {
    case 0:
        choose(venue, "home.accounts");
        choose(venue, "accounts.close");
        figures->periods++;
        break;
    case 1:
        choose(venue, "home.faults");
        break;
    case 2:
    case 3:
        /* Paying the first seat by hand is logged, if it is owed anything. */
        choose(venue, "home.owed");
        tap(venue, BUTTON_FIRE);
        figures->faults++;
        break;
    default:
        choose(venue, "home.accounts");
        choose(venue, "accounts.span");
        choose(venue, "accounts.chart");
    }
    agree_if_asked(venue);
    venue_run(venue, TICKS_PER_SECOND);
    go_home(venue);
}

static bool is_testing(const Venue *venue)
{
    return venue->cabinet.menu->tester.ready;
}

static bool has_inspected(const Venue *venue)
{
    return venue->cabinet.menu->input.inspection->done;
}

static void test_coins(Venue *venue)
{
    choose(venue, "tests.coins");
    venue_await(venue, is_testing, "the IO board's test mode");
    venue_run(venue, TAP_TICKS);
    for (int coin = 0; coin < TEST_COINS; coin++) {
        venue_act(venue, (SimAction){.verb = SIM_PULSE, .ms = SIM_COIN_MS});
    }
    venue->chronicle->of_tests.coins_in[0] += TEST_COINS;
}

static void test_tickets(Venue *venue)
{
    choose(venue, "tests.tickets");
    venue_await(venue, is_testing, "the IO board's test mode");
    choose(venue, "tests.pay_all");
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        venue->chronicle->of_tests.tickets_out[seat] +=
            venue->cabinet.menu->tester.payout.seats[seat].asked;
    }
}

void visit_do_test(Venue *venue)
{
    /* The crypto board's test reads all of its pack, which would be much of a soak's work. */
    enum { CRYPTO_ONCE_IN = 16 };
    choose(venue, "home.tests");
    if (venue_pick(venue, CRYPTO_ONCE_IN) == 0) {
        choose(venue, "tests.crypto_board");
        venue_await(venue, has_inspected, "the crypto board's test");
    } else if (venue_pick(venue, 3) == 0) {
        choose(venue, "tests.io_board");
    } else {
        (venue_pick(venue, 2) ? test_coins : test_tickets)(venue);
    }
    venue_run(venue, 2 * TICKS_PER_SECOND);
    go_home(venue);
}
