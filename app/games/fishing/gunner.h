/* One seat's cannon, and the course of its player's game from the first purchase to the end. */
#pragma once

#include "app/games/fishing/bullets.h"

typedef struct Gunner {
    const Design *design;
    uint8_t seat;
    Pose place;       /* from table_pose() */
    Purse purse;      /* as last seen */
    float aim;        /* radians from straight ahead, towards the player's right */
    uint32_t turning; /* ticks for which the stick has been held, up to the end of the ramp */
    uint8_t level;    /* as chosen, from 0 */
    uint32_t reload;  /* ticks until it can fire */
    uint32_t trigger; /* ticks for which a press still waits for its shot */
    uint32_t waited;  /* ticks for which it has been asked to continue; 0 if it is not */
} Gunner;

void gunner_tick(Gunner *gunner, const SeatInput *input, Bullets *bullets, Moments *moments,
                 GameEvents *events);

/* The chosen level, or the best below it that the shots left pay for. */
uint8_t gunner_level(const Gunner *gunner);

/* The point that the cannon turns on, and the end of its barrel; both face the way it points. */
Pose gunner_pivot(const Gunner *gunner);
Pose gunner_muzzle(const Gunner *gunner);

void gunner_hash(const Gunner *gunner, Hash *hash);

static inline bool purse_can_buy(const Purse *purse)
{
    return purse->credits > 0 || purse->free_play;
}
