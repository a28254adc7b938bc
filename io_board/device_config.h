/* One device as the configuration describes it, under a heading [device NAME]. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/counts.h"

/* In the data directory. */
#define ADDED_DEVICES_FILE "devices.ini"
#define EVENT_NODES "/dev/input/event*"

enum { CONFIGURED_DEVICE_LIMIT = 10, DEVICE_KEY_LIMIT = 8, DEVICE_VALUE_SIZE = 1024 };

typedef struct DeviceKey {
    char name[DEVICE_NAME_SIZE];
    char value[DEVICE_VALUE_SIZE];
    unsigned line;
} DeviceKey;

typedef struct DeviceConfig {
    char name[DEVICE_NAME_SIZE]; /* empty for one that the cabinet makes itself */
    char kind[DEVICE_NAME_SIZE];
    uint16_t seats;                   /* a mask of those that it serves */
    DeviceKey keys[DEVICE_KEY_LIMIT]; /* the driver's own */
    size_t key_count;
    unsigned line; /* of the heading */
    bool is_added; /* after a search, so it is in ADDED_DEVICES_FILE and not in the configuration */
} DeviceConfig;

/* There must be room for it. */
void device_config_add(DeviceConfig *config, const char *key, const char *value, unsigned line);

/* `otherwise` if the key is not given. */
const char *device_config_value(const DeviceConfig *config, const char *key, const char *otherwise);
