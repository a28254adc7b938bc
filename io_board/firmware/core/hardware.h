/* What the firmware's core needs of the board that it runs on. None of these may wait. */
#pragma once

#include "common/base/bytes.h"

enum { IO_EEPROM_SIZE = 4096 };

typedef struct IoHardware {
    void *context;
    bool simulated;

    /* Queues all of `bytes` for the host, or none if there is no room. */
    bool (*send)(void *context, Bytes bytes);

    /* The other two are called only while the EEPROM is ready. A write starts, and returns. */
    bool (*eeprom_ready)(void *context);
    uint8_t (*eeprom_read)(void *context, uint16_t address);
    void (*eeprom_write)(void *context, uint16_t address, uint8_t value);

    uint8_t wiring; /* an IoWiring, or whatever else its straps say */
} IoHardware;
