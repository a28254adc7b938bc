/* One lane's game, from the choice of mode to the initials; or its demonstration while it is
 * free. */
#pragma once

#include "app/games/bubbles/rows.h"
#include "app/games/shared/offer.h"
#include "app/games/shared/ranking.h"

enum {
    CHOOSE_TICKS = 12 * TICKS_PER_SECOND,
    READY_TICKS = 100,
    RESULT_TICKS = 150,
    OVER_TICKS = 4 * TICKS_PER_SECOND,
    START_STEP = 5, /* levels between those that an adventure may start from */
};

typedef enum MatchMode { MODE_ADVENTURE, MODE_ENDLESS, MODE_VERSUS, MODE_COUNT } MatchMode;

typedef enum MatchPhase {
    PHASE_DEMO,
    PHASE_CHOOSING,
    PHASE_READY,
    PHASE_PLAYING,
    PHASE_RESULT, /* of the round */
    PHASE_OFFER,
    PHASE_INITIALS,
    PHASE_OVER,
    PHASE_FESTIVAL, /* its own round waits */
} MatchPhase;

/* What all the lanes share. */
typedef struct MatchContext {
    const BubblesRules *rules;
    Difficulty difficulty;
    uint32_t mode_count; /* one fewer on a table for one */
    Random random;
    Ranking ranking;
    DayBest today;
    bool has_start;       /* every adventure and demonstration is to begin at one level */
    uint32_t start_level; /* that one, or 0 */
} MatchContext;

/* A stream of its own, for one round or one demonstration. */
static inline Random match_context_random(MatchContext *context)
{
    return random_seeded(random_u32(&context->random), 0);
}

/* A player's part in the festival. */
typedef struct Guest {
    Round round;      /* with a copy of the table's board */
    uint32_t cleared; /* bubbles, by this player's shots */
    bool sits_out;    /* this festival */
} Guest;

typedef struct Match {
    MatchPhase phase;
    uint32_t ticks; /* in this phase */
    uint8_t seat;
    MatchMode mode;
    uint32_t level;
    Round round;
    struct Match *rival;               /* while a duel is on; until then, versus plays as endless */
    const struct Match *neighbours[2]; /* in Versus, to the left and the right, or NULL */
    uint32_t attacker; /* the seat whose bubbles came last, from 1, until the line is crossed */
    uint32_t knockouts;
    Guest guest;

    uint32_t banked; /* the score of the rounds before this one, and their bonuses */
    uint32_t bonus;  /* the last of those */
    uint32_t points; /* of the score, that the cabinet has been told of */
    uint32_t safe;   /* paid shots for which crossing the line is still forgiven */
    uint32_t idled;  /* shots of this credit that fired by themselves */
    bool saved;      /* the last shot was one of those */
    uint32_t place;  /* in the ranking */
    uint32_t today_place;
    ContinueOffer offer;
    Initials initials;

    BotState bot; /* of the demonstration */
    uint8_t held;
    BubblesEvents events;
} Match;

static inline uint32_t match_score(const Match *match)
{
    return match->banked + match->round.score;
}

/* The one that its player sees. */
static inline const Round *match_round(const Match *match)
{
    return match->phase == PHASE_FESTIVAL ? &match->guest.round : &match->round;
}

static inline bool match_is_saved(const Match *match)
{
    return match->round.result == RESULT_CROSSED && match->saved;
}

void match_begin(Match *match, MatchContext *context, uint8_t seat);

/* False once the game is over, paid and done with. */
bool match_tick(Match *match, MatchContext *context, const SeatInput *input,
                GameEvents *to_cabinet);

bool match_seeks_rival(const Match *match);

/* Gives both the same opening. */
void match_begin_duel(Match *one, Match *other, MatchContext *context);

void match_hash(const Match *match, Hash *hash);

/* Starts a round of the match's mode and level, and leaves the phase as it is. */
void match_lay_out(Match *match, const MatchContext *context, Random random);
