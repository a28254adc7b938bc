/* Catching: each seat's share of a fish. */
#pragma once

#include "app/games/fishing/sea.h"

/* The weapons that a seat can keep, beside the one in its hands. */
enum { RESERVE_LIMIT = 4 };

typedef struct WonWeapon {
    const Weapon *type;
    Vec2 at;
} WonWeapon;

/* What one seat did and won in one tick. */
typedef struct SeatWinnings {
    uint32_t hits;   /* shots that landed on a mark */
    uint32_t misses; /* shots that were not aimed at one */
    uint32_t points;
    uint32_t boss_points;         /* of those */
    uint32_t catches;             /* that it landed itself */
    uint32_t of_size[SIZE_COUNT]; /* catches of which it did the most */
    uint32_t weapon_count;
    WonWeapon weapons[RESERVE_LIMIT]; /* that those carried */
} SeatWinnings;

/* It starts zeroed. */
typedef struct Winnings {
    SeatWinnings seats[SEAT_LIMIT];
} Winnings;

/* Pays for each fish that has no hit points left, and sets off its power, which may catch more.
 * `bonuses` are each seat's, in per cent. */
void scoring_pay_catches(Sea *sea, const uint32_t bonuses[SEAT_LIMIT], Winnings *winnings,
                         FishingEvents *events);
