/* One lane's game, from level to level: its phases, prizes and money. A lane that nobody has plays
 * itself, for show and for no money. */
#pragma once

#include "app/games/shared/offer.h"
#include "app/games/ski/descent.h"
#include "app/games/ski/sky.h"
#include "app/games/ski/supplier.h"

typedef enum Phase {
    PHASE_LOADING,
    PHASE_READY,
    PHASE_COUNTDOWN,
    PHASE_RUNNING,
    PHASE_PAUSED,
    PHASE_CLEARED,
    PHASE_OVER,
    PHASE_COUNT,
} Phase;

/* What is being settled while a run is over. */
typedef enum Aftermath {
    AFTER_FALLING,
    AFTER_REVIVING, /* by a card */
    AFTER_CHOOSING, /* the level again, or a credit to go on from here */
    AFTER_OFFERING, /* no try is left */
    AFTER_SIGNING,
    AFTER_PARTING,
    AFTER_GONE, /* the lane can be given up */
} Aftermath;

enum {
    COUNT_TICKS = 40, /* each of three */
    READY_TICKS = 3 * TICKS_PER_SECOND,
    CLEARED_TICKS = 5 * TICKS_PER_SECOND,
    FALL_TICKS = 80,
    REVIVING_TICKS = 80,
    CHOOSING_TICKS = 6 * TICKS_PER_SECOND,
    PARTING_TICKS = 7 * TICKS_PER_SECOND,
    BAG_LIMIT = 9, /* of each kind */
};

/* What outlasts the players. */
typedef struct Honours {
    Ranking ranking; /* metres of the endless level */
    Sky sky;
} Honours;

/* It must stay where it is. */
typedef struct Slope {
    const SkiDesign *design;
    uint32_t pace;
    Random random;
    bool demo;
    uint8_t seat;
    BotState mind; /* of the demo */

    Phase phase;
    Aftermath aftermath;
    uint32_t age; /* of either, in ticks */
    uint32_t level;
    Supplier supplier;
    Descent descent;
    int64_t paid_cells;

    uint8_t bag[PRIZE_COUNT];
    uint32_t tries;
    uint32_t tries_at_fall;
    uint32_t clouded; /* ticks */
    uint32_t spared;  /* ticks until it can be clouded again */
    uint32_t record;  /* its furthest on the endless level */
    uint32_t place;   /* that this has taken, or 0 */
    bool going_on;    /* what is chosen, of the two */
    bool buying;
    Offer offer;
    Initials initials;

    Newsfeed news; /* the owner empties it before each tick */
} Slope;

/* Whether the table of changes allows it. */
bool phase_may_change(Phase from, Phase to);

/* A zeroed slope, given a design, a pace and a random stream, begins with one of these. */
void slope_begin_demo(Slope *slope);
void slope_begin_game(Slope *slope, uint8_t seat);

/* For a demo, `input` may be NULL. */
void slope_tick(Slope *slope, const SeatInput *input, Honours *honours, GameEvents *events);

/* In place of a tick. A run that was under way comes back through a countdown. */
void slope_pause(Slope *slope);

uint32_t slope_fireworks(const Slope *slope);
void slope_hash(const Slope *slope, Hash *hash);

/* For aftermath.c. */
void slope_enter(Slope *slope, Phase phase);
void slope_load_level(Slope *slope, uint32_t level);
void slope_settle(Slope *slope, const SeatInput *input, Honours *honours, GameEvents *events);
void slope_end_game(Slope *slope, const Honours *honours);
