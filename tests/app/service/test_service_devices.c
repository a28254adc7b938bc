/* Finding, adding, testing and removing devices, in the menu and with reefcade-diag. Given a folder
 * as its argument, it also saves a picture of each page there, in each language. */
#include <pthread.h>
#include <unistd.h>

#include "app/cabinet/config.h"
#include "common/base/worker.h"
#include "io_board/sim/jvs_port.h"
#include "io_board/sim/usb_stand_in.h"
#include "tests/app/service/operator.h"
#include "tests/io_board/cctalk_sim.h"
#include "tests/support/pty.h"

static const Micros PATIENCE = SECONDS(60);

static const char *picture_folder;
static CabinetFixture *fixture;

/* Two JVS boards on "tty-1", and a coin acceptor and a note validator on "tty-2". */
static struct {
    pthread_mutex_t lock;
    SimJvsPort port;
    SimJvsChain chain;
    Worker *worker;
    SimCctalkBus bus;
    PtyCable *cable;
    SimCctalkServer *server;
} shop = {.lock = PTHREAD_MUTEX_INITIALIZER};

#define AT_THE_CHAIN(statement)                                                                    \
    do {                                                                                           \
        pthread_mutex_lock(&shop.lock);                                                            \
        statement;                                                                                 \
        pthread_mutex_unlock(&shop.lock);                                                          \
    } while (0)

static void serve_chain(void *unused)
{
    (void)unused;
    AT_THE_CHAIN(sim_jvs_port_serve(&shop.port, &shop.chain, 0));
    clock_sleep_until(clock_now() + 300);
}

static int plug_in(void **state)
{
    (void)state;
    Error error;
    assert_done(sim_jvs_port_open(&shop.port, &error), error);
    assert_int_equal(symlink(shop.port.path.text, test_scratch("tty-1").text), 0);
    /* Its nearest board moves to an address that is one too many. */
    sim_jvs_chain_init(&shop.chain, 2, &JVS_LIKE_MODERNJVS, 1);
    shop.worker = worker_start("chain", serve_chain, NULL);
    shop.bus = (SimCctalkBus){{sim_cctalk_coins(2), sim_cctalk_notes(40)}, 2, .echoes = true};
    shop.cable = pty_plug("tty-2", "bus");
    shop.server = sim_cctalk_serve(&shop.bus, test_scratch("bus").text);
    return 0;
}

static int unplug(void **state)
{
    (void)state;
    sim_cctalk_stop(shop.server);
    pty_unplug(shop.cable);
    worker_stop(shop.worker);
    sim_jvs_port_close(&shop.port);
    stand_in_unplug_all();
    return unlink(test_scratch("tty-1").text);
}

static void tick(Micros deadline, const char *awaited)
{
    if (clock_now() > deadline) {
        fail_test("it waited in vain for %s", awaited);
    }
    clock_sleep_until(clock_now() + MILLISECONDS(8));
    fixture_run(fixture, 1);
}

#define RUN_UNTIL(condition)                                                                       \
    for (const Micros deadline = clock_now() + PATIENCE; !(condition);)                            \
    tick(deadline, #condition)

static void draw_page(const char *name)
{
    operator_photograph(fixture, picture_folder, name);
}

static bool insert(SimCctalk *device, uint8_t channel)
{
    sim_cctalk_lock(shop.server);
    const bool is_taken = sim_cctalk_insert(device, channel, clock_now());
    sim_cctalk_unlock(shop.server);
    return is_taken;
}

static uint32_t chain_outputs(void)
{
    uint32_t outputs = 0;
    AT_THE_CHAIN(outputs = shop.chain.boards[0].outputs);
    return outputs;
}

static int64_t income(void)
{
    int64_t sum = 0;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        sum += operator_ledger(fixture)->accounts[seat].tallies[TALLY_INCOME];
    }
    return sum;
}

static void add(const char *role)
{
    operator_choose(fixture, role);
    operator_choose(fixture, "devices.add");
}

/* By its row of the list, until its test has begun. */
static const DeviceCheck *begin_test(unsigned row)
{
    const Menu *menu = fixture->cabinet.menu;
    operator_point_at(fixture, "devices.search");
    operator_tap(fixture, BUTTON_DOWN, row + 1);
    operator_tap(fixture, BUTTON_FIRE, 1);
    const size_t place = (size_t)(menu_device(menu) - menu->input.devices);
    RUN_UNTIL(fixture->cabinet.money.syncs[place].in_step);
    draw_page("device");
    operator_choose(fixture, "devices.test");
    RUN_UNTIL(menu_device(menu)->status.accepting && !menu_device(menu)->status.ready);
    return &menu->devices.check;
}

static void end_test(void)
{
    operator_act(fixture, (SimAction){SIM_PRESS, 0, BUTTON_POWER, 0}, MENU_HOLD_TICKS + 5);
    operator_act(fixture, (SimAction){SIM_RELEASE, 0, BUTTON_POWER, 0}, 5);
    operator_tap(fixture, BUTTON_POWER, 1);
}

static void find_and_add(void)
{
    const Menu *menu = fixture->cabinet.menu;
    operator_choose(fixture, "devices.search");
    assert_int_equal(menu->row_count, 5 + 1);
    draw_page("found");

    /* Each encoder gets a seat, and the chain the four that are left. */
    add("devices.role.panel");
    add("devices.role.panel");
    operator_choose(fixture, "devices.role.panel");
    assert_int_equal(menu->devices.draft.seats, 0x3C);
    draw_page("draft");
    operator_choose(fixture, "devices.seats");
    operator_tap(fixture, BUTTON_UP, 1);
    operator_tap(fixture, BUTTON_FIRE, 1);
    operator_choose(fixture, "devices.add");
    assert_contains(menu->message.text, "'panel-3' claims the buttons of seat 1");
    operator_tap(fixture, BUTTON_POWER, 1);
    add("devices.role.panel");
    add("devices.role.coins");
    add("devices.role.notes");
    assert_int_equal(menu->row_count, 1);
    operator_tap(fixture, BUTTON_POWER, 1);
}

static void test_each(void)
{
    const DeviceCheck *check = begin_test(2);
    AT_THE_CHAIN(shop.chain.boards[0].players[1] = JVS_BUTTON_1);
    RUN_UNTIL(chain_outputs() == 1U << 30);
    AT_THE_CHAIN(sim_jvs_board_drop_coins(&shop.chain.boards[1], 0, 2));
    RUN_UNTIL(check->money[4] == 2);
    draw_page("test-panel");
    AT_THE_CHAIN(shop.chain.boards[0].players[1] = 0);
    end_test();

    check = begin_test(4);
    RUN_UNTIL(insert(&shop.bus.devices[1], 2));
    RUN_UNTIL(check->money[0] == 1);
    assert_int_equal(check->last.test_value, 500);
    draw_page("test-notes");
    end_test();
    assert_int_equal(income(), 0);
}

static void the_menu_finds_adds_tests_and_removes_each_kind(void **state)
{
    (void)state;
    stand_in_plug(0, STAND_IN_ZERO_DELAY, PORT_2, 0);
    stand_in_plug(1, STAND_IN_ZERO_DELAY, PORT_3, 0);
    fixture = operator_arrive("menu", LIGHT_GAME);
    fixture->options.ports = test_scratch("tty-*");
    fixture->options.nodes = stand_in_pattern();
    operator_flip_test_switch(fixture);
    operator_choose(fixture, "home.tests");
    operator_choose(fixture, "devices.title");
    draw_page("none");
    /* From a device that once had the first one's name, and more seats. */
    test_save("menu/encoders-panel-1.ini", "version = 1\ncoins = KEY_5, KEY_6\n");
    find_and_add();
    assert_true(file_exists(test_scratch("menu/encoders-panel-1.ini.old").text));
    test_each();

    /* The first encoder goes, which moves every other device up. The second is unplugged. */
    operator_point_at(fixture, "devices.search");
    operator_tap(fixture, BUTTON_DOWN, 1);
    operator_tap(fixture, BUTTON_FIRE, 1);
    operator_choose(fixture, "devices.remove");
    operator_agree(fixture);
    assert_int_equal(fixture->cabinet.hardware.devices.count, 1 + 4);
    stand_in_unplug(1);
    RUN_UNTIL(fixture->cabinet.alarms.places[FAULT_DEVICE_LOST] == 2);
    draw_page("list");

    operator_flip_test_switch(fixture);
    RUN_UNTIL(insert(&shop.bus.devices[0], 1));
    RUN_UNTIL(fixture->cabinet.hardware.devices.items[2].status.ready);
    AT_THE_CHAIN(sim_jvs_board_drop_coins(&shop.chain.boards[0], 0, 1));
    RUN_UNTIL(income() == 125);
    fixture_free(fixture);

    static Options next_start;
    Error error;
    next_start.data_dir = test_scratch("menu");
    assert_done(config_load_added_devices(&next_start, &error), error);
    assert_int_equal(next_start.device_count, 4);
    assert_string_equal(next_start.devices[1].name, "panel-3");
    assert_int_equal(next_start.devices[1].seats, 0x3C);
    assert_string_equal(device_config_value(&next_start.devices[1], "boards", ""), "2");
    assert_string_equal(device_config_value(&next_start.devices[3], "address", ""), "40");
}

static void the_technician_finds_and_stores_them_and_then_tests_one(void **state)
{
    (void)state;
    const FilePath config =
        test_save("table.ini", "[boards]\nio = none\nports = tty-*\nnodes = no-node-*\n");
    const FilePath data = test_scratch("diag");
#define DIAG(...)                                                                                  \
    WORDS(PROGRAM("reefcade-diag"), __VA_ARGS__, "--config", config.text, "--data-dir", data.text)
    const char *sections = process_expect(0, DIAG("find", "--add"))->out;
    assert_contains(sections,
                    "; a JVS chain of 2, with buttons for 4\n"
                    "[device panel-1]\nkind = jvs\nseats = 1 2 3 4\n");
    assert_contains(sections, "; a ccTalk note validator at address 40\n[device notes-1]\n");
    assert_contains(process_expect(0, DIAG("device", "coins-1", "selftest", "--seconds", "2"))->out,
                    "tty-2");
    assert_contains(process_expect(1, DIAG("find"))->err, "no new device was found");

    test_save("diag/devices.ini", "version = 1\n[device a]\nkind = jvs\nseats = 12\n");
    assert_contains(process_expect(1, DIAG("find"))->err, "diag/devices.ini:4: seats");
}

int main(int argc, char **argv)
{
    picture_folder = argc > 1 ? argv[1] : NULL;
    stand_in_use_folder(test_scratch(".").text);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_menu_finds_adds_tests_and_removes_each_kind, plug_in,
                                        unplug),
        cmocka_unit_test_setup_teardown(the_technician_finds_and_stores_them_and_then_tests_one,
                                        plug_in, unplug),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
