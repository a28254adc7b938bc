/* The encoders' driver, with its thread and the real libevdev, on nodes that stand in. */
#include "io_board/drivers/drivers.h"
#include "io_board/drivers/usb/panel.h"
#include "io_board/sim/usb_stand_in.h"
#include "tests/support/process.h"

static const Micros PATIENCE = SECONDS(30);

static const Driver *driver;
static DeviceConfig config;
static void *device;
static DeviceStatus status;
static PanelBits pressed; /* since take_presses() */
static Counts booked;

/* `keys` has each name and then its value. */
static void open_device(uint16_t seats, const char *const *keys)
{
    config = (DeviceConfig){.name = "panel", .kind = "usb", .seats = seats};
    device_config_add(&config, "nodes", stand_in_pattern().text, 0);
    for (; *keys; keys += 2) {
        device_config_add(&config, keys[0], keys[1], 0);
    }
    Error error;
    device = driver->open(&(DeviceSetup){.config = &config}, &error);
    assert_done(device, error);
    status = (DeviceStatus){0};
}

static void close_device(void)
{
    if (device) {
        driver->close(device);
    }
    device = NULL;
}

static int tear_down(void **state)
{
    (void)state;
    close_device();
    stand_in_unplug_all();
    booked = (Counts){0};
    pressed = (PanelBits){0};
    return 0;
}

static void poll_once(Micros deadline)
{
    if (clock_now() > deadline) {
        fail_test("it waited in vain; the problem is '%s'", status.problem.text);
    }
    clock_sleep_until(clock_now() + MILLISECONDS(1));
    status = (DeviceStatus){0};
    driver->poll(device, &status);
    panel_bits_add(&pressed, &status.panel.pressed, ALL_SEATS);
}

#define POLL_UNTIL(condition)                                                                      \
    for (const Micros deadline = clock_now() + PATIENCE; !(condition);)                            \
    poll_once(deadline)

static void await_presence(void)
{
    POLL_UNTIL(status.state == DEVICE_PRESENT);
}

static void await_problem(const char *part)
{
    POLL_UNTIL(status.state == DEVICE_MISSING && strstr(status.problem.text, part));
}

/* Returns once the driver has it, and a tap no longer shows as held. */
static void send(unsigned node, uint16_t type, uint16_t code, int32_t value)
{
    const uint64_t reports = status.traffic.frames_ok;
    stand_in_send(node, type, code, value);
    POLL_UNTIL(status.traffic.frames_ok > reports);
    poll_once(INT64_MAX);
}

static void tap(unsigned node, uint16_t key)
{
    send(node, EV_KEY, key, 1);
    clock_sleep_until(clock_now() + USB_COIN_LEAST);
    send(node, EV_KEY, key, 0);
}

static PanelBits take_presses(void)
{
    const PanelBits taken = pressed;
    pressed = (PanelBits){0};
    return taken;
}

static void expect_presses(PanelBits expected)
{
    const PanelBits taken = take_presses();
    assert_memory_equal(&taken, &expected, sizeof expected);
}

/* As books that commit each reading at once. */
static uint32_t coins_at(unsigned seat)
{
    for (int reading = 0; reading < 2; reading++) {
        Counts counts = booked;
        assert_true(driver->read_counts(device, &booked, &counts));
        /* Those of a new identity's first reading would never be credited. */
        assert_true(counts.identity == booked.identity || counts.taken[seat] == 0);
        booked = counts;
    }
    return booked.taken[seat];
}

static void a_keyboard_with_several_nodes_serves_four_seats(void **state)
{
    (void)state;
    stand_in_plug(0, STAND_IN_BUILT_IN_KEYBOARD, "isa0060/serio0", 0);
    stand_in_plug(1, STAND_IN_KEYBOARD, PORT_2, 0);
    stand_in_plug(2, STAND_IN_MEDIA_KEYS, PORT_2, 1);
    stand_in_plug(3, STAND_IN_KEYBOARD, PORT_2, 2);
    open_device(ALL_SEATS & ~1, WORDS(NULL));
    await_presence();
    assert_string_equal(status.port, PORT_2);
    assert_true(!stand_in_is_grabbed(0) && stand_in_is_grabbed(1) && stand_in_is_grabbed(2));
    tap(1, KEY_LEFTCTRL);
    tap(1, KEY_G);
    tap(3, KEY_ENTER);
    tap(3, KEY_Y);
    tap(1, KEY_F2);
    tap(1, KEY_Z);
    expect_presses(
        (PanelBits){{0, BUTTON_FIRE, BUTTON_RIGHT, BUTTON_COLLECT, BUTTON_UP}, SWITCH_TEST});

    /* A tap between two polls. */
    stand_in_send(1, EV_KEY, KEY_S, 1);
    stand_in_send(1, EV_KEY, KEY_S, 0);
    POLL_UNTIL(status.panel.pressed.seats[2] == BUTTON_POWER);
    assert_int_equal(status.panel.held.seats[2], BUTTON_POWER);
    POLL_UNTIL(status.panel.held.seats[2] == 0);
}

static void set_coin_switch(Micros at, int32_t value)
{
    stand_in_set_time(at);
    send(0, EV_KEY, KEY_5, value);
}

static void a_coin_that_is_held_repeats_or_bounces_is_one_coin(void **state)
{
    (void)state;
    stand_in_plug(0, STAND_IN_KEYBOARD, PORT_2, 0);
    open_device(3, WORDS(NULL));
    await_presence();
    const Micros start = clock_now() - SECONDS(3);
    set_coin_switch(start, 1);
    set_coin_switch(start + MILLISECONDS(250), 2);
    set_coin_switch(start + MILLISECONDS(283), 2);
    assert_int_equal(status.coin_stuck, 1);
    set_coin_switch(start + MILLISECONDS(300), 0);
    set_coin_switch(start + MILLISECONDS(310), 1);
    set_coin_switch(start + MILLISECONDS(320), 0);
    assert_int_equal(coins_at(0), 1);
    assert_int_equal(status.coin_stuck, 0);
    set_coin_switch(start + MILLISECONDS(336), 1);
    set_coin_switch(start + MILLISECONDS(360), 0);
    assert_int_equal(coins_at(0), 2);
    /* A glitch is in one report only. */
    set_coin_switch(start + MILLISECONDS(500), 1);
    set_coin_switch(start + MILLISECONDS(510), 0);
    POLL_UNTIL(status.refusals[0]);
    assert_int_equal(coins_at(0), 2);

    stand_in_set_time(0);
    driver->set_outputs(device, &(DeviceOutputs){.test_mode = true});
    tap(0, KEY_6);
    assert_false(status.ready);
    assert_int_equal(status.test_money[1], 1);
    driver->set_outputs(device, &(DeviceOutputs){.accept = 3});
    poll_once(INT64_MAX);
    assert_true(status.ready && status.accepting == 3);
    assert_int_equal(coins_at(1), 0);

    /* It starts again with the switch closed. */
    close_device();
    stand_in_set_key(0, KEY_5, true);
    open_device(3, WORDS(NULL));
    await_presence();
    set_coin_switch(clock_now(), 2);
    set_coin_switch(clock_now() + MILLISECONDS(100), 0);
    assert_int_equal(coins_at(0), 2);
    set_coin_switch(clock_now() + SECONDS(1), 1);
    set_coin_switch(clock_now() + SECONDS(2), 0);
    assert_int_equal(coins_at(0), 3);
}

static void coins_that_bounce_as_they_close_all_count(void **state)
{
    (void)state;
    stand_in_plug(0, STAND_IN_KEYBOARD, PORT_2, 0);
    open_device(3, WORDS(NULL));
    await_presence();
    const Micros start = clock_now() - SECONDS(3);
    for (Micros at = start; at < start + SECONDS(2); at += MILLISECONDS(200)) {
        set_coin_switch(at, 1);
        set_coin_switch(at + MILLISECONDS(2), 0);
        set_coin_switch(at + MILLISECONDS(4), 1);
        set_coin_switch(at + MILLISECONDS(50), 0);
    }
    assert_int_equal(coins_at(0), 10);
}

static void a_coin_line_that_chatters_stops_counting_until_it_has_rested(void **state)
{
    (void)state;
    stand_in_plug(0, STAND_IN_KEYBOARD, PORT_2, 0);
    open_device(3, WORDS(NULL));
    await_presence();
    /* Ahead of the clock, so that no rest passes while the edges are sent. */
    Micros at = clock_now() + SECONDS(600);
    for (int pulse = 0; pulse < 40; pulse++) {
        set_coin_switch(at += MILLISECONDS(16), 1);
        set_coin_switch(at += MILLISECONDS(pulse % 2 ? 16 : 8), 0);
    }
    assert_int_equal(status.troubles.coin_chatters, 1);
    assert_in_range(coins_at(0), 1, 4);
    const uint32_t doubted = coins_at(0);
    set_coin_switch(at += SECONDS(4), 1);
    set_coin_switch(at + MILLISECONDS(50), 0);
    assert_int_equal(status.troubles.coin_chatters, 0);
    assert_int_equal(coins_at(0), doubted + 1);
}

static void hats_and_axes_work_the_stick(void **state)
{
    (void)state;
    stand_in_plug(0, STAND_IN_ZERO_DELAY, PORT_2, 0);
    stand_in_plug(1, STAND_IN_XBOX_PAD, PORT_3, 0);
    open_device(3, WORDS("port", PORT_2 " " PORT_3));
    await_presence();
    assert_int_equal(status.panel.held.seats[0], 0);
    static const struct {
        uint16_t axis;
        int16_t value;
        uint8_t held;
    } MOVES[] = {
        {ABS_X, 127, 0},
        {ABS_X, 180, 0},
        {ABS_X, 200, BUTTON_RIGHT},
        {ABS_X, 180, BUTTON_RIGHT},
        {ABS_X, 0, BUTTON_LEFT},
        {ABS_HAT0X, -1, BUTTON_LEFT},
        {ABS_X, 128, BUTTON_LEFT},
        {ABS_HAT0Y, 1, BUTTON_LEFT | BUTTON_DOWN},
        {ABS_HAT0X, 0, BUTTON_DOWN},
        {ABS_HAT0Y, -2, BUTTON_UP},
        {ABS_Z, 255, BUTTON_UP},
    };
    for (size_t i = 0; i < COUNT_OF(MOVES); i++) {
        send(0, EV_ABS, MOVES[i].axis, MOVES[i].value);
        assert_int_equal(status.panel.held.seats[0], MOVES[i].held);
    }
    take_presses();
    send(1, EV_ABS, ABS_Y, INT16_MIN);
    tap(1, BTN_X);
    tap(0, BTN_THUMB);
    tap(0, BTN_BASE6);
    expect_presses((PanelBits){{BUTTON_POWER, BUTTON_UP | BUTTON_COLLECT}, SWITCH_TEST});
    tap(0, BTN_TOP);
    tap(1, BTN_SELECT);
    assert_true(coins_at(0) == 0 && coins_at(1) == 1);
    tap(0, BTN_BASE3);
    assert_int_equal(coins_at(0), 1);
}

static void two_alike_keep_their_seats_through_an_unplug_and_a_restart(void **state)
{
    (void)state;
    stand_in_plug(0, STAND_IN_KEYBOARD, PORT_2, 0);
    stand_in_plug(1, STAND_IN_KEYBOARD, PORT_3, 0);
    open_device(0xF, WORDS("port", PORT_3 " " PORT_2));
    await_presence();
    send(1, EV_KEY, KEY_A, 1);
    tap(0, KEY_A);
    expect_presses((PanelBits){{0, BUTTON_FIRE, 0, BUTTON_FIRE}, 0});

    stand_in_unplug(1);
    await_problem(PORT_3 ": no encoder is at this port");
    tap(0, KEY_5);
    stand_in_plug(7, STAND_IN_KEYBOARD, PORT_3, 0);
    await_presence();
    assert_int_equal(status.traffic.reconnects, 1);
    assert_int_equal(status.panel.held.seats[1], 0);
    tap(7, KEY_6);
    assert_true(coins_at(0) == 0 && coins_at(1) == 1 && coins_at(2) == 1);

    close_device();
    stand_in_unplug_all();
    stand_in_plug(0, STAND_IN_KEYBOARD, PORT_3, 0);
    stand_in_plug(1, STAND_IN_KEYBOARD, PORT_2, 0);
    open_device(0xF, WORDS("port", PORT_3 " " PORT_2));
    await_presence();
    tap(1, KEY_5);
    assert_true(coins_at(0) == 0 && coins_at(1) == 1 && coins_at(2) == 2);
}

static void an_encoder_with_two_joysticks_serves_two_seats(void **state)
{
    (void)state;
    stand_in_plug(9, STAND_IN_ZERO_DELAY, PORT_2, 0);
    stand_in_plug(10, STAND_IN_ZERO_DELAY, PORT_2, 0);
    open_device(ALL_SEATS, WORDS(NULL));
    await_presence();
    tap(9, BTN_TRIGGER);
    tap(10, BTN_THUMB);
    expect_presses((PanelBits){{BUTTON_FIRE, BUTTON_POWER}, 0});
}

static void auto_never_guesses_and_a_failed_grab_is_told(void **state)
{
    (void)state;
    stand_in_plug(0, STAND_IN_ZERO_DELAY, PORT_3, 0);
    stand_in_plug(1, STAND_IN_KEYBOARD, PORT_2, 0);
    stand_in_refuse_grabs(true);
    open_device(1, WORDS(NULL));
    await_problem("must choose: " PORT_2 " " PORT_3);
    stand_in_unplug(1);
    await_problem(PORT_3 ": another program has the encoder");
    stand_in_refuse_grabs(false);
    await_presence();

    /* A technician's keyboard does not take its place. */
    stand_in_plug(1, STAND_IN_KEYBOARD, PORT_2, 0);
    stand_in_unplug(0);
    await_problem("no USB encoder is plugged in");
    assert_false(stand_in_is_grabbed(1));
}

static void after_an_overrun_each_switch_is_as_it_stands(void **state)
{
    (void)state;
    stand_in_plug(0, STAND_IN_KEYBOARD, PORT_2, 0);
    open_device(3, WORDS(NULL));
    await_presence();
    send(0, EV_KEY, KEY_LEFT, 1);
    send(0, EV_KEY, KEY_5, 1);
    stand_in_set_key(0, KEY_LEFT, false);
    stand_in_set_key(0, KEY_SPACE, true);
    stand_in_set_key(0, KEY_6, true);
    stand_in_overrun(0);
    POLL_UNTIL(status.traffic.frames_bad == 1);
    assert_int_equal(status.panel.held.seats[0], BUTTON_COLLECT);
    stand_in_set_time(clock_now() + MILLISECONDS(50));
    send(0, EV_KEY, KEY_5, 0);
    send(0, EV_KEY, KEY_6, 0);
    assert_true(coins_at(0) == 1 && coins_at(1) == 1);
    send(0, EV_KEY, KEY_SPACE, 0);
    assert_int_equal(status.panel.held.seats[0], 0);
}

static void a_key_of_the_configuration_replaces_its_part_of_the_layout(void **state)
{
    (void)state;
    stand_in_plug(0, STAND_IN_KEYBOARD, PORT_2, 0);
    open_device(5, WORDS("coins", "none，key_space", "switches", "KEY_ESC none none 1:KEY_P"));
    await_presence();
    static const uint16_t KEYS[] = {KEY_5, KEY_F2, KEY_SPACE, KEY_P, KEY_LEFTALT};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        tap(0, KEYS[i]);
    }
    expect_presses((PanelBits){{BUTTON_POWER}, SWITCH_DOOR});
    assert_true(coins_at(0) == 0 && coins_at(2) == 1);
}

static void mistakes_are_refused_with_their_cause(void **state)
{
    (void)state;
    static const char *const CASES[][3] = {
        {"port", "/dev/input/event3", "is not a USB port"},
        {"port", PORT_2 " " PORT_2, "is given twice"},
        {"layout", "mame", "usual"},
        {"coins", "5", "'5' is not an input"},
        {"coins", "ABS_X", "is not an input"},
        {"coins", "KEY_5, KEY_5", "is given to two controls"},
        {"coins", "1.5:KEY_5", "'1.5:KEY_5'"},
        {"sticks", "KEY_A KEY_B KEY_C", "left, right, up and down"},
        {"switches", "KEY_A KEY_B KEY_C KEY_D KEY_E", "test, service, tilt and door"},
    };
    Error error;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(driver->check_key(CASES[i][0], CASES[i][1], &error));
        assert_contains(error.text, CASES[i][2]);
    }
    /* These depend on the other keys, or on the learnt file. */
    static const char *const LATER[][3] = {
        {"2:KEY_5", NULL, "coins: '2:KEY_5' is of encoder 2, and 'port' gives only 1"},
        {"KEY_5, KEY_6", NULL, "more seats than the device serves"},
        {"KEY_5", "\nsticks = KEY_A\n", "encoders-panel.ini:2: "},
        {"KEY_5", "sticks = none\n", "it needs the key 'buttons'"},
    };
    for (size_t i = 0; i < COUNT_OF(LATER); i++) {
        config = (DeviceConfig){"panel", "usb", .seats = 1};
        device_config_add(&config, "nodes", stand_in_pattern().text, 0);
        device_config_add(&config, "coins", LATER[i][0], 0);
        if (LATER[i][1]) {
            test_save("data/encoders-panel.ini", LATER[i][1]);
        }
        assert_null(driver->open(
            &(DeviceSetup){.config = &config, .data_dir = test_scratch("data").text}, &error));
        assert_contains(error.text, LATER[i][2]);
    }
}

#define USB_TEST_CASE(test) cmocka_unit_test_teardown(test, tear_down)

int main(void)
{
    driver = drivers_find("usb");
    stand_in_use_folder(test_scratch(".").text);
    const struct CMUnitTest tests[] = {
        USB_TEST_CASE(a_keyboard_with_several_nodes_serves_four_seats),
        USB_TEST_CASE(a_coin_that_is_held_repeats_or_bounces_is_one_coin),
        USB_TEST_CASE(coins_that_bounce_as_they_close_all_count),
        USB_TEST_CASE(a_coin_line_that_chatters_stops_counting_until_it_has_rested),
        USB_TEST_CASE(hats_and_axes_work_the_stick),
        USB_TEST_CASE(two_alike_keep_their_seats_through_an_unplug_and_a_restart),
        USB_TEST_CASE(an_encoder_with_two_joysticks_serves_two_seats),
        USB_TEST_CASE(auto_never_guesses_and_a_failed_grab_is_told),
        USB_TEST_CASE(after_an_overrun_each_switch_is_as_it_stands),
        USB_TEST_CASE(a_key_of_the_configuration_replaces_its_part_of_the_layout),
        USB_TEST_CASE(mistakes_are_refused_with_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
