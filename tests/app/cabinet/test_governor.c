/* When quality steps down and up, from frame times that are made up. */
#include "tests/app/cabinet/fixture.h"

#include "app/games/games.h"

static const Micros FRAME = SECONDS(1) / TICKS_PER_SECOND;
static const FrameSample EASY = {.work = MILLISECONDS(5), .at_rest = true};
static const FrameSample SLOW = {.work = MILLISECONDS(20)};

/* Returns how often the quality changed. */
static unsigned feed(Governor *governor, FrameSample frame, Micros span)
{
    unsigned changes = 0;
    for (; span > 0; span -= frame.work > FRAME ? frame.work : FRAME) {
        changes += governor_take(governor, frame);
    }
    return changes;
}

static void a_pc_that_just_keeps_up_stays_at_full_quality(void **state)
{
    (void)state;
    Governor governor = {0};
    assert_int_equal(feed(&governor, (FrameSample){.work = MILLISECONDS(16)}, SECONDS(3600)), 0);
}

static void a_slow_pc_steps_down_after_six_seconds(void **state)
{
    (void)state;
    static const Micros times[] = {17000, 40000, 250000};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        Governor governor = {0};
        assert_int_equal(feed(&governor, (FrameSample){.work = times[i]}, SECONDS(5)), 0);
        assert_int_equal(feed(&governor, (FrameSample){.work = times[i]}, SECONDS(2)), 1);
        assert_true(governor.low);
    }
}

static void so_does_one_that_misses_every_other_frame(void **state)
{
    (void)state;
    Governor governor = {0};
    for (int frame = 0; frame < 7 * TICKS_PER_SECOND; frame++) {
        governor_take(&governor, frame % 2 ? SLOW : EASY);
    }
    assert_true(governor.low);
}

static void hiccups_and_loading_do_not_count(void **state)
{
    (void)state;
    Governor governor = {0};
    unsigned changes = 0;
    for (int round = 0; round < 100; round++) {
        changes += governor_take(&governor, (FrameSample){.work = SECONDS(30)});
        changes += feed(&governor, SLOW, SECONDS(3));
        changes += feed(&governor, (FrameSample){.work = SLOW.work, .loading = true}, SECONDS(60));
        changes += feed(&governor, EASY, SECONDS(10));
    }
    for (int frame = 0; frame < 100 * TICKS_PER_SECOND; frame++) {
        changes += governor_take(&governor, frame % 10 ? EASY : SLOW);
    }
    assert_int_equal(changes, 0);
}

static void it_steps_up_only_with_room_to_spare_and_nobody_playing(void **state)
{
    (void)state;
    Governor governor = {0};
    assert_int_equal(feed(&governor, SLOW, SECONDS(10)), 1);
    assert_int_equal(
        feed(&governor, (FrameSample){MILLISECONDS(12), .at_rest = true}, SECONDS(7200)), 0);
    assert_int_equal(feed(&governor, EASY, SECONDS(590)), 0);
    assert_int_equal(feed(&governor, (FrameSample){.work = EASY.work}, SECONDS(600)), 0);
    assert_int_equal(feed(&governor, EASY, SECONDS(2)), 1);
    assert_false(governor.low);
}

static void a_pc_that_is_slow_only_at_full_quality_is_tried_ever_more_seldom(void **state)
{
    (void)state;
    Governor governor = {0};
    unsigned tries[2] = {0};
    for (int second = 0; second < 2 * DAY_SECONDS; second++) {
        const bool low = governor.low;
        tries[second / DAY_SECONDS] += feed(&governor, low ? EASY : SLOW, SECONDS(1)) && low;
    }
    assert_int_equal(tries[0], 7);
    assert_int_equal(tries[1], 1);
}

/* Plays ten seconds, whose frames each took `work`. */
static CabinetFixture *play(CabinetFixture *fixture, Micros work)
{
    fixture->options.game = games_find(fixture->options.load ? "fishing" : "bubbles", NULL);
    fixture_open(fixture);
    fixture_boot(fixture);
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        fixture_run(fixture, 1);
        cabinet_note_frame(&fixture->cabinet, work);
    }
    return fixture;
}

static void the_game_is_told_and_plays_the_same(void **state)
{
    (void)state;
    CabinetFixture *fixtures[] = {fixture_new("slow", false), fixture_new("steady", false)};
    fixtures[0]->options.bots = fixtures[1]->options.bots = 4;
    fixtures[1]->options.steady_quality = true;
    const GameView *slow = &play(fixtures[0], SLOW.work)->cabinet.view.game;
    const GameView *steady = &play(fixtures[1], SLOW.work)->cabinet.view.game;
    assert_true(slow->input->low_quality && slow->is_played);
    assert_false(steady->input->low_quality);
    assert_int_equal(slow->hash, steady->hash);
    fixture_free(fixtures[0]);
    fixture_free(fixtures[1]);
}

static void a_burn_in_never_steps_down(void **state)
{
    (void)state;
    CabinetFixture *fixture = fixture_new("burn-in", false);
    fixture->options.load = 1;
    assert_false(play(fixture, SLOW.work)->cabinet.table.run.last.input.low_quality);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pc_that_just_keeps_up_stays_at_full_quality),
        cmocka_unit_test(a_slow_pc_steps_down_after_six_seconds),
        cmocka_unit_test(so_does_one_that_misses_every_other_frame),
        cmocka_unit_test(hiccups_and_loading_do_not_count),
        cmocka_unit_test(it_steps_up_only_with_room_to_spare_and_nobody_playing),
        cmocka_unit_test(a_pc_that_is_slow_only_at_full_quality_is_tried_ever_more_seldom),
        cmocka_unit_test(the_game_is_told_and_plays_the_same),
        cmocka_unit_test(a_burn_in_never_steps_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
