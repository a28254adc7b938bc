/* The ski race on the whole cabinet: what happens to money. Nobody steers, so each try soon ends.
 */
#include "tests/end_to_end/run.h"
#include "tests/end_to_end/watch.h"

#define GAME "--game", "ski"
#define TAP(at, button) #at "00 seat1 press " #button "\n" #at "90 seat1 release " #button "\n"
#define START "100 seat1 coin\n" TAP(5, fire)

static int64_t figure(const json_t *report, const char *name)
{
    return report_number(report, "seats.0.%s", name);
}

static json_t *play(const char *data, const char *script, const char *seconds)
{
    return run_report((Run){data, .script = script, .words = WORDS(GAME, "--seconds", seconds)});
}

static void a_credit_is_three_tries_and_collecting_early_changes_nothing(void **state)
{
    (void)state;
    json_t *plain = play(NULL, START, "130");
    json_t *early = play(NULL, START TAP(300, collect) TAP(400, collect), "130");
    assert_string_equal(report_text(plain, "mode"), "attract");
    assert_int_equal(figure(plain, "credits"), 0);
    assert_int_equal(figure(plain, "shots_fired"), 3);
    assert_true(figure(plain, "tickets_paid") > 0);
    assert_int_equal(figure(plain, "tickets_paid"), figure(plain, "score") / 100);
    assert_int_equal(figure(early, "score"), figure(plain, "score"));
    assert_int_equal(figure(early, "tickets_paid"), figure(plain, "tickets_paid"));
    json_decref(plain);
    json_decref(early);
}

static void a_fault_holds_the_run_and_costs_nothing(void **state)
{
    (void)state;
    json_t *before = play(NULL, START "6500 io unplug\n", "8");
    json_t *held = play(NULL, START "6500 io unplug\n", "90");
    json_t *resumed = play(NULL, START "6500 io unplug\n90000 io plug\n", "97");
    assert_string_equal(report_text(held, "mode"), "fault");
    assert_int_equal(figure(held, "score"), figure(before, "score"));
    assert_int_equal(figure(held, "shots_fired"), 0);
    assert_string_equal(report_text(resumed, "mode"), "play");
    assert_true(figure(resumed, "score") > figure(held, "score"));
    json_decref(before);
    json_decref(held);
    json_decref(resumed);
}

static void the_service_menu_holds_the_run_and_a_countdown_follows(void **state)
{
    (void)state;
    const char *script = START
        "6500 cabinet press test\n6600 cabinet release test\n"
        "90000 cabinet press test\n90100 cabinet release test\n";
    json_t *held = play(NULL, script, "8");
    json_t *counting = play(NULL, script, "92");
    json_t *resumed = play(NULL, script, "97");
    assert_string_equal(report_text(held, "mode"), "service");
    assert_string_equal(report_text(counting, "mode"), "play");
    assert_int_equal(figure(counting, "score"), figure(held, "score"));
    assert_true(figure(resumed, "score") > figure(held, "score"));
    json_decref(held);
    json_decref(counting);
    json_decref(resumed);
}

static void each_power_cut_in_a_run_spends_its_try(void **state)
{
    (void)state;
    for (int tries = 2; tries >= 0; tries--) {
        run_expect(137, (Run){"cut",
                              .script = tries == 2 ? START "7000 power cut\n" : "7000 power cut\n",
                              .words = WORDS(GAME)});
        json_t *report = play("cut", NULL, "1");
        assert_string_equal(report_text(report, "mode"), tries > 0 ? "play" : "attract");
        assert_int_equal(watch_figure("cut", "shots"), tries);
        assert_int_equal(figure(report, "credits"), 0);
        json_decref(report);
    }
}

static void a_restart_after_the_last_fall_pays_but_gives_no_credit_back(void **state)
{
    (void)state;
    json_t *before = play("spent", START, "32");
    json_t *after = play("spent", NULL, "5");
    assert_string_equal(report_text(before, "mode"), "play");
    assert_int_equal(figure(before, "shots_fired"), 3);
    assert_int_equal(figure(after, "credits"), 0);
    assert_int_equal(figure(after, "tickets_paid"), figure(before, "score") / 100);
    json_decref(before);
    json_decref(after);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_credit_is_three_tries_and_collecting_early_changes_nothing),
        cmocka_unit_test(a_fault_holds_the_run_and_costs_nothing),
        cmocka_unit_test(the_service_menu_holds_the_run_and_a_countdown_follows),
        cmocka_unit_test(each_power_cut_in_a_run_spends_its_try),
        cmocka_unit_test(a_restart_after_the_last_fall_pays_but_gives_no_credit_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
