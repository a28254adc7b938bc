/* What a boss does to the players: it throws things at their seats, or hides behind guards. Each
 * can be answered by catching it, and none takes credits, shots or points. */
#pragma once

#include "app/games/fishing/player.h"

/* Zeroed, nothing is under way. */
typedef struct Attacks {
    uint32_t made;     /* in this fight */
    uint8_t next_seat; /* to have something thrown at it */

    const Attack *shield; /* NULL while there is none */
    uint32_t shield_age;
    uint32_t guards[GUARD_LIMIT]; /* serials */
} Attacks;

void attacks_begin(Attacks *attacks, const Attack *attack, const Fish *boss, Company company,
                   Sea *sea, FishingEvents *events);

/* Before the sea's tick. `boss` is NULL once it is beaten or gone, and then they all end. */
void attacks_tick(Attacks *attacks, const Fish *boss, Company company, Sea *sea,
                  FishingEvents *events);
