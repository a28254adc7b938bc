#include "io_board/device_config.h"

#include <assert.h>

#include "common/base/text.h"

void device_config_add(DeviceConfig *config, const char *key, const char *value, unsigned line)
{
    assert(config->key_count < DEVICE_KEY_LIMIT);
    DeviceKey *added = &config->keys[config->key_count++];
    text_copy(added->name, sizeof added->name, key);
    text_copy(added->value, sizeof added->value, value);
    added->line = line;
}

const char *device_config_value(const DeviceConfig *config, const char *key, const char *otherwise)
{
    for (size_t i = 0; i < config->key_count; i++) {
        if (text_is(config->keys[i].name, key)) {
            return config->keys[i].value;
        }
    }
    return otherwise;
}
