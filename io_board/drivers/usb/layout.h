/* The usual layout: MAME's keys, which an I-PAC sends as it comes, and a joystick for each seat. */
#pragma once

#include "io_board/drivers/usb/mapping.h"

/* The codes of its buttons, or 0 where it has none. */
typedef struct UsbJoystick {
    uint16_t fire;
    uint16_t power;
    uint16_t collect;
    uint16_t coin;
    uint16_t test;
} UsbJoystick;

/* What one encoder shows itself as. It may be both. */
typedef struct UsbShape {
    bool is_keyboard;
    size_t joystick_count;
    UsbJoystick joysticks[USB_JOYSTICK_LIMIT];
} UsbShape;

/* Deals the seats out to the encoders in turn, and fills the parts that the mapping lacks. */
void usb_layout_fill(UsbMapping *mapping, const UsbShape *shapes, UsbScope scope);
