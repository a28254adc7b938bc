/* The game under --load: a stage that stays exactly as full as asked, with nobody playing. Bullets
 * are tested against the fish as in play, but pass through them. */
#pragma once

#include "app/games/fishing/player.h"

/* For each step of load. */
enum {
    BURN_IN_FISH = 80,
    BURN_IN_BULLETS = 100,
    BURN_IN_EFFECTS = 8,
    BURN_IN_PARTICLES = 150, /* in each effect */
    BURN_IN_LOAD_LIMIT = 100,
};

/* Whether the rules have species of each size that a burn-in shows. */
bool burn_in_check(const FishingRules *rules, Error *error);

/* The parts of the world that a burn-in works. */
typedef struct BurnIn {
    uint32_t load;
    Sea *sea;
    Bullets *bullets;
    FishingPlayer *players;
    uint8_t seat_count;
} BurnIn;

/* Fills the sea and the bullets, which must have just the room that the load takes. */
void burn_in_start(const BurnIn *run);

/* In place of all the world's tick. Returns how many bullets touched a fish. */
uint32_t burn_in_tick(const BurnIn *run, uint64_t tick, FishingEvents *events);
