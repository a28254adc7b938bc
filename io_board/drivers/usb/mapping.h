/* Which input of the encoders works which control of the cabinet, and the text that says so. */
#pragma once

#include "common/base/buffer.h"
#include "io_board/drivers/usb/input.h"

/* Each seat has its controls in the order of the Button bits, and then its coin. The cabinet's
 * switches follow, in the order of the Switch bits, as if they were one more seat. */
typedef uint8_t UsbControl;

enum { USB_FIRE = 4, USB_POWER, USB_COLLECT, USB_COIN, USB_SEAT_CONTROLS };
enum { USB_TEST = SEAT_LIMIT * USB_SEAT_CONTROLS, USB_SERVICE, USB_TILT, USB_DOOR };
enum { USB_CONTROL_COUNT = USB_DOOR + 1, USB_NO_CONTROL = USB_CONTROL_COUNT };

/* The keys of the configuration that give a mapping. */
typedef enum UsbPart { USB_STICKS, USB_BUTTONS, USB_COINS, USB_SWITCHES, USB_PART_COUNT } UsbPart;

extern const char *const USB_PART_NAMES[USB_PART_COUNT];

/* The usual layout gives a control up to four inputs. */
enum { USB_BINDING_LIMIT = 4 * USB_CONTROL_COUNT };

typedef struct UsbBinding {
    UsbInput input;
    UsbControl control;
} UsbBinding;

/* Zeroed, it is empty. No input works two controls. */
typedef struct UsbMapping {
    UsbBinding bindings[USB_BINDING_LIMIT];
    size_t count;
    bool has_part[USB_PART_COUNT]; /* the usual layout must leave that part alone */
} UsbMapping;

/* What a mapping may name. */
typedef struct UsbScope {
    uint16_t seats;
    size_t encoder_count;
} UsbScope;

static inline UsbControl usb_control(unsigned seat, unsigned index)
{
    return (UsbControl)(seat * USB_SEAT_CONTROLS + index);
}

/* The first seat of the mask from `seat` on, or SEAT_LIMIT. */
unsigned usb_seat_from(uint16_t seats, unsigned seat);

/* USB_NO_CONTROL if the input works none. */
UsbControl usb_mapping_find(const UsbMapping *mapping, UsbInput input);

/* The first input that works the control, or NULL. */
const UsbInput *usb_mapping_input(const UsbMapping *mapping, UsbControl control);

/* False if the input is in use. */
bool usb_mapping_add(UsbMapping *mapping, UsbInput input, UsbControl control);

/* The same for the usual layout, which gives way in each part that the mapping has. */
void usb_mapping_offer(UsbMapping *mapping, UsbInput input, UsbControl control);

/* Adds one key's value. The error gives only the cause. */
bool usb_mapping_read_part(UsbMapping *mapping, UsbPart part, const char *value, UsbScope scope,
                           Error *error);

/* A file of such keys, which replaces the mapping. Errors name the file and the line. */
bool usb_mapping_read(UsbMapping *mapping, const char *name, Bytes content, UsbScope scope,
                      Error *error);
void usb_mapping_write(const UsbMapping *mapping, uint16_t seats, Buffer *out);
