/* Each benchmark's mark, with known figures on both sides of it. docs/performance.md has the marks.
 */
#include "tests/support/test.h"
#include "tools/bench/results.h"

static void expect(Verdict verdict, bool passed, const char *words)
{
    assert_contains(verdict.text, words);
    assert_int_equal(verdict.passed, passed);
}

static void each_mark_passes_up_to_its_limit_and_no_further(void **state)
{
    (void)state;
    expect(verdict_on_boot(1.99), true, "Passed: the boot takes 1.99 times");
    expect(verdict_on_boot(2), false, "Failed");
    expect(verdict_on_games(7.5, 7.5), true, "No game costs more");
    expect(verdict_on_games(7.6, 7.5), false, "A game costs more");
    expect(verdict_on_full_table("ski", 16.6), true, "ski costs most");
    expect(verdict_on_full_table("ski", 16.7), false, "Failed");
    expect(verdict_on_panel(7.99), true, "Passed: the 99th percentile is 7.99 ms");
    expect(verdict_on_panel(8), false, "Failed");
    expect(verdict_on_link(0.9), true, "Passed: the load uses 90.0%");
    expect(verdict_on_link(0.89), false, "Failed");
    expect(verdict_on_rebuild(1999), true, "Passed: the slowest rebuild takes 1999 ms");
    expect(verdict_on_rebuild(2000), false, "Failed");
    expect(verdict_on_reload(799), true, "Passed: the slowest change takes 799 ms");
    expect(verdict_on_reload(800), false, "Failed");
    expect(verdict_on_scale(12), true, "Passed");
    expect(verdict_on_scale(12.1), false, "Failed: it takes 12.1 times");
    expect(verdict_on_comparison("ski", 1.05), true, "Passed");
    expect(verdict_on_comparison("ski", 1.06), false,
           "Failed: the highest ratio is 1.060, for ski");
}

static void a_change_of_scene_has_the_larger_of_two_limits(void **state)
{
    (void)state;
    expect(verdict_on_scenes(10, 16.6, 5), true, "within the larger");
    expect(verdict_on_scenes(10, 16.7, 5), false, "over both");
    expect(verdict_on_scenes(10, 40, 20), true, "within the larger");
    expect(verdict_on_scenes(10, 40.1, 20), false, "over both");
}

static void the_busiest_show_must_fit_a_frame(void **state)
{
    (void)state;
    expect(verdict_on_shows("defeat", 16.6), true, "'defeat', whose 99th percentile is 16.60 ms");
    expect(verdict_on_shows("defeat", 16.7), false, "may be 16.7");
}

static void the_cabinet_must_be_quick_small_and_idle(void **state)
{
    (void)state;
    expect(verdict_on_cabinet((CabinetFigures){40, 20.6, 3, 255, 255, 39}), true,
           "20.6 ms, within 20.7");
    expect(verdict_on_cabinet((CabinetFigures){.p99_press = 20.8}), false, "20.8 ms, over");
    expect(verdict_on_cabinet((CabinetFigures){.peak_mb = 257}), false, "games, over 256");
    expect(verdict_on_cabinet((CabinetFigures){.choice_peak_mb = 257}), false, "games, over 256");
    expect(verdict_on_cabinet((CabinetFigures){.attract_cpu_percent = 41}), false,
           "41% of one core, over 40%");
}

static void a_full_table_must_be_steady_through_real_play(void **state)
{
    (void)state;
    expect(verdict_on_steady((SteadyFigures){1000, 5, 10, 16.6, 90, 10, 1, 1}), true,
           "16.60 ms, within 16.7");
    expect(verdict_on_steady((SteadyFigures){1000, 5, 10, 16.7, 90, 10, 1, 1}), false,
           "16.70 ms, over");
    expect(verdict_on_steady((SteadyFigures){1000, 5, 10.1, 11, 11, 10, 1, 1}), false,
           "2.02 times the median");
    expect(verdict_on_steady((SteadyFigures){1000, 5, 6, 7, 8, 9, 1, 1}), false, "too little");
    expect(verdict_on_steady((SteadyFigures){1000, 5, 6, 7, 8, 10, 0, 1}), false, "too little");
    expect(verdict_on_steady((SteadyFigures){1000, 5, 6, 7, 8, 10, 1, 0}), false, "too little");
}

static double figure_of(const json_t *timed, size_t row, const char *key)
{
    return json_number_value(
        json_object_get(json_array_get(json_object_get(timed, "rows"), row), key));
}

static void rows_have_the_percentiles_and_the_ratio_to_the_first(void **state)
{
    (void)state;
    Samples quick = {0};
    Samples slow = {0};
    /* From 0 to 100 ms, out of order. */
    for (int i = 0; i <= 100; i++) {
        samples_add(&quick, MILLISECONDS(i * 37 % 101));
    }
    samples_add(&slow, MILLISECONDS(125));
    json_t *cases = json_array();
    json_t *timed = results_add_case(cases, "case", "about");
    results_add_row(timed, "quick", &quick);
    results_add_row(timed, "slow", &slow);
    assert_near(figure_of(timed, 0, "median_ms"), 50, 0);
    assert_near(figure_of(timed, 0, "p90_ms"), 90, 0);
    assert_near(figure_of(timed, 0, "samples"), 101, 0);
    assert_near(figure_of(timed, 1, "ratio"), 2.5, 0);
    assert_near(samples_milliseconds_at(&quick, 100), 100, 0);

    assert_true(results_all_passed(cases));
    results_add_verdict(timed, verdict_on_boot(3));
    assert_false(results_all_passed(cases));
    json_decref(cases);
    samples_free(&quick);
    samples_free(&slow);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mark_passes_up_to_its_limit_and_no_further),
        cmocka_unit_test(a_change_of_scene_has_the_larger_of_two_limits),
        cmocka_unit_test(the_busiest_show_must_fit_a_frame),
        cmocka_unit_test(the_cabinet_must_be_quick_small_and_idle),
        cmocka_unit_test(a_full_table_must_be_steady_through_real_play),
        cmocka_unit_test(rows_have_the_percentiles_and_the_ratio_to_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
