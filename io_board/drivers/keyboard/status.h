/* The details of the keyboard's DeviceStatus, for the legend that shows the keys. */
#pragma once

#include <stdint.h>

typedef struct KeyboardStatus {
    uint8_t seat;   /* of the arrow keys; the letters are at the next */
    uint32_t moves; /* how often the keys have gone to another seat */
} KeyboardStatus;
