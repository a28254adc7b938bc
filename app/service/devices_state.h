/* What the pages of the other devices keep. */
#pragma once

#include "io_board/checks/device_check.h"
#include "io_board/drivers/usb/request.h"

typedef enum DeviceChange {
    DEVICE_CHANGE_NONE,
    DEVICE_CHANGE_ADD,
    DEVICE_CHANGE_REMOVE
} DeviceChange;

typedef struct DevicesPage {
    char chosen[DEVICE_NAME_SIZE];
    DeviceCheck check;
    UsbRequest encoder_request;

    bool is_searching;
    bool has_searched;
    DeviceConfig draft;
    DeviceChange asked; /* of the cabinet, in the last tick */
    bool is_unsaved;    /* the cabinet's devices are not as the file has them */
} DevicesPage;
