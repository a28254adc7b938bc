/* What is installed and packaged, tried in scratch folders. Nothing is enabled or started. */
#include "tests/app/fleet/promtool.h"

#include <sys/stat.h>
#include <unistd.h>

/* Each that was built in $0 is installed under $1, with its man page. */
static const char CHECK_PROGRAMS[] =
    "cd \"$0\"; for program in reefcade*; do test -x \"$1/bin/$program\";"
    " grep -q SYNOPSIS \"$1/share/man/man1/$program.1\"; done";

/* As a user who is not root, and so cannot read what was left private to whoever built it. */
static void expect_game_under(const char *prefix, const char *data_name)
{
    const FilePath data = test_scratch(data_name);
    assert_true(mkdir(data.text, 0700) == 0 && chmod(data.text, 0777) == 0 &&
                chmod(test_scratch("").text, 0755) == 0);
    const FilePath program = file_path("%s/bin/reefcade", prefix);
    const char *const *command =
        WORDS("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", program.text,
              "--headless", "--bots", "1", "--seconds", "3", "--data-dir", data.text);
    assert_contains(process_expect(0, geteuid() == 0 ? command : command + 4)->err, "ready");
    assert_string_equal(
        process_expect(0, WORDS("find", prefix, "-type", "l", "-o", "!", "-perm", "-o+r"))->out,
        "");
}

static void test_any_prefix_runs_and_systemd_passes_its_units(void **state)
{
    (void)state;
    const FilePath prefix = test_scratch("prefix");
    umask(022);
    process_expect(0, WORDS("cmake", "--install", BUILD_DIR, "--prefix", prefix.text));
    expect_game_under(prefix.text, "prefix-data");
    process_expect(0, WORDS("sh", "-ec", CHECK_PROGRAMS, (BUILD_DIR "/bin"), prefix.text));
    const char *const units[] = {"reefcade", "reefcade-relay@", "reefcade-system@"};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        const FilePath unit = file_path("%s/lib/systemd/system/%s.service", prefix.text, units[i]);
        assert_null(strstr(
            process_expect(0, WORDS("systemd-analyze", "verify", "--man=no", unit.text))->err,
            "reefcade"));
    }
    /* Its exposure, of 100. */
    process_expect(0, WORDS("systemd-analyze", "security", "--offline=yes", "--threshold=20",
                            file_path("%s/lib/systemd/system/reefcade.service", prefix.text).text));
}

static void test_the_package_holds_a_cabinet_that_runs(void **state)
{
    (void)state;
    FilePath package =
        file_path("%s", process_expect(0, WORDS((SOURCE_DIR "/tools/package"), "--from", BUILD_DIR,
                                                "-o", test_scratch("packages").text, "cabinet"))
                            ->out);
    package.text[strcspn(package.text, "\n")] = '\0';
    const char *depends =
        process_expect(0, WORDS("dpkg-deb", "--field", package.text, "Depends"))->out;
    assert_contains(depends, "libsdl2-2.0-0 (>= ");
    assert_contains(depends, "fonts-wqy-microhei");
    process_expect(0, WORDS("dpkg-deb", "--extract", package.text, test_scratch("root").text));
    expect_game_under(test_scratch("root/usr").text, "package-data");
    assert_false(file_exists(test_scratch("root/usr/share/reefcade/demo.pack.stamps").text));
    assert_false(file_exists(test_scratch("root/var").text));

    /* The flags keep it off this machine's ports, and a burn-in writes no metrics. */
    process_expect(0, WORDS(test_scratch("root/usr/bin/reefcade").text, "--config",
                            test_scratch("root/etc/reefcade.ini").text, "--io", "sim", "--crypto",
                            "sim", "--headless", "--load", "1", "--seconds", "0", "--data-dir",
                            test_scratch("burn-in").text));
}

static void test_promtool_passes_the_alert_rules(void **state)
{
    (void)state;
    process_expect(
        0, WORDS(promtool_path(), "test", "rules", (SOURCE_DIR "/tests/deploy/alerts_test.yml")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_any_prefix_runs_and_systemd_passes_its_units),
        cmocka_unit_test(test_the_package_holds_a_cabinet_that_runs),
        cmocka_unit_test(test_promtool_passes_the_alert_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
