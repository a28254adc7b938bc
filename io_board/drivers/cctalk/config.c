#include "io_board/drivers/cctalk/config.h"

#include <ctype.h>
#include <string.h>

#include "common/base/number.h"
#include "common/base/text.h"
#include "io_board/drivers/cctalk/frame.h"

enum { USUAL_ADDRESS = 2, MOST_DECIMALS = 3 };

const char *const CCTALK_KEYS[] = {"port", "address", "country", "coin_decimals", NULL};

static bool read_country(const char *value, char *country, Error *error)
{
    char word[DEVICE_NAME_SIZE];
    text_copy(word, sizeof word, value);
    text_fold(word);
    if (strlen(word) != 2 || !isalpha((uint8_t)word[0]) || !isalpha((uint8_t)word[1])) {
        return error_set(error, "'%.40s' is not a country's two letters, such as US, EU or CN",
                         value);
    }
    country[0] = (char)toupper((uint8_t)word[0]);
    country[1] = (char)toupper((uint8_t)word[1]);
    return true;
}

static bool read_key(const char *key, const char *value, CctalkConfig *config, Error *error)
{
    uint32_t number = 0;
    if (text_is(key, "port")) {
        config->port = value;
        return value[0] == '/' ||
               error_set(error, "'%.100s' is not a port's whole path, such as /dev/ttyUSB0", value);
    }
    if (text_is(key, "country")) {
        return read_country(value, config->country, error);
    }
    if (text_is(key, "address")) {
        const bool is_good = number_read_u32(value, CCTALK_HOST + 1, UINT8_MAX, &number, error);
        config->address = (uint8_t)number;
        return is_good;
    }
    const bool is_good = number_read_u32(value, 0, MOST_DECIMALS, &number, error);
    config->coin_decimals = (int)number;
    return is_good;
}

bool cctalk_config_check_key(const char *key, const char *value, Error *error)
{
    return read_key(key, value, &(CctalkConfig){0}, error);
}

bool cctalk_config_read(const DeviceConfig *device, CctalkConfig *config, Error *error)
{
    *config = (CctalkConfig){.name = device->name,
                             .seats = device->seats,
                             .address = USUAL_ADDRESS,
                             .coin_decimals = CCTALK_USUAL_DECIMALS};
    for (size_t i = 0; i < device->key_count; i++) {
        const DeviceKey *key = &device->keys[i];
        if (!read_key(key->name, key->value, config, error)) {
            return error_wrap(error, "%s", key->name);
        }
    }
    return config->port || error_set(error, "it needs a port, such as 'port = /dev/ttyUSB0'");
}
