/* Hurting and catching: hit points, each seat's share of a fish, and what a catch sets off. */
#pragma once

#include "app/games/fishing/sea.h"

/* What the seats won in one tick. It starts zeroed. */
typedef struct Winnings {
    uint32_t points[SEAT_LIMIT];
    uint32_t catches[SEAT_LIMIT]; /* that each landed itself */
} Winnings;

/* Takes up to `damage` hit points, to the seat's credit. */
void scoring_hurt(Sea *sea, Fish *fish, uint8_t seat, uint32_t damage, FishingEvents *events);

/* Hurts every fish under a net, and scatters the schools round it. */
void scoring_cast_net(Sea *sea, Vec2 at, const Cannon *cannon, uint8_t seat, FishingEvents *events);

/* Pays for each fish that has no hit points left, and sets off its power, which may catch more.
 * `bonuses` are each seat's, in per cent. */
Winnings scoring_pay_catches(Sea *sea, const uint32_t bonuses[SEAT_LIMIT], FishingEvents *events);

/* The seat's player has left: nobody is paid for the damage that they did. */
void scoring_forget_seat(Sea *sea, uint8_t seat);
