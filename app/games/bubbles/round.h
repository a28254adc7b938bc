/* The state of one board that is being played, until it is won or lost. turn.h plays it. It knows
 * nothing of money. */
#pragma once

#include "app/games/bubbles/events.h"
#include "app/games/bubbles/rules.h"
#include "app/games/bubbles/trajectory.h"
#include "app/games/shared/counters.h"

enum {
    POP_TICKS = 2, /* between one pop and the next */
    SPAWN_TICKS = 8,
    PUSH_TICKS = 20, /* in place of those, if a row or a rival's bubbles come in */
    WARNING_SHOTS = 1,
};

typedef enum Turn { TURN_AIMING, TURN_FLYING, TURN_SETTLING, TURN_SPAWNING } Turn;
typedef enum RoundResult {
    RESULT_NONE,
    RESULT_WON,
    RESULT_CROSSED,
    RESULT_OUT_OF_SHOTS
} RoundResult;

typedef struct Round {
    const BubblesTuning *tuning;
    const DifficultyTuning *difficulty_tuning;
    BubblesLevel level; /* as it began */
    Board board;
    Random random;
    RoundResult result;

    Turn turn;
    uint32_t ticks; /* in this part of the turn */
    int aim;
    int turning;  /* ticks for which the stick has been held, negative to the right */
    bool touched; /* any button, in this turn */
    Bubble loaded;
    Bubble next;
    Trajectory trajectory; /* while aiming, the one that a shot would take */
    Clearance clearance;
    uint32_t spawn_ticks;

    uint32_t score;
    uint32_t shots;
    uint32_t combo;
    uint32_t misses; /* since the last new row */
    uint32_t frozen; /* shots for which the rows are held back */
    uint32_t pushes;
    uint32_t incoming; /* the rival's bubbles, which arrive between turns */
    uint32_t grace;    /* shots before they may */
    uint32_t outgoing; /* for the rival; whoever delivers them clears this */
} Round;

/* How far the shot has flown. */
float round_flown(const Round *round);

void round_hash(const Round *round, Hash *hash);
