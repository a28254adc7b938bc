/* The trial game in the real programs, which know of it by one line of CMake and nothing else. */
#include <jansson.h>

#include "assets_packer/format/pack_file.h"
#include "tests/support/process.h"

#define WITH_TRIAL(name) (BUILD_DIR "/libexec/trial-" name)

#define RULES(head, width, more)                                                                   \
    head "[tuning]\nstops_per_credit = 3\ntarget_width = " #width "\nhit_points = 50\n" more       \
         "[art]\npanel = art/panel\n"

/* A coin, the press that buys a game, and two stops. */
static const char SCRIPT[] =
    "100 seat1 coin\n500 seat1 press fire\n600 seat1 release fire\n"
    "1500 seat1 press fire\n1600 seat1 release fire\n"
    "2000 seat1 press fire\n2100 seat1 release fire\n";

/* Packs the game's files as the build has gathered them, with other rules if any are given. */
static const Outcome *pack(int status, const char *name, const char *rules)
{
    const FilePath source = test_scratch(file_path("%s-source", name).text);
    process_expect(0, WORDS("cp", "-RT", TRIAL_SOURCE, source.text));
    if (rules) {
        test_save(file_path("%s-source/trial/data/rules.ini", name).text, rules);
    }
    return process_expect(status, WORDS(WITH_TRIAL("reefcade-pack"), "build", source.text, "--keys",
                                        test_scratch("keys").text, "-o", test_scratch(name).text));
}

static void set(const char *data, const char *setting)
{
    process_expect(0, WORDS(WITH_TRIAL("reefcade-books"), "set", setting, "--data-dir",
                            test_scratch(data).text, "--pack", test_scratch("shipped").text,
                            "--keys", test_scratch("keys").text));
}

/* Runs the cabinet. `more` is from OPTIONS(). */
static const Outcome *run(int status, const char *data, const char *pack_name,
                          const char *const *more)
{
    return process_expect(
        status, WORDS(WITH_TRIAL("reefcade"), "--headless", "--data-dir", test_scratch(data).text,
                      "--pack", test_scratch(pack_name).text, "--keys", test_scratch("keys").text,
                      "--report", test_scratch("report.json").text, more[0], more[1], more[2],
                      more[3], more[4], more[5], more[6], more[7], more[8], more[9]));
}

#define OPTIONS(...) ((const char *const[10]){__VA_ARGS__})

/* Plays the script. `option` and its value may be NULL. */
static void play(const char *data, const char *pack_name, const char *option, const char *value)
{
    const FilePath script = test_save("script", SCRIPT);
    run(0, data, pack_name,
        OPTIONS("--game", "trial", "--seed", "1", "--seconds", "3", "--script", script.text, option,
                value));
}

typedef struct TrialReport {
    json_int_t coins;
    json_int_t shots_fired;
    json_int_t score;
    FilePath hash;
} TrialReport;

/* The first seat's figures in the last run. */
static TrialReport last_report(void)
{
    json_t *root = json_load_file(test_scratch("report.json").text, 0, NULL);
    TrialReport report = {0};
    const char *game = "";
    const char *hash = "";
    assert_int_equal(json_unpack(root, "{s:s, s:s, s:[{s:I, s:I, s:I}]}", "game", &game,
                                 "state_hash", &hash, "seats", "coins", &report.coins,
                                 "shots_fired", &report.shots_fired, "score", &report.score),
                     0);
    assert_string_equal(game, "trial");
    report.hash = file_path("%s", hash);
    json_decref(root);
    return report;
}

static void it_boots_takes_a_coin_and_scores(void **state)
{
    (void)state;
    play("plain", "all-hits", NULL, NULL);
    const TrialReport report = last_report();
    assert_int_equal(report.coins, 1);
    assert_int_equal(report.shots_fired, 2);
    assert_int_equal(report.score, 2 * 50);
}

static void it_has_settings_of_its_own(void **state)
{
    (void)state;
    set("bonus", "game=trial");
    set("bonus", "trial_difficulty=easy");
    set("bonus", "trial_bonus=3");
    set("bonus", "trial_points_per_ticket=40");
    const FilePath data = test_scratch("bonus");
    assert_contains(process_expect(1, WORDS(WITH_TRIAL("reefcade-books"), "set", "trial_bonus=10",
                                            "--data-dir", data.text))
                        ->err,
                    "trial_bonus");
    assert_contains(
        process_expect(0, WORDS(WITH_TRIAL("reefcade-books"), "settings", "--data-dir", data.text))
            ->out,
        "What the points of a stop are multiplied by");
    play("bonus", "all-hits", NULL, NULL);
    assert_int_equal(last_report().score, 3 * 2 * 50);
}

static void it_shows_its_words_in_both_languages(void **state)
{
    (void)state;
    static const char *const languages[][2] = {{"language=en", "STOP THE LIGHT"},
                                               {"language=zh", "急停灯光"}};
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        const char *data = languages[i][0];
        set(data, languages[i][0]);
        play(data, "shipped", "--screenshot", test_scratch(file_path("%zu.png", i).text).text);
        const FilePath page = test_scratch("accounts.html");
        process_expect(0, WORDS(WITH_TRIAL("reefcade-books"), "report", "--data-dir",
                                test_scratch(data).text, "-o", page.text));
        Buffer html = test_read(page.text);
        assert_contains(buffer_text(&html), languages[i][1]);
        buffer_free(&html);
    }
    process_expect(1, WORDS("cmp", "-s", test_scratch("0.png").text, test_scratch("1.png").text));
}

static void the_packer_checks_its_data(void **state)
{
    (void)state;
    assert_contains(pack(1, "bad", RULES("", 721, ""))->err,
                    "trial/data/rules.ini:3: target_width: '721'");
    assert_contains(pack(1, "bad", RULES("rules_version = 3\n", 90, ""))->err,
                    "trial/data/rules.ini:1: rules_version: these are rules of version 3");
}

/* The replay runs on a new cabinet, so the setting can only have come from the recording. */
static void it_records_and_replays_with_its_setting(void **state)
{
    (void)state;
    const FilePath recording = test_scratch("bonus.replay");
    set("recorded", "trial_bonus=7");
    play("recorded", "shipped", "--record", recording.text);
    const TrialReport recorded = last_report();
    assert_true(recorded.score > 0 && recorded.score % 7 == 0);
    run(0, "replayed", "shipped", OPTIONS("--replay", recording.text));
    assert_string_equal(last_report().hash.text, recorded.hash.text);
}

static void a_pack_of_its_first_rules_plays_as_it_did(void **state)
{
    (void)state;
    const FilePath recording = test_scratch("first.replay");
    pack(0, "first", RULES("", 0, ""));
    pack(0, "second", RULES("rules_version = 2\n", 0, "miss_points = 5\n"));
    play("first-rules", "first", "--record", recording.text);
    assert_int_equal(last_report().shots_fired, 2);
    assert_int_equal(last_report().score, 0);
    play("second-rules", "second", NULL, NULL);
    assert_int_equal(last_report().score, 2 * 5);
    run(0, "replayed", "first", OPTIONS("--replay", recording.text));
    assert_contains(run(1, "replayed", "second", OPTIONS("--replay", recording.text))->err,
                    "version");
}

static void its_bot_plays_in_the_simulation(void **state)
{
    (void)state;
    set("simulated", "game=trial");
    const Outcome *outcome =
        process_expect(0, WORDS(WITH_TRIAL("reefcade-books"), "simulate", "--minutes", "2",
                                "--json", "--data-dir", test_scratch("simulated").text, "--pack",
                                test_scratch("shipped").text, "--keys", test_scratch("keys").text));
    json_t *root = json_loads(outcome->out, 0, NULL);
    const json_t *results = json_object_get(root, "results");
    assert_true(json_array_size(results) > 0);
    for (size_t i = 0; i < json_array_size(results); i++) {
        const char *game = "";
        json_int_t tickets = 0;
        assert_int_equal(json_unpack(json_array_get(results, i), "{s:s, s:I}", "game", &game,
                                     "tickets", &tickets),
                         0);
        assert_string_equal(game, "trial");
        assert_true(tickets > 0);
    }
    json_decref(root);
}

static void it_passes_the_tests_that_hold_for_every_game(void **state)
{
    (void)state;
    process_expect(0, WORDS(WITH_TRIAL("test_words")));
    process_expect(0, WORDS(WITH_TRIAL("test_schema_docs")));
    process_expect(0, WORDS(WITH_TRIAL("test_every_game"), "trial", test_scratch("shipped").text,
                            test_scratch("keys").text));
}

static void it_does_not_ship(void **state)
{
    (void)state;
    assert_contains(
        process_expect(2, WORDS(PROGRAM("reefcade"), "--headless", "--game", "trial"))->err,
        "'trial'");
    const Outcome *listing =
        process_expect(0, WORDS(PROGRAM("reefcade-pack"), "list", file_shipped(DEMO_PACK).text,
                                "--keys", file_shipped(DEMO_KEYS).text));
    assert_contains(listing->out, "covers/");
    assert_null(strstr(listing->out, "trial"));
}

static int make_packs(void **state)
{
    (void)state;
    process_expect(0,
                   WORDS(WITH_TRIAL("reefcade-pack"), "keygen", "-o", test_scratch("keys").text));
    pack(0, "shipped", NULL);
    pack(0, "all-hits", RULES("", 720, ""));
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_boots_takes_a_coin_and_scores),
        cmocka_unit_test(it_has_settings_of_its_own),
        cmocka_unit_test(it_shows_its_words_in_both_languages),
        cmocka_unit_test(the_packer_checks_its_data),
        cmocka_unit_test(it_records_and_replays_with_its_setting),
        cmocka_unit_test(a_pack_of_its_first_rules_plays_as_it_did),
        cmocka_unit_test(its_bot_plays_in_the_simulation),
        cmocka_unit_test(it_passes_the_tests_that_hold_for_every_game),
        cmocka_unit_test(it_does_not_ship),
    };
    return cmocka_run_group_tests(tests, make_packs, NULL);
}
