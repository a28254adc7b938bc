#include "app/cabinet/hardware.h"

#include <assert.h>
#include <sys/random.h>

#include "assets_packer/format/pack_file.h"
#include "common/base/log.h"
#include "common/link/port_search.h"

static_assert((int)CONFIGURED_DEVICE_LIMIT + 2 <= (int)DEVICE_LIMIT, "every device must have room");

static void warn_of_demo_key(const char *path)
{
    PublicKey given;
    PublicKey demo;
    if (key_load_public(path, KEY_PUBLISHER_PUBLIC, &given, NULL) &&
        keys_load_publisher(file_shipped(DEMO_KEYS).text, &demo, NULL) &&
        key_equal(&given, &demo)) {
        log_warning(
            "%s is the demo key, with which anyone can sign a pack; make your own with "
            "reefcade-pack sign-demo",
            path);
    }
}

static bool open_loader(Hardware *hardware, const Options *options, Error *error)
{
    const FilePath cache = file_path("%s/cache", options->data_dir.text);
    LoaderOptions loading = {.data_dir = options->data_dir.text,
                             .cache_dir = cache.text,
                             .virtual_clock = options_use_virtual_clock(options)};
    if (options_simulate_crypto(options)) {
        loading.sim = simulators_open_crypto(&hardware->simulators, options, error);
        if (!loading.sim) {
            return false;
        }
    } else {
        const NamedPorts named = options_named_ports(options);
        loading.transport =
            port_find_new(BOARD_CRYPTO, options->crypto.text, options->ports.text, &named);
        loading.publisher_key = options->publisher_key.text[0] ? options->publisher_key.text : NULL;
        warn_of_demo_key(options->publisher_key.text);
    }
    hardware->loader = loader_new(&loading, error);
    return hardware->loader != NULL;
}

static uint64_t entropy_for(const Options *options, Micros now)
{
    uint64_t entropy = options->seed;
    if (!options_use_virtual_clock(options) && getrandom(&entropy, sizeof entropy, 0) < 0) {
        entropy ^= (uint64_t)now;
    }
    return entropy;
}

static bool open_io_board(Hardware *hardware, const Options *options, DeviceSetup setup, Micros now,
                          Error *error)
{
    Simulators *simulators = &hardware->simulators;
    if (options_simulate_io(options) && !simulators_open_io(simulators, options, now, error)) {
        return false;
    }
    hardware->io_board = (DeviceConfig){.kind = "reef", .seats = ALL_SEATS};
    device_config_add(&hardware->io_board, "port", options->io.text, 0);
    device_config_add(&hardware->io_board, "ports", options->ports.text, 0);
    setup.config = &hardware->io_board;
    setup.simulated_line = simulators->io_cable;
    return devices_add(&hardware->devices, &setup, error);
}

static bool open_keyboard(Hardware *hardware, DeviceSetup setup, Error *error)
{
    hardware->keyboard = (DeviceConfig){.kind = "keyboard", .seats = ALL_SEATS};
    setup.config = &hardware->keyboard;
    setup.simulated_board = hardware->simulators.io_board;
    return devices_add(&hardware->devices, &setup, error);
}

static bool open_devices(Hardware *hardware, const Options *options, Micros now, Error *error)
{
    const NamedPorts named = options_named_ports(options);
    DeviceSetup setup = {.named_ports = &named,
                         .data_dir = options->data_dir.text,
                         .virtual_clock = options_use_virtual_clock(options),
                         .entropy = entropy_for(options, now)};
    if (options_have_io_board(options) && !open_io_board(hardware, options, setup, now, error)) {
        return false;
    }
    if (options->desk_keys && !open_keyboard(hardware, setup, error)) {
        return false;
    }
    for (size_t i = 0; i < options->device_count; i++) {
        setup.config = &options->devices[i];
        if (!devices_add(&hardware->devices, &setup, error)) {
            return error_wrap(error, "%s:%u: the device '%s'",
                              options_file_of(options, setup.config).text, setup.config->line,
                              setup.config->name);
        }
    }
    return true;
}

static bool is_in_use(const Devices *devices, const DeviceConfig *config)
{
    bool is_found = false;
    for (size_t i = 0; i < devices->count; i++) {
        is_found = is_found || devices->items[i].config == config;
    }
    return is_found;
}

bool hardware_add_device(Hardware *hardware, const Options *options, const DeviceConfig *config,
                         Micros now, Error *error)
{
    Devices *devices = &hardware->devices;
    DeviceConfig *kept = hardware->added;
    while (is_in_use(devices, kept)) {
        kept++;
    }
    *kept = *config;
    const DeviceSetup setup = {kept, .data_dir = options->data_dir.text,
                               .entropy = entropy_for(options, now)};
    if (!device_start_afresh(kept, setup.data_dir, error) || !devices_add(devices, &setup, error)) {
        return false;
    }
    devices->items[devices->count - 1].grace_until = now + BOARD_GRACE;
    return true;
}

bool hardware_open(Hardware *hardware, const Options *options, Micros now, Error *error)
{
    return open_loader(hardware, options, error) &&
           (!options_take_money(options) || open_devices(hardware, options, now, error));
}

void hardware_close(Hardware *hardware)
{
    devices_close(&hardware->devices);
    simulators_close(&hardware->simulators);
    loader_free(hardware->loader);
    hardware->loader = NULL;
}

void hardware_begin(Hardware *hardware, Micros now)
{
    hardware->crypto_grace_until = now + BOARD_GRACE;
    devices_begin(&hardware->devices, now);
}

void hardware_step(const Hardware *hardware, Micros now)
{
    if (hardware->simulators.io_board) {
        sim_board_run_until(hardware->simulators.io_board, now);
    }
    devices_step(&hardware->devices, now);
    loader_run(hardware->loader, now);
}

void hardware_watch_crypto(Hardware *hardware, const Error *pack_problem, Alarms *alarms,
                           Micros now)
{
    const LoaderStatus *status = loader_status(hardware->loader);
    const LoaderState state = status->state;
    const char *message = status->message.text;
    /* Once it has been found, its loss is a fault at once. */
    if (state != LOADER_SEARCHING) {
        hardware->crypto_grace_until = now;
    }
    alarms_set(alarms, FAULT_CRYPTO_MISSING, NO_SEAT,
               state == LOADER_SEARCHING && now >= hardware->crypto_grace_until, message);
    alarms_set(alarms, FAULT_NO_PUBLISHER, NO_SEAT, state == LOADER_NO_PUBLISHER,
               "the configuration has no publisher_key. To play the demo, make a key of your own "
               "with reefcade-pack sign-demo");
    alarms_set(alarms, FAULT_CRYPTO_PROTOCOL, NO_SEAT, state == LOADER_MISMATCHED, message);
    alarms_set(alarms, FAULT_CRYPTO_REFUSED, NO_SEAT, state == LOADER_REFUSED, message);
    alarms_set(alarms, FAULT_PACK, NO_SEAT, state == LOADER_BAD_PACK || pack_problem->text[0],
               state == LOADER_BAD_PACK ? message : pack_problem->text);
}
