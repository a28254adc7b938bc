/* The page Bubbles. */
#include "app/games/bubbles/proof.h"
#include "app/games/bubbles/schema.h"
#include "app/games/shared/data.h"
#include "tests/support/process.h"
#include "tests/tools/editors/studio/studio_fixture.h"
#include "tools/editors/studio/frozen_bubble.h"

#define LEVELS "bubbles/data/levels/"

enum { RED = 1, YELLOW, GREEN, BLUE, PURPLE, WHITE_BUBBLE };

/* As the game has them, with no mistake. They last until the next call. */
static const BubblesRules *rules_of(StudioTest *test)
{
    static BubblesRules rules;
    if (studio_problem_count(test) > 0) {
        fail_test("%s", content_revision(test->studio->pack.content)->problems[0].text);
    }
    Error error;
    rules = (BubblesRules){0};
    assert_done(data_load(&BUBBLES_SCHEMA, studio_group(test->studio, "bubbles"), &rules, &error),
                error);
    return &rules;
}

/* The canvas has 12 units of wall on each side of the board. */
static Vec2 place_of(const StudioTest *test, float across, float down)
{
    const Rect rect = studio_find(test, "The board");
    const Vec2 at = vec2_add(level_to_board((Vec2){across, down}), (Vec2){12, 12});
    return vec2_add((Vec2){rect.x, rect.y}, vec2_scale(at, rect.width / (BOARD_WIDTH + 24)));
}

static void a_level_is_painted_judged_and_undone_stroke_by_stroke(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "Bubbles");
    studio_click(test, "Add a level");
    studio_fill(test, "Title", "Two \"Rows\"");
    studio_key(test, "5");
    studio_drag(test, place_of(test, 0.5F, 1), place_of(test, 6.5F, 1));
    studio_click(test, "Bumper  (B)");
    studio_drag(test, place_of(test, 1, 6), place_of(test, 3, 7));
    studio_await_text(test, "A fair player won");
    assert_true(studio_shows(test, "It can be won"));
    const BubblesLevel *level = &rules_of(test)->levels[100];
    assert_string_equal(level->title, "Two \"Rows\"");
    assert_true(level->board.bumper_count == 1 && level->proof.count > 0);
    assert_contains(studio_file(test, LEVELS "101-new.json"), "\" P P P P P P P \"");
    assert_string_equal(test->studio->trial.start, "101-new");

    studio_key(test, "1");
    studio_click_at(test, place_of(test, 7, 4));
    assert_true(studio_shows(test, "hang from nothing"));
    assert_int_equal(studio_problem_count(test), 1);
    studio_key(test, "Ctrl+Z");
    studio_key(test, "Ctrl+Z");
    studio_key(test, "Ctrl+Z");
    level = &rules_of(test)->levels[100];
    assert_true(board_count(&level->board) == BOARD_COLUMNS && level->board.bumper_count == 0);
}

static void a_level_that_cannot_be_won_is_a_mistake_with_its_line(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "Shots");
    studio_fill(test, "Target", "2");
    studio_await_text(test, "It cannot be won");
    studio_await_text(test, LEVELS "101-new.json, line 8");
    studio_fill(test, "Target", "20");
    assert_int_equal(rules_of(test)->levels[100].target, 20);
}

static void a_level_of_the_base_loses_its_target_moves_and_comes_back(void **state)
{
    StudioTest *test = *state;
    studio_fill(test, "Title", "Mine");
    studio_test_restart(test);
    studio_click(test, "Bubbles");
    studio_key(test, "Down");
    const BubblesLevel second = rules_of(test)->levels[1];
    assert_int_equal(second.goal, GOAL_SHOTS);
    studio_click(test, "Clear");
    assert_int_equal(rules_of(test)->levels[1].goal, GOAL_CLEAR);
    studio_click(test, "Back to the base's");
    assert_int_equal(rules_of(test)->levels[1].target, second.target);

    studio_click(test, second.name);
    studio_key(test, "Ctrl+A");
    studio_type(test, "200-last");
    studio_key(test, "Return");
    const BubblesRules *rules = rules_of(test);
    assert_int_equal(rules->level_count, 101);
    assert_string_equal(rules->levels[99].title, "Mine");
    assert_string_equal(rules->levels[100].title, second.title);
    studio_click(test, "Remove it");
    assert_int_equal(rules_of(test)->level_count, 100);
    studio_key(test, "Ctrl+Z");
    studio_key(test, "Ctrl+Z");
    assert_string_equal(rules_of(test)->levels[1].name, second.name);
}

#define SIX "6   4   3   2   5   1   -   -\n"
#define EIGHT "0   6   4   3   2   5   1   7\n  0   6   4   3   2   5   1\n"

static void a_file_of_frozen_bubble_comes_in_whole_or_not_at_all(void **state)
{
    StudioTest *test = *state;
    const size_t before = rules_of(test)->level_count;
    const FilePath good = test_save("theirs/my set", SIX "\n- - - - - - - -\n\n" EIGHT);
    const FilePath bad = test_save("theirs/broken", SIX "\n" SIX SIX);
    studio_drop(test, WORDS(good.text, bad.text));
    assert_true(studio_shows(test, "broken:4: row 2"));
    studio_key(test, "Return");
    assert_int_equal(rules_of(test)->level_count, before);

    studio_drop(test, WORDS(good.text));
    assert_true(studio_shows(test,
                             "Levels added: 2. With colours merged, since we have six: 1. "
                             "Empty, and left out: 1."));
    const BubblesLevel *levels = rules_of(test)->levels + before;
    assert_string_equal(levels[1].name, "103-my-set-2");
    assert_memory_equal(levels[0].board.bubbles,
                        ((Bubble[]){RED, YELLOW, GREEN, BLUE, PURPLE, WHITE_BUBBLE, 0}), 7);
    /* The black pair has not joined the red one beside it. */
    const Board *board = &levels[1].board;
    assert_int_equal(board_count(board), 15);
    assert_int_equal(board_group(board, 0, board->bubbles[0]).count, 2);
}

static void their_files_are_read_however_they_were_saved_or_else_the_line_is_named(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"\xEF\xBB\xBF\r\n0\t6 4 3 2 5 1 7 \r\n0643251\r\n\r\n\r\n", NULL},
        {"", "x: it holds no level"},
        {SIX "1 2 3 8 - - -", "x:2: '8' is no cell"},
        {"1 2 3", "x:1: row 1 of the level has 3 cells, and needs 8"},
        {EIGHT EIGHT EIGHT EIGHT EIGHT EIGHT, "x:11: a level has 10 rows"},
    };
    FrozenBoards boards = {0};
    Error error;
    assert_done(frozen_bubble_read(&boards, "x", test_bytes(EIGHT), &error), error);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(frozen_bubble_read(&boards, "x", test_bytes(CASES[i][0]), &error),
                         !CASES[i][1]);
        if (CASES[i][1]) {
            assert_contains(error.text, CASES[i][1]);
        }
    }
    assert_int_equal(boards.count, 2);
    assert_memory_equal(boards.items[0].bubbles, boards.items[1].bubbles, CELL_COUNT);
    free(boards.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_is_painted_judged_and_undone_stroke_by_stroke),
        cmocka_unit_test(a_level_that_cannot_be_won_is_a_mistake_with_its_line),
        cmocka_unit_test(a_level_of_the_base_loses_its_target_moves_and_comes_back),
        cmocka_unit_test(a_file_of_frozen_bubble_comes_in_whole_or_not_at_all),
        cmocka_unit_test(their_files_are_read_however_they_were_saved_or_else_the_line_is_named),
    };
    return cmocka_run_group_tests(tests, studio_test_open, studio_test_close);
}
