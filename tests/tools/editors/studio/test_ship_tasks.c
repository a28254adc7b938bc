/* The work behind the page Ship: keys, a stick and a crypto board for a project over a small base,
 * and the bots over the demo. */
#include <jansson.h>
#include <signal.h>
#include <unistd.h>

#include "app/games/games.h"
#include "common/base/clock.h"
#include "tests/assets_packer/sample.h"
#include "tests/support/pty.h"
#include "tools/editors/studio/ship/publisher.h"
#include "tools/editors/studio/ship/tasks.h"

#define PACK PROGRAM("reefcade-pack")

static int make_project(void **state)
{
    setenv("XDG_STATE_HOME", test_scratch("state").text, 1);
    setenv("HOME", test_scratch("home").text, 1);
    sample_pack("base", "base-keys", 1, 1000);
    test_save("koi: two/project.ini", "[project]\nbase = ../base.pack\nbase_keys = ../base-keys\n");
    test_save("koi: two/menu/title.txt", "Koi");
    *state = memory_new(1, sizeof(ShipTasks));
    return 0;
}

static int close_tasks(void **state)
{
    ship_tasks_close(*state);
    free(*state);
    return 0;
}

static ShipOrder order_of(ShipTask task, const char *keys)
{
    return (ShipOrder){task, test_scratch("koi: two"), .keys = sample_keys(keys)};
}

static const char *await(ShipTasks *tasks, ShipEnd end)
{
    while (!ship_tasks_follow(tasks)) {
        clock_sleep_until(clock_now() + MILLISECONDS(2));
    }
    const ShipOutcome *outcome = &tasks->results.outcomes[tasks->order.task];
    if (outcome->end != end) {
        fail_test("it ended as %d: %s", outcome->end, outcome->error.text);
    }
    return outcome->error.text;
}

static const char *run(ShipTasks *tasks, const ShipOrder *order, ShipEnd end)
{
    ship_tasks_start(tasks, order);
    return await(tasks, end);
}

static void keys_are_never_in_the_project_and_never_the_demos(void **state)
{
    (void)state;
    const FilePath project = test_scratch("koi: two");
    assert_int_equal(symlink(project.text, test_scratch("link").text), 0);
    const Publisher within = publisher_look(test_scratch("link/new/keys").text, project.text);
    assert_int_equal(within.state, PUBLISHER_UNFIT);
    assert_contains(within.problem.text, "outside the project");
    assert_contains(publisher_look(file_shipped(DEMO_KEYS).text, project.text).problem.text,
                    "the demo's keys");

    assert_string_equal(publisher_usual_folder().text, test_scratch("home/reefcade-keys").text);
    Publisher beside = publisher_look(test_scratch("koi: two keys").text, project.text);
    assert_int_equal(beside.state, PUBLISHER_NONE);
    publisher_make_keys(&beside, project.text);
    assert_int_equal(beside.state, PUBLISHER_READY);
    assert_contains(publisher_usual_folder().text, "/koi: two keys");

    unlink(test_scratch("koi: two keys/" KEYS_CONTENT_FILE).text);
    assert_contains(publisher_look(beside.folder.text, project.text).problem.text,
                    KEYS_CONTENT_FILE);
}

static void a_stick_gets_the_signed_pack_and_only_the_keys_that_are_asked_for(void **state)
{
    ShipOrder order = order_of(SHIP_TO_STICK, "keys");
    const FilePath stick = test_scratch("stick");
    order.stick = stick_order_new(stick.text, order.folder.text, "0123456789abcdef", false);
    assert_contains(run(*state, &order, SHIP_FAILED), "cannot write it: No such file");

    const FilePath pack = test_save("stick/koi- two.pack", "what was there");
    run(*state, &order, SHIP_DONE);
    assert_string_equal(process_expect(0, WORDS("ls", stick.text))->out,
                        "koi- two.pack\nkoi- two.pack.~1~\npublisher-01234567.pub\n");

    order.stick = stick_order_new(stick.text, order.folder.text, "0123456789abcdef", true);
    run(*state, &order, SHIP_DONE);
    const FilePath keys = test_scratch("stick/keys-01234567");
    process_expect(0, WORDS("diff", "-r", keys.text, order.keys.text));
    process_expect(0, WORDS(PACK, "verify", pack.text, "--keys", keys.text));
}

static void a_board_is_claimed_only_by_leave_and_takes_no_other_publisher(void **state)
{
    const FilePath store = test_scratch("store");
    const FilePath gadget = test_scratch("gadget");
    PtyCable *cable = pty_plug("usb", "gadget");
    Process board = process_start(
        WORDS(PROGRAM("reefcade-board"), "--port", gadget.text, "--store", store.text), NULL);
    ShipTasks *tasks = *state;
    ShipOrder order = order_of(SHIP_TO_BOARD, "keys");
    order.board.port = test_scratch("usb");
    assert_contains(run(tasks, &order, SHIP_FAILED), "This board is new");
    order.board.may_provision = true;
    run(tasks, &order, SHIP_DONE);
    assert_false(tasks->results.is_board_paired);
    const Outcome *status =
        process_expect(0, WORDS("find", store.text, "-type", "f", "-exec", "cmp", "-s",
                                tasks->pack.path.text, "{}", ";", "-print"));
    assert_contains(status->out, ".pack");

    order.keys = sample_keys("other-keys");
    assert_contains(run(tasks, &order, SHIP_FAILED), "takes no other's packs");
    process_stop(&board, SIGTERM);
    pty_unplug(cable);
}

static void the_figures_are_those_of_reefcade_books(void **state)
{
    ShipTasks *tasks = *state;
    test_save("plain/project.ini", "");
    const ShipOrder order = {SHIP_MEASURE, test_scratch("plain"),
                             .balance = {games_find("ski", NULL), 6, 2}};
    run(tasks, &order, SHIP_DONE);
    const FilePath books = test_scratch("books");
    const Outcome *outcome =
        process_expect(0, WORDS(PROGRAM("reefcade-books"), "simulate", "--game", "ski", "--skill",
                                "weak", "--minutes", "2", "--json", "--data-dir", books.text));
    json_t *report = json_loads(outcome->out, 0, NULL);
    double told[CROWD_COUNT] = {0};
    assert_int_equal(json_unpack(report, "{s:[{s:F}, {s:F}]}", "results", "tickets_per_coin",
                                 &told[0], "tickets_per_coin", &told[1]),
                     0);
    json_decref(report);
    for (size_t i = 0; i < CROWD_COUNT; i++) {
        assert_true(told[i] > 0);
        assert_near(tasks->results.project.tickets[i][SKILL_WEAK], told[i], 0.01);
        assert_near(tasks->results.base.tickets[i][SKILL_WEAK], told[i], 0.01);
    }

    /* A day of play, which only cancelling ends in time, and which leaves the last figures. */
    ShipOrder endless = order;
    endless.balance = (BalanceOrder){games_find("fishing", NULL), 10, 24 * 60};
    ship_tasks_start(tasks, &endless);
    while (!strstr(job_status(tasks->job).doing, "Bots")) {
        clock_sleep_until(clock_now() + MILLISECONDS(2));
    }
    job_cancel(tasks->job);
    await(tasks, SHIP_DONE);
    assert_true(balance_orders_are_equal(tasks->results.project.order, order.balance));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_never_in_the_project_and_never_the_demos),
        cmocka_unit_test(a_stick_gets_the_signed_pack_and_only_the_keys_that_are_asked_for),
        cmocka_unit_test(a_board_is_claimed_only_by_leave_and_takes_no_other_publisher),
        cmocka_unit_test(the_figures_are_those_of_reefcade_books),
    };
    return cmocka_run_group_tests(tests, make_project, close_tasks);
}
