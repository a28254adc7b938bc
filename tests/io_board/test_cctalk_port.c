/* The ccTalk driver's own thread, on a pseudo-terminal and the real clock. */
#include <unistd.h>

#include "tests/io_board/cctalk_fixture.h"
#include "tests/support/pty.h"
#include "tests/support/test.h"

static bool both_accept(const Section *sections)
{
    return sections[0].status.accepting && sections[1].status.accepting;
}

static bool both_are_missing(const Section *sections)
{
    return sections[0].status.state == DEVICE_MISSING && sections[1].status.state == DEVICE_MISSING;
}

static bool both_have_credit(const Section *sections)
{
    return sections[0].hundredths == 25 && sections[1].hundredths == 500;
}

static void tick(Rig *rig, Micros deadline)
{
    clock_sleep_until(clock_now() + MILLISECONDS(10));
    rig->now = clock_now();
    if (rig->now > deadline) {
        const Section *sections = rig->sections;
        fail_test("accepting %x and %x, with %d and %d booked. %s", sections[0].status.accepting,
                  sections[1].status.accepting, (int)sections[0].hundredths,
                  (int)sections[1].hundredths, sections[0].status.problem.text);
    }
    rig_tick(rig, &rig->sections[0]);
    rig_tick(rig, &rig->sections[1]);
}

static void run_until(Rig *rig, bool (*is_done)(const Section *sections))
{
    for (const Micros deadline = clock_now() + SECONDS(30); !is_done(rig->sections);) {
        tick(rig, deadline);
    }
}

/* On a busy machine a device's watchdog may shut it for a moment, and it gives the money back. */
static void insert(Rig *rig, SimCctalkServer *server, SimCctalk *device, uint8_t channel)
{
    const Micros deadline = clock_now() + SECONDS(30);
    for (bool taken = false; !taken;) {
        for (int i = 0; i < 20; i++) {
            tick(rig, deadline);
        }
        sim_cctalk_lock(server);
        taken = sim_cctalk_insert(device, channel, clock_now());
        sim_cctalk_unlock(server);
    }
}

static void two_devices_share_a_port_and_come_back_after_an_unplug(void **state)
{
    (void)state;
    Rig *rig = rig_new();
    SimCctalk *coins = rig_add(rig, sim_cctalk_coins(2));
    SimCctalk *notes = rig_add(rig, sim_cctalk_notes(40));
    PtyCable *cable = pty_plug("host", "bus");
    SimCctalkServer *server = sim_cctalk_serve(&rig->bus, test_scratch("bus").text);
    assert_int_equal(symlink(test_scratch("host").text, test_scratch("by-id").text), 0);
    for (size_t i = 0; i < 2; i++) {
        Section *section = &rig->sections[i];
        section->config.key_count = 0;
        device_config_add(&section->config, "port", test_scratch(i ? "by-id" : "host").text, 1);
        device_config_add(&section->config, "address", i ? "40" : "2", 2);
        Error error;
        section->device = cctalk_driver.open(&(DeviceSetup){.config = &section->config}, &error);
        assert_done(section->device, error);
    }
    run_until(rig, both_accept);

    sim_cctalk_stop(server);
    pty_unplug(cable);
    run_until(rig, both_are_missing);
    cable = pty_plug("host", "bus");
    server = sim_cctalk_serve(&rig->bus, test_scratch("bus").text);
    run_until(rig, both_accept);

    insert(rig, server, coins, 1);
    insert(rig, server, notes, 2);
    run_until(rig, both_have_credit);

    rig_stop(rig);
    sim_cctalk_stop(server);
    pty_unplug(cable);
    assert_false(coins->master || notes->master);
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_devices_share_a_port_and_come_back_after_an_unplug)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
