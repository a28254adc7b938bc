/* The [device] sections of a cabinet, taken together: whether they fit, and how one that a search
 * has found joins them. */
#pragma once

#include "common/base/buffer.h"
#include "common/link/port_search.h"
#include "io_board/device.h"

typedef struct DeviceList {
    const DeviceConfig *items[CONFIGURED_DEVICE_LIMIT];
    size_t count;
} DeviceList;

/* Whether the device may join them. The error gives only the cause. */
bool device_list_has_room(const DeviceList *list, const DeviceConfig *device, Error *error);

/* A section for it, with a new name and the first seats of the table that it could serve. */
DeviceConfig device_list_propose(const DeviceList *list, const FoundDevice *found,
                                 uint8_t seat_count);

/* Before it is added, so that it inherits no file of an earlier device of that name. */
bool device_start_afresh(const DeviceConfig *device, const char *data_dir, Error *error);

/* Whether one of them names it already. */
bool device_list_has_found(const DeviceList *list, const FoundDevice *found);

/* Adds their serial ports. */
void device_list_name_ports(const DeviceList *list, NamedPorts *named);

void device_config_write(const DeviceConfig *device, Buffer *out);

/* The text of ADDED_DEVICES_FILE. */
void device_list_write_added(const DeviceList *list, Buffer *out);
