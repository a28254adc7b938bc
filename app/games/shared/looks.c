#include "app/games/shared/looks.h"

#define BYTES_OF(rgb)                                                                              \
    {                                                                                              \
        (rgb) >> 16, (rgb) >> 8 & 0xFF, (rgb)&0xFF, 0xFF                                           \
    }

/* clang-format off */
const SharedLooks BUILT_IN_LOOKS = {
#define COLOUR_KEY(name, hex, meaning) .name = BYTES_OF(0x##hex),
#include "app/games/shared/colours.def"
    .leds = {
#include "app/games/shared/leds.def"
    },
#undef COLOUR_KEY
    .seats = {
#define COLOUR_KEY(name, hex, meaning) BYTES_OF(0x##hex),
#include "app/games/shared/seats.def"
#undef COLOUR_KEY
    },
};
/* clang-format on */
