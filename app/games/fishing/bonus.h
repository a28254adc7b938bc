/* Bonus rounds: what the table has done towards each, and the one that is being played. */
#pragma once

#include "app/games/fishing/player.h"

enum {
    BONUS_CALL_TICKS = 3 * TICKS_PER_SECOND,
    BONUS_RESULT_TICKS = 3 * TICKS_PER_SECOND,
    BONUS_READY = 1000000, /* the progress at which a round is due */
    SIDE_COUNT = 2,
};

typedef enum BonusStage { BONUS_NONE, BONUS_CALLED, BONUS_ON, BONUS_RESULT } BonusStage;

/* Zeroed, nothing has been done towards any. */
typedef struct Bonus {
    uint32_t progress[BONUS_ROUND_LIMIT];
    uint32_t rest; /* ticks until another may start */

    BonusStage stage;
    uint32_t age; /* of the stage, in ticks */
    const BonusRound *round;
    bool is_won;                 /* by the players: a chest was opened, or a side came first */
    uint32_t points[SEAT_LIMIT]; /* that each seat has had in it */

    uint32_t sent;    /* the groups of a shoal so far */
    uint32_t chest;   /* its serial */
    uint32_t players; /* for whom its hit points are reckoned */

    /* Of a race. A side with no players has a pace-setter, which finishes as the time runs out. */
    uint32_t hits[SEAT_LIMIT];
    float raced[SIDE_COUNT]; /* from 0 to 1 */
    bool is_paced[SIDE_COUNT];
    uint8_t leader; /* a side */
} Bonus;

/* 0 for the bottom and the right end, and 1 for the top and the left end. */
uint8_t bonus_side(const FishingPlayer *player);

/* Before the sea's tick. A round that is due starts only if it `may`. */
void bonus_tick(Bonus *bonus, bool may_start, Company company, Sea *sea, FishingEvents *events);

/* After the catches have been paid. A race adds its prize to `winnings`. */
void bonus_judge(Bonus *bonus, Winnings *winnings, Company company, Sea *sea,
                 FishingEvents *events);

/* Takes what the table's `players` have done in this tick. */
void bonus_count_deeds(Bonus *bonus, const FishingRules *rules, const uint32_t deeds[DEED_COUNT],
                       uint32_t players);

/* For when a demo begins or ends: nothing that was earned before is left. */
void bonus_forget(Bonus *bonus, Sea *sea);

void bonus_hash(const Bonus *bonus, Hash *hash);
