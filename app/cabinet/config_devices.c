#include "app/cabinet/config_devices.h"

#include <string.h>

#include "app/settings/settings.h"
#include "common/base/text.h"
#include "io_board/drivers/drivers.h"

enum { KIND_LIMIT = 32 };

static bool begin_device(Options *options, const char *name, unsigned line, Error *error)
{
    if (name[0] == '\0' || strlen(name) >= DEVICE_NAME_SIZE) {
        return error_set(error, "a device needs a name of 1 to %d bytes, as in [device front]",
                         DEVICE_NAME_SIZE - 1);
    }
    if (strchr(name, '/')) {
        return error_set(error, "a device's name may not have a '/'");
    }
    for (size_t i = 0; i < options->device_count; i++) {
        if (text_is(options->devices[i].name, name)) {
            return error_set(error, "the device '%s' is given twice, first on line %u%s", name,
                             options->devices[i].line,
                             options->devices[i].is_added ? "" : " of the configuration");
        }
    }
    if (options->device_count == CONFIGURED_DEVICE_LIMIT) {
        return error_set(error, "there may be at most %d devices", CONFIGURED_DEVICE_LIMIT);
    }
    DeviceConfig *device = &options->devices[options->device_count++];
    *device = (DeviceConfig){.seats = ALL_SEATS, .line = line};
    text_copy(device->name, sizeof device->name, name);
    return true;
}

static bool read_kind(DeviceConfig *device, const char *value, Error *error)
{
    const char *kinds[KIND_LIMIT];
    size_t count = 0;
    for (const Driver *const *driver = DRIVERS; *driver && count < KIND_LIMIT; driver++) {
        if ((*driver)->keys) {
            kinds[count++] = (*driver)->kind;
        }
    }
    size_t index = 0;
    if (!text_choose(value, kinds, count, &index, error)) {
        return false;
    }
    text_copy(device->kind, sizeof device->kind, kinds[index]);
    return true;
}

bool config_read_device(Options *options, const char *name, const IniEntry *entry, Error *error)
{
    if (!entry->key) {
        return begin_device(options, name, entry->line, error);
    }
    DeviceConfig *device = &options->devices[options->device_count - 1];
    if (text_is(entry->key, "kind")) {
        return read_kind(device, entry->value, error);
    }
    if (text_is(entry->key, "seats")) {
        uint32_t seats = 0;
        const bool ok = setting_read_seats(entry->value, &seats) && seats != 0;
        device->seats = (uint16_t)seats;
        return ok || error_set(error, "'%.60s' is not all, or seats from 1 to %d such as 1 3",
                               entry->value, SEAT_LIMIT);
    }
    /* The kind may be still to come, so the driver's own keys are checked at the end. */
    if (device->key_count == DEVICE_KEY_LIMIT) {
        return error_set(error, "a device may have at most %d keys of its own", DEVICE_KEY_LIMIT);
    }
    device_config_add(device, entry->key, entry->value, entry->line);
    return true;
}

static bool check_key(const Driver *driver, const DeviceKey *key, Error *error)
{
    const char *names[DEVICE_KEY_LIMIT + 2] = {"kind", "seats"};
    size_t count = 2;
    for (const char *const *name = driver->keys; *name && count < DEVICE_KEY_LIMIT + 2; name++) {
        names[count++] = *name;
    }
    size_t index = 0;
    return text_choose(key->name, names, count, &index, error) &&
           (!driver->check_key || driver->check_key(names[index], key->value, error));
}

static bool check_device(const Options *options, size_t index, Error *error)
{
    const DeviceConfig *device = &options->devices[index];
    const FilePath file = options_file_of(options, device);
    const Driver *driver = drivers_find(device->kind);
    if (!driver) {
        return error_set(error, "%s:%u: the device '%s' needs a line 'kind = ...'", file.text,
                         device->line, device->name);
    }
    for (const DeviceKey *key = device->keys; key < device->keys + device->key_count; key++) {
        if (!check_key(driver, key, error)) {
            return error_wrap(error, "%s:%u: %s", file.text, key->line, key->name);
        }
    }
    DeviceList earlier = options_devices(options);
    earlier.count = index;
    if (!device_list_has_room(&earlier, device, error)) {
        return error_wrap(error, "%s:%u", file.text, device->line);
    }
    /* Each would pay all that a seat is owed. */
    return !(driver->roles & ROLE_DISPENSER && options_have_io_board(options)) ||
           error_set(error,
                     "%s:%u: the IO board pays every seat's tickets; to use '%s' in its place, "
                     "put 'io = none' under [boards]",
                     file.text, device->line, device->name);
}

bool config_check_devices(const Options *options, Error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < options->device_count; i++) {
        ok = check_device(options, i, error);
    }
    return ok;
}
