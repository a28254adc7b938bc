/* The cabinet's devices, whatever their drivers: it joins their panels into one, raises their
 * faults, and hands each its share of the outputs. */
#pragma once

#include "app/faults/alarms.h"
#include "app/settings/settings.h"
#include "io_board/device.h"

/* How long a board may take to be found at the start before it counts as missing: long enough for
 * a search to give up on one silent port. */
#define BOARD_GRACE MILLISECONDS(4500)

enum { DEVICE_LIMIT = 12 };

typedef struct Device {
    const Driver *driver;
    void *state; /* the driver's */
    const DeviceConfig *config;
    DeviceStatus status; /* of this tick */
    Micros grace_until;
} Device;

/* Zeroed, there is none. */
typedef struct Devices {
    Device items[DEVICE_LIMIT];
    size_t count;
    PanelInput panel; /* of them all, in this tick */
} Devices;

/* The setup's configuration must name a driver that there is. */
bool devices_add(Devices *devices, const DeviceSetup *setup, Error *error);
void devices_close(Devices *devices);

/* Their time to answer counts from here. */
void devices_begin(Devices *devices, Micros now);

/* On the virtual clock, in place of their threads. */
void devices_step(const Devices *devices, Micros now);

void devices_take_event(const Devices *devices, const union SDL_Event *event);

/* At the start of each tick. It raises and clears their faults. */
void devices_poll(Devices *devices, Alarms *alarms, Micros now);

/* After that: the faults of a device that works, but is too old or too small for the table. */
void devices_watch_fit(const Devices *devices, uint8_t seat_count, Alarms *alarms);

/* The one device that counts coins or tickets, or NULL. */
const Device *devices_counter(const Devices *devices);

DeviceTraffic devices_traffic(const Devices *devices);

/* The status details of the first device of that kind, or NULL. */
const void *devices_details(const Devices *devices, const char *kind);

/* Gives the device the outputs that are of its roles and seats. `settings` may be NULL. */
void device_set_outputs(const Device *device, DeviceOutputs outputs, const Settings *settings);
