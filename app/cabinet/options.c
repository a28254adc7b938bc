#include "app/cabinet/options.h"

#include <assert.h>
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

static void add_port(NamedPorts *named, const char *port)
{
    static_assert((int)OPTION_DEVICE_LIMIT + 2 <= (int)NAMED_PORT_LIMIT, "each must have room");
    if (strchr(port, '/')) {
        named->paths[named->count++] = file_path("%s", port);
    }
}

NamedPorts options_named_ports(const Options *options)
{
    NamedPorts named = {.count = 0};
    add_port(&named, options->io.text);
    add_port(&named, options->crypto.text);
    for (size_t i = 0; i < options->device_count; i++) {
        add_port(&named, device_config_value(&options->devices[i], "port", ""));
    }
    return named;
}
