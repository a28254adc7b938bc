#include "io_board/drivers/jvs/config.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"

const char *const JVS_KEYS[] = {"port",    "boards",     "players", "buttons",
                                "outputs", "mark_coins", NULL};

static const char *const USES[JVS_USE_COUNT] = {"none",    "lamp",   "fire",   "power",
                                                "collect", "accept", "lockout"};

static bool read_buttons(JvsConfig *config, char *words, Error *error)
{
    uint16_t *const buttons[] = {&config->fire, &config->power, &config->collect};
    size_t count = 0;
    unsigned taken = 0;
    for (const char *word; (word = text_next_word(&words)); count++) {
        uint32_t number = 0;
        if (!text_is(word, "start") && !number_read_u32(word, 1, JVS_BUTTON_LIMIT, &number, NULL)) {
            return error_set(error, "'%.60s' is not start, or a button from 1 to %d", word,
                             JVS_BUTTON_LIMIT);
        }
        const uint16_t bit = (uint16_t)(number == 0 ? JVS_START : JVS_BUTTON_1 >> (number - 1));
        if (taken & bit) {
            return error_set(error, "'%.60s' is given twice", word);
        }
        taken |= bit;
        if (count < COUNT_OF(buttons)) {
            *buttons[count] = bit;
        }
    }
    return count == COUNT_OF(buttons) ||
           error_set(error, "name three buttons, for fire, power and collect, as in 1 2 start");
}

/* A use and then its seat, as in "lamp3". */
static bool read_output(JvsOutput *output, char *word, Error *error)
{
    char *digits = word + strcspn(word, "0123456789");
    uint32_t seat = 1;
    const bool has_seat = *digits != '\0';
    if (has_seat && !number_read_u32(digits, 1, SEAT_LIMIT, &seat, error)) {
        return error_wrap(error, "the seat of '%.60s'", word);
    }
    *digits = '\0';
    size_t use = 0;
    if (!text_choose(word, USES, JVS_USE_COUNT, &use, error)) {
        return false;
    }
    if (has_seat != (use != JVS_USE_NONE)) {
        return error_set(error, "each output but none ends in its seat, as in lamp1");
    }
    *output = (JvsOutput){(JvsUse)use, (uint8_t)(seat - 1)};
    return true;
}

static bool read_outputs(JvsConfig *config, char *lists, Error *error)
{
    for (char *words; (words = strsep(&lists, "/"));) {
        if (config->output_lists == JVS_BOARD_LIMIT) {
            return error_set(error, "there may be at most %d boards", JVS_BOARD_LIMIT);
        }
        JvsOutputList *list = &config->outputs[config->output_lists++];
        for (char *word; (word = text_next_word(&words));) {
            if (list->count == JVS_OUTPUT_LIMIT) {
                return error_set(error, "a board may have at most %d outputs", JVS_OUTPUT_LIMIT);
            }
            if (!read_output(&list->items[list->count++], word, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_key(JvsConfig *config, const char *key, const char *value, Error *error)
{
    if (text_is(key, "port")) {
        return value[0] == '/' ||
               error_set(error, "'%.60s' is not a port's path such as /dev/ttyUSB0", value);
    }
    if (text_is(key, "boards")) {
        return number_read_u32(value, 1, JVS_BOARD_LIMIT, &config->boards, error);
    }
    if (text_is(key, "players")) {
        return number_read_u32(value, 1, SEAT_LIMIT, &config->players, error);
    }
    if (text_is(key, "mark_coins")) {
        return number_read_switch(value, &config->mark_coins, error);
    }
    char words[DEVICE_VALUE_SIZE];
    text_copy(words, sizeof words, value);
    text_fold(words);
    return text_is(key, "buttons") ? read_buttons(config, words, error)
                                   : read_outputs(config, words, error);
}

bool jvs_config_check_key(const char *key, const char *value, Error *error)
{
    return read_key(&(JvsConfig){0}, key, value, error);
}

static bool check_outputs(const JvsConfig *config, Error *error)
{
    if (config->output_lists > config->boards) {
        return error_set(error, "'outputs' has lists for %u boards, and 'boards' is %u",
                         config->output_lists, config->boards);
    }
    for (unsigned board = 0; board < config->output_lists; board++) {
        const JvsOutputList *list = &config->outputs[board];
        for (const JvsOutput *output = list->items; output < list->items + list->count; output++) {
            if (output->use != JVS_USE_NONE && !(config->seats >> output->seat & 1)) {
                return error_set(error, "'outputs' has %s%d, and that seat is not in 'seats'",
                                 USES[output->use], output->seat + 1);
            }
        }
    }
    return true;
}

bool jvs_config_read(const DeviceConfig *device, JvsConfig *config, Error *error)
{
    *config = (JvsConfig){.seats = device->seats,
                          .boards = 1,
                          .players = SEAT_LIMIT,
                          .fire = JVS_BUTTON_1,
                          .power = JVS_BUTTON_1 >> 1,
                          .collect = JVS_BUTTON_1 >> 2,
                          .mark_coins = true};
    if (!device_config_value(device, "port", NULL)) {
        return error_set(error, "it needs the key 'port'");
    }
    for (const char *const *key = JVS_KEYS; *key; key++) {
        const char *value = device_config_value(device, *key, NULL);
        if (value && !read_key(config, *key, value, error)) {
            return error_wrap(error, "%s", *key);
        }
    }
    return check_outputs(config, error);
}
