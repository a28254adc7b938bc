/* Free swimming. The fish of a school keep apart, align with each other and gather behind their
 * leader; a net scatters them, and they re-form. */
#pragma once

#include "app/games/fishing/fish.h"

/* Moves one tick on those of the `count` fish that swim freely. `leader` is where their course now
 * is, whether or not the fish that led them is still there, and `step` is its speed. */
void school_swim(const FishingRules *rules, Fish *fish, uint32_t count, float step, Pose leader);

/* Makes a free swimmer dart away from `danger`. */
void school_scare(const FishingRules *rules, Fish *fish, Vec2 danger);

/* Turns the fish a little towards its velocity, and moves it by that. */
void fish_drift(Fish *fish);
