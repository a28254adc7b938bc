#include "app/cabinet/options.h"

#include <string.h>

bool options_have_io_board(const Options *options)
{
    return options_take_money(options) && strcmp(options->io.text, "none") != 0;
}

bool options_simulate_io(const Options *options)
{
    return options_take_money(options) && strcmp(options->io.text, "sim") == 0;
}

bool options_simulate_crypto(const Options *options)
{
    return strcmp(options->crypto.text, "sim") == 0;
}

bool options_take_money(const Options *options)
{
    return !options->replay && !options->load;
}

bool options_use_virtual_clock(const Options *options)
{
    /* Real hardware keeps real time. */
    const bool has_real_devices =
        options_take_money(options) && (!options_simulate_io(options) || options->device_count > 0);
    return options->headless && options_simulate_crypto(options) && !has_real_devices;
}

DeviceList options_devices(const Options *options)
{
    DeviceList list = {.count = options->device_count};
    for (size_t i = 0; i < list.count; i++) {
        list.items[i] = &options->devices[i];
    }
    return list;
}

FilePath options_file_of(const Options *options, const DeviceConfig *device)
{
    return device->is_added ? file_path("%s/" ADDED_DEVICES_FILE, options->data_dir.text)
                            : file_path("%s", options->config);
}

NamedPorts options_board_ports(const Options *options)
{
    NamedPorts named = {.count = 0};
    named_ports_add(&named, options->io.text);
    named_ports_add(&named, options->crypto.text);
    return named;
}

NamedPorts options_named_ports(const Options *options)
{
    NamedPorts named = options_board_ports(options);
    const DeviceList devices = options_devices(options);
    device_list_name_ports(&devices, &named);
    return named;
}
