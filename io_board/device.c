#include "io_board/device.h"

#include "common/base/text.h"

FoundDevice *found_devices_add(FoundDevices *found, const char *kind, const char *port)
{
    if (found->count == FOUND_DEVICE_LIMIT) {
        return NULL;
    }
    FoundDevice *device = &found->items[found->count++];
    *device = (FoundDevice){kind, .role = "panel"};
    text_copy(device->port, sizeof device->port, port);
    return device;
}
