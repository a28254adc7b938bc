/* The JVS driver as a money source, one mishap at a time. */
#include "tests/io_board/jvs_fixture.h"

static const JvsQuirks *const MARKING[] = {&JVS_LIKE_MODERNJVS, &JVS_LIKE_OPENJVS, &JVS_LIKE_IONA,
                                           &JVS_LIKE_TD_IO};

static JvsTable *boot(const JvsQuirks *quirks)
{
    JvsTable *table = jvs_table_new(1, quirks, 1);
    jvs_table_boot(table);
    return table;
}

static void expect_booked(JvsTable *table, uint32_t first, uint32_t second)
{
    jvs_table_run(table, SECONDS(4));
    assert_int_equal(table->booked.taken[0], first);
    assert_int_equal(table->booked.taken[1], second);
    const SimJvsBoard *board = &table->chain.boards[0];
    assert_int_equal((board->counts[0] | board->counts[1]) & board->quirks.count_mask, 0);
}

static void a_crash_at_any_moment_neither_loses_a_coin_nor_doubles_it(void **state)
{
    (void)state;
    for (size_t make = 0; make < COUNT_OF(MARKING); make++) {
        JvsTable *table = boot(MARKING[make]);
        for (int ms = 0; ms < 160; ms++) {
            jvs_table_drop(table, 0, 1);
            jvs_table_run(table, MILLISECONDS(ms));
            jvs_table_crash(table);
            jvs_table_drop(table, 0, ms % 3);
            jvs_table_boot(table);
            jvs_table_run(table, MILLISECONDS(300));
            assert_int_equal(table->booked.taken[0], table->dropped[0]);
        }
        jvs_table_free(table);
    }
}

static void a_line_that_goes_dead_at_any_moment_costs_nothing(void **state)
{
    (void)state;
    JvsTable *table = boot(&JVS_LIKE_IONA);
    for (int ms = 0; ms < 160; ms++) {
        jvs_table_drop(table, 1, 1);
        jvs_table_run(table, MILLISECONDS(ms));
        table->chain.noise.lost = 1;
        jvs_table_drop(table, 1, 1);
        jvs_table_run(table, MILLISECONDS(150));
        table->chain.noise.lost = 0;
        jvs_table_run(table, MILLISECONDS(400));
        assert_int_equal(table->booked.taken[1], table->dropped[1]);
    }
    jvs_table_free(table);
}

static void coins_that_came_before_the_host_are_booked(void **state)
{
    (void)state;
    JvsTable *table = boot(&JVS_LIKE_IONA);
    jvs_table_drop(table, 0, 5);
    expect_booked(table, 5, 0);
    jvs_table_stop(table);
    sim_jvs_board_restart(&table->chain.boards[0]);
    jvs_table_drop(table, 0, 127);
    jvs_table_drop(table, 1, 2);
    jvs_table_boot(table);
    expect_booked(table, 132, 2);
    jvs_table_free(table);
}

static void a_coin_that_was_read_outlives_its_board(void **state)
{
    (void)state;
    JvsTable *table = boot(&JVS_LIKE_TD_IO);
    table->commit_time = SECONDS(3);
    jvs_table_drop(table, 0, 2);
    jvs_table_run(table, MILLISECONDS(100));
    sim_jvs_board_restart(&table->chain.boards[0]);
    jvs_table_drop(table, 0, 1);
    jvs_table_run(table, SECONDS(2));
    /* The board has been told of them again by now. */
    jvs_table_crash(table);
    table->commit_time = 0;
    jvs_table_boot(table);
    expect_booked(table, 3, 0);
    jvs_table_free(table);
}

static void new_books_get_nothing_of_what_a_board_had(void **state)
{
    (void)state;
    static const int COUNTS[] = {7, 150, 300, 8300, 16383};
    for (size_t i = 0; i < COUNT_OF(MARKING) * COUNT_OF(COUNTS); i++) {
        JvsTable *table = jvs_table_new(1, MARKING[i % COUNT_OF(MARKING)], 1);
        table->booked = (Counts){.identity = 77, .taken = {900}};
        jvs_table_drop(table, 0, COUNTS[i / COUNT_OF(MARKING)]);
        jvs_table_start(table);
        table->commit_time = 0;
        while (table->booked.identity == 77) {
            jvs_table_run(table, MILLISECONDS(1));
        }
        jvs_table_crash(table);
        jvs_table_boot(table);
        expect_booked(table, 0, 0);
        jvs_table_free(table);
    }
}

static void the_count_in_the_books_may_wrap(void **state)
{
    (void)state;
    JvsTable *table = boot(&JVS_LIKE_OPENJVS);
    jvs_table_stop(table);
    table->booked.taken[0] = UINT32_MAX - 1;
    jvs_table_boot(table);
    table->commit_time = SECONDS(1);
    jvs_table_drop(table, 0, 5);
    jvs_table_run(table, MILLISECONDS(200));
    jvs_table_crash(table);
    jvs_table_boot(table);
    expect_booked(table, 3, 0);
    jvs_table_free(table);
}

static void a_count_of_8_bits_does_not_wrap_while_the_disk_stalls(void **state)
{
    (void)state;
    JvsTable *table = boot(&JVS_LIKE_IONA);
    table->commit_time = SECONDS(33);
    for (int coin = 0; coin < 300; coin++) {
        jvs_table_drop(table, 0, 1);
        jvs_table_run(table, MILLISECONDS(100));
    }
    table->commit_time = 0;
    expect_booked(table, 300, 0);
    jvs_table_free(table);
}

static void a_leap_is_reported_and_is_no_money(void **state)
{
    (void)state;
    JvsTable *table = boot(&JVS_LIKE_TD_IO);
    jvs_table_drop(table, 1, 40);
    expect_booked(table, 0, 0);
    assert_int_equal(table->booked.audits[1][AUDIT_PULSES_REFUSED], 1);
    assert_non_null(table->status.refusals[1]);
    jvs_table_stop(table);
    jvs_table_drop(table, 1, 5000);
    jvs_table_boot(table);
    expect_booked(table, 0, 0);
    assert_int_equal(table->booked.audits[1][AUDIT_PULSES_REFUSED], 2);
    jvs_table_free(table);
}

static void noise_that_passes_the_sum_gives_no_credit(void **state)
{
    (void)state;
    for (unsigned boards = 1; boards <= 2; boards++) {
        JvsTable *table = jvs_table_new(boards, &JVS_LIKE_TD_IO, boards);
        jvs_table_boot(table);
        table->chain.noise = (JvsNoise){.forged = 0.5F, .repeated = 0.3F};
        jvs_table_run(table, SECONDS(200));
        assert_true(table->chain.forgeries > 1000);
        assert_memory_equal(table->booked.taken, table->dropped, sizeof table->dropped);
        assert_memory_equal(table->switch_presses, (unsigned[SWITCH_COUNT]){0},
                            sizeof table->switch_presses);
        jvs_table_free(table);
    }
}

static void test_coins_reach_no_books(void **state)
{
    (void)state;
    JvsTable *table = boot(&JVS_LIKE_MODERNJVS);
    table->outputs.test_mode = true;
    jvs_table_run(table, MILLISECONDS(100));
    assert_false(table->status.ready);
    jvs_table_drop(table, 0, 2);
    expect_booked(table, 0, 0);

    /* As reefcade-diag has it, with no books, and with a real coin waiting on the board. */
    jvs_table_stop(table);
    jvs_table_drop(table, 0, 1);
    table->has_books = false;
    jvs_table_start(table);
    jvs_table_run(table, SECONDS(1));
    jvs_table_drop(table, 0, 4);
    jvs_table_run(table, SECONDS(1));
    jvs_table_stop(table);
    table->has_books = true;
    table->outputs.test_mode = false;
    jvs_table_boot(table);
    expect_booked(table, 1, 0);
    jvs_table_free(table);
}

static void coins_that_waited_are_booked_though_the_board_comes_back_in_a_test(void **state)
{
    (void)state;
    JvsTable *table = boot(&JVS_LIKE_MODERNJVS);
    table->chain.unplugged = true;
    jvs_table_run(table, SECONDS(2));
    jvs_table_drop(table, 0, 3);
    table->outputs.test_mode = true;
    table->chain.unplugged = false;
    jvs_table_run(table, SECONDS(2));
    expect_booked(table, 3, 0);
    jvs_table_free(table);
}

static void a_jammed_slot_is_locked_out_and_its_count_waits(void **state)
{
    (void)state;
    JvsTable *table = boot(&JVS_LIKE_MODERNJVS);
    JvsCondition *condition = &table->chain.boards[0].conditions[0];
    for (*condition = JVS_JAMMED; *condition <= JVS_BUSY; (*condition)++) {
        jvs_table_drop(table, 0, 1);
        jvs_table_drop(table, 1, 1);
        jvs_table_run(table, SECONDS(1));
        assert_int_equal(table->status.coin_stuck, *condition != JVS_BUSY);
        assert_int_equal(table->status.accepting, *condition != JVS_BUSY ? 0x2 : 0x3);
        assert_int_equal(table->booked.taken[0], 0);
        assert_int_equal(table->booked.taken[1], table->dropped[1]);
    }
    *condition = JVS_WELL;
    expect_booked(table, 3, 3);
    jvs_table_free(table);
}

static void with_no_marks_a_crash_may_lose_a_coin_but_never_doubles_it(void **state)
{
    (void)state;
    for (int is_told = 0; is_told < 2; is_told++) {
        JvsTable *table = jvs_table_new(1, is_told ? &JVS_LIKE_TD_IO : &JVS_LIKE_MAME, 1);
        jvs_table_set(table, "mark_coins", is_told ? "no" : "yes");
        jvs_table_boot(table);
        jvs_table_drop(table, 0, 3);
        expect_booked(table, 3, 0);
        for (int ms = 0; ms < 400; ms += 2) {
            const uint32_t before = table->booked.taken[0];
            jvs_table_drop(table, 0, 1);
            jvs_table_run(table, MILLISECONDS(ms));
            jvs_table_crash(table);
            jvs_table_run(table, MILLISECONDS(10));
            const bool is_safe =
                table->chain.boards[0].counts[0] || table->booked.taken[0] > before;
            jvs_table_boot(table);
            jvs_table_run(table, MILLISECONDS(500));
            assert_int_equal(table->booked.taken[0], before + is_safe);
        }
        assert_int_equal(table->chain.boards[0].additions, 0);
        jvs_table_free(table);
    }
}

static void with_no_marks_a_coin_may_fall_as_another_is_subtracted(void **state)
{
    (void)state;
    JvsTable *table = boot(&JVS_LIKE_MAME);
    jvs_table_drop(table, 0, 1);
    expect_booked(table, 1, 0);
    for (int ms = 0; ms < 80; ms++) {
        jvs_table_drop(table, 0, 1);
        jvs_table_run(table, MILLISECONDS(ms));
        jvs_table_drop(table, 0, 1);
        expect_booked(table, table->dropped[0], 0);
    }
    jvs_table_free(table);
}

static void a_board_that_only_feigns_to_subtract_gives_no_endless_credit(void **state)
{
    (void)state;
    JvsTable *table = boot(&JVS_LIKE_MAME);
    jvs_table_drop(table, 0, 1);
    expect_booked(table, 1, 0);
    table->chain.boards[0].quirks.feigns_changes = true;
    jvs_table_drop(table, 0, 1);
    jvs_table_run(table, SECONDS(10));
    assert_in_range(table->booked.taken[0], 1, 2);
    assert_int_equal(table->status.coin_stuck, 0x1);
    table->chain.boards[0].quirks.feigns_changes = false;
    jvs_table_run(table, SECONDS(2));
    assert_int_equal(table->status.coin_stuck, 0);
    jvs_table_free(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crash_at_any_moment_neither_loses_a_coin_nor_doubles_it),
        cmocka_unit_test(a_line_that_goes_dead_at_any_moment_costs_nothing),
        cmocka_unit_test(coins_that_came_before_the_host_are_booked),
        cmocka_unit_test(a_coin_that_was_read_outlives_its_board),
        cmocka_unit_test(new_books_get_nothing_of_what_a_board_had),
        cmocka_unit_test(the_count_in_the_books_may_wrap),
        cmocka_unit_test(a_count_of_8_bits_does_not_wrap_while_the_disk_stalls),
        cmocka_unit_test(a_leap_is_reported_and_is_no_money),
        cmocka_unit_test(noise_that_passes_the_sum_gives_no_credit),
        cmocka_unit_test(test_coins_reach_no_books),
        cmocka_unit_test(coins_that_waited_are_booked_though_the_board_comes_back_in_a_test),
        cmocka_unit_test(a_jammed_slot_is_locked_out_and_its_count_waits),
        cmocka_unit_test(with_no_marks_a_crash_may_lose_a_coin_but_never_doubles_it),
        cmocka_unit_test(with_no_marks_a_coin_may_fall_as_another_is_subtracted),
        cmocka_unit_test(a_board_that_only_feigns_to_subtract_gives_no_endless_credit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
