/* The bubble shooter on the whole cabinet: what happens to money, and loose levels. */
#include "tests/end_to_end/run.h"
#include "tests/end_to_end/watch.h"

#define GAME "--game", "bubbles"
#define JOIN(seat) "100 seat" #seat " coin\n"
#define FIRE(at, seat) #at "00 seat" #seat " press fire\n" #at "90 seat" #seat " release fire\n"

static void after_a_power_cut_the_game_goes_on_with_the_bubbles_that_were_left(void **state)
{
    (void)state;
    run_expect(137,
               (Run){"cut", .script = JOIN(1) FIRE(5, 1) FIRE(15, 1) FIRE(40, 1) "6000 power cut\n",
                     .words = WORDS(GAME)});
    /* There is no mode to choose now, so the first press is a shot. */
    json_t *report =
        run_report((Run){"cut", .script = FIRE(25, 1), .words = WORDS(GAME, "--seconds", "4")});
    assert_string_equal(report_text(report, "mode"), "play");
    assert_int_equal(report_number(report, "seats.0.credits"), 0);
    assert_int_equal(watch_figure("cut", "shots"), 118);
    json_decref(report);
}

static void one_who_waits_keeps_the_credit_while_others_are_timed_out(void **state)
{
    (void)state;
    test_save("four/project.ini", "version = 1\n");
    test_save("four/bubbles/data/rules.ini", "[tuning]\nlanes = 4\n");
    const FilePath folder = test_scratch("four");
    json_t *report =
        run_report((Run){.script = JOIN(1) JOIN(2) JOIN(3) JOIN(4) JOIN(5) FIRE(5, 1) FIRE(6, 2)
                             FIRE(7, 3) FIRE(8, 4) FIRE(9, 5),
                         .words = WORDS(GAME, "--seconds", "120", "--content", folder.text)});
    assert_string_equal(report_text(report, "mode"), "attract");
    for (int seat = 0; seat < 5; seat++) {
        assert_int_equal(report_number(report, "seats.%d.credits", seat), seat == 4);
    }
    json_decref(report);
}

enum { SAFE_SHOT_POINTS = 2 + 11 };

/* The first shot, straight up, clears it. */
static FilePath save_easy_level(void)
{
    test_save("loose/bubbles/data/levels/01-first-light.json",
              "{\"version\": 1, \"title\": \"Two\", \"world\": 1, \"colours\": [\"red\"], "
              "\"patience\": 5, \"goal\": \"clear\", \"rows\": [\"...RR...\"]}");
    return test_scratch("loose");
}

static void a_loose_level_takes_the_place_of_the_packs(void **state)
{
    (void)state;
    const FilePath folder = save_easy_level();
    json_t *report =
        run_report((Run){.script = JOIN(1) FIRE(5, 1) FIRE(15, 1) FIRE(40, 1),
                         .words = WORDS(GAME, "--seconds", "6", "--content", folder.text)});
    assert_int_equal(report_number(report, "seats.0.shots_fired"), 1);
    assert_int_equal(report_number(report, "seats.0.score"),
                     SAFE_SHOT_POINTS + (3 * 10 + 500) / 18);
    json_decref(report);
}

static void a_shot_hangs_in_the_air_through_a_fault_and_the_service_menu(void **state)
{
    (void)state;
    const FilePath folder = save_easy_level();
    const char *const scripts[] = {
        JOIN(1) FIRE(5, 1) FIRE(15, 1) FIRE(40, 1) "4150 io unplug\n70000 io plug\n",
        JOIN(1) FIRE(5, 1) FIRE(15, 1) FIRE(40, 1) "4150 cabinet press test\n"
                                                   "4300 cabinet release test\n"
                                                   "70000 cabinet press test\n"};
    for (size_t i = 0; i < 2 * COUNT_OF(scripts); i++) {
        const bool resumed = i % 2;
        json_t *report = run_report((Run){
            .script = scripts[i / 2],
            .words = WORDS(GAME, "--seconds", resumed ? "74" : "69", "--content", folder.text)});
        assert_int_equal(report_number(report, "seats.0.shots_fired"), 1);
        assert_int_equal(report_number(report, "seats.0.score") > SAFE_SHOT_POINTS, resumed);
        json_decref(report);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_a_power_cut_the_game_goes_on_with_the_bubbles_that_were_left),
        cmocka_unit_test(one_who_waits_keeps_the_credit_while_others_are_timed_out),
        cmocka_unit_test(a_loose_level_takes_the_place_of_the_packs),
        cmocka_unit_test(a_shot_hangs_in_the_air_through_a_fault_and_the_service_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
