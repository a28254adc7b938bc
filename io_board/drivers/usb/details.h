/* The details of the encoders' DeviceStatus, which are all that their thread knows. */
#pragma once

#include "io_board/device.h"
#include "io_board/drivers/usb/lesson.h"
#include "io_board/drivers/usb/panel.h"
#include "io_board/drivers/usb/request.h"

typedef enum UsbOutcome { USB_DONE, USB_BUSY, USB_GIVEN_UP, USB_FAILED } UsbOutcome;

typedef struct UsbDetails {
    bool present; /* every encoder is */
    Error problem;
    char ports[128];
    DeviceTraffic traffic;

    uint16_t seats;
    bool is_learnt;
    bool must_learn; /* the mapping is empty until then */
    UsbMapping mapping;
    UsbPanel panel;
    UsbInput last_pressed; /* mapped or not; its code is 0 before the first */

    UsbRequest request; /* the last that was begun */
    UsbOutcome outcome;
    Error failure;
    UsbLesson lesson;
} UsbDetails;
