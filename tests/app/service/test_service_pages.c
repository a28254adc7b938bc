/* Walks to every page of the service menu in each language. Given a folder as its argument, it also
 * saves a picture of each there, to be looked at. */
#include "app/service/accounts.h"
#include "app/service/draw.h"
#include "app/service/findings.h"
#include "app/service/guided_check.h"
#include "app/service/home.h"
#include "app/service/io_tests.h"
#include "app/words/built_in.h"
#include "common/gfx/raster/raster.h"
#include "io_board/checks/stand_in.h"
#include "tests/app/service/operator.h"
#include "tests/support/process.h"

typedef struct Tour {
    CabinetFixture *fixture;
    Decor decor;
    DrawList *list;
    unsigned count;
} Tour;

static const char *picture_folder;

/* A key that the files lack would show as itself. */
static bool is_key(const char *text)
{
    return strchr(text, '.') && text[strspn(text, "abcdefghijklmnopqrstuvwxyz_.")] == '\0';
}

static void check_picture(Tour *tour)
{
    const Menu *menu = tour->fixture->cabinet.menu;
    for (const MenuRow *row = menu->rows; row < menu->rows + menu->row_count; row++) {
        assert_true(row->label[0] && !is_key(row->label) && !is_key(row->value) &&
                    !strchr(row->label, '_'));
    }
    draw_list_clear(tour->list);
    menu_draw(menu, &tour->decor, tour->list);
    assert_in_range(draw_list_count(tour->list), 20, 8000);
    /* But for the ground, nothing of an ordinary page touches the stage's edge. */
    for (uint32_t i = 1; !menu_page(menu)->page->whole_stage && i < draw_list_count(tour->list);
         i++) {
        const Area at = draw_list_items(tour->list)[i].bounds;
        assert_true(at.left > 0 && at.top > 0 && at.right < STAGE_WIDTH &&
                    at.bottom < STAGE_HEIGHT);
    }
    if (picture_folder) {
        Image image = raster_screenshot(tour->list);
        Error error;
        const FilePath path =
            file_path("%s/%s-%02u.png", picture_folder,
                      settings_choice(menu_settings(menu), SETTING_LANGUAGE), tour->count);
        assert_done(image_save_png(&image, path.text, &error), error);
        image_free(&image);
    }
    tour->count++;
}

static void go_back(Tour *tour)
{
    const bool held = menu_page(tour->fixture->cabinet.menu)->page->own_input;
    operator_act(tour->fixture, (SimAction){SIM_PRESS, 0, BUTTON_POWER, 0}, held ? 70 : 4);
    operator_act(tour->fixture, (SimAction){SIM_RELEASE, 0, BUTTON_POWER, 0}, 4);
}

/* One dial of each kind is enough. */
static bool is_new_prompt(const Prompt *prompt, unsigned *seen)
{
    const unsigned bit = prompt->kind == PROMPT_DIAL ? 1U << prompt->dial.kind : 0;
    const bool fresh = !(*seen & bit);
    *seen |= bit;
    return fresh;
}

static void visit(Tour *tour, unsigned *dials_seen)
{
    CabinetFixture *fixture = tour->fixture;
    const Menu *menu = fixture->cabinet.menu;
    const Page *page = menu_page(menu)->page;
    const int depth = menu->depth;
    if (page == &COINS_PAGE) {
        fixture_run(fixture, 120);
        operator_drop_coins(fixture, 0, 4);
        operator_act(fixture, (SimAction){SIM_PULSE, 0, .ms = 13}, 1);
    }
    const uint32_t settling_ticks = page->tests_io ? 120 : 30;
    fixture_run(fixture, page == &IO_BOARD_PAGE ? 420 : settling_ticks);
    check_picture(tour);
    for (int i = 1; page->whole_stage && i < 3; i++) {
        operator_tap(fixture, BUTTON_FIRE, 1);
        check_picture(tour);
    }
    for (int row = 0; row < menu->row_count - (page == &HOME_PAGE); row++) {
        for (int turn = 0; page == &ACCOUNTS_PAGE && row == 1 && turn < 4; turn++) {
            operator_tap(fixture, BUTTON_RIGHT, 1);
            check_picture(tour);
        }
        /* The bots take seconds, and the guide ends by closing the menu. Each has a test of its
         * own. */
        const char *label = menu->rows[row].label;
        const bool is_left_out = strcmp(label, menu_say(menu, "payout.play")) == 0 ||
                                 strcmp(label, menu_say(menu, "settings.guide")) == 0 ||
                                 strcmp(label, menu_say(menu, "tests.guided")) == 0;
        operator_tap(fixture, BUTTON_FIRE, !is_left_out);
        if (menu->depth > depth) {
            visit(tour, dials_seen);
            go_back(tour);
        } else if (menu->prompt.kind != PROMPT_NONE) {
            if (is_new_prompt(&menu->prompt, dials_seen)) {
                check_picture(tour);
            }
            go_back(tour);
        }
        operator_tap(fixture, BUTTON_DOWN, 1);
    }
}

static void every_page_shows_in_each_language(void **state)
{
    (void)state;
    Tour tour = {operator_arrive("tour", LIGHT_GAME), .list = draw_list_new(20000)};
    CabinetFixture *fixture = tour.fixture;
    decor_init(&tour.decor, fixture->fonts);
    /* The fullest table, and the longest name. */
    LedgerCommand order = {.kind = COMMAND_CHANGE_SETTINGS,
                           .settings = operator_ledger(fixture)->settings};
    assert_true(settings_set(&order.settings, "seats", "10", NULL) &&
                settings_set(&order.settings, "machine_name",
                             "Wonderworld Mall, Upper Walk, Machine 12", NULL) &&
                commands_add(&fixture->cabinet.money.commands, &order));
    fixture_run(fixture, TICKS_PER_SECOND);
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        operator_drop_coins(fixture, seat, 1 + seat * 5U % 7);
    }
    operator_act(fixture, (SimAction){SIM_PRESS, IO_SWITCH_GROUP, SWITCH_DOOR, 0}, 10);
    unsigned counts[LANGUAGE_COUNT];
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        operator_flip_test_switch(fixture);
        operator_choose(fixture, "home.settings");
        operator_choose(fixture, "group.machine");
        operator_choose(fixture, "setting.language");
        operator_tap(fixture, BUTTON_UP, language);
        operator_tap(fixture, BUTTON_FIRE, 1);
        operator_tap(fixture, BUTTON_POWER, 2);
        operator_point_at(fixture, "home.accounts");
        assert_int_equal(fixture->cabinet.words->language, language);
        unsigned dials_seen = 0;
        tour.count = 0;
        visit(&tour, &dials_seen);
        counts[language] = tour.count;
        assert_int_equal(dials_seen, (1U << (DIAL_INITIALS + 1)) - 1);
        operator_flip_test_switch(fixture);
    }
    assert_in_range(counts[LANGUAGE_ENGLISH], 35, 70);
    assert_int_equal(counts[LANGUAGE_CHINESE], counts[LANGUAGE_ENGLISH]);
    draw_list_free(tour.list);
    decor_free(&tour.decor);
    fixture_free(fixture);
}

/* Seat 5's stick is wired the wrong way round. */
static void press_miswired(SimBoard *board, uint8_t group, uint8_t index)
{
    stand_in_press(board, group, group == 4 && index < 2 ? index ^ 1 : index);
}

static void walk_round(Tour *tour)
{
    CabinetFixture *fixture = tour->fixture;
    const Menu *menu = fixture->cabinet.menu;
    const Guide *guide = &menu->check.guide;
    StandIn person = {.press = press_miswired};
    for (unsigned seen = 0; menu_page(menu)->page == &GUIDED_CHECK_PAGE; fixture_run(fixture, 1)) {
        stand_in_step(&person, guide, fixture->cabinet.hardware.simulators.io_board,
                      menu->input.now);
        if (guide->group == 5 && !(seen >> guide->step & 1)) {
            seen |= 1U << guide->step;
            check_picture(tour);
            assert_int_equal(menu->facing_seat, 5);
        }
    }
    fixture_run(fixture, 30);
    check_picture(tour);
}

static void the_guided_check_finds_mends_and_saves(void **state)
{
    (void)state;
    Tour tour = {operator_arrive("guided", LIGHT_GAME), .list = draw_list_new(20000), .count = 70};
    CabinetFixture *fixture = tour.fixture;
    decor_init(&tour.decor, fixture->fonts);
    operator_flip_test_switch(fixture);
    operator_choose(fixture, "home.tests");
    operator_choose(fixture, "tests.guided");
    walk_round(&tour);
    const Findings *findings = &fixture->cabinet.menu->check.findings;
    assert_int_equal(findings_grade(findings, NULL), GRADE_FAIL);
    assert_true(file_make_folders(test_scratch("stick").text, NULL));
    operator_choose(fixture, "guided.save");
    fixture_run(fixture, 10);
    assert_contains(
        process_expect(0, WORDS("sh", "-c", "cat \"$0\"/*-check.txt", test_scratch("stick").text))
            ->out,
        "seat 5 left and right have changed places");
    operator_choose(fixture, "guided.mend");
    check_picture(&tour);
    operator_agree(fixture);
    fixture_run(fixture, 30);

    LedgerCommand order = {.kind = COMMAND_CHANGE_SETTINGS,
                           .settings = operator_ledger(fixture)->settings};
    assert_string_equal(setting_show(&order.settings, setting_find("swap_left_right")).text, "5");
    order.settings.values[SETTING_LANGUAGE] = LANGUAGE_CHINESE;
    assert_true(commands_add(&fixture->cabinet.money.commands, &order));
    fixture_run(fixture, 30);
    operator_choose(fixture, "tests.again");
    walk_round(&tour);
    assert_true(grade_passes(findings_grade(findings, NULL)));
    assert_int_equal(operator_ledger(fixture)->accounts[0].tallies[TALLY_COINS], 0);
    draw_list_free(tour.list);
    decor_free(&tour.decor);
    fixture_free(fixture);
}

static void assert_same_marks(const char *english, const char *chinese)
{
    assert_string_not_equal(english, chinese);
    for (const char *mark = chinese; (mark = strchr(mark, '{')); mark++) {
        assert_contains(english, file_path("%.*s", (int)strcspn(mark, "}") + 1, mark).text);
    }
}

static void the_tables_have_their_chinese(void **state)
{
    (void)state;
    Error error;
    Translations *words = words_load(&error);
    assert_done(words, error);
    words->language = LANGUAGE_CHINESE;
    for (size_t i = 0; finding_kind_at(i); i++) {
        assert_same_marks(finding_kind_at(i)->english, finding_pattern(finding_kind_at(i), words));
    }
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        const SettingInfo *info = setting_info(setting);
        const char *name = setting_rated_game(setting) ? "rate_of_game" : info->name;
        assert_same_marks(info->help, words_or(words, info->help, "setting.%s.help", name));
        for (size_t i = 0; setting != SETTING_ROTATION && info->choices && info->choices[i]; i++) {
            assert_string_not_equal(setting_phrase(setting, info->choices[i], words).text,
                                    info->choices[i]);
        }
    }
    words_free(words);
}

int main(int argc, char **argv)
{
    picture_folder = argc > 1 ? argv[1] : NULL;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_shows_in_each_language),
        cmocka_unit_test(the_guided_check_finds_mends_and_saves),
        cmocka_unit_test(the_tables_have_their_chinese),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
