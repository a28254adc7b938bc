/* The state of one lane's game, from level to level. run.h plays it. A lane that nobody has plays
 * itself, for show and for no money. */
#pragma once

#include "app/games/shared/offer.h"
#include "app/games/ski/descent.h"
#include "app/games/ski/level_source.h"
#include "app/games/ski/race.h"
#include "app/games/ski/sky.h"

typedef enum SlopePhase {
    PHASE_LOADING,
    PHASE_READY,
    PHASE_COUNTDOWN,
    PHASE_RUNNING,
    PHASE_PAUSED,
    PHASE_CLEARED,
    PHASE_OVER,
    PHASE_COUNT,
} SlopePhase;

/* What is being settled while a run is over. */
typedef enum OverStep {
    OVER_FALLING,
    OVER_REVIVING, /* by a card */
    OVER_CHOOSING, /* the level again, or a credit to go on from here */
    OVER_OFFERING, /* no try is left */
    OVER_INITIALS,
    OVER_RESULTS,
    OVER_DONE, /* the lane can be given up */
} OverStep;

enum {
    COUNT_TICKS = 40, /* each of three */
    READY_TICKS = 3 * TICKS_PER_SECOND,
    CLEARED_TICKS = 5 * TICKS_PER_SECOND,
    FALL_TICKS = 80,
    REVIVING_TICKS = 80,
    CHOOSING_TICKS = 6 * TICKS_PER_SECOND,
    RESULTS_TICKS = 7 * TICKS_PER_SECOND,
    BAG_LIMIT = 9, /* of each kind */
};

/* What outlasts the players. */
typedef struct SkiRecords {
    Ranking ranking; /* metres of the endless level */
    Sky sky;
    Ghosts ghosts;
    DayBest today; /* points of a whole game */
} SkiRecords;

/* Where every game and demo is to begin, for a designer. Either may be NULL. */
typedef struct SlopeStart {
    const SkiLevel *level;
    const Segment *course; /* that the level opens with */
} SlopeStart;

/* It must stay where it is. */
typedef struct Slope {
    const SkiRules *rules;
    uint32_t pace;
    Random random;
    bool demo;
    uint8_t seat;
    BotState bot; /* of the demo */

    SlopePhase phase;
    OverStep over_step;
    uint32_t age; /* of either, in ticks */
    uint32_t level;
    LevelSource level_source;
    Descent descent;
    int64_t paid_cells;

    Race *race;   /* its latest, or NULL; the marshal keeps these five */
    Racer *racer; /* itself, in that race */
    uint32_t race_place;
    uint32_t clock; /* ticks since that began */
    Ghost splits;
    bool is_getting_up; /* its countdown follows a fall */

    uint8_t bag[PRIZE_COUNT];
    uint32_t tries;
    bool is_in_try; /* from its first metre until the fall that spends it */
    uint32_t tries_at_fall;
    uint32_t clouded; /* ticks */
    uint32_t spared;  /* ticks until it can be clouded again */
    uint32_t record;  /* its furthest on the endless level */
    uint32_t place;   /* that this has taken, or 0 */
    bool going_on;    /* what is chosen, of the two */
    bool buying;
    uint32_t points;      /* of the whole game, however many have been collected */
    uint32_t today_place; /* that those take, or 0 */
    bool is_announced;    /* they have been, to the cabinet */
    ContinueOffer offer;
    Initials initials;

    SkiEvents events; /* the owner empties it before each tick */
    SlopeStart start;
} Slope;

/* Whether the table of changes allows it. */
bool phase_may_change(SlopePhase from, SlopePhase to);

/* A zeroed slope, given rules, a pace and a random stream, begins with one of these. */
void slope_begin_demo(Slope *slope);
void slope_begin_game(Slope *slope, uint8_t seat, uint32_t level);

/* The table of changes must allow it. */
void slope_enter(Slope *slope, SlopePhase phase);

/* Goes to the start of the level, with a new course. */
void slope_load_level(Slope *slope, uint32_t level);

/* Puts the skier at the top of the course of that seed. descent_load() must follow. */
void slope_lay_course(Slope *slope, uint32_t seed);

/* Points that are shown as they are won. A demo gets none. */
void slope_award(Slope *slope, uint32_t points, GameEvents *to_cabinet);

uint32_t slope_fireworks(const Slope *slope);
void slope_hash(const Slope *slope, Hash *hash);
