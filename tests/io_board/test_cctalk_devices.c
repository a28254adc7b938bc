/* How the ccTalk driver finds devices of every make, and what it says of them. */
#include "tests/io_board/cctalk_fixture.h"
#include "tests/support/test.h"

static const Micros WHILE = SECONDS(8);

static Rig *rig;
static const DeviceStatus *status;

static int set_up(void **state)
{
    (void)state;
    rig = rig_new();
    status = &rig->sections[0].status;
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    rig_free(rig);
    return 0;
}

static void expect_credit(size_t index, uint8_t channel, uint64_t hundredths)
{
    const uint64_t before = rig->sections[index].hundredths;
    assert_true(sim_cctalk_insert(&rig->bus.devices[index], channel, rig->now));
    rig_run(rig, SECONDS(3));
    assert_int_equal(rig->sections[index].hundredths - before, hundredths);
}

static void expect_care(const char *words)
{
    assert_string_equal(status->needs_care ? status->needs_care : "", words);
}

static void finds_either_checksum_with_no_echo(void **state)
{
    (void)state;
    rig->bus.echoes = false;
    rig_add(rig, sim_cctalk_coins(2))->uses_crc = true;
    SimCctalk *notes = rig_add(rig, sim_cctalk_notes(40));
    notes->uses_crc = false;
    notes->category = "Bill Acceptor";
    rig_boot(rig);
    expect_credit(0, 1, 25);
    expect_credit(1, 2, 500);
}

static void a_full_bus_is_found_in_time_and_keeps_up(void **state)
{
    (void)state;
    for (uint8_t i = 0; i < 8; i++) {
        rig_add(rig, sim_cctalk_coins((uint8_t)(10 + i)))->uses_crc = true;
    }
    rig_start(rig);
    rig_run(rig, MILLISECONDS(4500));
    for (size_t i = 0; i < 8; i++) {
        assert_int_equal(rig->sections[i].status.state, DEVICE_PRESENT);
    }
    rig_run(rig, WHILE);
    for (unsigned coin = 0; coin < 8 * 50; coin++) {
        assert_true(sim_cctalk_insert(&rig->bus.devices[coin % 8], 1, rig->now));
        rig_run(rig, MILLISECONDS(40));
    }
    rig_run(rig, SECONDS(2));
    for (size_t i = 0; i < 8; i++) {
        assert_int_equal(rig->sections[i].hundredths, 50 * 25);
    }
}

static void an_old_acceptor_needs_only_masks_ids_and_events(void **state)
{
    (void)state;
    SimCctalk *coins = rig_add(rig, sim_cctalk_coins(2));
    coins->channel_count = 12;
    coins->lacks[227] = coins->lacks[228] = coins->lacks[232] = coins->lacks[242] = true;
    rig_boot(rig);
    expect_credit(0, 2, 100);
    assert_int_equal(status->traffic.frames_bad, 0);
    rig->accepts = false;
    rig_run(rig, SECONDS(1));
    assert_int_equal(coins->mask | status->accepting, 0);
}

static void one_whose_events_cannot_be_read_is_never_opened(void **state)
{
    (void)state;
    SimCctalk *coins = rig_add(rig, sim_cctalk_coins(2));
    coins->lacks[229] = true;
    rig_start(rig);
    rig_run(rig, WHILE);
    expect_care("it does not take the ccTalk request 229");
    assert_int_equal(coins->mask, 0);
}

static void expect_absent(DeviceState state, const char *words)
{
    rig_run(rig, WHILE);
    assert_int_equal(status->state, state);
    assert_contains(status->problem.text, words);
}

static void names_what_is_at_the_address(void **state)
{
    (void)state;
    SimCctalk *notes = rig_add(rig, sim_cctalk_notes(40));
    notes->is_unplugged = true;
    rig_start(rig);
    expect_absent(DEVICE_MISSING, "/bus: ccTalk address 40: nothing answers");
    notes->is_unplugged = false;
    notes->encrypts = true;
    expect_absent(DEVICE_MISMATCHED, "it encrypts its messages");
    notes->encrypts = false;
    notes->category = "Payout";
    expect_absent(DEVICE_WRONG, "'Payout'");
    rig->bus.devices[rig->bus.count++] = sim_cctalk_notes(40);
    rig_run(rig, WHILE);
    expect_absent(DEVICE_MISSING, "two devices may have that address");
}

static void comes_back_after_an_unplug_while_its_neighbour_goes_on(void **state)
{
    (void)state;
    SimCctalk *coins = rig_add(rig, sim_cctalk_coins(2));
    rig_add(rig, sim_cctalk_coins(11));
    rig_boot(rig);
    coins->is_unplugged = true;
    assert_true(sim_cctalk_insert(coins, 1, rig->now));
    expect_credit(1, 2, 100);
    expect_absent(DEVICE_MISSING, "nothing answers");
    expect_credit(1, 2, 100);
    coins->is_unplugged = false;
    rig_run(rig, WHILE);
    assert_int_equal(rig->sections[0].hundredths, 25);

    rig->adapter_is_out = true;
    expect_absent(DEVICE_MISSING, "/bus: cannot open");
    rig->adapter_is_out = false;
    rig_run(rig, WHILE);
    expect_credit(0, 2, 100);
    assert_int_equal(status->traffic.reconnects, 2);
}

static void tells_of_a_stacker_or_a_jam_until_it_is_seen_to(void **state)
{
    (void)state;
    static const struct {
        uint8_t event;
        uint8_t fault;
        const char *words;
    } CASES[] = {{14, 45, "its stacker is full"},
                 {11, 44, "its stacker is missing"},
                 {15, 38, "its stacker is jammed or faulty"},
                 {6, 39, "a note is jammed in it"},
                 {19, 41, "it reports the ccTalk fault 41"}};
    SimCctalk *notes = rig_add(rig, sim_cctalk_notes(40));
    rig_boot(rig);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        sim_cctalk_add_event(notes, 0, CASES[i].event);
        notes->fault = CASES[i].fault;
        for (unsigned run = 0; run < 2; run++) {
            rig_run(rig, 2 * WHILE);
            expect_care(CASES[i].words);
            assert_true(status->ready && !status->accepting);
            rig_stop(rig);
            rig_start(rig);
        }
        notes->fault = 0;
        rig_run(rig, WHILE);
        expect_care("");
        expect_credit(0, 1, 100);
    }
}

static void with_no_self_check_the_events_tell_of_the_stacker(void **state)
{
    (void)state;
    SimCctalk *notes = rig_add(rig, sim_cctalk_notes(40));
    notes->lacks[232] = true;
    rig_boot(rig);
    sim_cctalk_add_event(notes, 0, 14);
    notes->fault = 45;
    rig_run(rig, 2 * WHILE);
    expect_care("its stacker is full");
    rig_stop(rig);
    rig_start(rig);
    rig_run(rig, 2 * WHILE);
    expect_care("it stays shut, and does not say why");
    sim_cctalk_add_event(notes, 0, 12);
    notes->fault = 0;
    rig_run(rig, SECONDS(2));
    expect_care("");
    expect_credit(0, 1, 100);
}

static void tells_of_a_jammed_coin_until_the_next_gets_through(void **state)
{
    (void)state;
    SimCctalk *coins = rig_add(rig, sim_cctalk_coins(2));
    rig_boot(rig);
    sim_cctalk_add_event(coins, 0, 14);
    rig_run(rig, SECONDS(3));
    expect_care("a coin is jammed in it");
    expect_credit(0, 1, 25);
    expect_care("");
}

static void takes_only_the_currency_of_the_table(void **state)
{
    (void)state;
    static const struct {
        const char *currency;
        uint16_t mask;
        const char *words;
    } CASES[] = {
        {"EUR", 0x9, "its money of CN is foreign to EUR, and is refused"},
        {"€", 0x9, "its money of CN is foreign to €, and is refused"},
        {"rmb", 0xA, "its money of EU is foreign to rmb, and is refused"},
        {"USD", 0x8, "its money of EU is foreign to USD, and is refused"},
        {"$", 0x8, "its money of EU is foreign to $, and is refused"},
        {"￥", 0x8, "the currency ￥ names no one country; give the device a country, such as EU"},
        {"kr", 0x8, "the currency kr names no one country; give the device a country, such as EU"},
    };
    SimCctalk *coins = rig_add(rig, sim_cctalk_coins(2));
    coins->ids[0] = "EU200A";
    coins->ids[1] = "CN100B";
    coins->ids[2] = "JP100A";
    rig_boot(rig);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        rig->currency = CASES[i].currency;
        rig_run(rig, SECONDS(1));
        assert_int_equal(coins->mask, CASES[i].mask);
        expect_care(CASES[i].words);
    }
    rig_stop(rig);
    device_config_add(&rig->sections[0].config, "country", "jp", 3);
    rig_boot(rig);
    assert_int_equal(coins->mask, 0xC);
    expect_care("");
    expect_credit(0, 3, 10000);
}

static void a_note_of_no_known_scale_is_refused(void **state)
{
    (void)state;
    SimCctalk *notes = rig_add(rig, sim_cctalk_notes(40));
    notes->scale = 0;
    rig_start(rig);
    rig_run(rig, WHILE);
    expect_care("the value of its channel 1 cannot be read, so that is refused");
    assert_false(notes->master);
}

static void refuses_bad_keys_with_their_cause(void **state)
{
    (void)state;
    static const char *const CASES[][3] = {{"address", "1", "from 2 to 255"},
                                           {"address", "256", "from 2 to 255"},
                                           {"port", "ttyUSB0", "whole path"},
                                           {"country", "USD", "two letters"},
                                           {"coin_decimals", "4", "from 0 to 3"}};
    Error error;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(cctalk_driver.check_key(CASES[i][0], CASES[i][1], &error));
        assert_contains(error.text, CASES[i][2]);
    }
    for (uint8_t i = 0; i < 8; i++) {
        rig_add(rig, sim_cctalk_coins((uint8_t)(2 + i)));
    }
    rig_start(rig);
    DeviceConfig config = {.seats = 1};
    const DeviceSetup setup = {&config, .virtual_clock = true};
    assert_null(cctalk_driver.open(&setup, &error));
    assert_contains(error.text, "it needs a port");
    device_config_add(&config, "port", "/bus", 1);
    assert_null(cctalk_driver.open(&setup, &error));
    assert_string_equal(error.text, "the device 'slot-1' already has address 2 on /bus");
    device_config_add(&config, "address", "40", 2);
    assert_null(cctalk_driver.open(&setup, &error));
    assert_contains(error.text, "already has 8 devices");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(finds_either_checksum_with_no_echo),
        TEST(a_full_bus_is_found_in_time_and_keeps_up),
        TEST(an_old_acceptor_needs_only_masks_ids_and_events),
        TEST(one_whose_events_cannot_be_read_is_never_opened),
        TEST(names_what_is_at_the_address),
        TEST(comes_back_after_an_unplug_while_its_neighbour_goes_on),
        TEST(tells_of_a_stacker_or_a_jam_until_it_is_seen_to),
        TEST(with_no_self_check_the_events_tell_of_the_stacker),
        TEST(tells_of_a_jammed_coin_until_the_next_gets_through),
        TEST(takes_only_the_currency_of_the_table),
        TEST(a_note_of_no_known_scale_is_refused),
        TEST(refuses_bad_keys_with_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
