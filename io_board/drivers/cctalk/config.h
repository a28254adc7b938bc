/* The keys of a [device] whose kind is cctalk. */
#pragma once

#include "common/base/error.h"
#include "io_board/device_config.h"

enum { CCTALK_COUNTRY_SIZE = 3, CCTALK_USUAL_DECIMALS = -1 };

typedef struct CctalkConfig {
    const char *name;
    const char *port;
    uint16_t seats;
    uint8_t address;
    char country[CCTALK_COUNTRY_SIZE]; /* empty if the operator's currency decides */
    int coin_decimals;                 /* or CCTALK_USUAL_DECIMALS */
} CctalkConfig;

extern const char *const CCTALK_KEYS[];

bool cctalk_config_check_key(const char *key, const char *value, Error *error);

/* `config` points into `device`. */
bool cctalk_config_read(const DeviceConfig *device, CctalkConfig *config, Error *error);
