#include "io_board/drivers/device_list.h"

#include <stdio.h>
#include <string.h>

#include "common/base/ini.h"
#include "common/base/text.h"
#include "io_board/drivers/drivers.h"

static uint16_t seats_in_role(const DeviceConfig *device, DeviceRole role)
{
    return device_seats(drivers_find(device->kind), device, role);
}

static bool check_role(const DeviceConfig *device, const DeviceConfig *other, DeviceRole role,
                       Error *error)
{
    const unsigned shared = seats_in_role(device, role) & seats_in_role(other, role);
    const FilePath place = other->is_added ? (FilePath){""} : file_path(" on line %u", other->line);
    return !shared || error_set(error,
                                "'%s' claims the %s of seat %d, which '%s'%s has; give each device "
                                "its own 'seats'",
                                device->name, role == ROLE_PANEL ? "buttons" : "tickets",
                                __builtin_ctz(shared) + 1, other->name, place.text);
}

bool device_list_has_room(const DeviceList *list, const DeviceConfig *device, Error *error)
{
    const Driver *driver = drivers_find(device->kind);
    for (size_t i = 0; i < list->count; i++) {
        const DeviceConfig *other = list->items[i];
        const bool is_alike = driver->check_beside && strcmp(other->kind, device->kind) == 0;
        if (!check_role(device, other, ROLE_PANEL, error) ||
            !check_role(device, other, ROLE_DISPENSER, error) ||
            (is_alike && !driver->check_beside(device, other, error))) {
            return false;
        }
    }
    return list->count < CONFIGURED_DEVICE_LIMIT ||
           error_set(error, "there may be at most %d devices", CONFIGURED_DEVICE_LIMIT);
}

static bool has_name(const DeviceList *list, const char *name)
{
    bool is_taken = false;
    for (size_t i = 0; i < list->count; i++) {
        is_taken = is_taken || text_is(list->items[i]->name, name);
    }
    return is_taken;
}

/* An acceptor serves the whole table. A panel gets seats beyond it only if there are no others. */
static uint16_t likely_seats(const DeviceList *list, const FoundDevice *found, uint8_t seat_count)
{
    const unsigned table = (1U << seat_count) - 1;
    if (found->players == 0) {
        return (uint16_t)table;
    }
    unsigned vacant = ALL_SEATS;
    for (size_t i = 0; i < list->count; i++) {
        vacant &= ~(unsigned)seats_in_role(list->items[i], ROLE_PANEL);
    }
    vacant = vacant & table ? vacant & table : vacant;
    unsigned seats = 0;
    for (unsigned seat = 0; seat < SEAT_LIMIT && __builtin_popcount(seats) < found->players;
         seat++) {
        seats |= vacant & 1U << seat;
    }
    return (uint16_t)(seats ? seats : table);
}

DeviceConfig device_list_propose(const DeviceList *list, const FoundDevice *found,
                                 uint8_t seat_count)
{
    DeviceConfig device = {.seats = likely_seats(list, found, seat_count), .is_added = true};
    for (unsigned number = 1; number == 1 || has_name(list, device.name); number++) {
        snprintf(device.name, sizeof device.name, "%s-%u", found->role, number);
    }
    text_copy(device.kind, sizeof device.kind, found->kind);
    device_config_add(&device, "port", found->port, 0);
    if (found->key) {
        device_config_add(&device, found->key, found->value, 0);
    }
    return device;
}

bool device_start_afresh(const DeviceConfig *device, const char *data_dir, Error *error)
{
    const Driver *driver = drivers_find(device->kind);
    return !driver->start_afresh || driver->start_afresh(device, data_dir, error);
}

bool device_list_has_found(const DeviceList *list, const FoundDevice *found)
{
    for (size_t i = 0; i < list->count; i++) {
        const DeviceConfig *device = list->items[i];
        /* An encoder's section may name several ports. */
        char ports[DEVICE_VALUE_SIZE];
        text_copy(ports, sizeof ports, device_config_value(device, "port", ""));
        char *rest = ports;
        for (const char *port; (port = text_next_word(&rest));) {
            if (strcmp(port, found->port) == 0 &&
                (!found->key || strcmp(device_config_value(device, found->key, found->value),
                                       found->value) == 0)) {
                return true;
            }
        }
    }
    return false;
}

void device_list_name_ports(const DeviceList *list, NamedPorts *named)
{
    _Static_assert((int)CONFIGURED_DEVICE_LIMIT + 2 <= (int)NAMED_PORT_LIMIT,
                   "the boards' fit too");
    for (size_t i = 0; i < list->count; i++) {
        named_ports_add(named, device_config_value(list->items[i], "port", ""));
    }
}

void device_config_write(const DeviceConfig *device, Buffer *out)
{
    buffer_print(out, "[device %s]\nkind = %s\nseats =", device->name, device->kind);
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        if (device->seats >> seat & 1) {
            buffer_print(out, " %u", seat + 1);
        }
    }
    for (const DeviceKey *key = device->keys; key < device->keys + device->key_count; key++) {
        buffer_print(out, "\n%s = ", key->name);
        ini_write_value(out, key->value);
    }
    buffer_print(out, "\n");
}

void device_list_write_added(const DeviceList *list, Buffer *out)
{
    buffer_print(out,
                 "; The devices that a search has added. A change in the service menu writes\n"
                 "; this file anew, without your comments.\nversion = 1\n");
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i]->is_added) {
            buffer_print(out, "\n");
            device_config_write(list->items[i], out);
        }
    }
}
