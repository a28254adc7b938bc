/* The drivers that this program has. The build makes the list from CMakeLists.txt. */
#pragma once

#include "io_board/device.h"

/* Up to a NULL. */
extern const Driver *const DRIVERS[];

/* NULL if there is none of that kind. */
const Driver *drivers_find(const char *kind);

/* The key under which a driver finds the folder for files of its own. No file can give it. */
#define DRIVER_DATA_DIR_KEY "data_dir"

/* After the device's own keys have been checked. One that has used them all up goes without. */
void drivers_give_data_dir(DeviceConfig *device, const char *data_dir);
