/* The stages of docs/wiring.md under ngspice. It prints the range of each figure. */
#include <math.h>

#include "common/base/buffer.h"
#include "tests/support/process.h"

enum { CORNERS = 32 };

/* The names are those of stages.cir. All are volts, but for the shares of the 5 V supply. */
static const struct {
    const char *name;
    double least;
    double most;
} LIMITS[] = {
    {"input_closed", 0, 0.3}, /* a share: the chips' low level */
    {"input_open", 0.7, 1.1}, /* and their high level */
    {"input_over", -1, 0.5},  /* above their supply */
    {"direct_low", 0, 0.3},
    {"direct_over", -1, 0.5},
    {"inhibit_on", 0, 1}, /* the DG600F's two levels */
    {"inhibit_off", 3, 5.5},
    {"coil_on", 9, 14}, /* a 12 V coil pulls in at three quarters, and drops out at a twentieth */
    {"coil_off", -0.6, 0.6},
    {"coil_peak", 0, 20},
    {"run_on", 10, 14},
    {"run_off", -0.1, 0.3}, /* well below what turns a transistor on */
    {"feed_drop", 0, 0.7},
    {"feed_dip", -1.5, 0.1},
};

/* The names of the figures that leave their limits at some corner, for the caller to free. */
static Buffer failures_of(const char *netlist, bool show)
{
    const char *printed = process_expect(0, WORDS("ngspice", "-b", "-n", netlist))->out;
    Buffer failures = {0};
    for (size_t i = 0; i < COUNT_OF(LIMITS); i++) {
        const FilePath label = file_path("\n%s = ", LIMITS[i].name);
        double least = INFINITY;
        double most = -INFINITY;
        unsigned count = 0;
        for (const char *at = printed; (at = strstr(at, label.text)); count++) {
            at += strlen(label.text);
            least = fmin(least, strtod(at, NULL));
            most = fmax(most, strtod(at, NULL));
        }
        assert_int_equal(count, CORNERS);
        if (show) {
            print_message("%-12s %6.2f to %6.2f\n", LIMITS[i].name, least, most);
        }
        if (least < LIMITS[i].least || most > LIMITS[i].most) {
            buffer_print(&failures, "%s ", LIMITS[i].name);
        }
    }
    return failures;
}

#define NETLIST SOURCE_DIR "/tests/io_board/stages.cir"

static void test_every_stage_holds_at_every_corner(void **state)
{
    (void)state;
    Buffer failures = failures_of(NETLIST, true);
    assert_string_equal(buffer_text(&failures), "");
    buffer_free(&failures);
}

/* `changes` are pairs of a text of the netlist and what takes its place. */
static void assert_spoils(const char *const *changes, const char *expected)
{
    Buffer netlist = test_read(NETLIST);
    for (; *changes; changes += 2) {
        const char *text = buffer_text(&netlist);
        const char *at = strstr(text, changes[0]);
        assert_non_null(at);
        Buffer changed = {0};
        buffer_print(&changed, "%.*s%s%s", (int)(at - text), text, changes[1],
                     at + strlen(changes[0]));
        buffer_free(&netlist);
        netlist = changed;
    }
    Buffer failures = failures_of(test_save("spoilt.cir", buffer_text(&netlist)).text, false);
    assert_string_equal(buffer_text(&failures), expected);
    buffer_free(&failures);
    buffer_free(&netlist);
}

/* Its line went straight to the pin. Here the part pulls that line up through 4.7 kilohms. */
static void test_the_input_of_the_first_release_cannot_stand_12_volts(void **state)
{
    (void)state;
    assert_spoils(WORDS("D1 anode line bat85", "Rwire pin line 0.1", "Xtwelve v12",
                        "Rpart v12 notch 4.7k\nXtwelve notch"),
                  "input_over ");
}

static void test_each_check_fails_when_its_stage_is_spoilt(void **state)
{
    (void)state;
    assert_spoils(WORDS("{330 * up}", "1k", "D1 pin line bat85", "D1 line pin bat85", "Dcom", "*",
                        "D2 0 out", "*"),
                  "input_closed direct_low direct_over coil_peak feed_dip ");
    assert_spoils(WORDS("R1 pin v5", "R1 pin 0", "{2.2k * down}", "10k", "{1k * up}", "10k"),
                  "input_open input_over run_off feed_drop ");
    assert_spoils(WORDS("R3 in 0", "R3 in v5"), "inhibit_off coil_off run_off feed_dip ");
    assert_spoils(WORDS("{2.7k * (1 - 0.3 * grade)}", "100k"),
                  "inhibit_on coil_on run_on feed_drop ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_stage_holds_at_every_corner),
        cmocka_unit_test(test_the_input_of_the_first_release_cannot_stand_12_volts),
        cmocka_unit_test(test_each_check_fails_when_its_stage_is_spoilt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
