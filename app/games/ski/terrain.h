/* Stretches of course that are made by lot. Each can be passed, and all its gates can be taken. */
#pragma once

#include "app/games/ski/segment.h"

/* The chance of each in a cell that has room for it. */
typedef struct Terrain {
    float rock_density;
    float gift_density;
    float rocket_density;
    float gate_density;
    float ramp_density;
    float hazard_share; /* of the rocks, that are the level's hazard instead */
} Terrain;

Segment terrain_generate(Random *random, Terrain terrain, uint32_t speed);
