/* One switch of an encoder: a key, a button, or one end of an axis or a hat. */
#pragma once

#include <stdint.h>

#include "common/base/clock.h"
#include "common/base/error.h"
#include "common/base/panel.h"

enum { USB_ENCODER_LIMIT = SEAT_LIMIT, USB_JOYSTICK_LIMIT = 4 };

/* The codes are the kernel's for keys and buttons. Two for each axis and hat follow them. */
enum { USB_KEY_COUNT = 0x300, USB_AXIS_COUNT = 0x18 };
enum { USB_CODE_COUNT = USB_KEY_COUNT + 2 * USB_AXIS_COUNT };

#define USB_LOW_END(axis) (USB_KEY_COUNT + 2 * (axis))
#define USB_HIGH_END(axis) (USB_LOW_END(axis) + 1)

typedef struct UsbInput {
    uint8_t encoder;  /* from 0, in the order of the ports */
    uint8_t joystick; /* from 0, within that encoder. Its keys go with the first */
    uint16_t code;
} UsbInput;

typedef struct UsbEdge {
    UsbInput input;
    bool down;
    bool was_found; /* it was down already when we came, which is no press and no coin */
    Micros at;
} UsbEdge;

typedef void (*UsbEdgeHandler)(void *context, UsbEdge edge);

typedef struct UsbInputName {
    char text[64];
} UsbInputName;

static inline bool usb_input_is(UsbInput input, UsbInput other)
{
    return input.encoder == other.encoder && input.joystick == other.joystick &&
           input.code == other.code;
}

/* Such as KEY_A, 2:BTN_TRIGGER or 1.2:ABS_X-. */
UsbInputName usb_input_name(UsbInput input);
bool usb_input_read(const char *word, UsbInput *input, Error *error);
