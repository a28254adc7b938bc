#include "app/cabinet/devices.h"

#include <assert.h>
#include <string.h>

#include "common/base/file.h"
#include "common/base/text.h"
#include "io_board/drivers/drivers.h"

bool devices_add(Devices *devices, const DeviceSetup *setup, Error *error)
{
    const Driver *driver = drivers_find(setup->config->kind);
    assert(driver && devices->count < DEVICE_LIMIT);
    void *state = driver->open(setup, error);
    if (!state) {
        return false;
    }
    devices->items[devices->count++] =
        (Device){driver, state, setup->config, .is_stepped = setup->virtual_clock};
    return true;
}

void devices_close(Devices *devices)
{
    while (devices->count > 0) {
        const Device *device = &devices->items[--devices->count];
        device->driver->close(device->state);
    }
}

void devices_begin(Devices *devices, Micros now)
{
    for (size_t i = 0; i < devices->count; i++) {
        devices->items[i].grace_until = now + BOARD_GRACE;
    }
}

void devices_step(const Devices *devices, Micros now)
{
    for (const Device *device = devices->items; device < devices->items + devices->count;
         device++) {
        if (device->is_stepped && device->driver->step) {
            device->driver->step(device->state, now);
        }
    }
}

void devices_take_event(const Devices *devices, const union SDL_Event *event)
{
    for (const Device *device = devices->items; device < devices->items + devices->count;
         device++) {
        if (device->driver->take_event) {
            device->driver->take_event(device->state, event);
        }
    }
}

Error device_detail(const Device *device, const char *text)
{
    const DeviceConfig *config = device->config;
    Error detail;
    error_write(&detail, "%s", text);
    if (config->name[0]) {
        error_prepend(&detail, "%s (seats: %s)", config->name,
                      setting_show_seats(config->seats).text);
    }
    return detail;
}

/* The fault stands for as long as any device has it. `device` is the first of those, or NULL. */
static void set_fault(Alarms *alarms, Fault fault, const Device *device)
{
    if (!device) {
        alarms_set(alarms, fault, NO_SEAT, false, "");
        return;
    }
    const DeviceStatus *status = &device->status;
    const char *text = status->state == DEVICE_PRESENT ? status->port : status->problem.text;
    alarms_set(alarms, fault, NO_SEAT, true, device_detail(device, text).text);
}

void devices_remove(Devices *devices, size_t index, Alarms *alarms)
{
    Device *device = &devices->items[index];
    device->driver->close(device->state);
    memmove(device, device + 1, (--devices->count - index) * sizeof *device);
    /* The next poll raises it again, if it is another's. */
    devices->forgetful = NULL;
    set_fault(alarms, FAULT_IO_MEMORY, NULL);
}

uint16_t devices_seats(const Devices *devices, DeviceRole role)
{
    uint16_t seats = 0;
    for (const Device *device = devices->items; device < devices->items + devices->count;
         device++) {
        seats |= device_seats(device->driver, device->config, role);
    }
    return seats;
}

/* While any seat can still be played, the fault is only at the seats of the device. */
static void watch_presence(Devices *devices, Alarms *alarms, Micros now)
{
    const Device *first_in[DEVICE_PRESENT] = {NULL};
    const Device *first_at[SEAT_LIMIT] = {NULL};
    bool halts = false;
    devices->dark_seats = 0;
    /* Backwards, so that the first device with a fault is the one that is named. */
    for (size_t i = devices->count; i-- > 0;) {
        Device *device = &devices->items[i];
        const DeviceState state = device->status.state;
        if (state == DEVICE_PRESENT) {
            /* Once it has been found, its loss is a fault at once. */
            device->grace_until = now;
        }
        device->is_lost =
            state != DEVICE_PRESENT && (state != DEVICE_MISSING || now >= device->grace_until);
        if (!device->is_lost) {
            continue;
        }
        first_in[state] = device;
        halts |= devices->books_are_new && device->driver->recall_settings;
        devices->dark_seats |= device_seats(device->driver, device->config, ROLE_PANEL);
        for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
            first_at[seat] = device->config->seats >> seat & 1 ? device : first_at[seat];
        }
    }
    const unsigned in_use = devices->seat_count ? (1U << devices->seat_count) - 1 : ALL_SEATS;
    halts |= !(devices_seats(devices, ROLE_PANEL) & in_use & ~(unsigned)devices->dark_seats);
    set_fault(alarms, FAULT_IO_PROTOCOL, halts ? first_in[DEVICE_MISMATCHED] : NULL);
    set_fault(alarms, FAULT_IO_WRONG_DEVICE, halts ? first_in[DEVICE_WRONG] : NULL);
    set_fault(alarms, FAULT_IO_WIRING, halts ? first_in[DEVICE_UNFIT] : NULL);
    set_fault(alarms, FAULT_IO_MISSING, halts ? first_in[DEVICE_MISSING] : NULL);
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const Device *lost = !halts && in_use >> seat & 1 ? first_at[seat] : NULL;
        alarms_set(alarms, FAULT_DEVICE_LOST, seat, lost != NULL,
                   lost ? device_detail(lost, lost->status.problem.text).text : "");
    }
}

void devices_watch_fit(const Devices *devices, uint8_t seat_count, Alarms *alarms)
{
    Error outdated = {""};
    Error too_small = {""};
    for (const Device *device = devices->items; device < devices->items + devices->count;
         device++) {
        if (device->outdated) {
            outdated = device_detail(device, device->outdated);
        }
        const unsigned served = device->config->seats & ((1U << seat_count) - 1);
        if (device->seat_limit > 0 && served >> device->seat_limit) {
            too_small =
                device_detail(device, file_path("it is wired for %u seats, and the table has %u",
                                                device->seat_limit, seat_count)
                                          .text);
        }
    }
    alarms_set(alarms, FAULT_IO_OUTDATED, NO_SEAT, outdated.text[0], outdated.text);
    alarms_set(alarms, FAULT_IO_SEATS, NO_SEAT, too_small.text[0], too_small.text);
}

static void note_restart(const Device *device, Alarms *alarms)
{
    const DeviceStatus *status = &device->status;
    const FaultNote note = fault_note(FAULT_IO_RESTARTED, NO_SEAT, "%s: %s",
                                      device_detail(device, status->port).text, status->restarted);
    alarms_notify(alarms, &note, false);
}

/* The fault stands until the device that has it says otherwise. */
static void watch_memory(Devices *devices, const Device *device, Alarms *alarms)
{
    if (device->status.memory_failed || devices->forgetful == device) {
        devices->forgetful = device->status.memory_failed ? device : NULL;
        set_fault(alarms, FAULT_IO_MEMORY, devices->forgetful);
    }
}

void devices_poll(Devices *devices, Alarms *alarms, Micros now)
{
    devices->panel = (PanelInput){0};
    for (Device *device = devices->items; device < devices->items + devices->count; device++) {
        device->status = (DeviceStatus){0};
        device->driver->poll(device->state, &device->status);
        /* What was so before a device went away is not news when it comes back. */
        if (device->status.state == DEVICE_PRESENT) {
            device->outdated = device->status.outdated;
            device->seat_limit = device->status.seat_limit;
        }
    }
    watch_presence(devices, alarms, now);
    for (const Device *device = devices->items; device < devices->items + devices->count;
         device++) {
        const DeviceStatus *status = &device->status;
        if (status->state != DEVICE_PRESENT) {
            continue;
        }
        if (device->driver->roles & ROLE_PANEL) {
            panel_bits_add(&devices->panel.held, &status->panel.held, device->config->seats);
            panel_bits_add(&devices->panel.pressed, &status->panel.pressed, device->config->seats);
        }
        if (device_counts(device)) {
            watch_memory(devices, device, alarms);
        }
        if (status->unaccounted) {
            const FaultNote note = fault_note(FAULT_MONEY_UNACCOUNTED, NO_SEAT, "%s",
                                              device_detail(device, status->unaccounted).text);
            alarms_notify(alarms, &note, false);
        }
        if (status->restarted) {
            note_restart(device, alarms);
        }
    }
}

DeviceTraffic devices_traffic(const Devices *devices)
{
    DeviceTraffic sum = {0};
    for (const Device *device = devices->items; device < devices->items + devices->count;
         device++) {
        sum.frames_ok += device->status.traffic.frames_ok;
        sum.frames_bad += device->status.traffic.frames_bad;
        sum.reconnects += device->status.traffic.reconnects;
    }
    return sum;
}

const void *devices_details(const Devices *devices, const char *kind)
{
    for (const Device *device = devices->items; device < devices->items + devices->count;
         device++) {
        if (text_is(device->driver->kind, kind)) {
            return device->status.details;
        }
    }
    return NULL;
}

void device_set_outputs(const Device *device, DeviceOutputs outputs, const Settings *settings)
{
    const Driver *driver = device->driver;
    if (!driver->set_outputs) {
        return;
    }
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (!(device_seats(driver, device->config, ROLE_PANEL) >> seat & 1)) {
            outputs.lights.seats[seat] = (SeatLights){0};
        }
    }
    outputs.lamps &= device_seats(driver, device->config, ROLE_PANEL);
    outputs.accept &= device_seats(driver, device->config, ROLE_MONEY_SOURCE);
    outputs.pay &= device_seats(driver, device->config, ROLE_DISPENSER);
    outputs.settings = settings ? &settings->values[setting_of_driver(driver)] : NULL;
    outputs.currency = settings ? settings_text(settings, SETTING_CURRENCY) : NULL;
    driver->set_outputs(device->state, &outputs);
}
