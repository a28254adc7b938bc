/* One seat: its firing, mark, combo, weapon and mission, and the course of its player's game from
 * the first purchase to the end. */
#pragma once

#include "app/games/fishing/mark.h"
#include "app/games/fishing/mission.h"
#include "app/games/fishing/weapon.h"

/* What a boss has thrown at the seat. */
typedef struct Threat {
    uint32_t serial; /* 0 for none */
    const Attack *attack;
} Threat;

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
    uint32_t charge;      /* catches towards the weapon that they earn */
    Mark mark;
    HeldWeapon weapon;
    MissionRun mission;
    Threat threat;
    uint32_t inked;   /* ticks for which ink hides the water; each firing wipes some off */
    uint32_t stunned; /* ticks for which the cannon does nothing; each press shakes some off */
} FishingPlayer;

/* All the seats of the table. */
typedef struct Company {
    FishingPlayer *players;
    uint8_t seat_count;
} Company;

uint32_t company_playing(Company company);

FishingPlayer fishing_player_new(const FishingRules *rules, uint8_t seat_count, uint8_t seat);

void fishing_player_tick(FishingPlayer *player, const SeatInput *pressed, Sea *sea,
                         Bullets *bullets, FishingEvents *events, GameEvents *to_cabinet);

/* Gives the seat what it won in this tick. True if that completes its mission. */
bool fishing_player_reward(FishingPlayer *player, const SeatWinnings *won, FishingEvents *events,
                           GameEvents *to_cabinet);

/* Tells of a prize that is no fish. Returns its points, with the multiplier. */
uint32_t fishing_player_tell_prize(const FishingPlayer *player, uint32_t points,
                                   FishingEvents *events);

/* The chosen level, or the best below it that the shots left pay for. */
uint8_t fishing_player_level(const FishingPlayer *player);

/* What its combo adds to its points, in per cent. */
uint32_t fishing_player_bonus(const FishingPlayer *player);

void fishing_player_hash(const FishingPlayer *player, Hash *hash);
