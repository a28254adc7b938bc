#include "tests/io_board/fixture.h"

#include "common/base/random.h"
#include "common/link/crc32.h"

/* Coins and tickets on every seat. No count may go back, or run ahead of the mechanisms. */
static void trade(IoFixture *fixture, uint32_t first_count, uint32_t ms)
{
    HostFixture *pc = &fixture->pc;
    Random random = random_seeded(3, (uint64_t)pc->now);
    for (uint32_t i = 0; i < ms; i++) {
        const uint8_t chosen = (uint8_t)random_below(&random, SEAT_LIMIT);
        if (i % 40 == 0) {
            io_fixture_coin(fixture, chosen);
        } else if (i % 40 == 20) {
            pc->outputs.control.ticket_targets[chosen]++;
        }
        const IoCounts before = *host_fixture_counts(pc);
        host_fixture_run(pc, 1);
        const IoCounts *counts = host_fixture_counts(pc);
        for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
            assert_in_range(counts->coins[seat] - first_count, before.coins[seat] - first_count,
                            fixture->panel->totals.coins_in[seat]);
            assert_in_range(counts->tickets[seat] - first_count, before.tickets[seat] - first_count,
                            fixture->panel->totals.tickets_out[seat]);
        }
    }
}

static void assert_all_paid(IoFixture *fixture, uint32_t first_count)
{
    io_fixture_assert_balanced(fixture, first_count);
    assert_memory_equal(host_fixture_counts(&fixture->pc)->tickets,
                        fixture->pc.outputs.control.ticket_targets, sizeof(uint32_t[SEAT_LIMIT]));
    assert_true(fixture->panel->totals.coins_in[0] > 5);
}

static void test_a_bad_cable_changes_no_total(void **state)
{
    IoFixture *fixture = *state;
    for (unsigned round = 0; round < 12; round++) {
        faulty_set(fixture->pc.cable, (LinkFaults){0.003F, 0.2F, 0.4F, round % 4 == 3});
        trade(fixture, 0, 4000);
        io_fixture_act(fixture, SIM_RESET, 0, 0);
    }
    faulty_set(fixture->pc.cable, (LinkFaults){0});
    assert_all_paid(fixture, 0);
    assert_true(host_fixture_report(&fixture->pc)->frames.frames_bad > 100);
    assert_true(host_fixture_report(&fixture->pc)->link.connections >= 4);
}

static void test_late_and_repeated_frames_invent_no_press(void **state)
{
    IoFixture *fixture = *state;
    HostFixture *pc = &fixture->pc;
    faulty_set(pc->cable, (LinkFaults){.noise = 0.01F, .repeat = 1});
    unsigned total = 0;
    for (unsigned press = 0; press < 1000; press++) {
        unsigned seen = 0;
        for (unsigned ms = 0; ms < 331; ms++) {
            io_fixture_act(fixture, ms < 120 ? SIM_PRESS : SIM_RELEASE, 0, BUTTON_FIRE);
            host_fixture_run(pc, 1);
            seen += io_host_take_presses(pc->host).pressed.groups[0] != 0;
        }
        assert_in_range(seen, 0, 1);
        total += seen;
    }
    assert_true(total > 990);
}

static void test_a_late_control_changes_nothing(void **state)
{
    IoFixture *fixture = *state;
    faulty_set(fixture->pc.cable, (LinkFaults){.repeat = 1});
    for (uint16_t lamps = 1; lamps <= 0x3FF; lamps++) {
        fixture->pc.outputs.control.lamps = lamps;
        host_fixture_run(&fixture->pc, 3);
        assert_int_equal(io_fixture_output(fixture, IO_LAMPS), lamps);
    }
}

static void test_money_moves_only_for_the_boards_own_token(void **state)
{
    IoFixture *fixture = *state;
    HostFixture *pc = &fixture->pc;
    pc->outputs.control.token = 7;
    pc->outputs.control.ticket_targets[0] = 2;
    pc->outputs.claim = (IoClaim){0, 7}; /* as if the board were still blank */
    host_fixture_run(pc, 2000);
    assert_int_equal(host_fixture_report(pc)->counters.token, HOST_FIXTURE_TOKEN);
    assert_int_equal(io_fixture_output(fixture, IO_ACCEPTORS), 0);
    assert_int_equal(fixture->panel->totals.tickets_out[0], 0);

    pc->outputs.claim.old_token = HOST_FIXTURE_TOKEN;
    host_fixture_await(pc, 1000, host_fixture_report(pc)->counters.token == 7);
    pc->outputs.claim = (IoClaim){0};
    io_fixture_act(fixture, SIM_POWER_LOSS, 0, 0);
    io_fixture_assert_balanced(fixture, 0);
    assert_int_equal(host_fixture_report(pc)->counters.token, 7);
    assert_int_equal(fixture->panel->totals.tickets_out[0], 2);
}

static void test_a_blanked_board_takes_and_pays_nothing(void **state)
{
    IoFixture *fixture = *state;
    HostFixture *pc = &fixture->pc;
    pc->outputs.claim = (IoClaim){0};
    pc->outputs.control.ticket_targets[0] = 3;
    io_fixture_assert_balanced(fixture, 0);
    memset(sim_memory_eeprom(fixture->memory), 0xFF, IO_EEPROM_SIZE);
    io_fixture_act(fixture, SIM_POWER_LOSS, 0, 0);
    host_fixture_run(pc, 1000);
    pc->outputs.control.token = 0;
    host_fixture_run(pc, 1000);
    assert_int_equal(host_fixture_report(pc)->counters.token, 0);
    assert_int_equal(io_fixture_output(fixture, IO_ACCEPTORS), 0);
    assert_int_equal(fixture->panel->totals.tickets_out[0], 3);
}

static void test_clocks_and_stamps_wrap(void **state)
{
    (void)state;
    for (unsigned bits = 31; bits <= 32; bits++) {
        const int64_t edge = (int64_t)1 << bits;
        IoFixture *fixture = io_fixture_new(MILLISECONDS(edge - 3000), (uint32_t)(edge - 100));
        host_fixture_open(&fixture->pc);
        trade(fixture, 0, 8000);
        assert_all_paid(fixture, 0);
        assert_int_equal(host_fixture_report(&fixture->pc)->link.connections, 1);
        io_fixture_free(fixture);
    }
}

static void test_counters_wrap(void **state)
{
    (void)state;
    const uint32_t first_count = UINT32_MAX - 3;
    IoFixture *fixture = io_fixture_new(0, 1);
    ByteWriter checkpoint = bytes_writer(sim_memory_eeprom(fixture->memory), IO_EEPROM_SIZE);
    bytes_put_u8(&checkpoint, 1);
    bytes_put_u64(&checkpoint, 0);
    bytes_put_u32(&checkpoint, HOST_FIXTURE_TOKEN);
    for (size_t i = 0; i < 2 * SEAT_LIMIT; i++) {
        bytes_put_u32(&checkpoint, first_count);
        fixture->pc.outputs.control.ticket_targets[i / 2] = first_count;
    }
    const IoSettings settings = io_settings_default();
    io_settings_write(&settings, &checkpoint);
    bytes_put_u32(&checkpoint, crc32_add(0, bytes_written(&checkpoint)));

    host_fixture_open(&fixture->pc);
    for (unsigned round = 0; round < 20; round++) {
        trade(fixture, first_count, 400);
        io_fixture_act(fixture, SIM_RESET, 0, 0);
    }
    assert_all_paid(fixture, first_count);
    io_fixture_act(fixture, SIM_POWER_LOSS, 0, 0);
    assert_all_paid(fixture, first_count);
    assert_true(host_fixture_counts(&fixture->pc)->tickets[0] < 100);
    io_fixture_free(fixture);
}

/* The real clock only bounds a hang. */
static void pass_real_time(HostFixture *pc, Micros limit)
{
    assert_true(clock_now() < limit);
    io_host_set_outputs(pc->host, &pc->outputs);
    clock_sleep_until(clock_now() + MILLISECONDS(2));
}

static void test_host_and_board_run_on_their_own_threads(void **state)
{
    (void)state;
    const Micros limit = clock_now() + SECONDS(60);
    IoFixture *fixture = io_fixture_new(clock_now(), 1);
    HostFixture *pc = &fixture->pc;
    pc->outputs = (IoHostOutputs){
        .control = {.token = 9, .accept = 1, .pay = 1, .ticket_targets = {2}}, .claim = {0, 9}};
    sim_board_start_thread(fixture->board);
    io_host_start_thread(pc->host);
    while (host_fixture_counts(pc)->tickets[0] != 2) {
        pass_real_time(pc, limit);
    }
    io_fixture_coin(fixture, 0);
    assert_true(sim_board_act(fixture->board, (SimAction){SIM_PRESS, 1, BUTTON_UP, 1}));
    io_fixture_act(fixture, SIM_RELEASE, 1, BUTTON_UP);
    while (host_fixture_counts(pc)->coins[0] != 1) {
        pass_real_time(pc, limit);
    }
    assert_int_equal(io_host_take_presses(pc->host).pressed.groups[1], BUTTON_UP);
    io_fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        io_fixture_test(test_a_bad_cable_changes_no_total),
        io_fixture_test(test_late_and_repeated_frames_invent_no_press),
        io_fixture_test(test_a_late_control_changes_nothing),
        io_fixture_test(test_money_moves_only_for_the_boards_own_token),
        io_fixture_test(test_a_blanked_board_takes_and_pays_nothing),
        cmocka_unit_test(test_clocks_and_stamps_wrap),
        cmocka_unit_test(test_counters_wrap),
        cmocka_unit_test(test_host_and_board_run_on_their_own_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
