#include "tests/end_to_end/watch.h"

#include "common/base/clock.h"
#include "tests/end_to_end/run.h"

int64_t watch_figure(const char *data, const char *path)
{
    const FilePath folder = test_scratch(data);
    const Outcome *outcome = process_expect(
        0, WORDS(PROGRAM("reefcade-books"), "summary", "--data-dir", folder.text, "--json"));
    json_t *summary = json_loads(outcome->out, 0, NULL);
    const int64_t figure = report_number(summary, "%s", path);
    json_decref(summary);
    return figure;
}

void watch_until(const char *data, const char *path, int64_t least, void (*prod)(void))
{
    for (const Micros deadline = clock_now() + SECONDS(60); watch_figure(data, path) < least;) {
        if (clock_now() > deadline) {
            fail_test("%s has not reached %d", path, (int)least);
        }
        if (prod) {
            prod();
        }
        clock_sleep_until(clock_now() + MILLISECONDS(200));
    }
}
