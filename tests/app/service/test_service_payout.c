/* The menu's rate finder, and its question before a loss. Given a folder as its argument, it also
 * saves pictures there in each language, to be looked at. */
#include "app/service/change.h"
#include "app/service/draw.h"
#include "common/gfx/raster/raster.h"
#include "tests/app/service/operator.h"
#include "tests/support/process.h"

#define BOOKS(data, ...)                                                                           \
    process_expect(                                                                                \
        0, WORDS(PROGRAM("reefcade-books"), __VA_ARGS__, "--data-dir", test_scratch(data).text))

static const char *picture_folder;

static void save_pictures(CabinetFixture *fixture, const char *name)
{
    for (Language language = LANGUAGE_COUNT; picture_folder && language-- > 0;) {
        fixture->cabinet.words->language = language;
        Decor decor;
        decor_init(&decor, fixture->fonts);
        DrawList *list = draw_list_new(20000);
        menu_draw(fixture->cabinet.menu, &decor, list);
        Image image = raster_screenshot(list);
        Error error;
        const FilePath path = file_path("%s/%s-%d.png", picture_folder, name, language);
        assert_done(image_save_png(&image, path.text, &error), error);
        image_free(&image);
        draw_list_free(list);
        decor_free(&decor);
    }
}

static uint32_t stored(CabinetFixture *fixture, const char *name)
{
    return operator_ledger(fixture)->settings.values[setting_find(name)];
}

static void open_settings(CabinetFixture *fixture, const char *page)
{
    operator_flip_test_switch(fixture);
    operator_choose(fixture, "home.settings");
    operator_choose(fixture, page);
}

/* Makes a ticket cost a whole coin more. */
static void raise_ticket_value(CabinetFixture *fixture)
{
    operator_choose(fixture, "setting.ticket_value");
    operator_tap(fixture, BUTTON_UP, 1);
    operator_tap(fixture, BUTTON_FIRE, 1);
    fixture_run(fixture, TICKS_PER_SECOND / 2);
}

static void the_menu_finds_the_rate_that_the_command_does_and_players_see_it(void **state)
{
    (void)state;
    BOOKS("rate", "set", "game=ski", "seats=2", "ticket_value=0.0075", "coin_value=0.5");
    CabinetFixture *fixture = operator_arrive("rate", NULL);
    open_settings(fixture, "settings.payout");
    operator_point_at(fixture, "payout.wanted");
    operator_tap(fixture, BUTTON_RIGHT, 5);
    operator_choose(fixture, "payout.play");
    operator_point_at(fixture, "payout.store");
    save_pictures(fixture, "finder");
    operator_tap(fixture, BUTTON_FIRE, 1);
    operator_agree(fixture);
    fixture_run(fixture, TICKS_PER_SECOND);
    const uint32_t rate = stored(fixture, "ski_points_per_ticket");
    assert_contains(BOOKS("rate", "simulate", "--payout", "30")->out,
                    file_path("set ski_points_per_ticket=%u\n", rate).text);
    assert_int_equal(fixture->cabinet.view.game.input->points_per_ticket, rate);
    fixture_free(fixture);
}

static void a_loss_is_stored_only_once_it_is_confirmed(void **state)
{
    (void)state;
    BOOKS("loss", "set", "game=ski", "mercy_tickets=5", "ticket_cap=5");
    CabinetFixture *fixture = operator_arrive("loss", NULL);
    const Menu *menu = fixture->cabinet.menu;
    open_settings(fixture, "group.tickets");
    raise_ticket_value(fixture);
    save_pictures(fixture, "question");
    assert_contains(menu->prompt.words.text, "about 500% of what it takes: 5.0 tickets");
    operator_tap(fixture, BUTTON_FIRE, 1);
    assert_int_equal(stored(fixture, "ticket_value"), 0);

    raise_ticket_value(fixture);
    operator_agree(fixture);
    assert_int_equal(stored(fixture, "ticket_value"), COST_SCALE);
    fixture_free(fixture);
    assert_contains(BOOKS("loss", "export", "--table", "faults")->out, "about 500%");
}

static void the_bots_share_the_running_games_group(void **state)
{
    (void)state;
    CabinetFixture *fixture = operator_arrive("shared", "ski");
    open_settings(fixture, "settings.payout");
    Settings settings = operator_ledger(fixture)->settings;
    settings.values[setting_find("ski_points_per_ticket")] = 90;
    assert_true(change_settings(fixture->cabinet.menu, &settings));
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        fixture_run(fixture, 1);
        assert_null(fixture->cabinet.menu_group.asked);
    }
    assert_int_equal(stored(fixture, "ski_points_per_ticket"), 90);
    /* The bots have let go of it, and the game still has it. */
    assert_true(assets_count(fixture->cabinet.table.host.running.group.assets) > 0);
    fixture_free(fixture);
}

static void with_no_crypto_board_it_says_that_it_cannot_check(void **state)
{
    (void)state;
    CabinetFixture *fixture = operator_arrive("unplugged", "ski");
    simulators_perform(&fixture->cabinet.hardware.simulators,
                       &(ScriptEvent){.kind = SCRIPT_UNPLUG, .to_crypto = true}, fixture->now);
    fixture_run(fixture, 10 * TICKS_PER_SECOND);
    open_settings(fixture, "group.tickets");
    raise_ticket_value(fixture);
    assert_contains(fixture->cabinet.menu->prompt.words.text, "Store it unchecked?");
    operator_agree(fixture);
    assert_int_equal(stored(fixture, "ticket_value"), COST_SCALE);
    fixture_free(fixture);
}

static void hurry(CabinetFixture *fixture, const Settings *settings)
{
    assert_true(change_settings(fixture->cabinet.menu, settings));
    assert_false(change_settings(fixture->cabinet.menu, settings));
    while (fixture->cabinet.menu->change.games_left) {
        fixture_run(fixture, 1);
        clock_sleep_until(fixture->now + ticks_to_time(1));
    }
    const CommandNumber changed = fixture->cabinet.menu->changed;
    while (fixture->cabinet.money.snapshot->done < changed) {
        fixture_run(fixture, 1);
    }
}

/* With every thread running. The menu is closed before the bots have played. */
static void after_a_hurried_exit_a_profit_is_stored_and_a_loss_is_not(void **state)
{
    (void)state;
    BOOKS("hurried", "set", "game=ski", "ticket_value=0.01");
    CabinetFixture *fixture = fixture_new("hurried", true);
    fixture_open(fixture);
    fixture_boot(fixture);
    Menu *menu = fixture->cabinet.menu;
    MenuInput input = menu->input;
    input.panel.pressed.switches = SWITCH_TEST;
    menu_tick(menu, &input);
    menu_close(menu);

    Settings settings = operator_ledger(fixture)->settings;
    settings.values[SETTING_POINTS_PER_TICKET] = 80;
    hurry(fixture, &settings);
    assert_int_equal(stored(fixture, "points_per_ticket"), 80);
    settings.values[SETTING_POINTS_PER_TICKET] = 8;
    hurry(fixture, &settings);
    assert_int_equal(stored(fixture, "points_per_ticket"), 80);
    assert_int_equal(menu->prompt.kind, PROMPT_NONE);
    fixture_free(fixture);
}

int main(int argc, char **argv)
{
    picture_folder = argc > 1 ? argv[1] : NULL;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_menu_finds_the_rate_that_the_command_does_and_players_see_it),
        cmocka_unit_test(a_loss_is_stored_only_once_it_is_confirmed),
        cmocka_unit_test(the_bots_share_the_running_games_group),
        cmocka_unit_test(with_no_crypto_board_it_says_that_it_cannot_check),
        cmocka_unit_test(after_a_hurried_exit_a_profit_is_stored_and_a_loss_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
