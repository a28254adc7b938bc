/* Which ports a search opens and writes to, on pseudo-terminals with a made-up sysfs. */
#include "tests/support/pty.h"

#include <sys/stat.h>
#include <sys/sysmacros.h>

#include "common/link/port_search.h"
#include "common/link/serial.h"
#include "tests/common/link/fake_board.h"

typedef struct Bench {
    PtyCable *cable;
    FakeBoard far; /* the device */
    Link *link;
    Micros now;
} Bench;

/* `place` is where the kernel keeps the alias, from the port's parent. */
static void give_identity(const char *place, const char *alias)
{
    struct stat node;
    assert_int_equal(stat(test_scratch("port").text, &node), 0);
    const FilePath folder =
        file_path("sys/dev/char/%u:%u/device", major(node.st_rdev), minor(node.st_rdev));
    file_remove_folder(test_scratch("sys").text);
    assert_true(file_make_folders(test_scratch(folder.text).text, NULL));
    test_save(file_path("%s/%s", folder.text, place).text, alias);
}

static Bench bench_new(PortSearch search, const char *place, const char *alias)
{
    Bench bench = {pty_plug("port", "far"), .now = SECONDS(1)};
    give_identity(place, alias);
    bench.far.channel = channel_new(serial_port_new(test_scratch("far").text));
    assert_true(channel_open(bench.far.channel, NULL));
    const FilePath pattern = test_scratch("por*");
    const FilePath sysfs = test_scratch("sys");
    search.pattern = pattern.text;
    search.sysfs = sysfs.text;
    bench.link = link_new(&(LinkOptions){port_search_new(&search), search.kind, 1, SECONDS(60)});
    return bench;
}

static void bench_free(Bench *bench)
{
    link_free(bench->link);
    channel_free(bench->far.channel);
    pty_unplug(bench->cable);
}

static void step(Bench *bench)
{
    LinkFrame frame;
    link_receive(bench->link, bench->now += MILLISECONDS(50), &frame);
    channel_wait(bench->far.channel, MILLISECONDS(2));
    fake_board_serve(&bench->far);
}

static uint64_t count_greetings(Bench *bench)
{
    const uint64_t before = channel_counts(bench->far.channel).frames_ok;
    for (int turn = 0; turn < 20; turn++) {
        step(bench);
    }
    return channel_counts(bench->far.channel).frames_ok - before;
}

static void await_state(Bench *bench, bool is_up, LinkFailure failure)
{
    for (const Micros deadline = clock_now() + SECONDS(30);
         is_up ? link_status(bench->link)->state != LINK_UP
               : link_status(bench->link)->failure != failure;) {
        assert_true(clock_now() < deadline);
        step(bench);
    }
}

static void only_a_port_whose_identity_fits_is_greeted(void **state)
{
    (void)state;
    static const struct {
        const char *alias;
        BoardKind kind;
        bool takes_any;
        bool is_greeted;
    } cases[] = {
        {"usb:v2341p0042d0001dc02", BOARD_IO, false, true},
        {"usb:v2341p0042d0001dc02", BOARD_CRYPTO, true, false},
        {"usb:v1A86p7523d0264dcFF", BOARD_CRYPTO, true, false},
        {"usb:v0525pA4A7d0601dc02", BOARD_CRYPTO, false, true},
        {"usb:v0525pA4A7d0601dc02", BOARD_IO, true, false},
        {"usb:v12D1p1001d0000dc00", BOARD_IO, false, false},
        {"usb:v12D1p1001d0000dc00", BOARD_IO, true, true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Bench bench =
            bench_new((PortSearch){cases[i].kind, .takes_any_identity = cases[i].takes_any},
                      "modalias", cases[i].alias);
        bench.far.identity = (BoardIdentity){(uint8_t)cases[i].kind, 1, 1, false};
        await_state(&bench, cases[i].is_greeted, LINK_NO_PORT);
        assert_true(cases[i].is_greeted ||
                    strstr(link_status(bench.link)->problem.text, "identity does not fit"));
        bench_free(&bench);
    }
}

static void a_chip_that_many_devices_have_is_only_listened_to(void **state)
{
    (void)state;
    Bench bench =
        bench_new((PortSearch){.kind = BOARD_IO}, "../modalias", "usb:v1A86p7523d0264dcFF");
    bench.far.identity = (BoardIdentity){BOARD_IO, 1, 1, false};
    await_state(&bench, false, LINK_NO_ANSWER);
    assert_int_equal(channel_counts(bench.far.channel).bytes, 0);
    for (const Micros deadline = clock_now() + SECONDS(30);
         link_status(bench.link)->state != LINK_UP;) {
        assert_true(clock_now() < deadline);
        channel_send(bench.far.channel, FRAME_FIRST_OWN, (Bytes){NULL, 0});
        step(&bench);
    }
    bench_free(&bench);
}

static void a_port_that_is_another_devices_is_left_alone(void **state)
{
    (void)state;
    static NamedPorts named;
    named = (NamedPorts){{test_scratch("port")}, 1};
    Bench bench = bench_new((PortSearch){BOARD_IO, .named = &named}, "modalias", "usb:v2341p0042");
    assert_int_equal(count_greetings(&bench), 0);
    assert_contains(link_status(bench.link)->problem.text, "the configuration gives it to another");
    bench_free(&bench);

    bench = bench_new((PortSearch){BOARD_CRYPTO, .takes_any_identity = true}, "modalias", "");
    bench.far.identity = (BoardIdentity){BOARD_IO, 1, 1, false};
    await_state(&bench, false, LINK_NO_PORT);
    assert_contains(link_status(bench.link)->problem.text, "it is the other board's");
    bench_free(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_port_whose_identity_fits_is_greeted),
        cmocka_unit_test(a_chip_that_many_devices_have_is_only_listened_to),
        cmocka_unit_test(a_port_that_is_another_devices_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
