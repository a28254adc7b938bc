#include "io_board/drivers/drivers.h"

#include "common/base/text.h"

const Driver *drivers_find(const char *kind)
{
    const Driver *const *driver = DRIVERS;
    while (*driver && !text_is((*driver)->kind, kind)) {
        driver++;
    }
    return *driver;
}

void drivers_give_data_dir(DeviceConfig *device, const char *data_dir)
{
    if (device->key_count < DEVICE_KEY_LIMIT) {
        device_config_add(device, DRIVER_DATA_DIR_KEY, data_dir, 0);
    }
}
