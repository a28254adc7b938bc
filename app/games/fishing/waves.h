/* The waves of fish that a scene sends at set times, on top of those that the spawner chooses. They
 * draw no random number, so they are the same in every game. */
#pragma once

#include "app/games/fishing/fish.h"

/* Works out the wave's `start` and `crossing`. False if its path never comes onto the stage. */
bool wave_measure(const FishingRules *rules, FishWave *wave);

/* The most fish that the scene's waves have in the water at once, once they are measured. */
uint32_t waves_room(const FishingRules *rules, uint32_t scene);

/* Whether the wave has the mirror image `flips`. It always has 0, the path itself. */
bool wave_has_image(const FishWave *wave, uint8_t flips);

/* The course of the fish at `place` in a rank, from 0 at its left. */
Course wave_course(const FishingRules *rules, const FishWave *wave, uint32_t place, uint8_t flips);

/* Sends the ranks that are due `age` ticks into the scene. */
void waves_send(FishList *fish_list, uint32_t scene, uint32_t age);
