/* One seat: its firing, combo and laser, and the course of its player's game from the first
 * purchase to the end. */
#pragma once

#include "app/games/fishing/bullets.h"
#include "app/games/fishing/turret.h"

typedef struct FishingPlayer {
    Turret turret;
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
} FishingPlayer;

FishingPlayer fishing_player_new(const FishingRules *rules, uint8_t seat_count, uint8_t seat);

void fishing_player_tick(FishingPlayer *player, const SeatInput *input, Sea *sea, Bullets *bullets,
                         FishingEvents *events, GameEvents *to_cabinet);

/* Gives the seat what it won in this tick. */
void fishing_player_reward(FishingPlayer *player, uint32_t points, uint32_t catches,
                           FishingEvents *events, GameEvents *to_cabinet);

/* The chosen level, or the best below it that the shots left pay for. */
uint8_t fishing_player_level(const FishingPlayer *player);

/* What its combo adds to its points, in per cent. */
uint32_t fishing_player_bonus(const FishingPlayer *player);

/* The laser's beam, from the muzzle to beyond the stage. */
Probe fishing_player_beam(const FishingPlayer *player);

void fishing_player_hash(const FishingPlayer *player, Hash *hash);
