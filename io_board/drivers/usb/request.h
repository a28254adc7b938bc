/* What the service menu asks of the encoders, as the `test_outputs` of their driver. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define USB_KIND "usb"

typedef enum UsbTask { USB_NO_TASK, USB_LEARN, USB_FORGET } UsbTask;

/* It must be repeated until it has an outcome, or else it is given up. */
typedef struct UsbRequest {
    UsbTask task;
    uint32_t number;        /* a new one starts the task */
    bool needs_test_switch; /* since no other panel has one */
} UsbRequest;
