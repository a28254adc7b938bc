/* 'device NAME selftest', with our own board as the device at the end of a pseudo-terminal. */
#include "tests/tools/diag/port_board.h"

static Process selftest(size_t number, const char *port)
{
    const FilePath config = test_save(
        file_path("table-%zu.ini", number).text,
        file_path("[boards]\nio = none\n[device Front]\nkind = reef\nseats = 2 3\nport = %s\n",
                  port)
            .text);
    return process_start(DIAG("device", "front", "selftest", "--config", config.text, "--json"),
                         NULL);
}

/* All at once, since each takes seconds of real time. */
static void each_fault_fails_by_name(void **state)
{
    (void)state;
    enum { HEALTHY, STUCK, COIN_STUCK, NOISY, PULLED, COUNT };
    PortBoard boards[COUNT];
    Process runs[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        boards[i] = port_board_plug(file_path("port-%zu", i).text, NULL);
    }
    /* That seat is not the device's. */
    sim_board_act(boards[HEALTHY].board, (SimAction){SIM_PRESS, 0, BUTTON_FIRE, 0});
    sim_board_act(boards[STUCK].board, (SimAction){SIM_PRESS, 1, BUTTON_FIRE, 0});
    sim_board_act(boards[COIN_STUCK].board, (SimAction){SIM_PRESS, 2, IO_COIN_LINE, 0});
    faulty_set(boards[NOISY].line, (LinkFaults){.noise = 0.002F});
    for (size_t i = 0; i < COUNT; i++) {
        runs[i] = selftest(i, boards[i].port.text);
    }
    const Process absent = selftest(COUNT, test_scratch("no-port").text);
    process_await_log(&runs[PULLED], "testing", 1);
    port_board_unplug(&boards[PULLED]);

    diag_expect(runs[HEALTHY], NULL, "no switch or coin line of 2 seats is stuck");
    diag_expect(runs[STUCK], "switches", "seat 2 fire is stuck on");
    diag_expect(runs[COIN_STUCK], "switches", "seat 3 coin line is stuck");
    diag_expect(runs[NOISY], "line", "the line is noisy");
    diag_expect(runs[PULLED], "connection", "went away");
    diag_expect(absent, "connection", "no-port");
    for (size_t i = 0; i < PULLED; i++) {
        port_board_unplug(&boards[i]);
    }
}

static void a_device_that_is_not_configured_is_refused(void **state)
{
    (void)state;
    FilePath config = test_save("one.ini", "[boards]\nio = none\n[device front]\nkind = reef\n");
    assert_contains(
        process_expect(1, DIAG("device", "back", "selftest", "--config", config.text))->err,
        "one.ini: device: 'back' is not known; expected front");
    assert_contains(process_expect(2, DIAG("device", "selftest", "--config", config.text))->err,
                    "give the device's name");
    config = test_save("none.ini", "[boards]\nio = sim\n");
    assert_contains(
        process_expect(1, DIAG("device", "back", "selftest", "--config", config.text))->err,
        "none.ini: there is no [device back] in this file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_fails_by_name),
        cmocka_unit_test(a_device_that_is_not_configured_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
