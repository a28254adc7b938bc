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
