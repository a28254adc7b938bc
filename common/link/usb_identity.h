/* Whose a serial port may be, by the identity of the USB device that it belongs to. */
#pragma once

#include <sys/types.h>

typedef enum UsbIdentity {
    USB_UNKNOWN, /* another device, or no USB at all */
    USB_MEGA,    /* an Arduino Mega 2560 */
    USB_BRIDGE,  /* a chip that copies of the Mega have, and many other devices too */
    USB_GADGET,  /* Linux's serial gadget, as the crypto board is */
} UsbIdentity;

/* Of the character device with that number. `sysfs` is where that is mounted. */
UsbIdentity usb_identity_of(const char *sysfs, dev_t device);
