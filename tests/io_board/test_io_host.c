#include "tests/io_board/bench.h"

#include "common/base/random.h"
#include "common/link/crc32.h"

/* Coins and tickets on every seat. No count may go back, or run ahead of the mechanisms. */
static void trade(Bench *bench, uint32_t first_count, uint32_t ms)
{
    Desk *desk = &bench->desk;
    Random random = random_seeded(3, (uint64_t)desk->now);
    for (uint32_t i = 0; i < ms; i++) {
        const uint8_t chosen = (uint8_t)random_below(&random, SEAT_LIMIT);
        if (i % 40 == 0) {
            bench_coin(bench, chosen);
        } else if (i % 40 == 20) {
            desk->outputs.control.ticket_targets[chosen]++;
        }
        const IoCounts before = *desk_counts(desk);
        desk_run(desk, 1);
        const IoCounts *counts = desk_counts(desk);
        for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
            assert_in_range(counts->coins[seat] - first_count, before.coins[seat] - first_count,
                            bench->panel->totals.coins_in[seat]);
            assert_in_range(counts->tickets[seat] - first_count, before.tickets[seat] - first_count,
                            bench->panel->totals.tickets_out[seat]);
        }
    }
}

static void assert_all_paid(Bench *bench, uint32_t first_count)
{
    bench_assert_balanced(bench, first_count);
    assert_memory_equal(desk_counts(&bench->desk)->tickets,
                        bench->desk.outputs.control.ticket_targets, sizeof(uint32_t[SEAT_LIMIT]));
    assert_true(bench->panel->totals.coins_in[0] > 5);
}

static void test_a_bad_cable_changes_no_total(void **state)
{
    Bench *bench = *state;
    for (unsigned round = 0; round < 12; round++) {
        faulty_set(bench->desk.cable, (LinkFaults){0.003F, 0.2F, 0.4F, round % 4 == 3});
        trade(bench, 0, 4000);
        bench_act(bench, SIM_RESET, 0, 0);
    }
    faulty_set(bench->desk.cable, (LinkFaults){0});
    assert_all_paid(bench, 0);
    assert_true(desk_report(&bench->desk)->frames.frames_bad > 100);
    assert_true(desk_report(&bench->desk)->link.connections >= 4);
}

static void test_late_and_repeated_frames_invent_no_press(void **state)
{
    Bench *bench = *state;
    Desk *desk = &bench->desk;
    faulty_set(desk->cable, (LinkFaults){.noise = 0.01F, .repeat = 1});
    unsigned total = 0;
    for (unsigned press = 0; press < 1000; press++) {
        unsigned seen = 0;
        for (unsigned ms = 0; ms < 331; ms++) {
            bench_act(bench, ms < 120 ? SIM_PRESS : SIM_RELEASE, 0, BUTTON_FIRE);
            desk_run(desk, 1);
            seen += io_host_take_presses(desk->host).pressed.groups[0] != 0;
        }
        assert_in_range(seen, 0, 1);
        total += seen;
    }
    assert_true(total > 990);
}

static void test_a_late_control_changes_nothing(void **state)
{
    Bench *bench = *state;
    faulty_set(bench->desk.cable, (LinkFaults){.repeat = 1});
    for (uint16_t lamps = 1; lamps <= 0x3FF; lamps++) {
        bench->desk.outputs.control.lamps = lamps;
        desk_run(&bench->desk, 3);
        assert_int_equal(bench_output(bench, IO_LAMPS), lamps);
    }
}

static void test_money_moves_only_for_the_boards_own_token(void **state)
{
    Bench *bench = *state;
    Desk *desk = &bench->desk;
    desk->outputs.control.token = 7;
    desk->outputs.control.ticket_targets[0] = 2;
    desk->outputs.claim = (IoClaim){0, 7}; /* as if the board were still blank */
    desk_run(desk, 2000);
    assert_int_equal(desk_report(desk)->counters.token, DESK_TOKEN);
    assert_int_equal(bench_output(bench, IO_ACCEPTORS), 0);
    assert_int_equal(bench->panel->totals.tickets_out[0], 0);

    desk->outputs.claim.old_token = DESK_TOKEN;
    desk_await(desk, 1000, desk_report(desk)->counters.token == 7);
    desk->outputs.claim = (IoClaim){0};
    bench_act(bench, SIM_POWER_LOSS, 0, 0);
    bench_assert_balanced(bench, 0);
    assert_int_equal(desk_report(desk)->counters.token, 7);
    assert_int_equal(bench->panel->totals.tickets_out[0], 2);
}

static void test_a_blanked_board_takes_and_pays_nothing(void **state)
{
    Bench *bench = *state;
    Desk *desk = &bench->desk;
    desk->outputs.claim = (IoClaim){0};
    desk->outputs.control.ticket_targets[0] = 3;
    bench_assert_balanced(bench, 0);
    memset(sim_memory_eeprom(bench->memory), 0xFF, IO_EEPROM_SIZE);
    bench_act(bench, SIM_POWER_LOSS, 0, 0);
    desk_run(desk, 1000);
    desk->outputs.control.token = 0;
    desk_run(desk, 1000);
    assert_int_equal(desk_report(desk)->counters.token, 0);
    assert_int_equal(bench_output(bench, IO_ACCEPTORS), 0);
    assert_int_equal(bench->panel->totals.tickets_out[0], 3);
}

static void test_clocks_and_stamps_wrap(void **state)
{
    (void)state;
    for (unsigned bits = 31; bits <= 32; bits++) {
        const int64_t edge = (int64_t)1 << bits;
        Bench *bench = bench_new(MILLISECONDS(edge - 3000), (uint32_t)(edge - 100));
        desk_open(&bench->desk);
        trade(bench, 0, 8000);
        assert_all_paid(bench, 0);
        assert_int_equal(desk_report(&bench->desk)->link.connections, 1);
        bench_free(bench);
    }
}

static void test_counters_wrap(void **state)
{
    (void)state;
    const uint32_t first_count = UINT32_MAX - 3;
    Bench *bench = bench_new(0, 1);
    ByteWriter checkpoint = bytes_writer(sim_memory_eeprom(bench->memory), IO_EEPROM_SIZE);
    bytes_put_u8(&checkpoint, 1);
    bytes_put_u64(&checkpoint, 0);
    bytes_put_u32(&checkpoint, DESK_TOKEN);
    for (size_t i = 0; i < 2 * SEAT_LIMIT; i++) {
        bytes_put_u32(&checkpoint, first_count);
        bench->desk.outputs.control.ticket_targets[i / 2] = first_count;
    }
    const IoSettings settings = io_settings_default();
    io_settings_write(&settings, &checkpoint);
    bytes_put_u32(&checkpoint, crc32_add(0, bytes_written(&checkpoint)));

    desk_open(&bench->desk);
    for (unsigned round = 0; round < 20; round++) {
        trade(bench, first_count, 400);
        bench_act(bench, SIM_RESET, 0, 0);
    }
    assert_all_paid(bench, first_count);
    bench_act(bench, SIM_POWER_LOSS, 0, 0);
    assert_all_paid(bench, first_count);
    assert_true(desk_counts(&bench->desk)->tickets[0] < 100);
    bench_free(bench);
}

typedef struct Bootloader {
    Transport *end;
    Micros heard_at;
    Micros longest_quiet;
} Bootloader;

static void run_bootloader(void *board, Micros now)
{
    Bootloader *loader = board;
    uint8_t bytes[256];
    if (loader->end->read(loader->end, bytes, sizeof bytes) > 0) {
        if (now - loader->heard_at > loader->longest_quiet) {
            loader->longest_quiet = now - loader->heard_at;
        }
        loader->heard_at = now;
    }
}

static void test_a_silent_port_is_left_alone_for_long_enough_to_start(void **state)
{
    (void)state;
    Desk desk = desk_new(0, 1);
    Bootloader loader = {.end = desk.board_end};
    desk.board = &loader;
    desk.run_board = run_bootloader;
    desk_run(&desk, 20000);
    assert_in_range(loader.longest_quiet, SECONDS(10), SECONDS(11));
    assert_contains(desk_report(&desk)->link.problem.text, "cable: no IO board answers");

    /* A board that starts in the next pause need not wait for its end. */
    Error error;
    SimMemory *memory = sim_memory_open(NULL, &error);
    SimBoard *board = sim_board_new(desk.board_end, memory, desk.now);
    for (Micros end = desk.now + MILLISECONDS(500); desk.now < end; desk.now += MILLISECONDS(1)) {
        sim_board_run_until(board, desk.now);
        io_host_step(desk.host, desk.now);
    }
    assert_true(desk_report(&desk)->present);
    io_host_free(desk.host);
    sim_board_free(board);
    sim_memory_close(memory);
}

/* The real clock only bounds a hang. */
static void pass_real_time(Desk *desk, Micros limit)
{
    assert_true(clock_now() < limit);
    io_host_set_outputs(desk->host, &desk->outputs);
    clock_sleep_until(clock_now() + MILLISECONDS(2));
}

static void test_host_and_board_run_on_their_own_threads(void **state)
{
    (void)state;
    const Micros limit = clock_now() + SECONDS(60);
    Bench *bench = bench_new(clock_now(), 1);
    Desk *desk = &bench->desk;
    desk->outputs = (IoHostOutputs){
        .control = {.token = 9, .accept = 1, .pay = 1, .ticket_targets = {2}}, .claim = {0, 9}};
    sim_board_start_thread(bench->board);
    io_host_start_thread(desk->host);
    while (desk_counts(desk)->tickets[0] != 2) {
        pass_real_time(desk, limit);
    }
    bench_coin(bench, 0);
    assert_true(sim_board_act(bench->board, (SimAction){SIM_PRESS, 1, BUTTON_UP, 1}));
    bench_act(bench, SIM_RELEASE, 1, BUTTON_UP);
    while (desk_counts(desk)->coins[0] != 1) {
        pass_real_time(desk, limit);
    }
    assert_int_equal(io_host_take_presses(desk->host).pressed.groups[1], BUTTON_UP);
    bench_free(bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        bench_test(test_a_bad_cable_changes_no_total),
        bench_test(test_late_and_repeated_frames_invent_no_press),
        bench_test(test_a_late_control_changes_nothing),
        bench_test(test_money_moves_only_for_the_boards_own_token),
        bench_test(test_a_blanked_board_takes_and_pays_nothing),
        cmocka_unit_test(test_clocks_and_stamps_wrap),
        cmocka_unit_test(test_counters_wrap),
        cmocka_unit_test(test_a_silent_port_is_left_alone_for_long_enough_to_start),
        cmocka_unit_test(test_host_and_board_run_on_their_own_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
