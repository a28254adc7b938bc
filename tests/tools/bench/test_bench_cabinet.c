/* The benchmarks that run the program reefcade itself, on serial ports. */
#include <jansson.h>

#include "tests/tools/bench/bench.h"

static void the_whole_cabinet_is_measured_on_ports(void **state)
{
    (void)state;
    const Outcome *outcome = process_expect(0, WORDS(BENCH, "cabinet", "--json", "--quick"));
    json_t *report = json_loads(outcome->out, 0, NULL);
    double worst = 0;
    double peak = 0;
    double cpu = 0;
    int passed = 0;
    assert_int_equal(json_unpack(report, "{s:[{s:F, s:F, s:F, s:b}]}", "cabinet", "worst_ms",
                                 &worst, "peak_mb", &peak, "attract_cpu_percent", &cpu, "passed",
                                 &passed),
                     0);
    /* The pictures of the fish alone are more. */
    assert_true(peak > 50 && worst > 0);
#ifndef __SANITIZE_ADDRESS__
    /* Memory does not depend on how busy the machine is, so its target is held here. */
    assert_true(peak <= 256);
#endif
    json_decref(report);
}

static void a_press_on_each_jvs_chain_takes_at_least_its_reply(void **state)
{
    (void)state;
    const Outcome *outcome = process_expect(0, WORDS(BENCH, "panels", "--json", "--quick"));
    json_t *report = json_loads(outcome->out, 0, NULL);
    double times[4] = {0};
    assert_int_equal(json_unpack(report, "{s:[{s:F}, {s:F}, {s:F}, {s:F}]}", "panels", "p99_ms",
                                 &times[0], "p99_ms", &times[1], "p99_ms", &times[2], "p99_ms",
                                 &times[3]),
                     0);
    /* The encoders come first. A chain's reply is eleven bytes at 115,200 baud. */
    assert_true(times[0] > 0 && times[3] > 0.95 && times[1] > 0.95 && times[2] > 0.95);
    json_decref(report);
}

static void a_full_table_has_its_slow_frames_counted(void **state)
{
    (void)state;
    const Outcome *outcome = process_expect(0, WORDS(BENCH, "steady", "--json", "--quick"));
    json_t *report = json_loads(outcome->out, 0, NULL);
    double median = 0;
    double slow = 0;
    assert_int_equal(
        json_unpack(report, "{s:[{s:F, s:F}]}", "steady", "frame_ms", &median, "p999_ms", &slow),
        0);
    assert_true(median > 0 && slow >= median);
    json_decref(report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_cabinet_is_measured_on_ports),
        cmocka_unit_test(a_press_on_each_jvs_chain_takes_at_least_its_reply),
        cmocka_unit_test(a_full_table_has_its_slow_frames_counted),
    };
    return cmocka_run_group_tests(tests, hide_the_desktop, NULL);
}
