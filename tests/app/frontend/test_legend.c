#include "app/frontend/legend.h"
#include "tests/support/test.h"

static void it_folds_away_in_play_until_it_is_asked_for(void **state)
{
    (void)state;
    LegendTimer timer = {0};
    const KeyboardStatus keys = {0};
    GameView game = {.seat_count = 6, .ticks = 10000, .input = &(TickInput){.paused = false}};
    assert_true(legend_update(&timer, &keys, &game).open);
    game.is_played = true;
    assert_false(legend_update(&timer, &keys, &game).open);
    game.is_played = false;
    game.ticks += 3 * TICKS_PER_SECOND;
    assert_false(legend_update(&timer, &keys, &game).open);
    game.ticks += 10 * TICKS_PER_SECOND;
    assert_true(legend_update(&timer, &keys, &game).open);
    game.is_played = true;
    assert_false(legend_update(&timer, &keys, &game).open);
    legend_toggle(&timer);
    assert_true(legend_update(&timer, &keys, &game).open);
}

static void it_shows_for_a_while_where_the_keys_have_moved_to(void **state)
{
    (void)state;
    LegendTimer timer = {0};
    const KeyboardStatus keys = {.seat = 5, .moves = 1};
    GameView game = {.seat_count = 6, .is_played = true, .input = &(TickInput){.paused = false}};
    const Legend legend = legend_update(&timer, &keys, &game);
    assert_true(legend.open);
    assert_int_equal(legend.seats[0], 5);
    assert_int_equal(legend.seats[1], 0);
    game.ticks += 5 * TICKS_PER_SECOND;
    assert_false(legend_update(&timer, &keys, &game).open);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_folds_away_in_play_until_it_is_asked_for),
        cmocka_unit_test(it_shows_for_a_while_where_the_keys_have_moved_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
