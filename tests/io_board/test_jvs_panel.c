/* The JVS driver as a panel: finding the boards, their switches and their outputs. */
#include "tests/io_board/jvs_fixture.h"

enum { FIRE = 4, POWER = 5, SERVICE = 1 }; /* the places of those bits */

static const Micros MOMENT = MILLISECONDS(100);

static unsigned first_outputs(const JvsTable *table, unsigned board)
{
    return table->chain.boards[board].outputs >> 24;
}

static void each_switch_reaches_its_seat_along_a_chain(void **state)
{
    (void)state;
    static const struct {
        uint16_t player;
        uint8_t button;
    } WIRES[] = {{0x2000, BUTTON_UP},      {0x1000, BUTTON_DOWN},
                 {0x0800, BUTTON_LEFT},    {0x0400, BUTTON_RIGHT},
                 {0x0200, BUTTON_FIRE},    {0x0100, BUTTON_POWER},
                 {0x0080, BUTTON_COLLECT}, {0x8040, 0}};
    static const unsigned SEATS[] = {1, 2, 4, 6, 7, 9};
    JvsTable *table = jvs_table_new(3, &JVS_LIKE_MODERNJVS, 1);
    table->config.seats = 0x2D6;
    table->chain.echoes = true;
    jvs_table_boot(table);
    for (unsigned player = 0; player < COUNT_OF(SEATS); player++) {
        for (size_t i = 0; i < COUNT_OF(WIRES); i++) {
            table->chain.boards[player / 2].players[player % 2] = WIRES[i].player;
            jvs_table_run(table, MOMENT);
            PanelBits expected = {0};
            expected.seats[SEATS[player]] = WIRES[i].button;
            assert_memory_equal(&table->status.panel.held, &expected, sizeof expected);
        }
    }
    static const uint8_t SYSTEM[][2] = {
        {0x80, SWITCH_TEST}, {0x40, SWITCH_TILT}, {0x20, SWITCH_DOOR}, {0x10, 0}};
    for (unsigned i = 0; i < COUNT_OF(SYSTEM); i++) {
        table->chain.boards[1].system = SYSTEM[i][0];
        jvs_table_run(table, MOMENT);
        assert_int_equal(table->status.panel.held.switches, SYSTEM[i][1]);
    }
    assert_int_equal(table->status.traffic.frames_bad, 0);
    assert_int_equal(table->status.seat_limit, 0);
    jvs_table_free(table);
}

static void the_keys_choose_the_buttons_and_the_players(void **state)
{
    (void)state;
    JvsTable *table = jvs_table_new(2, &JVS_LIKE_IONA, 1);
    jvs_table_set(table, "players", "1");
    jvs_table_set(table, "buttons", "4 1 Start");
    jvs_table_boot(table);
    table->chain.boards[0].players[0] = 0x0040;
    table->chain.boards[0].players[1] = 0x0200;
    table->chain.boards[1].players[0] = 0x8200;
    jvs_table_run(table, MOMENT);
    const PanelBits expected = {.seats = {BUTTON_FIRE, BUTTON_POWER | BUTTON_COLLECT}};
    assert_memory_equal(&table->status.panel.held, &expected, sizeof expected);
    assert_int_equal(table->status.seat_limit, 2);
    jvs_table_free(table);
}

static void a_short_tap_counts_and_its_bounce_does_not(void **state)
{
    (void)state;
    JvsTable *table = jvs_table_new(1, &JVS_LIKE_TD_IO, 1);
    jvs_table_boot(table);
    uint16_t *player = &table->chain.boards[0].players[0];
    table->hangs = true;
    *player = JVS_BUTTON_1 >> 1;
    jvs_table_run(table, MILLISECONDS(6));
    *player = 0;
    jvs_table_run(table, MOMENT);
    table->hangs = false;
    for (int tap = 0; tap < 20; tap++) {
        static const int CLOSED_OPEN_MS[] = {4, 4, 60, 5, 4, 97};
        for (size_t i = 0; i < COUNT_OF(CLOSED_OPEN_MS); i++) {
            *player = i % 2 ? 0 : JVS_BUTTON_1 | JVS_SERVICE;
            jvs_table_run(table, MILLISECONDS(CLOSED_OPEN_MS[i]));
        }
    }
    assert_int_equal(table->presses[0][POWER], 1);
    assert_int_equal(table->presses[0][FIRE], 20);
    assert_int_equal(table->switch_presses[SERVICE], 20);
    jvs_table_free(table);
}

static void a_stuck_service_switch_gives_no_credit_at_a_replugging(void **state)
{
    (void)state;
    JvsTable *table = jvs_table_new(2, &JVS_LIKE_TD_IO, 1);
    table->chain.boards[1].players[0] = JVS_SERVICE;
    jvs_table_boot(table);
    table->chain.unplugged = true;
    jvs_table_run(table, MOMENT);
    table->chain.unplugged = false;
    jvs_table_run(table, SECONDS(1));
    assert_int_equal(table->status.panel.held.switches, SWITCH_SERVICE);
    assert_int_equal(table->switch_presses[SERVICE], 0);
    jvs_table_free(table);
}

static void by_default_each_seat_has_one_lamp(void **state)
{
    (void)state;
    JvsTable *table = jvs_table_new(3, &JVS_LIKE_MODERNJVS, 1);
    table->chain.boards[2].quirks = JVS_LIKE_TD_IO; /* which has no outputs */
    table->outputs.lamps = 0x36;
    jvs_table_boot(table);
    jvs_table_run(table, MOMENT);
    assert_int_equal(first_outputs(table, 0), 0x40);
    assert_int_equal(first_outputs(table, 1), 0x80);
    assert_int_equal(table->status.accepting, 0x3F);
    assert_true(table->status.ready);
    jvs_table_free(table);
}

static JvsTable *boot_with_every_output_on(void)
{
    JvsTable *table = jvs_table_new(2, &JVS_LIKE_IONA, 1);
    jvs_table_set(table, "outputs", "accept1 none lamp2 fire1 power1 collect1 / lockout3 fire4");
    table->outputs.lamps = 0x2;
    table->outputs.lights.seats[0].buttons = BUTTON_FIRE | BUTTON_COLLECT;
    table->outputs.lights.seats[3].buttons = BUTTON_FIRE;
    jvs_table_boot(table);
    jvs_table_run(table, MOMENT);
    assert_int_equal(first_outputs(table, 0), 0xB4);
    assert_int_equal(first_outputs(table, 1), 0x40);
    return table;
}

static void outputs_lapse_and_go_off_at_the_end(void **state)
{
    (void)state;
    JvsTable *table = boot_with_every_output_on();
    table->hangs = true;
    jvs_table_run(table, DEVICE_OUTPUT_LAPSE + MOMENT);
    assert_int_equal(first_outputs(table, 0), 0);
    assert_int_equal(first_outputs(table, 1), 0x80);

    table->hangs = false;
    table->outputs.lights.seats[0].buttons = BUTTON_POWER;
    jvs_table_run(table, MOMENT);
    assert_int_equal(first_outputs(table, 0), 0xA8);
    jvs_table_stop(table);
    assert_int_equal(first_outputs(table, 0), 0);
    assert_int_equal(first_outputs(table, 1), 0x80);
    jvs_table_free(table);
}

static void the_rest_of_a_broken_chain_takes_no_coins(void **state)
{
    (void)state;
    JvsTable *table = boot_with_every_output_on();
    table->chain.cut_off = 1;
    jvs_table_run(table, MILLISECONDS(900));
    assert_int_equal(first_outputs(table, 1), 0xC0);
    jvs_table_run(table, MILLISECONDS(300));
    assert_int_equal(table->status.state, DEVICE_MISSING);
    assert_string_equal(table->status.problem.text,
                        "the simulated cable: JVS board 1 of 2 does not answer");
    jvs_table_free(table);
}

/* While the far board is away, the near one takes its address. */
static void a_board_that_comes_late_gets_its_own_seats(void **state)
{
    (void)state;
    const JvsQuirks *const makes[] = {&JVS_LIKE_MODERNJVS, &JVS_LIKE_TD_IO};
    for (unsigned trial = 0; trial < 240; trial++) {
        JvsTable *table = jvs_table_new(2, makes[trial % 2], 1);
        if (trial & 2) {
            jvs_table_boot(table);
            sim_jvs_board_restart(&table->chain.boards[0]);
        } else {
            jvs_table_start(table);
        }
        table->chain.cut_off = 1;
        jvs_table_run(table, MILLISECONDS(1200));
        if (trial & 4) {
            sim_jvs_board_restart(&table->chain.boards[1]);
        }
        jvs_table_run(table, MILLISECONDS(23 * trial));
        assert_int_equal(table->status.state, DEVICE_MISSING);
        table->chain.cut_off = 0;
        jvs_table_run(table, SECONDS(8));
        assert_int_equal(table->status.state, DEVICE_PRESENT);
        assert_int_equal(table->chain.boards[0].address, 1);
        assert_int_equal(table->chain.boards[1].address, 2);
        jvs_table_free(table);
    }
}

static void a_board_that_joins_between_two_addresses_gets_its_own_seats(void **state)
{
    (void)state;
    JvsTable *table = jvs_table_new(2, &JVS_LIKE_TD_IO, 1);
    SimJvsBoard *boards = table->chain.boards;
    jvs_table_boot(table);
    sim_jvs_board_restart(&boards[0]);
    sim_jvs_board_restart(&boards[1]);
    table->chain.cut_off = 1;
    for (int ms = 0; boards[1].address != 1; ms++) {
        assert_true(ms < 5000);
        jvs_table_run(table, MILLISECONDS(1));
    }
    table->chain.cut_off = 0;
    jvs_table_drop(table, 2, 1);
    jvs_table_run(table, SECONDS(3));
    assert_int_equal(boards[0].address, 1);
    assert_memory_equal(table->booked.taken, table->dropped, sizeof table->dropped);
    jvs_table_free(table);
}

static void the_bus_is_reset_only_where_nothing_else_helps(void **state)
{
    (void)state;
    JvsTable *table = jvs_table_new(5, &JVS_LIKE_IONA, 1);
    jvs_table_boot(table);
    jvs_table_crash(table);
    jvs_table_boot(table);
    table->chain.unplugged = true;
    jvs_table_run(table, MOMENT);
    assert_string_equal(table->status.problem.text, "the simulated cable: the port has gone");
    table->chain.unplugged = false;
    jvs_table_run(table, SECONDS(1));
    assert_int_equal(table->status.state, DEVICE_PRESENT);
    assert_int_equal(table->status.traffic.reconnects, 1);
    for (unsigned board = 0; board < 5; board++) {
        sim_jvs_board_restart(&table->chain.boards[board]);
        jvs_table_run(table, SECONDS(3));
        assert_int_equal(table->status.state, DEVICE_PRESENT);
        assert_int_equal(table->chain.boards[board].address, board + 1);
    }
    assert_int_equal(table->chain.boards[0].resets, 0);
    jvs_table_free(table);

    JvsQuirks strict = JVS_LIKE_IONA;
    strict.needs_reset = true;
    table = jvs_table_new(3, &strict, 1);
    jvs_table_boot(table);
    assert_int_equal(table->chain.boards[0].resets, 4);
    sim_jvs_board_restart(&table->chain.boards[1]);
    jvs_table_run(table, SECONDS(14));
    assert_int_equal(table->status.state, DEVICE_PRESENT);
    jvs_table_free(table);
}

static void boards_that_do_not_fit_are_named(void **state)
{
    (void)state;
    JvsTable *table = jvs_table_new(1, &JVS_LIKE_TD_IO, 1);
    jvs_table_set(table, "outputs", "accept1 accept2 none");
    jvs_table_start(table);
    jvs_table_run(table, SECONDS(1));
    assert_int_equal(table->status.state, DEVICE_WRONG);
    assert_contains(table->status.problem.text,
                    "JVS board 1 has 0 outputs, and the configuration names 2");
    table->chain.boards[0].quirks.functions = (JvsFunctions){.slots = 2, .outputs = 2};
    jvs_table_run(table, SECONDS(1));
    assert_contains(table->status.problem.text, "no JVS board has a player's switches");
    table->chain.boards[0].quirks = JVS_LIKE_IONA;
    jvs_table_run(table, SECONDS(1));
    assert_int_equal(table->status.state, DEVICE_PRESENT);
    table->chain.noise.damaged = 1;
    table->chain.echoes = true;
    jvs_table_run(table, SECONDS(2));
    assert_int_equal(table->status.state, DEVICE_MISSING);
    jvs_table_free(table);
}

static void a_board_for_lamps_alone_takes_no_seat(void **state)
{
    (void)state;
    JvsTable *table = jvs_table_new(2, &JVS_LIKE_IONA, 1);
    table->config.seats = 0x3;
    table->chain.boards[0].quirks.functions = (JvsFunctions){.outputs = 20};
    jvs_table_set(table, "outputs", "none none none none none none none none none lamp2");
    table->outputs.lamps = 0x2;
    jvs_table_boot(table);
    table->chain.boards[1].players[0] = JVS_UP;
    jvs_table_run(table, MOMENT);
    assert_int_equal(table->chain.boards[0].outputs, 1U << 22);
    assert_int_equal(table->status.panel.held.seats[0], BUTTON_UP);
    jvs_table_free(table);
}

static void bad_keys_are_refused_with_their_cause(void **state)
{
    (void)state;
    static const char *const CASES[][3] = {
        {"port", "auto", "'auto' is not a port's path"},
        {"boards", "0", "from 1 to 10"},
        {"players", "11", "from 1 to 10"},
        {"mark_coins", "maybe", "'maybe'"},
        {"buttons", "1 2", "name three buttons"},
        {"buttons", "1 2 3 4", "name three buttons"},
        {"buttons", "1 2 11", "'11' is not start, or a button from 1 to 10"},
        {"buttons", "1 2 1", "'1' is given twice"},
        {"outputs", "lamp", "ends in its seat"},
        {"outputs", "none1", "ends in its seat"},
        {"outputs", "lamp11", "the seat of 'lamp11'"},
        {"outputs", "motor1", "'motor' is not known"},
        {"outputs", "//////////", "at most 10 boards"},
    };
    Error error;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(jvs_driver.check_key(CASES[i][0], CASES[i][1], &error));
        assert_contains(error.text, CASES[i][2]);
    }
    assert_done(jvs_driver.check_key("outputs", "Ｌａｍｐ１ ／ none", &error), error);

    static const char *const WHOLES[][3] = {
        {"boards", "1", "it needs the key 'port'"},
        {"outputs", "lamp1 / lamp2", "lists for 2 boards, and 'boards' is 1"},
        {"outputs", "accept3", "has accept3, and that seat is not in 'seats'"}};
    for (size_t i = 0; i < COUNT_OF(WHOLES); i++) {
        DeviceConfig config = {.seats = 0x3};
        device_config_add(&config, WHOLES[i][0], WHOLES[i][1], 0);
        if (i > 0) {
            device_config_add(&config, "port", test_scratch("no-port").text, 0);
        }
        assert_null(jvs_driver.open(&(DeviceSetup){&config, .virtual_clock = true}, &error));
        assert_contains(error.text, WHOLES[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_switch_reaches_its_seat_along_a_chain),
        cmocka_unit_test(the_keys_choose_the_buttons_and_the_players),
        cmocka_unit_test(a_short_tap_counts_and_its_bounce_does_not),
        cmocka_unit_test(a_stuck_service_switch_gives_no_credit_at_a_replugging),
        cmocka_unit_test(by_default_each_seat_has_one_lamp),
        cmocka_unit_test(outputs_lapse_and_go_off_at_the_end),
        cmocka_unit_test(the_rest_of_a_broken_chain_takes_no_coins),
        cmocka_unit_test(a_board_that_comes_late_gets_its_own_seats),
        cmocka_unit_test(a_board_that_joins_between_two_addresses_gets_its_own_seats),
        cmocka_unit_test(the_bus_is_reset_only_where_nothing_else_helps),
        cmocka_unit_test(boards_that_do_not_fit_are_named),
        cmocka_unit_test(a_board_for_lamps_alone_takes_no_seat),
        cmocka_unit_test(bad_keys_are_refused_with_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
