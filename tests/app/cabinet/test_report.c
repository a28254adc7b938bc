/* What the report makes of the times of frames. */
#include "tests/app/cabinet/fixture.h"

#include <jansson.h>

#include "app/cabinet/report.h"
#include "app/games/games.h"

/* Such a game is nothing but the name of its occasion. */
static const char *occasion_of(const void *game)
{
    const char *name = game;
    return name[0] ? name : NULL;
}

static void add_frames(FrameTimes *times, int count, Micros time, const char *occasion)
{
    static const GameType type = {.occasion = occasion_of};
    for (int i = 0; i < count; i++) {
        frame_times_add(times, time, &(GameView){.type = &type, .game = occasion});
    }
}

static void slow_frames_are_put_down_to_their_occasions(void **state)
{
    (void)state;
    static FrameTimes times;
    add_frames(&times, 500, MILLISECONDS(4), "boss");
    add_frames(&times, 1, MILLISECONDS(50), "");
    add_frames(&times, 4, MILLISECONDS(20), "boss");
    add_frames(&times, 500, MILLISECONDS(3), "wave");
    CabinetFixture *fixture = fixture_new("occasions", false);
    fixture->options.game = games_find("bubbles", NULL);
    fixture_open(fixture);
    fixture_boot(fixture);
    json_t *report = report_new(cabinet_view(&fixture->cabinet), "none", &times, 0);
    json_t *expected = json_pack("{s:{s:i, s:f}, s:{s:i, s:f}}", "boss", "count", 2, "max_ms", 20.0,
                                 "wave", "count", 1, "max_ms", 3.0);
    assert_true(json_equal(json_object_get(report, "occasions"), expected));
    const json_t *frames = json_object_get(report, "frame_ms");
    assert_float_equal(json_real_value(json_object_get(frames, "p99")), 4, 0);
    assert_float_equal(json_real_value(json_object_get(frames, "p999")), 20, 0);
    json_decref(expected);
    json_decref(report);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slow_frames_are_put_down_to_their_occasions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
