/* What the ccTalk driver books, through crashes, restarts and swaps. */
#include "tests/io_board/cctalk_fixture.h"
#include "tests/support/test.h"

static const Micros MOMENT = MILLISECONDS(600);
static const Micros WHILE = SECONDS(8);

static Rig *rig;
static SimCctalk *coins;
static SimCctalk *notes;
static Section *coin_books;
static Section *note_books;

static int set_up(void **state)
{
    (void)state;
    rig = rig_new();
    coins = rig_add(rig, sim_cctalk_coins(2));
    notes = rig_add(rig, sim_cctalk_notes(40));
    coin_books = &rig->sections[0];
    note_books = &rig->sections[1];
    rig_boot(rig);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    rig_free(rig);
    return 0;
}

static void put_in(SimCctalk *device, uint8_t channel, Micros then_run)
{
    assert_true(sim_cctalk_insert(device, channel, rig->now));
    rig_run(rig, then_run);
}

static void books_each_channel_at_the_value_that_the_device_names(void **state)
{
    (void)state;
    assert_int_equal(rig->ports_open, 1);
    for (uint8_t channel = 1; channel <= 4; channel++) {
        put_in(coins, channel, 0);
    }
    put_in(notes, 3, SECONDS(2));
    assert_int_equal(coin_books->hundredths, 135);
    assert_int_equal(coin_books->tokens, 1);
    assert_int_equal(coin_books->booked.channels[1].kind, MONEY_COIN);
    assert_int_equal(note_books->hundredths, 2000);
    assert_int_equal(note_books->booked.channels[2].kind, MONEY_NOTE);
    assert_int_equal(coins->mask, 0xF);
    assert_null(coin_books->status.needs_care);
    assert_int_equal(coin_books->unaccounted + note_books->unaccounted, 0);
}

static void follows_the_counter_round_from_255_to_1(void **state)
{
    (void)state;
    for (unsigned i = 1; i <= 600; i++) {
        put_in(coins, 1, i % 5 ? 0 : MOMENT);
    }
    assert_int_equal(coin_books->hundredths, 600 * 25);
    assert_int_equal(coin_books->unaccounted, 0);
}

static void books_five_and_tells_of_the_rest_when_the_buffer_overruns(void **state)
{
    (void)state;
    for (unsigned i = 0; i < 6; i++) {
        put_in(coins, 2, 0);
    }
    rig_run(rig, MOMENT);
    assert_int_equal(coin_books->hundredths, 500);
    assert_int_equal(coin_books->unaccounted, 1);
    assert_contains(coin_books->told, "events were lost");
}

static void credits_a_note_only_once_it_is_stacked(void **state)
{
    (void)state;
    put_in(notes, 2, 0);
    for (unsigned i = 0; i < 200 && notes->kept[1] == 0; i++) {
        assert_int_equal(note_books->hundredths, 0);
        rig_run(rig, MILLISECONDS(10));
    }
    rig_run(rig, MOMENT);
    assert_int_equal(note_books->hundredths, 500);
}

static void holds_a_note_until_the_books_can_commit(void **state)
{
    (void)state;
    rig->disk_hangs = true;
    put_in(notes, 2, WHILE); /* longer than the validator would wait by itself */
    assert_int_equal(notes->note, 2);
    assert_false(notes->is_stacking);
    rig->disk_hangs = false;
    rig_run(rig, SECONDS(2));
    assert_int_equal(note_books->hundredths, 500);
}

static void gives_a_note_back_if_the_cabinet_stops_accepting_for_long(void **state)
{
    (void)state;
    put_in(notes, 2, 0);
    rig->accepts = false;
    rig_run(rig, SECONDS(11));
    assert_int_equal(notes->returned, 1);
    assert_int_equal(notes->kept[1] + note_books->hundredths, 0);
    assert_int_equal(note_books->status.accepting, 0);
}

static void a_crash_at_any_moment_neither_loses_nor_doubles(void **state)
{
    (void)state;
    for (Micros delay = 0; delay < MILLISECONDS(1200); delay += MILLISECONDS(20)) {
        put_in(coins, 1, 0);
        put_in(notes, 1, delay);
        rig_crash(rig);
        rig_run(rig, delay % MILLISECONDS(40) ? 0 : WHILE);
        rig_boot(rig);
        rig_run(rig, SECONDS(2));
        assert_int_equal(coin_books->credits[0], coins->kept[0]);
        assert_int_equal(note_books->credits[0], notes->kept[0]);
    }
    assert_in_range(notes->kept[0], 30, 59);
    assert_int_equal(coin_books->unaccounted + note_books->unaccounted, 0);
}

static void a_power_cycle_of_everything_books_nothing_and_tells_nothing(void **state)
{
    (void)state;
    /* Refused coins bring the counter to below, at and above the one that was committed. */
    for (unsigned refused = 0; refused < 5; refused++) {
        rig_stop(rig);
        sim_cctalk_restart(coins);
        for (unsigned i = 0; i < refused; i++) {
            assert_false(sim_cctalk_insert(coins, 1, rig->now));
        }
        rig_boot(rig);
        put_in(coins, 1, MOMENT);
        assert_int_equal(coin_books->credits[0], refused + 1);
    }
    assert_int_equal(coin_books->unaccounted + coin_books->restarts, 0);
}

static void stays_shut_after_a_restart_until_the_books_know_of_it(void **state)
{
    (void)state;
    put_in(coins, 1, MOMENT);
    rig->disk_hangs = true;
    sim_cctalk_restart(coins);
    rig_run(rig, WHILE);
    /* A coin now would leave the buffer just as the books last saw it. */
    assert_int_equal(coins->mask, 0);
    assert_int_equal(coin_books->restarts, 1);
    assert_contains(coin_books->told, "it restarted");
    rig->disk_hangs = false;
    rig_run(rig, MOMENT);
    put_in(coins, 1, MOMENT);
    assert_int_equal(coin_books->hundredths, 50);
}

static void opens_again_after_a_restart_that_the_counter_does_not_show(void **state)
{
    (void)state;
    sim_cctalk_restart(coins);
    rig_run(rig, SECONDS(2));
    put_in(coins, 1, MOMENT);
    assert_int_equal(coin_books->hundredths, 25);
}

static void books_nothing_of_what_another_device_took_elsewhere(void **state)
{
    (void)state;
    put_in(coins, 1, MOMENT);
    rig_stop(rig);
    coins->serial++;
    coins->ids[0] = "US050A";
    sim_cctalk_add_event(coins, 2, 1);
    rig_boot(rig);
    put_in(coins, 1, MOMENT);
    assert_int_equal(coin_books->hundredths, 75);
    assert_contains(coin_books->told, "another device");
}

static void new_books_get_nothing_of_what_the_old_ones_have(void **state)
{
    (void)state;
    put_in(coins, 1, MOMENT);
    rig_stop(rig);
    coin_books->booked = (Counts){.identity = 7, .taken = {90}};
    rig_boot(rig);
    put_in(coins, 2, MOMENT);
    assert_int_equal(coin_books->hundredths, 125);
    assert_int_equal(coin_books->unaccounted, 0);
}

static void money_that_waits_for_the_disk_keeps_its_value_through_a_swap(void **state)
{
    (void)state;
    rig->disk_hangs = true;
    put_in(coins, 2, MOMENT);
    put_in(coins, 1, MOMENT);
    coins->ids[0] = "US050A";
    sim_cctalk_restart(coins);
    rig_run(rig, WHILE);
    rig->disk_hangs = false;
    rig_run(rig, SECONDS(1));
    put_in(coins, 1, MOMENT);
    assert_int_equal(coin_books->hundredths, 175);
}

static void a_self_test_takes_no_money_and_loses_no_event(void **state)
{
    (void)state;
    for (unsigned i = 0; i < 5; i++) {
        put_in(coins, 1, 0);
    }
    rig_crash(rig);
    rig_run(rig, WHILE);
    const uint8_t counter = notes->counter;
    rig->test_mode = rig->has_no_books = true;
    rig->currency = NULL;
    rig_start(rig);
    rig_run(rig, WHILE);
    assert_int_equal(coin_books->status.state, DEVICE_PRESENT);
    assert_null(coin_books->status.needs_care);
    assert_false(coins->master || notes->master || coin_books->status.ready);
    rig_stop(rig);
    assert_int_equal(notes->counter, counter);

    rig->test_mode = rig->has_no_books = false;
    rig->currency = "USD";
    rig_boot(rig);
    assert_int_equal(coin_books->hundredths, 125);
}

static void a_coin_that_falls_as_a_test_begins_is_booked(void **state)
{
    (void)state;
    rig->test_mode = true;
    rig->accepts = false;
    put_in(coins, 1, SECONDS(1));
    assert_false(sim_cctalk_insert(coins, 1, rig->now));
    assert_int_equal(coin_books->hundredths, 25);
}

static void a_test_names_each_value_books_none_and_hands_notes_back(void **state)
{
    (void)state;
    rig->test_mode = true;
    rig_run(rig, MOMENT);
    put_in(coins, 2, WHILE);
    put_in(notes, 2, WHILE);
    assert_true(coin_books->status.test_money[0] == 1 && coin_books->status.test_value == 100);
    assert_int_equal(note_books->status.test_value, 500);
    assert_int_equal(notes->returned, 1);

    /* The device still has those events at the next start. */
    rig_crash(rig);
    rig->test_mode = false;
    rig_boot(rig);
    put_in(coins, 1, WHILE);
    assert_int_equal(coin_books->hundredths + note_books->hundredths, 25);
}

static void a_coin_that_waited_is_booked_though_the_acceptor_comes_back_in_a_test(void **state)
{
    (void)state;
    coins->is_unplugged = true;
    put_in(coins, 1, SECONDS(5));
    rig->test_mode = true;
    rig_run(rig, MOMENT);
    coins->is_unplugged = false;
    rig_run(rig, SECONDS(5));
    assert_int_equal(coin_books->hundredths, 25);
}

static void tells_of_money_that_was_kept_and_cannot_be_credited(void **state)
{
    (void)state;
    sim_cctalk_add_event(coins, 17, 1);
    rig->disk_hangs = true;
    put_in(notes, 3, MOMENT);
    notes->note = 0;
    sim_cctalk_add_event(notes, 0, 16);
    rig->disk_hangs = false;
    rig_run(rig, MOMENT);
    assert_contains(coin_books->told, "channel 17, which has no value");
    assert_contains(note_books->told, "channel 3 jammed");
    sim_cctalk_add_event(notes, 0, 21);
    rig_run(rig, MOMENT);
    assert_contains(note_books->told, "did not recognise");
    assert_int_equal(coin_books->hundredths + coin_books->tokens + note_books->hundredths, 0);
}

static void noise_never_becomes_credit(void **state)
{
    (void)state;
    put_in(notes, 1, SECONDS(2));
    rig->fault_share = 0.3F;
    /* With a buffer of coins that are all alike, a damaged counter looks like more of them. */
    for (unsigned i = 0; i < 1000; i++) {
        sim_cctalk_insert(coins, 2, rig->now);
        rig_run(rig, SECONDS(3));
    }
    rig->fault_share = 0;
    rig_run(rig, WHILE);
    assert_true(rig->faults > 5000 && coins->kept[1] > 900);
    assert_int_equal(coin_books->hundredths + coin_books->tokens, 100 * coins->kept[1]);
    assert_int_equal(note_books->hundredths, 100);
    assert_int_equal(coin_books->unaccounted + note_books->unaccounted, 0);
}

static void shuts_when_the_outputs_lapse_and_when_it_is_closed(void **state)
{
    (void)state;
    rig->main_thread_hangs = true;
    put_in(notes, 1, DEVICE_OUTPUT_LAPSE + MILLISECONDS(300));
    assert_false(coins->master || notes->master);
    assert_int_equal(notes->returned, 1);
    rig->main_thread_hangs = false;
    rig_run(rig, SECONDS(1));
    rig->disk_hangs = true;
    put_in(notes, 1, MOMENT);
    rig_stop(rig);
    assert_false(coins->master || notes->master);
    assert_int_equal(notes->returned, 2);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(books_each_channel_at_the_value_that_the_device_names),
        TEST(follows_the_counter_round_from_255_to_1),
        TEST(books_five_and_tells_of_the_rest_when_the_buffer_overruns),
        TEST(credits_a_note_only_once_it_is_stacked),
        TEST(holds_a_note_until_the_books_can_commit),
        TEST(gives_a_note_back_if_the_cabinet_stops_accepting_for_long),
        TEST(a_crash_at_any_moment_neither_loses_nor_doubles),
        TEST(a_power_cycle_of_everything_books_nothing_and_tells_nothing),
        TEST(stays_shut_after_a_restart_until_the_books_know_of_it),
        TEST(opens_again_after_a_restart_that_the_counter_does_not_show),
        TEST(books_nothing_of_what_another_device_took_elsewhere),
        TEST(new_books_get_nothing_of_what_the_old_ones_have),
        TEST(money_that_waits_for_the_disk_keeps_its_value_through_a_swap),
        TEST(a_self_test_takes_no_money_and_loses_no_event),
        TEST(a_coin_that_falls_as_a_test_begins_is_booked),
        TEST(a_test_names_each_value_books_none_and_hands_notes_back),
        TEST(a_coin_that_waited_is_booked_though_the_acceptor_comes_back_in_a_test),
        TEST(tells_of_money_that_was_kept_and_cannot_be_credited),
        TEST(noise_never_becomes_credit),
        TEST(shuts_when_the_outputs_lapse_and_when_it_is_closed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
