/* One lane's game, from the choice of mode to the initials; or its demonstration while it is free.
 */
#pragma once

#include "app/games/bubbles/rows.h"
#include "app/games/shared/offer.h"
#include "app/games/shared/ranking.h"

enum {
    CHOOSE_TICKS = 12 * TICKS_PER_SECOND,
    READY_TICKS = 100,
    VERDICT_TICKS = 150,
    OVER_TICKS = 4 * TICKS_PER_SECOND,
    START_STEP = 5, /* levels between those that an adventure may start from */
};

typedef enum Mode { MODE_ADVENTURE, MODE_ENDLESS, MODE_VERSUS, MODE_COUNT } Mode;

typedef enum Phase {
    PHASE_DEMO,
    PHASE_CHOOSING,
    PHASE_READY,
    PHASE_PLAYING,
    PHASE_VERDICT, /* of the round's ending */
    PHASE_OFFER,
    PHASE_INITIALS,
    PHASE_OVER,
} Phase;

/* What all the lanes share. */
typedef struct House {
    const Programme *programme;
    Difficulty difficulty;
    uint32_t mode_count; /* one fewer on a table for one */
    Random random;
    Ranking ranking;
} House;

/* A stream of its own, for one round or one demonstration. */
static inline Random house_random(House *house)
{
    return random_seeded(random_u32(&house->random), 0);
}

typedef struct Match {
    Phase phase;
    uint32_t ticks; /* in this phase */
    uint8_t seat;
    Mode mode;
    uint32_t level;
    Round round;
    struct Match *rival; /* while a duel is on; until then, versus plays as endless */

    uint32_t banked; /* the score of the rounds before this one, and their bonuses */
    uint32_t bonus;  /* the last of those */
    uint32_t points; /* of the score, that the cabinet has been told of */
    uint32_t safe;   /* paid shots for which crossing the line is still forgiven */
    bool saved;      /* the last shot was one of those */
    uint32_t place;  /* in the ranking */
    Offer offer;
    Initials initials;

    BotState mind; /* of the demonstration */
    uint8_t held;
    Moments moments;
} Match;

static inline uint32_t match_score(const Match *match)
{
    return match->banked + match->round.score;
}

static inline bool match_is_saved(const Match *match)
{
    return match->round.ending == ENDING_CROSSED && match->saved;
}

void match_begin_demo(Match *match, House *house);
void match_tick_demo(Match *match, House *house);

void match_begin(Match *match, House *house, uint8_t seat);

/* False once the game is over, paid and done with. */
bool match_tick(Match *match, House *house, const SeatInput *input, GameEvents *events);

bool match_seeks_rival(const Match *match);

/* Gives both the same opening. */
void match_begin_duel(Match *one, Match *other, House *house);

void match_hash(const Match *match, Hash *hash);

/* Between match.c and lobby.c. */
void match_lay_out(Match *match, const House *house, Random random);
void match_begin_round(Match *match, const House *house, Random random);
void match_choose(Match *match, House *house, uint8_t pressed);
