#include "io_board/drivers/usb/config.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/panel_input.h"
#include "common/base/text.h"

enum { LEARNT_SIZE_LIMIT = 1 << 16 };

const char *const USB_KEYS[] = {"port",    "nodes", "layout",   "sticks",
                                "buttons", "coins", "switches", NULL};

static bool add_port(UsbConfig *config, const char *port, Error *error)
{
    if (strncmp(port, "usb-", strlen("usb-")) != 0 || strchr(port, '/') || strchr(port, ',') ||
        strlen(port) >= USB_PORT_SIZE) {
        return error_set(error, "'%.60s' is not a USB port such as usb-0000:00:14.0-2", port);
    }
    for (size_t i = 0; i < config->scope.encoder_count; i++) {
        if (strcmp(config->ports[i], port) == 0) {
            return error_set(error, "'%s' is given twice", port);
        }
    }
    if (config->scope.encoder_count == USB_ENCODER_LIMIT) {
        return error_set(error, "there may be at most %d encoders", USB_ENCODER_LIMIT);
    }
    text_copy(config->ports[config->scope.encoder_count++], USB_PORT_SIZE, port);
    return true;
}

static bool read_ports(UsbConfig *config, const char *value, Error *error)
{
    if (text_is(value, "auto")) {
        config->scope.encoder_count = 1;
        return true;
    }
    config->scope.encoder_count = 0;
    char *text = text_fold(memory_copy_string(value));
    char *cursor = text;
    bool ok = true;
    for (const char *port; ok && (port = text_next_word(&cursor));) {
        ok = add_port(config, port, error);
    }
    free(text);
    return ok && (config->scope.encoder_count > 0 ||
                  error_set(error, "it needs auto, or the USB port of each encoder"));
}

static bool read_key(UsbConfig *config, const char *key, const char *value, Error *error)
{
    static const char *const LAYOUTS[] = {"usual", "learn"};
    size_t index = 0;
    if (text_is(key, "port")) {
        return read_ports(config, value, error);
    }
    if (text_is(key, "nodes")) {
        config->nodes = value;
        return value[0] == '/' || error_set(error, "a pattern of event nodes starts with /");
    }
    if (text_is(key, "layout")) {
        const bool ok = text_choose(value, LAYOUTS, COUNT_OF(LAYOUTS), &index, error);
        config->must_learn = index == 1;
        return ok;
    }
    return text_choose(key, USB_PART_NAMES, USB_PART_COUNT, &index, error) &&
           usb_mapping_read_part(&config->given, (UsbPart)index, value, config->scope, error);
}

bool usb_config_check_key(const char *key, const char *value, Error *error)
{
    UsbConfig config = {.scope = {ALL_SEATS, USB_ENCODER_LIMIT}};
    return read_key(&config, key, value, error);
}

bool usb_config_check_beside(const DeviceConfig *device, const DeviceConfig *earlier, Error *error)
{
    UsbConfig own = {0};
    UsbConfig other = {0};
    read_ports(&own, device_config_value(device, "port", "auto"), NULL);
    read_ports(&other, device_config_value(earlier, "port", "auto"), NULL);
    if (!own.ports[0][0] || !other.ports[0][0]) {
        return error_set(error, "'%s' and '%s' are both of the kind usb, so each needs a 'port'",
                         earlier->name, device->name);
    }
    for (size_t i = 0; i < own.scope.encoder_count; i++) {
        for (size_t k = 0; k < other.scope.encoder_count; k++) {
            if (strcmp(own.ports[i], other.ports[k]) == 0) {
                return error_set(error, "the port %s belongs to '%s'", own.ports[i], earlier->name);
            }
        }
    }
    return true;
}

bool usb_config_read(UsbConfig *config, const DeviceConfig *device, const char *data_dir,
                     Error *error)
{
    *config = (UsbConfig){.nodes = EVENT_NODES, .scope = {device->seats, 1}};
    if (data_dir) {
        config->learnt_file = file_path("%s/encoders-%s.ini", data_dir, device->name);
    }
    /* In the list's order, since a mapping is checked against the ports. */
    for (const char *const *key = USB_KEYS; *key; key++) {
        const char *value = device_config_value(device, *key, NULL);
        if (value && !read_key(config, *key, value, error)) {
            return error_wrap(error, "%s", *key);
        }
    }
    return true;
}

bool usb_learnt_exists(const UsbConfig *config)
{
    return file_exists(config->learnt_file.text);
}

bool usb_learnt_load(const UsbConfig *config, UsbMapping *mapping, Error *error)
{
    const char *path = config->learnt_file.text;
    Buffer text = {0};
    const bool ok = file_read(path, LEARNT_SIZE_LIMIT, &text, error) &&
                    usb_mapping_read(mapping, path, buffer_bytes(&text), config->scope, error);
    buffer_free(&text);
    return ok;
}

bool usb_learnt_save(const UsbConfig *config, UsbMapping *mapping, Error *error)
{
    const char *path = config->learnt_file.text;
    Buffer text = {0};
    buffer_print(&text, "; Learnt in the service menu. It stands over the configuration.\n");
    usb_mapping_write(mapping, config->scope.seats, &text);
    /* A file that did not read back would stop the next start. */
    const bool ok = usb_mapping_read(mapping, path, buffer_bytes(&text), config->scope, error) &&
                    file_save(path, buffer_bytes(&text), error);
    buffer_free(&text);
    return ok;
}

bool usb_learnt_forget(const UsbConfig *config, Error *error)
{
    const char *path = config->learnt_file.text;
    return !usb_learnt_exists(config) || file_move(path, file_path("%s.old", path).text, error);
}
