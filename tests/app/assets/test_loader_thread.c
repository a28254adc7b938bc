/* The loader on its own thread: with the simulated board, and with reefcade-board over a
 * pseudo-terminal. */
#include <signal.h>

#include "app/assets/loader.h"
#include "common/link/serial.h"
#include "tests/assets_packer/sample.h"
#include "tests/support/pty.h"

#define BOARD PROGRAM("reefcade-board")

enum { NOISE_SIZE = 1500000 };

static const Micros GIVE_UP_AFTER = SECONDS(60);

static int build_pack(void **state)
{
    (void)state;
    sample_pack("art", "keys", 1, NOISE_SIZE);
    return 0;
}

static void pause_until(Micros end, Loader *loader)
{
    if (clock_now() > end) {
        fail_test("gave up waiting: %s", loader_status(loader)->message.text);
    }
    clock_sleep_until(clock_now() + MILLISECONDS(2));
}

static const char *await_state(Loader *loader, LoaderState state)
{
    Micros end = clock_now() + GIVE_UP_AFTER;
    const LoaderStatus *status = loader_status(loader);
    for (; status->state != state; status = loader_status(loader)) {
        pause_until(end, loader);
    }
    return status->message.text;
}

static void load_reef(Loader *loader)
{
    assert_true(loader_request(loader, "reef"));
    assert_int_not_equal(loader_status(loader)->state, LOADER_READY);
    Micros end = clock_now() + GIVE_UP_AFTER;
    LoadedGroup group;
    while (!loader_take(loader, &group)) {
        pause_until(end, loader);
    }
    assert_done(group.assets, group.error);
    sample_check_reef(group.assets, 1, NOISE_SIZE);
}

static void the_simulated_board_is_unplugged_from_another_thread(void **state)
{
    (void)state;
    FilePath data_dir = test_scratch("sim data");
    FilePath pack = test_scratch("art.pack");
    FilePath keys = sample_keys("keys");
    Error error;
    CryptoSim *sim =
        crypto_sim_new(&(CryptoSimOptions){data_dir.text, pack.text, keys.text, 1}, &error);
    assert_done(sim, error);
    Loader *loader = loader_new(&(LoaderOptions){.sim = sim, .data_dir = data_dir.text}, &error);
    assert_done(loader, error);
    load_reef(loader);
    faulty_set(crypto_sim_cable(sim), (LinkFaults){.unplugged = true});
    assert_contains(await_state(loader, LOADER_SEARCHING), "unplugged");
    faulty_set(crypto_sim_cable(sim), (LinkFaults){0});
    load_reef(loader);
    loader_request(loader, "reef");
    loader_free(loader);
}

static Process start_daemon(const char *store)
{
    return process_start(WORDS(BOARD, "--port", test_scratch("gadget").text, "--store", store),
                         NULL);
}

static void the_daemon_is_set_up_serves_and_outlasts_an_unplug(void **state)
{
    (void)state;
    FilePath store = test_scratch("store");
    FilePath keys = sample_keys("keys");
    FilePath data_dir = test_scratch("data");
    FilePath key = test_scratch("keys/" KEYS_PUBLIC_FILE);
    Error error;
    Loader *loader =
        loader_new(&(LoaderOptions){.transport = serial_port_new(test_scratch("usb").text),
                                    .data_dir = data_dir.text,
                                    .publisher_key = key.text},
                   &error);
    assert_done(loader, error);
    Process daemon = start_daemon(store.text);
    assert_contains(await_state(loader, LOADER_SEARCHING), "usb");
    PtyCable *cable = pty_plug("usb", "gadget");
    assert_contains(await_state(loader, LOADER_REFUSED),
                    "usb: the crypto board is not provisioned");

    process_expect(0, WORDS(BOARD, "provision", "--store", store.text, "--keys", keys.text));
    process_expect(0, WORDS(BOARD, "pair", "--store", store.text, "--keys", keys.text, "--data-dir",
                            data_dir.text));
    process_expect(0,
                   WORDS(BOARD, "install", test_scratch("art.pack").text, "--store", store.text));
    load_reef(loader);

    pty_unplug(cable);
    await_state(loader, LOADER_SEARCHING);
    cable = pty_plug("usb", "gadget");
    load_reef(loader);

    const Outcome *outcome = process_stop(&daemon, SIGTERM);
    assert_int_equal(outcome->status, 0);
    assert_contains(outcome->err, "gadget: listening");
    assert_contains(outcome->err, "paired with cabinet");
    await_state(loader, LOADER_SEARCHING);
    daemon = start_daemon(store.text);
    await_state(loader, LOADER_READY);
    assert_int_equal(process_stop(&daemon, SIGTERM)->status, 0);
    loader_free(loader);
    pty_unplug(cable);
}

static void the_boards_commands_name_what_is_wrong(void **state)
{
    (void)state;
    FilePath store = test_scratch("blank");
    FilePath pack = test_scratch("art.pack");
    assert_contains(
        process_expect(1, WORDS(BOARD, "install", pack.text, "--store", store.text))->err,
        "blank: the board is not provisioned yet");
    assert_contains(
        process_expect(1, WORDS(BOARD, "provision", "--store", store.text, "--keys", store.text))
            ->err,
        "blank/" KEYS_PUBLIC_FILE);
    process_expect(2, WORDS(BOARD, "--store", store.text));
    process_expect(2, WORDS(BOARD, "pair", "--store", store.text));
    assert_contains(process_expect(0, WORDS(BOARD, "--help"))->out, "Example");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_simulated_board_is_unplugged_from_another_thread),
        cmocka_unit_test(the_daemon_is_set_up_serves_and_outlasts_an_unplug),
        cmocka_unit_test(the_boards_commands_name_what_is_wrong),
    };
    return cmocka_run_group_tests(tests, build_pack, NULL);
}
