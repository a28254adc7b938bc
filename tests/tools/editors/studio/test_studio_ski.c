/* The page Ski. */
#include "app/games/ski/state.h"
#include "tests/support/process.h"
#include "tests/tools/editors/studio/studio_fixture.h"
#include "tools/editors/studio/course_text.h"

#define OWN_COURSE "ski/courses/my-slope.course"

static int open_page(void **state)
{
    studio_test_open(state);
    studio_click(*state, "Ski");
    return 0;
}

/* The game on the page, once it has taken the files with no mistake. */
static const Ski *running(StudioTest *test)
{
    assert_int_equal(studio_problem_count(test), 0);
    studio_send(test, (UiEvent){0});
    studio_send(test, (UiEvent){0});
    assert_non_null(test->studio->game.game);
    return test->studio->game.game;
}

static void lay(StudioTest *test, const char *brush, const char *square)
{
    studio_click(test, brush);
    studio_click(test, square);
}

static void a_new_level_is_laid_out_and_the_game_plays_it(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "Add a level");
    studio_drag(test, rect_centre(studio_find(test, "left 1")),
                rect_centre(studio_find(test, "left 4")));
    lay(test, "Gate", "right 2");
    lay(test, "Ramp", "right 10");
    studio_key(test, "4");
    studio_click(test, "right 34");
    assert_string_equal(studio_file(test, OWN_COURSE),
                        "version 1\n"
                        "left  RRRR.... ........ ........ ........ ..\n"
                        "right .!...... ./...... ........ ........ .~\n");
    assert_true(studio_shows(test, "The line takes 1 of its 1 gates"));

    const Ski *game = running(test);
    const Descent *descent = &game->world.slopes[0].descent;
    assert_string_equal(descent->level->name, "my-slope");
    assert_string_equal(game->rules.levels[6].name, "aurora");
    assert_int_equal(descent->level->courses.count, 1);
    assert_memory_equal(&descent->stream.cells[7], descent->level->courses.segments[0].cells,
                        34 * sizeof(CourseCell));
    assert_string_equal(test->studio->trial.start, "my-slope:my-slope");

    studio_test_restart(test);
    studio_click(test, "Ski");
    studio_click(test, "level my-slope");
    assert_true(studio_shows(test, "The line takes 1 of its 1 gates"));
}

static void each_speed_has_its_verdict_and_a_course_that_fails_is_not_played(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "Add a level");
    studio_click(test, "left 2");
    studio_click(test, "right 5");
    assert_true(studio_shows(test, "sunset on normal: passes") &&
                studio_shows(test, "sunset on hard: fails"));
    assert_true(studio_shows(test, "It can be passed here"));
    assert_int_equal(studio_problem_count(test), 0);

    studio_click(test, "right 4");
    assert_true(studio_shows(test, "my-slope on hard: fails"));
    assert_int_equal(studio_problem_count(test), 1);
    studio_key(test, "F5");
    assert_int_equal(test->shell.cabinet.process, 0);
    assert_contains(test->ui->notice.text,
                    "cell 4: this rock cannot be passed after the one in cell 2");
    studio_key(test, "Ctrl+Z");
    assert_int_equal(studio_problem_count(test), 0);
}

static void a_ramp_opens_a_wall(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "Add a course");
    studio_click(test, "left 8");
    studio_click(test, "right 8");
    assert_true(studio_shows(test, "nursery on easy: fails"));
    lay(test, "Ramp", "left 6");
    assert_true(studio_shows(test, "aurora on hard: passes"));
    assert_int_equal(running(test)->rules.levels[0].courses.count, 4);
}

static void levels_follow_a_course_that_is_renamed_removed_or_ticked(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "Add a level");
    studio_click(test, "level firs");
    studio_click(test, "Whether the level has my-slope");
    studio_click(test, "course my-slope");
    studio_click_at(test,
                    vec2_add(rect_centre(studio_find(test, "Show its text")), (Vec2){-60, 0}));
    studio_key(test, "Ctrl+A");
    studio_type(test, "big air");
    studio_key(test, "Return");
    assert_string_equal(studio_file(test, OWN_COURSE), "");
    assert_string_equal(running(test)->rules.levels[1].courses.names[4], "courses/big-air.course");
    assert_string_equal(running(test)->rules.levels[5].courses.names[0], "courses/big-air.course");
    studio_click(test, "Remove the course");
    assert_int_equal(running(test)->rules.levels[5].courses.count, 0);
    studio_key(test, "Ctrl+Z");
    assert_int_equal(running(test)->rules.levels[5].courses.count, 1);

    studio_click(test, "level moonlight");
    studio_click(test, "Whether the level has staircase");
    studio_click(test, "Whether the level has gullies");
    assert_int_equal(running(test)->rules.levels[4].courses.count, 0);
}

static void a_course_of_the_base_becomes_the_projects_and_goes_back(void **state)
{
    StudioTest *test = *state;
    lay(test, "Gift", "right 2");
    assert_contains(studio_file(test, "ski/courses/first-gates.course"), "# Gates show the way");
    assert_int_equal(running(test)->world.opening.cells[1].kinds[1], ITEM_GIFT);
    studio_click(test, "Back to the base's");
    assert_int_equal(running(test)->world.opening.cells[1].kinds[1], ITEM_NONE);
}

static void a_dropped_course_is_copied_in_and_a_mistake_is_named(void **state)
{
    StudioTest *test = *state;
    studio_drop(test, WORDS(test_save("elsewhere/slalom.course", "left R...\nright ...R\n").text));
    assert_string_equal(studio_file(test, "ski/courses/slalom-2.course"),
                        "left R...\nright ...R\n");
    studio_save_file(test, "ski/courses/slalom-2.course", "left R.x.\nright ...R\n");
    studio_await_text(test, "cell 3: 'x' is none of");
    assert_false(studio_shows(test, "left 1"));
}

static void expect_rewritten(const char *old, const char *cells, const char *expected)
{
    Segment segment;
    Error error;
    assert_done(segment_read(&segment, "x", test_bytes(cells), &error), error);
    Buffer text = {0};
    course_text_rewrite(&text, old, &segment);
    assert_string_equal(buffer_text(&text), expected);
    Segment again;
    assert_done(segment_read(&again, "x", buffer_bytes(&text), &error), error);
    assert_memory_equal(&again, &segment, sizeof again);
    buffer_free(&text);
}

static void a_change_keeps_other_lines_comments_and_line_ends(void **state)
{
    (void)state;
    const char *old =
        "\xEF\xBB\xBFLEFT\tr. # 起点\r\nright　．ｇ\r\n\r\n# more\r\nleft ^\r\nright .";
    expect_rewritten(old, "left R.^\nright .G.", old);
    expect_rewritten(
        old, "left RG^.\nright .G.!",
        "\xEF\xBB\xBFleft  RG # 起点\r\nright　．ｇ\r\n\r\n# more\r\nleft  ^.\r\nright .!");
    expect_rewritten(old, "left R\nright .",
                     "\xEF\xBB\xBFleft  R # 起点\r\nright .\r\n\r\n# more\r\nleft \r\nright");
}

#define PAGE_TEST(test) cmocka_unit_test_setup_teardown(test, open_page, studio_test_close)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PAGE_TEST(a_new_level_is_laid_out_and_the_game_plays_it),
        PAGE_TEST(each_speed_has_its_verdict_and_a_course_that_fails_is_not_played),
        PAGE_TEST(a_ramp_opens_a_wall),
        PAGE_TEST(levels_follow_a_course_that_is_renamed_removed_or_ticked),
        PAGE_TEST(a_course_of_the_base_becomes_the_projects_and_goes_back),
        PAGE_TEST(a_dropped_course_is_copied_in_and_a_mistake_is_named),
        cmocka_unit_test(a_change_keeps_other_lines_comments_and_line_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
