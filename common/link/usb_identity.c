#include "common/link/usb_identity.h"

#include <stdlib.h>
#include <string.h>
#include <sys/sysmacros.h>

#include "common/base/file.h"
#include "common/base/memory.h"

/* As a USB interface's modalias begins. The udev rules have the same list. */
static const struct {
    const char *alias;
    UsbIdentity identity;
} KNOWN[] = {
    {"usb:v2341p0010", USB_MEGA},   {"usb:v2341p0042", USB_MEGA},   {"usb:v2A03p0010", USB_MEGA},
    {"usb:v2A03p0042", USB_MEGA},   {"usb:v1A86p7523", USB_BRIDGE}, {"usb:v0403p6001", USB_BRIDGE},
    {"usb:v0525pA4A7", USB_GADGET},
};

UsbIdentity usb_identity_of(const char *sysfs, dev_t device)
{
    /* A modem port's parent is the interface. A bridge's driver puts one more folder between. */
    const FilePath parent =
        file_path("%s/dev/char/%u:%u/device", sysfs, major(device), minor(device));
    Buffer alias = {0};
    if (!file_read(file_path("%s/modalias", parent.text).text, 1 << 12, &alias, NULL)) {
        file_read(file_path("%s/../modalias", parent.text).text, 1 << 12, &alias, NULL);
    }
    UsbIdentity identity = USB_UNKNOWN;
    for (size_t i = 0; i < COUNT_OF(KNOWN); i++) {
        if (strncmp(buffer_text(&alias), KNOWN[i].alias, strlen(KNOWN[i].alias)) == 0) {
            identity = KNOWN[i].identity;
        }
    }
    buffer_free(&alias);
    return identity;
}
