/* Single turns, on boards laid out by hand. */
#include "app/games/bubbles/turn.h"
#include "tests/app/games/bubbles_simulation.h"

enum { RED = 1, YELLOW, GREEN, BLUE };

static BubblesEvents events;

static Round round_of(void **state, const char *terms, const char *rows)
{
    const FilePath text = file_path(
        "{\"version\": 1, \"title\": \"T\", \"world\": 1, \"patience\": 3, \"colours\": "
        "[\"red\", \"yellow\", \"green\", \"blue\"], %s, \"rows\": [%s]}",
        terms, rows);
    BubblesLevel level;
    Error error;
    assert_done(level_read(&level, "turn.json", test_bytes(text.text), &error), error);
    events.count = 0;
    return turn_begin_round(bubbles_rules(state), DIFFICULTY_HARD, &level, random_seeded(1, 0));
}

#define CLEAR "\"goal\": \"clear\""

static uint32_t told(BubblesEventKind kind)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < events.count; i++) {
        count += events.items[i].kind == kind;
    }
    return count;
}

static void hold(Round *round, uint8_t buttons, uint32_t ticks)
{
    for (uint32_t tick = 0; tick < ticks; tick++) {
        turn_tick(round, buttons, tick == 0 ? buttons : 0, &events);
    }
}

static void shoot(Round *round, Bubble bubble, int aim)
{
    events.count = 0;
    round->loaded = bubble;
    round->trajectory = trajectory_of_aim(&round->board, aim);
    hold(round, BUTTON_FIRE, 1);
    while (round->turn != TURN_AIMING && round->result == RESULT_NONE) {
        hold(round, 0, 1);
    }
}

static void the_stick_is_fine_on_a_tap_and_stops_at_ten_degrees(void **state)
{
    Round round = round_of(state, CLEAR, "\"RYGBRYGB\"");
    hold(&round, BUTTON_LEFT, 4);
    assert_int_equal(round.aim, AIM_UP + 1);
    hold(&round, BUTTON_LEFT, 75);
    assert_near(vec2_angle(aim_heading(round.aim)), -RADIANS(170), 1e-4);
    hold(&round, BUTTON_RIGHT, 130);
    assert_near(vec2_angle(aim_heading(round.aim)), -RADIANS(10), 1e-4);
    hold(&round, BUTTON_UP, 50);
    assert_int_equal(round.aim, AIM_UP);

    round.loaded = RED;
    round.next = BLUE;
    hold(&round, BUTTON_POWER, 5);
    assert_true(round.loaded == BLUE && round.next == RED);
}

static void no_button_disturbs_a_shot_until_the_next_is_loaded(void **state)
{
    Round calm = round_of(state, CLEAR, "\"YYRRRRGG\", \"..B.B..\"");
    calm.loaded = RED;
    hold(&calm, BUTTON_FIRE, 1);
    Round mashed = calm;
    unsigned turns = 0;
    for (uint8_t mash = 1; calm.turn != TURN_AIMING; mash = (uint8_t)(mash * 5 + 3)) {
        Hash hashes[2] = {0};
        turns |= 1U << calm.turn;
        hold(&calm, 0, 1);
        hold(&mashed, mash & BUTTON_ALL, 1);
        round_hash(&calm, &hashes[0]);
        round_hash(&mashed, &hashes[1]);
        assert_int_equal(hashes[0].value, hashes[1].value);
    }
    assert_int_equal(turns, 1 << TURN_FLYING | 1 << TURN_SETTLING | 1 << TURN_SPAWNING);
}

static void one_who_waits_is_warned_and_then_the_shot_fires(void **state)
{
    Round round = round_of(state, CLEAR, "\"RYGBRYGB\"");
    hold(&round, 0, round.difficulty_tuning->turn_time - 1);
    assert_true(told(BUBBLES_EVENT_HURRY) == 3 && round.shots == 0);
    hold(&round, 0, 1);
    assert_int_equal(round.turn, TURN_FLYING);
}

static void a_bumper_reflects_and_a_springy_ceiling_loses_the_shot(void **state)
{
    /* The bumper is at 45 degrees, so a shot straight up leaves it straight sideways. */
    Round round =
        round_of(state, CLEAR ", \"bumpers\": [[2.5, 8.1547, 4.5, 5.8453]]", "\"R.......\"");
    assert_near(round.trajectory.points[2].y, round.trajectory.points[1].y, 0.1);
    assert_near(round.trajectory.points[2].x, BOARD_WIDTH - BUBBLE_RADIUS, 0.01);

    round = round_of(state, CLEAR, "\"R.......\"");
    assert_int_equal(cell_row(round.trajectory.cell), 0);
    round = round_of(state, CLEAR ", \"ceiling\": \"bounce\"", "\"R.......\"");
    shoot(&round, RED, AIM_UP);
    assert_true(told(BUBBLES_EVENT_BOUNCE) == 1 && told(BUBBLES_EVENT_LOST) == 1 &&
                round.misses == 1);
}

static void drops_earn_more_each_and_combos_multiply(void **state)
{
    Round round = round_of(state, CLEAR, "\"G..RR..G\", \"..Y.B..\", \"..Y..B..\"");
    const BubblesTuning *tuning = round.tuning;
    round.combo = tuning->combo_gift - 1;
    shoot(&round, RED, AIM_UP);
    assert_true(told(BUBBLES_EVENT_POP) == 3 && told(BUBBLES_EVENT_DROP) == 4);
    assert_int_equal(round.score, 3 * tuning->pop_score * tuning->combo_gift +
                                      (1 + 2 + 3 + 4) * tuning->drop_score);
    assert_true(round.next > COLOUR_COUNT && round.loaded == GREEN && round.outgoing == 4);
    shoot(&round, GREEN, AIM_UP);
    assert_int_equal(round.combo, 0);
}

static void a_bomb_clears_its_ring_and_a_rainbow_matches_any(void **state)
{
    Round round = round_of(state, CLEAR, "\"RYGBRYGB\", \"GBR.GBR\"");
    round.board.bubbles[BOARD_COLUMNS + 3] = BUBBLE_BOMB;
    assert_int_equal(board_judge(&round.board, BOARD_COLUMNS + 3).popped.count, 5);

    round = round_of(state, CLEAR, "\"GYRRBBYG\"");
    shoot(&round, BUBBLE_RAINBOW, AIM_UP);
    assert_int_equal(told(BUBBLES_EVENT_POP), 5);
}

static void misses_bring_a_warning_and_a_row_unless_frozen(void **state)
{
    Round round = round_of(state, CLEAR ", \"ceiling\": \"bounce\"", "\"RY....GB\"");
    shoot(&round, RED, AIM_UP);
    shoot(&round, RED, AIM_UP);
    assert_true(told(BUBBLES_EVENT_WARNING) == 1 && round.pushes == 0);
    shoot(&round, BUBBLE_FREEZE, AIM_UP + 28);
    assert_int_equal(told(BUBBLES_EVENT_POP), 1);
    for (uint32_t shot = 0; shot < round.tuning->freeze_shots; shot++) {
        shoot(&round, RED, AIM_UP);
    }
    assert_int_equal(round.pushes, 0);
    shoot(&round, RED, AIM_UP);
    assert_true(round.pushes == 1 && board_row_width(&round.board, 0) == BOARD_COLUMNS - 1);
}

static void each_goal_ends_its_round(void **state)
{
    Round round = round_of(state, CLEAR, "\"*..RR..@\"");
    shoot(&round, RED, AIM_UP);
    assert_true(round.result == RESULT_WON && board_depth(&round.board) == 0);

    round = round_of(state, "\"goal\": \"shots\", \"target\": 1", "\"G..RR...\"");
    shoot(&round, RED, AIM_UP);
    assert_int_equal(round.result, RESULT_OUT_OF_SHOTS);

    round = round_of(state, "\"goal\": \"score\", \"target\": 999", "\"...RR...\"");
    shoot(&round, RED, AIM_UP);
    assert_true(round.result == RESULT_NONE && board_depth(&round.board) == 4);
    round.score = 999;
    shoot(&round, RED, AIM_UP);
    assert_int_equal(round.result, RESULT_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stick_is_fine_on_a_tap_and_stops_at_ten_degrees),
        cmocka_unit_test(no_button_disturbs_a_shot_until_the_next_is_loaded),
        cmocka_unit_test(one_who_waits_is_warned_and_then_the_shot_fires),
        cmocka_unit_test(a_bumper_reflects_and_a_springy_ceiling_loses_the_shot),
        cmocka_unit_test(drops_earn_more_each_and_combos_multiply),
        cmocka_unit_test(a_bomb_clears_its_ring_and_a_rainbow_matches_any),
        cmocka_unit_test(misses_bring_a_warning_and_a_row_unless_frozen),
        cmocka_unit_test(each_goal_ends_its_round),
    };
    return cmocka_run_group_tests(tests, bubbles_load, game_sim_unload);
}
