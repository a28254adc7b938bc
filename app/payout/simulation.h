/* A table of bots that play one game for money, on a virtual clock and a ledger in memory. */
#pragma once

#include "app/money/ledger.h"
#include "app/payout/players.h"
#include "app/settings/plan.h"

/* Is told of each minute of play, and may end the play by returning false. `minutes` is 1, or 0
 * while the last games are being played out. */
typedef struct Watcher {
    bool (*go_on)(void *context, uint32_t minutes); /* or NULL */
    void *context;
} Watcher;

typedef struct SimulationPlan {
    GamePlan game;
    const Assets *assets; /* the pack's group of the game's name */
    const Settings *settings;
    BlindWay way; /* of SKILL_NO_AIM */
    Skill skill;
    bool alone;       /* or else every seat is taken */
    uint32_t coins;   /* that each puts in, to play until they are gone */
    uint32_t minutes; /* after which no more go in */
    uint64_t seed;
    Watcher watcher;
} SimulationPlan;

typedef struct SeatSample {
    int64_t points;
    int64_t credits;
} SeatSample;

/* What was played. The points of a game do not depend on what they pay, so one sample can be priced
 * under any settings. */
typedef struct Sample {
    BlindWay way;
    Skill skill;
    uint8_t players;
    int64_t tallies[TALLY_COUNT]; /* of all seats together */
    SeatSample seats[SEAT_LIMIT];
    Buffer points; /* a uint32_t for each game */
} Sample;

/* Plays until the last game has ended. Call sample_free() whatever the result. */
bool simulation_play(const SimulationPlan *plan, Sample *sample, Error *error);

/* That were played, free ones included. */
int64_t sample_credits(const Sample *sample);

void sample_free(Sample *sample);
