/* Each seat's colour as 0xRRGGBB. Games take it from table.h; the art is painted from this list. */
#pragma once

#include <stdint.h>

#include "common/base/panel.h"

/* No orange or yellow, which would merge with the gold of coins and trim. */
static const uint32_t SEAT_COLOURS[SEAT_LIMIT] = {
    0xF01824, /* red */
    0x1E9CFF, /* sky */
    0x10B838, /* green */
    0xA040FF, /* violet */
    0x20F0DC, /* aqua */
    0xFF78D8, /* pink */
    0xE4ECF8, /* pearl */
    0x2430E0, /* ink */
    0x98F418, /* lime */
    0xA80C78, /* plum */
};
