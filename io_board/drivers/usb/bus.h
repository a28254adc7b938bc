/* The thread that reads the encoders, and learns their mapping. */
#pragma once

#include "io_board/drivers/usb/details.h"

typedef struct UsbBus UsbBus;

/* NULL if the configuration or the learnt mapping has a mistake. `device` must outlast the bus. */
UsbBus *usb_bus_open(const DeviceConfig *device, const char *data_dir, Error *error);
void usb_bus_close(UsbBus *bus);

void usb_bus_request(UsbBus *bus, UsbRequest request);

/* Leaves `details` alone if nothing is new. */
void usb_bus_read(UsbBus *bus, UsbDetails *details);
