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

/* Zeroed, there is none. */
typedef struct Devices {
    Device items[DEVICE_LIMIT];
    size_t count;
    bool books_are_new;      /* for the owner to set: they wait for a device that remembers */
    uint8_t seat_count;      /* for the owner to set; 0 while it is not known */
    PanelInput panel;        /* of them all, in this tick */
    uint16_t dark_seats;     /* a mask of those whose panel is lost */
    const Device *forgetful; /* whose memory has failed, or NULL */
} Devices;

/* The setup's configuration must name a driver that there is. */
bool devices_add(Devices *devices, const DeviceSetup *setup, Error *error);
void devices_close(Devices *devices);

/* Closes one, which may wait while it is shut. The later ones move up. */
void devices_remove(Devices *devices, size_t index, Alarms *alarms);

/* Their time to answer counts from here. */
void devices_begin(Devices *devices, Micros now);

/* On the virtual clock, in place of their threads. One that the menu has added keeps its own. */
void devices_step(const Devices *devices, Micros now);

void devices_take_event(const Devices *devices, const union SDL_Event *event);

/* At the start of each tick. It raises and clears their faults. */
void devices_poll(Devices *devices, Alarms *alarms, Micros now);

/* After that: the faults of a device that works, but is too old or too small for the table. */
void devices_watch_fit(const Devices *devices, uint8_t seat_count, Alarms *alarms);

static inline bool device_counts(const Device *device)
{
    return device->driver->roles & ROLES_THAT_COUNT;
}

/* A mask of the seats at which any device fills the role. */
uint16_t devices_seats(const Devices *devices, DeviceRole role);

/* A fault's detail. With several devices, a technician must be told which it is and where. */
Error device_detail(const Device *device, const char *text);

DeviceTraffic devices_traffic(const Devices *devices);

/* The status details of the first device of that kind, or NULL. */
const void *devices_details(const Devices *devices, const char *kind);

/* Gives the device the outputs that are of its roles and seats. `settings` may be NULL. */
void device_set_outputs(const Device *device, DeviceOutputs outputs, const Settings *settings);
