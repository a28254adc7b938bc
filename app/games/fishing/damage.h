/* Hurting fish, each hit to the credit of a seat. */
#pragma once

#include "app/games/fishing/sea.h"

/* Takes up to `damage` hit points. */
void damage_fish(Sea *sea, Fish *fish, uint8_t seat, uint32_t damage, FishingEvents *events);

/* Hurts the fish at the middle of a net, and the others under it less. It scatters the schools
 * round it. */
void damage_by_net(Sea *sea, Circle net, uint32_t damage, uint8_t seat, FishingEvents *events);

/* The seat's player has left: nobody is paid for the damage that they did. */
void damage_forget_seat(Sea *sea, uint8_t seat);

/* The seat that has hurt it most. Of equals, the catcher comes first. */
uint8_t damage_leader(const Fish *fish);
