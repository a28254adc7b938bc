/* The rules of --load: a stage that stays exactly as full as asked, with nobody playing. Bullets
 * are tested against the fish as in play, but pass through them. */
#pragma once

#include "app/games/fishing/world.h"

/* For each step of load. */
enum {
    BURN_IN_FISH = 80,
    BURN_IN_BULLETS = 100,
    BURN_IN_EFFECTS = 8,
    BURN_IN_PARTICLES = 150, /* in each effect */
    BURN_IN_LOAD_LIMIT = 100,
};

/* Whether the design has species of each size that a burn-in shows. */
bool burn_in_check(const FishingRules *rules, Error *error);

/* Makes the shoal and the bullets, and fills them. */
void burn_in_start(FishingWorld *world);

/* Follows fish_list_swim(). */
void burn_in_tick(FishingWorld *world);
