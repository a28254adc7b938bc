/* The kinds of player that a simulation seats, and the buttons that each holds. */
#pragma once

#include "app/games/shared/game.h"
#include "app/payout/blind.h"

typedef enum Skill { SKILL_WEAK, SKILL_STRONG, SKILL_NOVICE, SKILL_NO_AIM, SKILL_COUNT } Skill;

extern const char *const SKILL_NAMES[SKILL_COUNT];

enum { RECALL_TICKS = UINT8_MAX + 1 };

typedef struct SimulatedPlayer {
    Random hands;

    /* Of one who does not aim. */
    BlindWay way;
    BlindClock clock;

    Skill skill;

    /* Of one who aims. */
    BotState mind;
    uint32_t lapse_ticks;
    uint8_t lapse;
    uint8_t meant[RECALL_TICKS]; /* the bot's buttons, by tick */
} SimulatedPlayer;

/* What a player has before them in one tick. */
typedef struct PlayerSight {
    const GameType *type;
    const void *game;
    uint8_t seat;
    const Purse *purse;
    uint64_t tick;
} PlayerSight;

/* Only SKILL_NO_AIM follows `way`. */
SimulatedPlayer player_new(Skill skill, BlindWay way, uint64_t seed, uint8_t seat);

uint8_t player_buttons(SimulatedPlayer *player, const PlayerSight *sight);

void player_hear_shot(SimulatedPlayer *player);
