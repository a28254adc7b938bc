/* The files that make a Linux board a crypto board, as far as they can run without one. */
#include "tests/support/process.h"

#define DEPLOY SOURCE_DIR "/deploy/board/"
#define GADGET "sys/kernel/config/usb_gadget/reefcade/"

static void assert_holds(const char *name, const char *text)
{
    Buffer content = test_read(test_scratch(name).text);
    assert_string_equal(buffer_text(&content), text);
    buffer_free(&content);
}

static void the_gadget_is_bound_or_says_what_is_missing(void **state)
{
    (void)state;
    const FilePath sys = test_scratch("sys");
    const char *const *start = WORDS((DEPLOY "reefcade-gadget"), "start", sys.text);
    assert_contains(process_expect(1, start)->err, "libcomposite");
    assert_true(file_make_folders(test_scratch("sys/kernel/config/usb_gadget").text, NULL));
    assert_contains(process_expect(1, start)->err, "dtoverlay=dwc2");
    test_save("sys/class/udc/3f980000.usb", "");
    for (int round = 0; round < 2; round++) {
        process_expect(0, start);
        process_expect(0, start);
        assert_holds(GADGET "UDC", "3f980000.usb\n");
        assert_true(file_exists(test_scratch(GADGET "configs/c.1/acm.usb0").text));
        process_expect(0, WORDS((DEPLOY "reefcade-gadget"), "stop", sys.text));
        assert_holds(GADGET "UDC", "\n");
    }
}

/* A copy of the unit that names the program where it lies, since it must exist. */
static FilePath unit_for(const char *name, const char *folder)
{
    static const char installed[] = "/usr/local/bin/";
    Buffer unit = test_read(file_path(DEPLOY "%s", name).text);
    Buffer copy = {0};
    const char *rest = buffer_text(&unit);
    for (const char *found; (found = strstr(rest, installed)); rest = found + strlen(installed)) {
        buffer_print(&copy, "%.*s%s", (int)(found - rest), rest, folder);
    }
    buffer_print(&copy, "%s", rest);
    FilePath path = test_save(name, buffer_text(&copy));
    buffer_free(&copy);
    buffer_free(&unit);
    return path;
}

static void systemd_finds_nothing_wrong_with_the_units(void **state)
{
    (void)state;
    const FilePath board = unit_for("reefcade-board.service", PROGRAM(""));
    const FilePath gadget = unit_for("reefcade-gadget.service", DEPLOY);
    const Outcome *outcome =
        process_expect(0, WORDS("systemd-analyze", "verify", board.text, gadget.text));
    assert_null(strstr(outcome->err, "reefcade"));
}

static void the_program_builds_alone_and_needs_no_sdl(void **state)
{
    (void)state;
    const FilePath build = test_scratch("build");
    process_expect(0, WORDS("cmake", "-G", "Ninja", "-S", (DEPLOY), "-B", build.text));
    process_expect(0, WORDS("cmake", "--build", build.text, "-j", "2"));
    const Outcome *outcome =
        process_expect(0, WORDS("ldd", test_scratch("build/bin/reefcade-board").text));
    assert_contains(outcome->out, "libsodium");
    assert_null(strstr(outcome->out, "SDL"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gadget_is_bound_or_says_what_is_missing),
        cmocka_unit_test(systemd_finds_nothing_wrong_with_the_units),
        cmocka_unit_test(the_program_builds_alone_and_needs_no_sdl),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
