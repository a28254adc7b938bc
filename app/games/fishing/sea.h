/* The water and all that swims in it, from scene to scene. It knows nothing of cannons. */
#pragma once

#include "app/games/fishing/events.h"
#include "app/games/fishing/grid.h"
#include "app/games/fishing/scene_cycle.h"
#include "app/games/fishing/spawner.h"
#include "app/games/fishing/target.h"

/* It must stay where it is, since the grid points to the fish. */
typedef struct Sea {
    const FishingRules *rules;
    FishList fish;
    FishGrid grid;
    Spawner spawner;
    SceneCycle cycle;
    FormationRun formation_run;
    uint32_t frozen; /* ticks for which every fish stands still */
    WeakPoints weak_points;
    const Boss *called_boss; /* whose time has come, until a fight takes it */
    bool is_held;            /* by a fight or a bonus round: the scene's clock stands still */
} Sea;

/* An empty sea, with room for `capacity` fish. */
void sea_init(Sea *sea, const FishingRules *rules, uint32_t capacity, Random random,
              uint8_t seat_count);
void sea_free(Sea *sea);

/* Lets the first scene run unseen for a while, so that the stage is never empty. */
void sea_warm_up(Sea *sea);

/* Moves the fish that are there, removes those that have gone, and adds none. */
void sea_swim(Sea *sea);

/* All of a tick: scenes, arrivals, swimming and feeding. It leaves the grid filled. */
void sea_tick(Sea *sea, uint8_t loaded, FishingEvents *events);

/* Whether the wave or a boss is on its way, so that nothing else should begin. */
bool sea_is_changing(const Sea *sea);

/* The boss, if one is in the water. */
const Fish *sea_boss(const Sea *sea);

void sea_hash(const Sea *sea, Hash *hash);
