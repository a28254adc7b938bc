/* One seat: its firing, combo and laser, and the course of its player's game from the first
 * purchase to the end. */
#pragma once

#include "app/games/fishing/bullets.h"
#include "app/games/fishing/mount.h"

typedef struct Gunner {
    Mount mount;
    uint8_t seat;
    uint32_t bullet_limit; /* its part of the table's */
    Purse purse;           /* as last seen */
    uint8_t level;         /* as chosen, from 0 */
    uint32_t reload;       /* ticks until it can fire */
    uint32_t trigger;      /* ticks for which a press still waits for its shot */
    uint32_t waited;       /* ticks for which it has been asked to continue; 0 if it is not */
    uint32_t game_points;
    uint32_t combo;       /* catches, each soon after the last */
    uint32_t combo_ticks; /* until that ends */
    uint32_t charge;      /* catches towards the laser */
    uint32_t laser;       /* ticks since it began to wind up, or 0 */
} Gunner;

Gunner gunner_new(const FishingRules *rules, uint8_t seat_count, uint8_t seat);

void gunner_tick(Gunner *gunner, const SeatInput *input, Sea *sea, Bullets *bullets,
                 Moments *moments, GameEvents *events);

/* Gives the seat what it won in this tick. */
void gunner_reward(Gunner *gunner, uint32_t points, uint32_t catches, Moments *moments,
                   GameEvents *events);

/* The chosen level, or the best below it that the shots left pay for. */
uint8_t gunner_level(const Gunner *gunner);

/* What its combo adds to its points, in per cent. */
uint32_t gunner_bonus(const Gunner *gunner);

/* The laser's beam, from the muzzle to beyond the stage. */
Probe gunner_beam(const Gunner *gunner);

void gunner_hash(const Gunner *gunner, Hash *hash);
