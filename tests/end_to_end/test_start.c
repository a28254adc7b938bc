/* --scene and --level: which game they choose, where it starts, and what they refuse. */
#include <stdio.h>

#include "app/games/games.h"
#include "tests/app/cabinet/fixture.h"
#include "tests/end_to_end/loose_files.h"
#include "tests/end_to_end/run.h"

#define PLAY "100 seat1 coin\n500 seat1 press fire\n600 seat1 release fire\n"

static Error outcome_of(const char *const *words)
{
    json_t *report = run_report((Run){.script = PLAY, .words = words});
    Error outcome;
    error_write(&outcome, "%s %s", report_text(report, "game"), report_text(report, "state_hash"));
    json_decref(report);
    return outcome;
}

#define OUTCOME(...) outcome_of(WORDS("--seconds", "2", __VA_ARGS__))

static void a_name_chooses_its_game_and_means_the_same_as_its_number(void **state)
{
    (void)state;
    const Error wreck = OUTCOME("--scene", "Wreck");
    assert_contains(wreck.text, "fishing ");
    assert_string_equal(wreck.text, OUTCOME("--scene", "2").text);
    assert_string_not_equal(wreck.text, OUTCOME("--game", "fishing").text);

    const Error kite = OUTCOME("--level", "kite");
    assert_contains(kite.text, "bubbles ");
    assert_string_equal(kite.text, OUTCOME("--level", "28-kite").text);
    assert_string_not_equal(kite.text, OUTCOME("--level", "9").text);

    const Error glacier = OUTCOME("--level", "glacier");
    assert_contains(glacier.text, "ski ");
    assert_string_equal(glacier.text, OUTCOME("--game", "ski", "--level", "4").text);
    assert_string_not_equal(glacier.text, OUTCOME("--game", "ski", "--level", "3").text);
}

static const char *refusal(int status, const char *const *words)
{
    return run_expect(status, (Run){.words = words})->err;
}

static void an_unknown_name_is_told_the_names(void **state)
{
    (void)state;
    assert_contains(refusal(1, WORDS("--scene", "lake")),
                    "there is no scene 'lake'; expected reef, wreck, kelp, abyss, temple, or a "
                    "number from 1 to 5");
    const char *levels = refusal(1, WORDS("--level", "101"));
    assert_contains(levels, "bubbles: there is no level '101'; expected first-light, ");
    assert_contains(levels,
                    "and so on, or a number from 1 to 100; ski: there is no level '101'; "
                    "expected nursery, ");
    assert_contains(refusal(2, WORDS("--game", "ski", "--scene", "reef")), "ski has no scenes");
    assert_contains(refusal(2, WORDS("--level", "1", "--scene", "1")), "cannot go with");
    assert_contains(refusal(2, WORDS("--level", "")), "a name has from 1 to 63 bytes");
}

static void a_table_with_hardware_refuses_them(void **state)
{
    (void)state;
    const FilePath port = test_scratch("no-such-port");
    assert_contains(refusal(2, WORDS("--level", "1", "--io", port.text)), "what the game pays");
    const FilePath config = test_save(
        "table.ini", file_path("[device front]\nkind = jvs\nport = %s\n", port.text).text);
    assert_contains(refusal(2, WORDS("--scene", "1", "--config", config.text)), "no other device");
}

static void a_recording_replays_from_its_start(void **state)
{
    (void)state;
    const FilePath file = test_scratch("start.replay");
    const char *const starts[][2] = {
        {"--scene", "abyss"}, {"--level", "panda"}, {"--level", "aurora"}};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        const Error played = OUTCOME(starts[i][0], starts[i][1], "--record", file.text);
        json_t *replayed = run_report((Run){.words = WORDS("--replay", file.text)});
        assert_contains(played.text, report_text(replayed, "state_hash"));
        json_decref(replayed);
    }
}

static CabinetFixture *boot_at(const char *game, const char *start)
{
    static FilePath folder;
    folder = test_scratch(game);
    CabinetFixture *fixture = fixture_new(file_path("%s-data", game).text, false);
    fixture->options.game = games_find(game, NULL);
    fixture->options.start = start;
    fixture->options.content = folder.text;
    fixture_open(fixture);
    fixture_boot(fixture);
    return fixture;
}

/* The folder is looked at once a second, and a file is taken once it has stopped changing. */
static void await_reload(CabinetFixture *fixture)
{
    const uint32_t games_before = fixture->cabinet.table.games_started;
    fixture_run(fixture, 3 * TICKS_PER_SECOND);
    assert_int_equal(fixture->cabinet.table.games_started, games_before + 1);
}

static void a_reload_goes_back_to_the_scene(void **state)
{
    (void)state;
    test_save("fishing/lane.path", LANE("500"));
    CabinetFixture *fixture = boot_at("fishing", "abyss");
    const GameView *view = &cabinet_view(&fixture->cabinet)->game;
    assert_string_equal(view->type->wanted_group(view->game, 1), "fishing.abyss");
    test_save("fishing/lane.path", LANE("600"));
    await_reload(fixture);
    assert_string_equal(view->type->wanted_group(view->game, 1), "fishing.abyss");
    fixture_free(fixture);
}

static void a_loose_level_is_found_and_the_table_outlives_it(void **state)
{
    (void)state;
    const FilePath level =
        test_save("bubbles/bubbles/data/levels/31-mine.json",
                  "{\"version\": 1, \"title\": \"Mine\", \"world\": 1, \"colours\": [\"red\"], "
                  "\"patience\": 9, \"goal\": \"clear\", \"rows\": [\"R R R R R R R R\"]}");
    assert_contains(OUTCOME("--level", "mine", "--content", test_scratch("bubbles").text).text,
                    "bubbles ");
    CabinetFixture *fixture = boot_at("bubbles", "mine");
    assert_int_equal(remove(level.text), 0);
    await_reload(fixture);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_chooses_its_game_and_means_the_same_as_its_number),
        cmocka_unit_test(an_unknown_name_is_told_the_names),
        cmocka_unit_test(a_table_with_hardware_refuses_them),
        cmocka_unit_test(a_recording_replays_from_its_start),
        cmocka_unit_test(a_reload_goes_back_to_the_scene),
        cmocka_unit_test(a_loose_level_is_found_and_the_table_outlives_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
