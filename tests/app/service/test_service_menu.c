/* What the service menu does to players, money and the books. */
#include <glob.h>

#include "app/fleet/fleet.h"
#include "app/service/home.h"
#include "tests/app/service/operator.h"
#include "tests/support/process.h"

enum { SECOND = TICKS_PER_SECOND };

static const SimTotals *totals_of(const CabinetFixture *fixture)
{
    return &sim_board_panel(fixture->cabinet.hardware.simulators.io_board)->totals;
}

static uint64_t game_hash(const CabinetFixture *fixture)
{
    Hash hash = {0};
    fixture->cabinet.view.game.type->hash(fixture->cabinet.table.host.running.game, &hash);
    return hash.value;
}

static bool has_found(const Findings *findings, const char *code)
{
    for (size_t i = 0; i < findings->count; i++) {
        if (strcmp(findings->items[i].kind->code, code) == 0) {
            return true;
        }
    }
    return false;
}

static void leave_page(CabinetFixture *fixture)
{
    operator_tap(fixture, BUTTON_POWER, 1);
}

static void test_coins_and_tickets(CabinetFixture *fixture)
{
    const Menu *menu = fixture->cabinet.menu;
    operator_choose(fixture, "tests.coins");
    fixture_run(fixture, 2 * SECOND);
    operator_drop_coins(fixture, 1, 3);
    operator_act(fixture, (SimAction){SIM_PULSE, 2, .ms = 13}, SECOND / 2);
    assert_int_equal(menu->tester.pulses.lines[1].fates[IO_PULSE_TAKEN].count, 3);
    assert_true(has_found(&menu->findings, "short-pulses"));
    /* This one is still falling as the page is left. */
    operator_act(fixture, (SimAction){SIM_PULSE, 1, .ms = 400}, 1);
    leave_page(fixture);

    operator_choose(fixture, "tests.tickets");
    fixture_run(fixture, 2 * SECOND);
    operator_act(fixture, (SimAction){.verb = SIM_JAM, .group = 3}, 1);
    operator_choose(fixture, "tests.pay_all");
    fixture_run(fixture, 4 * SECOND);
    assert_true(has_found(&menu->findings, "jam"));
    assert_int_equal(totals_of(fixture)->tickets_out[0], 3);
    operator_act(fixture, (SimAction){.verb = SIM_REFILL, .group = 3}, 1);
    leave_page(fixture);
}

static void test_inputs_and_boards(CabinetFixture *fixture)
{
    const Menu *menu = fixture->cabinet.menu;
    operator_choose(fixture, "tests.inputs");
    fixture_run(fixture, 2 * SECOND);
    operator_flip_test_switch(fixture);
    operator_act(fixture, (SimAction){SIM_PRESS, IO_SWITCH_GROUP, SWITCH_SERVICE, 0}, 5);
    operator_act(fixture, (SimAction){SIM_RELEASE, IO_SWITCH_GROUP, SWITCH_SERVICE, 0}, 5);
    operator_act(fixture, (SimAction){SIM_PRESS, 4, BUTTON_DOWN, 0}, 4 * SECOND);
    assert_int_equal(switch_watch_state(&menu->tester.switches, IO_SWITCH_GROUP, 0), SWITCH_SEEN);
    assert_true(has_found(&menu->findings, "stuck-switch"));
    operator_act(fixture, (SimAction){SIM_PRESS, 0, BUTTON_POWER, 0}, 3 * SECOND / 2);
    operator_act(fixture, (SimAction){SIM_RELEASE, 0, BUTTON_POWER, 0}, 5);

    operator_choose(fixture, "tests.io_board");
    fixture_run(fixture, 7 * SECOND);
    assert_true(has_found(&menu->findings, "stuck-switch") &&
                has_found(&menu->findings, "clean-line"));
    operator_act(fixture, (SimAction){SIM_RELEASE, 4, BUTTON_DOWN, 0}, 5);
    leave_page(fixture);
    operator_choose(fixture, "tests.crypto_board");
    fixture_run(fixture, 2 * SECOND);
    assert_true(menu->input.inspection->done);
    assert_true(has_found(&menu->input.inspection->findings, "paired") &&
                has_found(&menu->input.inspection->findings, "blocks-well"));
}

static void players_wait_unharmed_and_no_test_counts(void **state)
{
    (void)state;
    CabinetFixture *fixture = operator_arrive("tests", NULL);
    operator_drop_coins(fixture, 0, 2);
    operator_tap(fixture, BUTTON_FIRE, 6);
    operator_flip_test_switch(fixture);
    fixture_run(fixture, SECOND / 2);
    Ledger before = *operator_ledger(fixture);
    const uint64_t game_before = game_hash(fixture);
    assert_true(before.accounts[0].playing);
    operator_drop_coins(fixture, 0, 1);
    assert_int_equal(totals_of(fixture)->coins_in[0], 2);

    operator_choose(fixture, "home.tests");
    test_coins_and_tickets(fixture);
    test_inputs_and_boards(fixture);
    /* For longer than a game may be left alone. */
    fixture_run(fixture, 70 * SECOND);
    assert_int_equal(game_hash(fixture), game_before);
    assert_int_equal(totals_of(fixture)->coins_in[1], 4);
    /* The tests are booked, and nothing else has changed. */
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        before.accounts[seat].tallies[TALLY_TICKETS_TEST] =
            (int64_t)totals_of(fixture)->tickets_out[seat];
    }
    before.accounts[3].tallies[TALLY_TICKETS_ESTIMATED] =
        16; /* the jam could have been a dead sensor */
    assert_memory_equal(operator_ledger(fixture)->accounts, before.accounts,
                        sizeof before.accounts);

    fixture_run(fixture, 240 * SECOND);
    assert_false(menu_is_open(fixture->cabinet.menu));
    operator_tap(fixture, BUTTON_FIRE, 1);
    operator_drop_coins(fixture, 1, 1);
    const Ledger *after = operator_ledger(fixture);
    assert_int_not_equal(game_hash(fixture), game_before);
    assert_int_equal(after->accounts[1].tallies[TALLY_COINS], 1);
    assert_int_equal(totals_of(fixture)->coin_meters[1], 1);
    assert_int_equal(after->accounts[0].tallies[TALLY_CREDITS_SERVICE], 0);
    assert_int_equal(after->accounts[0].tallies[TALLY_TICKETS_PAID], 0);
    assert_false(fixture->cabinet.alarms.seen[FAULT_CRYPTO_MISSING]);
    fixture_free(fixture);
}

static int64_t coins_shown(CabinetFixture *fixture)
{
    fixture_run(fixture, 3 * SECOND);
    assert_true(fixture->cabinet.menu->result_suits);
    return fixture->cabinet.menu->result.accounts.all.tallies[TALLY_COINS];
}

static void a_closed_period_keeps_its_record_and_reports_reach_the_stick(void **state)
{
    (void)state;
    CabinetFixture *fixture = operator_arrive("periods", LIGHT_GAME);
    const Menu *menu = fixture->cabinet.menu;
    operator_drop_coins(fixture, 2, 3);
    operator_flip_test_switch(fixture);
    operator_choose(fixture, "home.accounts");
    operator_choose(fixture, "accounts.close");
    operator_tap(fixture, BUTTON_FIRE, 1);
    assert_int_equal(operator_ledger(fixture)->periods, 0);
    operator_tap(fixture, BUTTON_FIRE, 1);
    operator_agree(fixture);
    assert_int_equal(coins_shown(fixture), 0);
    operator_flip_test_switch(fixture);
    fixture_run(fixture, SECOND / 2);
    operator_drop_coins(fixture, 4, 2);

    operator_flip_test_switch(fixture);
    operator_choose(fixture, "home.accounts");
    const int64_t coins[] = {2, 5, 3}; /* this period, lifetime, the closed period */
    for (size_t i = 0; i < COUNT_OF(coins); i++) {
        assert_int_equal(coins_shown(fixture), coins[i]);
        operator_tap(fixture, BUTTON_RIGHT, 1);
    }

    operator_choose(fixture, "accounts.save");
    assert_contains(menu->message.text, "no USB stick");
    test_save("stick/other.txt", "");
    operator_tap(fixture, BUTTON_FIRE, 1);
    assert_contains(menu->message.text, "Saved in");
    glob_t found;
    assert_int_equal(glob(test_scratch("stick/{,*/}*.html").text, GLOB_BRACE, NULL, &found), 0);
    globfree(&found);
    fixture_free(fixture);
}

static void turn_setting(CabinetFixture *fixture, const char *group, const char *setting,
                         unsigned steps)
{
    operator_choose(fixture, "home.settings");
    operator_choose(fixture, group);
    operator_choose(fixture, setting);
    operator_tap(fixture, BUTTON_UP, steps);
    operator_tap(fixture, BUTTON_FIRE, 1);
    operator_tap(fixture, BUTTON_POWER, 2);
}

static void changes_hold_on_leaving_and_defaults_undo_them(void **state)
{
    (void)state;
    CabinetFixture *fixture = operator_arrive("changes", NULL);
    const Cabinet *cabinet = &fixture->cabinet;
    operator_flip_test_switch(fixture);
    turn_setting(fixture, "group.game", "setting.seats", 1);
    turn_setting(fixture, "group.game", "setting.bubbles_difficulty", 1);
    turn_setting(fixture, "group.game", "setting.game", 1);
    turn_setting(fixture, "group.pricing", "setting.coins_per_credit", 1);
    turn_setting(fixture, "group.timing", "setting.pulses_per_coin", 2);
    turn_setting(fixture, "group.screen", "setting.rotation", 2);
    turn_setting(fixture, "group.machine", "setting.time_zone", 1);
    turn_setting(fixture, "group.machine", "setting.language", 1);
    operator_choose(fixture, "home.leave");
    fixture_run(fixture, 2 * SECOND);
    assert_string_equal(cabinet->view.game.type->name, "bubbles");
    assert_int_equal(cabinet->view.game.seat_count, 8);
    assert_int_equal(cabinet->table.host.running.plan.difficulty, DIFFICULTY_HARD);
    assert_int_equal(cabinet->view.ledger->settings.values[SETTING_ROTATION], 2);
    assert_int_equal(cabinet->words->language, LANGUAGE_CHINESE);
    operator_drop_coins(fixture, 7, 12);
    assert_int_equal(operator_ledger(fixture)->accounts[7].tallies[TALLY_COINS], 4);
    assert_int_equal(account_credits(&operator_ledger(fixture)->accounts[7]), 2);

    operator_flip_test_switch(fixture);
    operator_choose(fixture, "home.settings");
    operator_choose(fixture, "settings.defaults");
    operator_agree(fixture);
    assert_int_equal(cabinet->view.ledger->settings.values[SETTING_ROTATION], 0);
    assert_int_equal(cabinet->words->language, LANGUAGE_CHINESE);
    assert_string_equal(settings_text(&cabinet->view.ledger->settings, SETTING_TIME_ZONE), "UTC");
    fixture_free(fixture);
}

static void a_profile_sets_the_timing_and_defaults_return_to_it(void **state)
{
    (void)state;
    CabinetFixture *fixture = operator_arrive("profile", LIGHT_GAME);
    const Setting meter_ms = setting_find("meter_ms");
    operator_flip_test_switch(fixture);
    turn_setting(fixture, "group.wiring", "setting.meter_profile", 1);
    assert_int_equal(operator_ledger(fixture)->settings.values[meter_ms], 75);
    turn_setting(fixture, "group.timing", "setting.meter_ms", 2);
    assert_int_equal(operator_ledger(fixture)->settings.values[meter_ms], 77);
    operator_choose(fixture, "home.settings");
    operator_choose(fixture, "settings.defaults");
    operator_agree(fixture);
    assert_int_equal(operator_ledger(fixture)->settings.values[meter_ms], 75);
    fixture_free(fixture);
}

static void tickets_paid_by_hand_are_cleared_and_logged(void **state)
{
    (void)state;
    CabinetFixture *fixture = operator_arrive("owed", NULL);
    const Menu *menu = fixture->cabinet.menu;
    operator_act(fixture, (SimAction){.verb = SIM_JAM}, 1);
    operator_flip_test_switch(fixture);
    turn_setting(fixture, "group.tickets", "setting.mercy_tickets", 7);
    turn_setting(fixture, "group.wiring", "setting.invert_lamp", 1);
    operator_choose(fixture, "home.leave");
    fixture_run(fixture, SECOND / 2);
    operator_drop_coins(fixture, 0, 1);
    operator_tap(fixture, BUTTON_FIRE, 1);
    fixture_run(fixture, 65 * SECOND);
    const Account *account = &operator_ledger(fixture)->accounts[0];
    assert_int_equal(account_tickets_owed(account), 7);

    operator_flip_test_switch(fixture);
    operator_choose(fixture, "home.owed");
    operator_tap(fixture, BUTTON_FIRE, 1);
    operator_agree(fixture);
    operator_act(fixture, (SimAction){.verb = SIM_REFILL}, 10 * SECOND);
    assert_int_equal(account_tickets_owed(account), 0);
    assert_int_equal(account->tallies[TALLY_TICKETS_BY_HAND], 7);
    assert_int_equal(totals_of(fixture)->tickets_out[0], 0);
    leave_page(fixture);
    operator_choose(fixture, "home.faults");
    assert_string_equal(menu->result.lines[0].name, "L01");
    assert_string_equal(menu->result.lines[0].first, "7");
    assert_string_equal(menu->result.lines[1].name, "E41");
    leave_page(fixture);

    operator_choose(fixture, "home.settings");
    operator_choose(fixture, "settings.defaults");
    operator_agree(fixture);
    const Settings *settings = &operator_ledger(fixture)->settings;
    assert_int_equal(settings->values[SETTING_MERCY_TICKETS], 0);
    assert_int_equal(settings->values[setting_find("invert_lamp")], 1);
    operator_choose(fixture, "settings.changes");
    assert_int_equal(menu->result.line_count, 3);
    assert_string_equal(menu->result.lines[0].first, "7");
    fixture_free(fixture);
}

static void a_held_win_is_approved_or_paid_by_hand(void **state)
{
    (void)state;
    CabinetFixture *fixture = operator_arrive("held", LIGHT_GAME);
    LedgerCommand change = {COMMAND_CHANGE_SETTINGS,
                            .settings = operator_ledger(fixture)->settings};
    change.settings.values[SETTING_MERCY_TICKETS] = 7;
    change.settings.values[SETTING_HOLD_TICKETS_ABOVE] = 6;
    change.settings.values[SETTING_ABANDON_SECONDS] = 5;
    commands_add(&fixture->cabinet.money.commands, &change);
    operator_flip_test_switch(fixture);
    operator_choose(fixture, "home.credits");
    operator_tap(fixture, BUTTON_FIRE, 1);
    operator_tap(fixture, BUTTON_DOWN, 1);
    operator_tap(fixture, BUTTON_FIRE, 1);
    operator_flip_test_switch(fixture);
    fixture_run(fixture, SECOND);
    const Account *accounts = operator_ledger(fixture)->accounts;
    for (uint8_t seat = 0; seat < 2; seat++) {
        assert_int_equal(accounts[seat].tallies[TALLY_CREDITS_SERVICE], 1);
        operator_act(fixture, (SimAction){SIM_PRESS, seat, BUTTON_FIRE, 1}, 10);
        operator_act(fixture, (SimAction){SIM_RELEASE, seat, BUTTON_FIRE, 0}, 8 * SECOND);
        assert_int_equal(account_tickets_held(&accounts[seat]), 7);
        assert_int_equal(totals_of(fixture)->tickets_out[seat], 0);
    }

    operator_flip_test_switch(fixture);
    operator_choose(fixture, "home.owed");
    const char *const ways[] = {"held.approve", "held.by_hand"};
    for (size_t seat = 0; seat < 2; seat++) {
        operator_tap(fixture, BUTTON_FIRE, 1);
        operator_choose(fixture, ways[seat]);
        operator_agree(fixture);
        operator_tap(fixture, BUTTON_POWER, 1);
        operator_tap(fixture, BUTTON_DOWN, 1);
    }
    fixture_run(fixture, 3 * SECOND);
    assert_int_equal(totals_of(fixture)->tickets_out[0], 7);
    assert_int_equal(totals_of(fixture)->tickets_out[1], 0);
    assert_int_equal(accounts[0].tallies[TALLY_TICKETS_APPROVED], 7);
    assert_int_equal(accounts[1].tallies[TALLY_TICKETS_BY_HAND], 7);
    assert_int_equal(fixture->cabinet.alarms.places[FAULT_WIN_HELD], 0);
    leave_page(fixture);
    operator_choose(fixture, "home.faults");
    assert_string_equal(fixture->cabinet.menu->result.lines[0].name, "L01");
    assert_string_equal(fixture->cabinet.menu->result.lines[1].name, "L06");
    fixture_free(fixture);
}

/* The sum of a column of the books' CSV, or of the lines of one metric. */
static int64_t add_up(const char *text, const char *name, bool csv)
{
    size_t column = 0;
    for (const char *at = text; csv && at < strstr(text, name); at++) {
        column += *at == ',';
    }
    int64_t sum = 0;
    for (const char *line = text; (line = strchr(line, '\n')) && *++line;) {
        if (!csv && strncmp(line, name, strlen(name)) != 0) {
            continue;
        }
        const char *cell = csv ? line : strstr(line, "} ") + 1;
        for (size_t i = 0; i < column; i++) {
            cell = strchr(cell, ',') + 1;
        }
        sum += strtoll(cell, NULL, 10);
    }
    return sum;
}

static void a_script_changes_the_price_and_all_agree_on_the_coins(void **state)
{
    (void)state;
    /* Settings, pricing, coins per credit, up to 3, and out. */
    static const char *const buttons[] = {"down", "fire", "down", "fire",
                                          "fire", "up",   "up",   "fire"};
    Buffer script = {0};
    buffer_print(&script, "100 seat1 coin\n500 cabinet press test\n600 cabinet release test\n");
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        buffer_print(&script, "%zu seat5 press %s\n%zu seat5 release %s\n", 1000 + 200 * i,
                     buttons[i], 1100 + 200 * i, buttons[i]);
    }
    const FilePath data = test_scratch("price");
    const Outcome *outcome = process_expect(
        0, WORDS(PROGRAM("reefcade"), "--headless", "--game", LIGHT_GAME, "--seconds", "3",
                 "--data-dir", data.text, "--report", "/dev/stdout", "--script",
                 test_save("walk.txt", buffer_text(&script)).text));
    assert_contains(outcome->out, "\"mode\": \"service\"");
    buffer_free(&script);

    CabinetFixture *fixture = operator_arrive("price", LIGHT_GAME);
    operator_drop_coins(fixture, 1, 7);
    assert_int_equal(account_credits(&operator_ledger(fixture)->accounts[0]), 1);
    assert_int_equal(account_credits(&operator_ledger(fixture)->accounts[1]), 2);
    operator_flip_test_switch(fixture);
    operator_choose(fixture, "home.accounts");
    operator_tap(fixture, BUTTON_RIGHT, 2);
    assert_int_equal(coins_shown(fixture), 8);
    assert_int_equal(totals_of(fixture)->coin_meters[0] + totals_of(fixture)->coin_meters[1], 8);
    outcome =
        process_expect(0, WORDS(PROGRAM("reefcade-books"), "export", "--data-dir", data.text));
    assert_int_equal(add_up(outcome->out, "coins", true), 8);
    const FilePath path = test_scratch("price.prom");
    fleet_free(fleet_new(&path), &fixture->cabinet.view);
    Buffer metrics = test_read(path.text);
    assert_int_equal(add_up(buffer_text(&metrics), "reefcade_coins_total{", false), 8);
    buffer_free(&metrics);
    fixture_free(fixture);
}

static bool is_unlocked(const CabinetFixture *fixture)
{
    return menu_is_open(fixture->cabinet.menu) &&
           menu_page(fixture->cabinet.menu)->page == &HOME_PAGE;
}

/* The menu closes when the PIN has been confirmed, and the answer has not yet come. */
static void enter_zeros_and_walk_away(CabinetFixture *fixture)
{
    Menu *menu = fixture->cabinet.menu;
    operator_act(fixture, (SimAction){SIM_PRESS, 0, BUTTON_FIRE, 0}, 0);
    for (int tick = 0; !service_worker_is_busy(menu->worker); tick++) {
        assert_true(tick < SECOND);
        fixture_run(fixture, 1);
    }
    menu_close(menu);
    operator_act(fixture, (SimAction){SIM_RELEASE, 0, BUTTON_FIRE, 0}, SECOND);
}

static void the_pin_is_hashed_and_slow_to_guess_even_across_a_restart(void **state)
{
    (void)state;
    CabinetFixture *fixture = operator_arrive("pin", LIGHT_GAME);
    operator_flip_test_switch(fixture);
    operator_choose(fixture, "home.pin");
    operator_choose(fixture, "pin.set");
    operator_enter_pin(fixture, "120031");
    operator_enter_pin(fixture, "120031");
    Buffer stored = test_read(test_scratch("pin/pin").text);
    assert_memory_equal(stored.data, "REEF-PIN\1\0\0\0\0$argon2id$", 23);
    assert_null(memmem(stored.data, stored.size, "120031", 6));
    buffer_free(&stored);

    operator_flip_test_switch(fixture);
    operator_flip_test_switch(fixture);
    for (int i = 0; i < PIN_FREE_TRIES; i++) {
        operator_enter_pin(fixture, "1");
    }
    fixture_free(fixture);
    fixture = operator_arrive("pin", LIGHT_GAME);
    operator_flip_test_switch(fixture);
    fixture_run(fixture, 28 * SECOND);
    assert_int_equal(fixture->cabinet.menu->prompt.kind, PROMPT_NONE);
    fixture_run(fixture, 3 * SECOND);
    assert_false(is_unlocked(fixture));
    operator_enter_pin(fixture, "120031");
    assert_true(is_unlocked(fixture));

    operator_choose(fixture, "home.pin");
    operator_choose(fixture, "pin.set");
    operator_enter_pin(fixture, "");
    enter_zeros_and_walk_away(fixture);
    operator_flip_test_switch(fixture);
    enter_zeros_and_walk_away(fixture);
    operator_flip_test_switch(fixture);
    assert_false(is_unlocked(fixture));

    operator_flip_test_switch(fixture);
    process_expect(
        0, WORDS(PROGRAM("reefcade-books"), "reset-pin", "--data-dir", test_scratch("pin").text));
    for (int opening = 0; opening < 3; opening++) {
        operator_flip_test_switch(fixture);
    }
    operator_choose(fixture, "home.faults");
    fixture_run(fixture, 5 * SECOND);
    const char *const logged[] = {"reset", "set", "wrong"};
    for (size_t i = 0; i < COUNT_OF(logged); i++) {
        assert_string_equal(fixture->cabinet.menu->result.lines[i].first, logged[i]);
    }
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_wait_unharmed_and_no_test_counts),
        cmocka_unit_test(a_closed_period_keeps_its_record_and_reports_reach_the_stick),
        cmocka_unit_test(changes_hold_on_leaving_and_defaults_undo_them),
        cmocka_unit_test(a_profile_sets_the_timing_and_defaults_return_to_it),
        cmocka_unit_test(tickets_paid_by_hand_are_cleared_and_logged),
        cmocka_unit_test(a_held_win_is_approved_or_paid_by_hand),
        cmocka_unit_test(a_script_changes_the_price_and_all_agree_on_the_coins),
        cmocka_unit_test(the_pin_is_hashed_and_slow_to_guess_even_across_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
