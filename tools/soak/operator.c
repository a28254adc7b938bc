#include "tools/soak/operator.h"

#include <string.h>

#include "app/service/page.h"
#include "common/base/memory.h"

enum { TAP_TICKS = 4, TURN_LIMIT = 100, TEST_COINS = 3 };

static void tap_in(Simulation *simulation, uint8_t group, uint8_t bits)
{
    simulation_act(simulation, (SimAction){SIM_PRESS, group, bits, 0});
    simulation_run(simulation, TAP_TICKS);
    simulation_act(simulation, (SimAction){SIM_RELEASE, group, bits, 0});
    simulation_run(simulation, TAP_TICKS);
}

static void tap(Simulation *simulation, Button button)
{
    tap_in(simulation, 0, (uint8_t)button);
}

static void choose_label(Simulation *simulation, const char *label)
{
    const Menu *menu = simulation->cabinet.menu;
    for (int tries = 0;
         !menu_is_open(menu) || strcmp(menu->rows[menu_page(menu)->row].label, label) != 0;
         tries++) {
        if (tries == MENU_ROW_LIMIT) {
            simulation_fail(simulation, "the service menu has no row '%s'", label);
        }
        tap(simulation, BUTTON_DOWN);
    }
    tap(simulation, BUTTON_FIRE);
}

static void choose(Simulation *simulation, const char *key)
{
    choose_label(simulation, menu_say(simulation->cabinet.menu, key));
}

static void agree_if_asked(Simulation *simulation)
{
    if (simulation->cabinet.menu->prompt.kind == PROMPT_QUESTION) {
        tap(simulation, BUTTON_RIGHT);
        tap(simulation, BUTTON_FIRE);
    }
}

static void go_home(Simulation *simulation)
{
    for (int depth = simulation->cabinet.menu->depth; depth > 1; depth--) {
        tap(simulation, BUTTON_POWER);
    }
}

static bool hears_panel(const Simulation *simulation)
{
    return simulation->cabinet.money.ready;
}

static bool is_out_of_service(const Simulation *simulation)
{
    return !simulation->cabinet.menu->requests.holds_play && hears_panel(simulation);
}

void operator_open(Simulation *simulation)
{
    simulation_run(simulation, TICKS_PER_SECOND);
    simulation_await(simulation, hears_panel, "the IO board");
    tap_in(simulation, IO_SWITCH_GROUP, SWITCH_TEST);
    simulation->state->figures.visits++;
}

void operator_close(Simulation *simulation)
{
    choose(simulation, "home.leave");
    simulation_await(simulation, is_out_of_service, "the service menu to close");
}

void operator_set(Simulation *simulation, Setting setting, const char *value)
{
    const Menu *menu = simulation->cabinet.menu;
    const Translations *words = simulation->cabinet.words;
    if (strcmp(setting_show(&simulation->cabinet.view.ledger->settings, setting).text, value) ==
        0) {
        return;
    }
    choose(simulation, "home.settings");
    choose_label(simulation, words_or(words, "", "group.%s",
                                      SETTING_GROUP_NAMES[setting_info(setting)->group]));
    choose_label(simulation, setting_label(setting, words).text);
    for (int turns = 0; strcmp(setting_show(&menu->prompt.dial.settings, setting).text, value) != 0;
         turns++) {
        if (turns == TURN_LIMIT) {
            simulation_fail(simulation, "the dial of %s does not come to %s",
                            setting_info(setting)->name, value);
        }
        tap(simulation, BUTTON_UP);
    }
    tap(simulation, BUTTON_FIRE);
    go_home(simulation);
    simulation->state->figures.changes++;
}

void operator_read_books(Simulation *simulation)
{
    SoakFigures *figures = &simulation->state->figures;
    switch (simulation_pick(simulation, 6)) {
    case 0:
        choose(simulation, "home.accounts");
        choose(simulation, "accounts.close");
        figures->periods++;
        break;
    case 1:
        choose(simulation, "home.faults");
        break;
    case 2:
    case 3:
        /* Paying the first seat by hand is logged, if it is owed anything. */
        choose(simulation, "home.owed");
        tap(simulation, BUTTON_FIRE);
        figures->faults++;
        break;
    default:
        choose(simulation, "home.accounts");
        choose(simulation, "accounts.span");
        choose(simulation, "accounts.chart");
    }
    agree_if_asked(simulation);
    simulation_run(simulation, TICKS_PER_SECOND);
    go_home(simulation);
}

static bool is_testing(const Simulation *simulation)
{
    return simulation->cabinet.menu->tester.ready;
}

static bool has_inspected(const Simulation *simulation)
{
    return simulation->cabinet.menu->input.inspection->done;
}

static void test_coins(Simulation *simulation)
{
    choose(simulation, "tests.coins");
    simulation_await(simulation, is_testing, "the IO board's test mode");
    simulation_run(simulation, TAP_TICKS);
    for (int coin = 0; coin < TEST_COINS; coin++) {
        simulation_act(simulation, (SimAction){.verb = SIM_PULSE, .ms = SIM_COIN_MS});
    }
    simulation->state->known.coins[0].count += TEST_COINS;
}

static void test_tickets(Simulation *simulation)
{
    choose(simulation, "tests.tickets");
    simulation_await(simulation, is_testing, "the IO board's test mode");
    choose(simulation, "tests.pay_all");
}

static void test_meters(Simulation *simulation)
{
    choose(simulation, "tests.outputs");
    simulation_await(simulation, is_testing, "the IO board's test mode");
    choose(simulation, "output.coin_meter");
    choose(simulation, "output.ticket_meter");
}

void operator_run_test(Simulation *simulation)
{
    /* The crypto board's test reads all of its pack, which would be much of a soak's work. */
    enum { CRYPTO_ONCE_IN = 16 };
    choose(simulation, "home.tests");
    if (simulation_pick(simulation, CRYPTO_ONCE_IN) == 0) {
        choose(simulation, "tests.crypto_board");
        simulation_await(simulation, has_inspected, "the crypto board's test");
    } else if (simulation_pick(simulation, 3) == 0) {
        choose(simulation, "tests.io_board");
    } else {
        void (*const tests[])(Simulation *) = {test_coins, test_tickets, test_meters};
        tests[simulation_pick(simulation, COUNT_OF(tests))](simulation);
    }
    simulation_run(simulation, 2 * TICKS_PER_SECOND);
    go_home(simulation);
}
