/* What the programs say, and the status that they end with, when they are given something wrong. */
#include <glob.h>

#include "tests/end_to_end/run.h"

#define DEMO_PACK (BUILD_DIR "/share/reefcade/demo.pack")
#define DEMO_KEYS (BUILD_DIR "/share/reefcade/demo-keys")

static void every_program_has_help_a_version_and_usage_errors(void **state)
{
    (void)state;
    glob_t programs;
    assert_int_equal(glob(PROGRAM("*"), 0, NULL, &programs), 0);
    assert_true(programs.gl_pathc >= 5);
    for (size_t i = 0; i < programs.gl_pathc; i++) {
        const char *program = programs.gl_pathv[i];
        const char *name = strrchr(program, '/') + 1;
        const Outcome *outcome = process_expect(0, WORDS(program, "--help"));
        assert_contains(outcome->out, file_path("Usage: %s", name).text);
        assert_contains(outcome->out, "Example");
        assert_string_equal(outcome->err, "");
        assert_string_equal(process_expect(0, WORDS(program, "--version"))->out,
                            file_path("%s %s\n", name, REEF_VERSION).text);
        outcome = process_expect(2, WORDS(program, "--no-such-option"));
        assert_contains(outcome->err, "--no-such-option");
        assert_string_equal(outcome->out, "");
    }
    globfree(&programs);
}

static void wrong_usage_is_status_2(void **state)
{
    (void)state;
    const struct {
        const char *const *words;
        const char *message;
    } cases[] = {
        {WORDS("--seats", "5"), "'5' is not 1, 2, 3, 4, 6, 8 or 10"},
        {WORDS("--seats", "2", "--bots", "3"), "--bots: '3' is not a whole number from 0 to 2"},
        {WORDS("--game", "chess"), "--game: 'chess'"},
        {WORDS("--seconds", "-1"), "--seconds: -1 is out of range"},
        {WORDS("--renderer", "vulkan"), "expected auto, cpu or gpu"},
        {WORDS("--io", "COM3"), "'COM3' is not sim, auto or a port's path"},
        {WORDS("--pack", "a.pack"), "--pack and --keys go together"},
        {WORDS("--replay", "a.rec", "--bots", "1"), "cannot go with --replay"},
        {WORDS("--seconds"), "--seconds needs a value"},
        {WORDS("fishing"), "'fishing' is not an option"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(run_expect(2, (Run){.words = cases[i].words})->err, cases[i].message);
    }
}

static const char *refusal(const char *script, const char *const *words)
{
    return run_expect(1, (Run){"data", script, .words = words})->err;
}

static void bad_files_are_named_with_place_and_cause(void **state)
{
    (void)state;
    assert_contains(refusal("0 seat1 coin\n10 seat1 press jump\n", NULL),
                    ".script:2: the button: 'jump' is not known");
    const FilePath port = test_scratch("no-port");
    assert_contains(refusal("\n0 seat1 coin\n", WORDS("--io", port.text)),
                    ".script:2: this needs the simulated IO board");
    const FilePath config = test_save("bad.ini", "[screen]\nrenderer = fast\n");
    assert_contains(refusal(NULL, WORDS("--config", config.text)),
                    "bad.ini:2: renderer: 'fast' is not known");
    assert_contains(refusal(NULL, WORDS("--replay", config.text)),
                    "bad.ini: byte 0: this is not a Reefcade recording");
    assert_contains(refusal(NULL, WORDS("--data-dir", config.text)), "bad.ini: is not a folder");
}

static void paths_that_lead_nowhere_are_refused_before_the_run(void **state)
{
    (void)state;
    static const char *const options[] = {"--config",     "--script", "--replay",   "--record",
                                          "--screenshot", "--report", "--audio-out"};
    const FilePath nowhere = test_scratch("no-folder/file");
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        const char *log = refusal(NULL, WORDS(options[i], nowhere.text, "--seconds", "0"));
        assert_contains(log, nowhere.text);
        assert_null(strstr(log, "ready"));
    }
    const FilePath folder = test_scratch("data");
    assert_contains(refusal(NULL, WORDS("--record", folder.text)), "needs an ordinary file");
}

static const char *pack_refusal(const char *name, Bytes pack, const char *keys)
{
    const FilePath path = test_scratch(name);
    Error error;
    assert_done(file_save(path.text, pack, &error), error);
    const char *log = refusal(NULL, WORDS("--pack", path.text, "--keys", keys, "--seconds", "0"));
    assert_contains(log, path.text);
    return log;
}

static void a_bad_pack_is_refused(void **state)
{
    (void)state;
    const FilePath other_keys = test_scratch("other-keys");
    process_expect(0, WORDS(PROGRAM("reefcade-pack"), "keygen", "-o", other_keys.text));
    Buffer pack = test_read(DEMO_PACK);
    assert_contains(pack_refusal("foreign.pack", buffer_bytes(&pack), other_keys.text),
                    "index: signed by another publisher");
    assert_contains(pack_refusal("short.pack", (Bytes){pack.data, pack.size / 2}, DEMO_KEYS),
                    file_path("at byte %zu: truncated", pack.size / 2).text);
    pack.data[pack.size / 2] ^= 1;
    const char *log = pack_refusal("damaged.pack", buffer_bytes(&pack), DEMO_KEYS);
    assert_contains(log, "', chunk ");
    assert_contains(log, "it is not what the publisher signed");
    buffer_free(&pack);
}

static void a_pack_without_the_game_is_refused(void **state)
{
    (void)state;
    test_save("source/other/note.ini", "[note]\n");
    const FilePath source = test_scratch("source");
    const FilePath built = test_scratch("built.pack");
    process_expect(0, WORDS(PROGRAM("reefcade-pack"), "build", source.text, "--keys", DEMO_KEYS,
                            "-o", built.text));
    Buffer pack = test_read(built.text);
    assert_contains(pack_refusal("other.pack", buffer_bytes(&pack), DEMO_KEYS), "fishing");
    buffer_free(&pack);
}

static void no_display_is_an_error(void **state)
{
    (void)state;
    const Outcome *outcome =
        run_expect(1, (Run){"data", .words = WORDS("--seconds", "0"),
                            .environment = WORDS("SDL_VIDEODRIVER=dummy"), .on_screen = true});
    assert_contains(outcome->err, "there is no display");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_program_has_help_a_version_and_usage_errors),
        cmocka_unit_test(wrong_usage_is_status_2),
        cmocka_unit_test(bad_files_are_named_with_place_and_cause),
        cmocka_unit_test(paths_that_lead_nowhere_are_refused_before_the_run),
        cmocka_unit_test(a_bad_pack_is_refused),
        cmocka_unit_test(a_pack_without_the_game_is_refused),
        cmocka_unit_test(no_display_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
