/* The keys of a [device] of kind jvs. docs/jvs.md describes them. */
#pragma once

#include "common/base/error.h"
#include "io_board/device_config.h"
#include "io_board/jvs_protocol/messages.h"

typedef enum JvsUse {
    JVS_USE_NONE,
    JVS_USE_LAMP,
    JVS_USE_FIRE,
    JVS_USE_POWER,
    JVS_USE_COLLECT,
    JVS_USE_ACCEPT,
    JVS_USE_LOCKOUT,
    JVS_USE_COUNT,
} JvsUse;

typedef struct JvsOutput {
    JvsUse use;
    uint8_t seat;
} JvsOutput;

/* A board's outputs, from its first. */
typedef struct JvsOutputList {
    unsigned count;
    JvsOutput items[JVS_OUTPUT_LIMIT];
} JvsOutputList;

typedef struct JvsConfig {
    uint16_t seats;
    uint32_t boards;
    uint32_t players;              /* the most that one board serves */
    uint16_t fire, power, collect; /* each is a bit of a player's switches */
    bool mark_coins;
    unsigned output_lists; /* 0 if the key is not given */
    JvsOutputList outputs[JVS_BOARD_LIMIT];
} JvsConfig;

extern const char *const JVS_KEYS[];

/* Their errors give only the cause. */
bool jvs_config_check_key(const char *key, const char *value, Error *error);
bool jvs_config_read(const DeviceConfig *device, JvsConfig *config, Error *error);
