/* The whole cabinet with a coin acceptor for seat 1 and a note validator for seats 2 and 3, on one
 * bus at the far end of a pseudo-terminal. The buttons are the simulated IO board's. */
#include <signal.h>

#include "tests/end_to_end/run.h"
#include "tests/end_to_end/watch.h"
#include "tests/io_board/cctalk_sim.h"
#include "tests/support/pty.h"

#define PACK (SOURCE_DIR "/tests/release/0.1.0/blocks.pack")
#define KEYS (SOURCE_DIR "/tests/release/0.1.0/keys")
#define DATA "table"
#define BOOKS(...)                                                                                 \
    WORDS(PROGRAM("reefcade-books"), __VA_ARGS__, "--data-dir", test_scratch(DATA).text)

enum { COINS, NOTES, QUARTER = 1, FIVE = 2 };

static SimCctalkBus bus;
static SimCctalkServer *server;

static void insert(size_t device, uint8_t channel)
{
    const Micros deadline = clock_now() + SECONDS(60);
    for (bool taken = false; !taken;) {
        assert_true(clock_now() < deadline);
        clock_sleep_until(clock_now() + MILLISECONDS(20));
        sim_cctalk_lock(server);
        taken = sim_cctalk_insert(&bus.devices[device], channel, clock_now());
        sim_cctalk_unlock(server);
    }
}

static Running start_cabinet(const FilePath *config, const char *script)
{
    return run_start((Run){
        DATA, script, .words = WORDS("--config", config->text, "--pack", PACK, "--keys", KEYS)});
}

static void money_is_booked_by_value_and_once_through_a_crash_and_a_restore(void **state)
{
    (void)state;
    bus = (SimCctalkBus){{sim_cctalk_coins(2), sim_cctalk_notes(40)}, 2, .echoes = true};
    PtyCable *cable = pty_plug("host", "bus");
    server = sim_cctalk_serve(&bus, test_scratch("bus").text);
    const FilePath port = test_scratch("host");
    const FilePath config = test_save(
        "table.ini",
        file_path("[boards]\nio = sim\n[device coins]\nkind = cctalk\nport = %s\nseats = 1\n"
                  "[device notes]\nkind = cctalk\nport = %s\naddress = 40\nseats = 2 3\n",
                  port.text, port.text)
            .text);
    Running cabinet = start_cabinet(&config, NULL);
    insert(COINS, QUARTER);
    insert(NOTES, FIVE);
    watch_until(DATA, "income_hundredths", 525, NULL);
    assert_int_equal(watch_figure(DATA, "credits"), 0);
    process_expect(0, BOOKS("backup", "-o", test_scratch("backup.db").text));
    insert(COINS, QUARTER);
    process_stop(&cabinet.process, SIGKILL);

    assert_contains(
        process_expect(0, WORDS(PROGRAM("reefcade-diag"), "device", "notes", "selftest", "--config",
                                config.text, "--data-dir", test_scratch(DATA).text))
            ->out,
        "\nPASS");

    cabinet = start_cabinet(&config, "500 seat3 press fire\n600 seat3 release fire\n");
    watch_until(DATA, "credits_used", 1, NULL);
    watch_until(DATA, "income_hundredths", 550, NULL);
    insert(NOTES, FIVE);
    watch_until(DATA, "banknotes", 2, NULL);
    sim_cctalk_lock(server);
    bus.devices[NOTES].is_unplugged = true;
    sim_cctalk_unlock(server);
    process_await_log(&cabinet.process, "E74", 2);
    insert(COINS, QUARTER);
    watch_until(DATA, "income_hundredths", 1075, NULL);
    json_t *report = run_finish(&cabinet, SIGTERM);
    assert_int_equal(report_number(report, "seats.2.credits"), 4);
    json_decref(report);

    /* The devices still remember what came since the backup, which has had its credit. */
    process_expect(0, BOOKS("restore", test_scratch("backup.db").text));
    sim_cctalk_lock(server);
    bus.devices[NOTES].is_unplugged = false;
    sim_cctalk_unlock(server);
    cabinet = start_cabinet(&config, "500 seat3 press fire\n600 seat3 release fire\n");
    watch_until(DATA, "income_hundredths", 1075, NULL);
    json_decref(run_finish(&cabinet, SIGTERM));
    assert_int_equal(watch_figure(DATA, "coins_recovered"), 2);
    assert_null(strstr(process_expect(0, BOOKS("summary", "--json"))->out,
                       "\"unclaimed_hundredths\": 500"));
    assert_int_equal(watch_figure(DATA, "credits_used"), 0);
    sim_cctalk_stop(server);
    pty_unplug(cable);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(money_is_booked_by_value_and_once_through_a_crash_and_a_restore),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
