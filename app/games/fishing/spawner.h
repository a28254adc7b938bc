/* Sends in new fish. It looks only at how many are swimming, never at who is winning. */
#pragma once

#include "app/games/fishing/shoal.h"

typedef struct Spawner {
    Random random;
    uint32_t rests[SPECIES_LIMIT]; /* ticks until each species may arrive again */
    uint32_t last_path;
} Spawner;

/* The most fish that can ever be swimming. */
uint32_t spawner_capacity(const Design *design);

/* Runs the sea for a while, so that an empty shoal is spread over the stage from the start. */
void spawner_warm_up(Spawner *spawner, Shoal *shoal);

void spawner_tick(Spawner *spawner, Shoal *shoal);

/* One of the paths that suit the species, by weight. */
uint32_t spawner_choose_path(const Design *design, const Species *species, Random *random);
