/* What a player whose shots have run out is nearest to winning, for the offer to continue. */
#pragma once

#include "app/games/fishing/world.h"

typedef enum Prospect {
    PROSPECT_NONE,
    PROSPECT_BOSS,    /* `left` is its health, in per cent */
    PROSPECT_ROUND,   /* a bonus round is on */
    PROSPECT_RECORD,  /* the points to today's best game */
    PROSPECT_MISSION, /* what the mission still needs */
    PROSPECT_WEAPON,  /* the catches to the weapon that they charge */
    PROSPECT_TICKET,  /* the points to the next ticket */
} Prospect;

typedef struct NearlyWon {
    Prospect prospect;
    uint32_t left;
    float share; /* of the way that is done */
} NearlyWon;

/* `points_per_ticket` is 0 where no tickets are paid. */
NearlyWon nearly_won(const FishingWorld *world, const FishingPlayer *player,
                     uint32_t points_per_ticket);
