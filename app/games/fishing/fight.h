/* The fight with a boss, from its entrance to the show of its defeat. */
#pragma once

#include "app/games/fishing/attacks.h"

typedef enum FightStage { FIGHT_NONE, FIGHT_ENTRANCE, FIGHT_ON, FIGHT_WON } FightStage;

/* Zeroed, there is none. */
typedef struct Fight {
    FightStage stage;
    uint32_t age; /* of the stage, in ticks */
    const Boss *boss;
    uint32_t serial;
    uint32_t players; /* for whom its hit points are reckoned */
    uint32_t health;  /* in thousandths */
    uint32_t phase;   /* of the boss's list */
    float lap;        /* the share of its route that it has swum */
    Vec2 velocity;
    uint32_t attack_rest;
    Attacks attacks;

    /* Once it is won. */
    uint8_t winner; /* who hurt it most */
    Pose fell_at;
    uint32_t shares[SEAT_LIMIT]; /* the points that each seat had of it */
} Fight;

/* Before the sea's tick. It brings on a boss that the sea has called for. */
void fight_tick(Fight *fight, Company company, Sea *sea, FishingEvents *events);

/* After the catches have been paid. True in the tick in which the boss is beaten. */
bool fight_check_win(Fight *fight, const Winnings *winnings, Sea *sea, FishingEvents *events);

/* For when a demo begins or ends: a boss that is there is whole again, with all of its time, and
 * the show of a defeat ends. */
void fight_start_over(Fight *fight, Sea *sea);

static inline const BossPhase *fight_phase(const Fight *fight, const FishingRules *rules)
{
    return &rules->phases[fight->boss->phases.items[fight->phase]];
}

void fight_hash(const Fight *fight, Hash *hash);
