/* What arrives, when, and by which path. It looks at the seats and at the fish in the water, and
 * never at who is playing or winning. */
#pragma once

#include "app/games/fishing/fish.h"
#include "app/games/fishing/formation.h"

typedef struct Spawner {
    Random random;
    uint8_t seat_count;
    uint16_t places[SEAT_LIMIT];   /* of the ten-seat table that each seat stands for, as a mask */
    uint64_t supplied[SEAT_LIMIT]; /* the hit points that have been sent past each seat */
    uint32_t rests[SPECIES_LIMIT]; /* ticks until more of each may come */
    uint32_t disc_rest;
    uint32_t carrier_rest;
    uint32_t next_weapon;
} Spawner;

Spawner spawner_new(Random random, uint8_t seat_count);

/* The most fish that the sea needs room for. */
uint32_t spawner_capacity(const FishingRules *rules);

/* Sends in the scene's formation, if it has one. Its other fish follow while that crosses. */
FormationRun spawner_open_scene(Spawner *spawner, FishList *fish_list, const FishingScene *scene);

/* Spreads the first arrivals of the scene's fish over the time from `from` to `to` ticks. */
void spawner_stagger(Spawner *spawner, const FishingRules *rules, const FishingScene *scene,
                     uint32_t from, uint32_t to);

void spawner_tick(Spawner *spawner, FishList *fish_list, const FishingScene *scene);

/* Sends in a group of the species, or one of it on a disc, past the seat that has had least. */
void spawner_send(Spawner *spawner, FishList *fish_list, uint32_t species, bool on_disc);

/* The same on one path, from its very start and with the leader right on it: for the editor. */
void spawner_send_along(Spawner *spawner, FishList *fish_list, uint32_t species, uint32_t path);

/* A course for `fish` that starts just out of sight. */
Course spawner_choose_course(Spawner *spawner, const FishingRules *rules, const Fish *fish,
                             uint32_t count);

void spawner_hash(const Spawner *spawner, Hash *hash);
