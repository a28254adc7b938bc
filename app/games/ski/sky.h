/* The night sky: the newest fireworks that players have won, as stars with their initials. */
#pragma once

#include "app/games/shared/ranking.h"

enum { SKY_STARS = 20 };

typedef struct Star {
    uint8_t kind;
    char initials[INITIAL_COUNT + 1]; /* empty for a place with no star */
} Star;

/* Zeroed, it is empty. A new star takes the place of the oldest. */
typedef struct Sky {
    Star stars[SKY_STARS];
    uint8_t next;
} Sky;

void sky_add(Sky *sky, uint8_t kind, const char *initials);
void sky_write(const Sky *sky, ByteWriter *writer);

/* Bytes that are not a sky of this version give an empty one. */
Sky sky_read(ByteReader *reader);
