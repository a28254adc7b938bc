/* A whole cabinet whose only panel is a USB encoder. Given a folder as its argument, it also saves
 * a picture of each of their pages there, in each language. */
#include "app/cabinet/command_line.h"
#include "io_board/drivers/usb/details.h"
#include "io_board/sim/usb_stand_in.h"
#include "tests/app/service/operator.h"

#define PACK (SOURCE_DIR "/tests/release/0.1.0/blocks.pack")
#define KEYS (SOURCE_DIR "/tests/release/0.1.0/keys")

static const Micros PATIENCE = SECONDS(60);

/* Left, right, up, down, fire, power, collect and coin. The usual layout has a coin at the fire. */
static const uint16_t ODD_KEYS[] = {KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8};
enum { ODD_DOWN = KEY_4, ODD_FIRE = KEY_5, ODD_POWER = KEY_6, ODD_COIN = KEY_8, ODD_TEST = KEY_0 };

static const char *picture_folder;
static CabinetFixture *fixture;

static void tick(Micros deadline)
{
    assert_true(clock_now() < deadline);
    clock_sleep_until(clock_now() + MILLISECONDS(3));
    fixture_run(fixture, 1);
}

#define RUN_UNTIL(condition)                                                                       \
    for (const Micros deadline = clock_now() + PATIENCE; !(condition);)                            \
    tick(deadline)

static void switch_on(const char *data, const char *more_keys)
{
    static FilePath config;
    config = test_save("table.ini", file_path("[boards]\nio = none\n[device panel]\nkind = usb\n"
                                              "seats = 1 2 3\nnodes = %s\n%s",
                                              stand_in_pattern().text, more_keys)
                                        .text);
    fixture = fixture_new(data, true);
    static FilePath folder;
    folder = test_scratch(data);
    const char *words[] = {"reefcade",  "--headless", "--config", config.text, "--data-dir",
                           folder.text, "--pack",     PACK,       "--keys",    KEYS};
    assert_done(
        command_line_read(&fixture->options, COUNT_OF(words), (char **)words, &fixture->error),
        fixture->error);
    fixture_open(fixture);
    fixture_boot(fixture);
}

static int tear_down(void **state)
{
    (void)state;
    fixture_free(fixture);
    stand_in_unplug_all();
    return 0;
}

static const UsbDetails *encoders(void)
{
    return devices_details(&fixture->cabinet.hardware.devices, USB_KIND);
}

static int64_t tally(unsigned seat, Tally which)
{
    return fixture->cabinet.money.snapshot->ledger.accounts[seat].tallies[which];
}

static bool is_at(const char *title)
{
    const Menu *menu = fixture->cabinet.menu;
    return menu_is_open(menu) && !menu->locked && strcmp(menu_page(menu)->page->title, title) == 0;
}

static void send(uint16_t key, int32_t value)
{
    const uint64_t reports = encoders()->traffic.frames_ok;
    stand_in_send(0, EV_KEY, key, value);
    RUN_UNTIL(encoders()->traffic.frames_ok > reports);
    tick(INT64_MAX);
}

static void tap(uint16_t key)
{
    send(key, 1);
    clock_sleep_until(clock_now() + USB_COIN_LEAST);
    send(key, 0);
}

/* The press is dated back, so that the test need not wait. */
static void hold_for(uint16_t key, Micros span)
{
    stand_in_set_time(clock_now() - span);
    send(key, 1);
    stand_in_set_time(0);
    send(key, 0);
}

static void choose(const char *key, uint16_t down, uint16_t fire)
{
    const Menu *menu = fixture->cabinet.menu;
    for (int tries = 0; strcmp(menu->rows[menu_page(menu)->row].label, menu_say(menu, key)) != 0;
         tries++) {
        assert_true(tries < menu->row_count);
        tap(down);
    }
    tap(fire);
}

static void draw_page(const char *name)
{
    operator_photograph(fixture, picture_folder, name);
}

static void await_lesson(void)
{
    RUN_UNTIL(encoders()->request.task == USB_LEARN && encoders()->outcome == USB_BUSY);
}

/* Seat 2 is not fitted, seat 3 has no collect, and the cabinet has only a test switch. */
static void give_answers(void)
{
    const UsbLesson *lesson = &encoders()->lesson;
    /* Of a diagonal, the first direction counts. */
    send(ODD_KEYS[0], 1);
    tap(KEY_M);
    send(ODD_KEYS[0], 0);
    hold_for(ODD_KEYS[0], USB_SKIP_HOLD);
    assert_true(lesson->asked == 1 && lesson->repeated == 0);
    draw_page("lesson");
    for (size_t i = 1; i < COUNT_OF(ODD_KEYS); i++) {
        tap(ODD_KEYS[i]);
    }
    hold_for(ODD_FIRE, USB_SKIP_HOLD);
    for (uint16_t key = KEY_Q; key <= KEY_Y; key++) {
        tap(key);
    }
    hold_for(ODD_POWER, USB_SKIP_HOLD);
    tap(KEY_U);
    hold_for(ODD_FIRE, USB_SKIP_HOLD);
    assert_int_equal(lesson->asked, USB_TEST);
    tap(ODD_TEST);
    for (int skipped = 0; skipped < SWITCH_COUNT - 1; skipped++) {
        hold_for(ODD_FIRE, USB_SKIP_HOLD);
    }
    assert_int_equal(lesson->stage, USB_LESSON_CONFIRMING);
}

static void a_coin_buys_a_game_and_outlasts_an_unplug_and_a_restart(void **state)
{
    (void)state;
    stand_in_plug(0, STAND_IN_KEYBOARD, PORT_2, 0);
    switch_on("played", "");
    tap(KEY_6);
    RUN_UNTIL(tally(1, TALLY_COINS) == 1);
    send(KEY_A, 1);
    RUN_UNTIL(tally(1, TALLY_SHOTS_USED) > 0);
    const Alarms *alarms = &fixture->cabinet.alarms;
    stand_in_unplug(0);
    RUN_UNTIL(alarms->places[FAULT_IO_MISSING]);
    assert_contains(alarms->newest[FAULT_IO_MISSING].detail, "panel (seats: 1 2 3): ");
    stand_in_plug(0, STAND_IN_KEYBOARD, PORT_2, 0);
    RUN_UNTIL(!alarms->places[FAULT_IO_MISSING]);
    fixture_free(fixture);

    switch_on("played", "");
    tap(KEY_6);
    tap(KEY_5);
    RUN_UNTIL(tally(0, TALLY_COINS) == 1);
    assert_int_equal(tally(1, TALLY_COINS), 2);
}

static void an_unmapped_encoder_is_learnt_at_the_start_and_only_once(void **state)
{
    (void)state;
    stand_in_plug(0, STAND_IN_KEYBOARD, PORT_2, 0);
    switch_on("unmapped", "layout = learn\n");
    await_lesson();
    give_answers();
    tap(ODD_POWER);
    assert_int_equal(encoders()->lesson.asked, 0);
    give_answers();
    draw_page("confirm");
    tap(ODD_FIRE);
    RUN_UNTIL(is_at("service.title"));
    Buffer saved = test_read(test_scratch("unmapped/encoders-panel.ini").text);
    assert_contains(buffer_text(&saved),
                    "buttons = KEY_5 KEY_6 KEY_7, none none none, KEY_T KEY_Y none\n"
                    "coins = KEY_8, none, KEY_U\nswitches = KEY_0 none none none\n");
    buffer_free(&saved);
    fixture_free(fixture);

    switch_on("unmapped", "layout = learn\n");
    assert_false(menu_is_open(fixture->cabinet.menu));
    tap(ODD_FIRE);
    tap(KEY_U);
    RUN_UNTIL(tally(2, TALLY_COINS) == 1);
    assert_int_equal(tally(0, TALLY_COINS), 0);
}

static void the_menu_learns_tests_and_forgets(void **state)
{
    (void)state;
    stand_in_plug(0, STAND_IN_KEYBOARD, PORT_2, 0);
    switch_on("relearnt", "");
    tap(KEY_F2);
    RUN_UNTIL(is_at("service.title"));
    choose("home.tests", KEY_DOWN, KEY_LEFTCTRL);
    choose("devices.title", KEY_DOWN, KEY_LEFTCTRL);
    tap(KEY_LEFTCTRL);
    choose("encoders.learn", KEY_DOWN, KEY_LEFTCTRL);
    await_lesson();
    hold_for(KEY_M, USB_LESSON_PATIENCE);
    RUN_UNTIL(is_at("devices.one"));
    assert_false(encoders()->is_learnt);

    choose("encoders.learn", KEY_DOWN, KEY_LEFTCTRL);
    await_lesson();
    give_answers();
    tap(ODD_FIRE);
    RUN_UNTIL(is_at("devices.one"));
    draw_page("tests");
    choose("devices.test", ODD_DOWN, ODD_FIRE);
    tap(ODD_COIN);
    send(ODD_POWER, 1);
    draw_page("buttons");
    assert_int_equal(fixture->cabinet.menu->devices.check.money[0], 1);
    RUN_UNTIL(is_at("devices.one"));
    send(ODD_POWER, 0);

    choose("encoders.forget", ODD_DOWN, ODD_FIRE);
    tap(ODD_DOWN);
    tap(ODD_FIRE);
    RUN_UNTIL(!encoders()->is_learnt && is_at("devices.one"));
    assert_false(file_exists(test_scratch("relearnt/encoders-panel.ini").text));
    tap(KEY_F2);
    RUN_UNTIL(fixture->cabinet.hardware.devices.items[0].status.accepting);
    tap(KEY_6);
    RUN_UNTIL(tally(1, TALLY_COINS) == 1);
    assert_int_equal(tally(0, TALLY_COINS), 0);
}

int main(int argc, char **argv)
{
    picture_folder = argc > 1 ? argv[1] : NULL;
    stand_in_use_folder(test_scratch(".").text);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_coin_buys_a_game_and_outlasts_an_unplug_and_a_restart,
                                  tear_down),
        cmocka_unit_test_teardown(an_unmapped_encoder_is_learnt_at_the_start_and_only_once,
                                  tear_down),
        cmocka_unit_test_teardown(the_menu_learns_tests_and_forgets, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
