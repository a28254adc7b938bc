/* A slope's display of distance, progress and items. It sits apart from the game: all that it knows
 * comes as events. */
#pragma once

#include "app/games/shared/transform.h"
#include "app/games/ski/events.h"
#include "app/games/ski/layout.h"

/* Zeroed, it is ready for the events of a game. */
typedef struct SkiHud {
    uint32_t seat;
    uint32_t level;
    uint32_t metres;
    uint32_t tries;
    uint8_t bag[PRIZE_COUNT];
    uint32_t pulses[PRIZE_COUNT]; /* ticks for which each stands out */
    uint32_t rocket;              /* ticks that are left, of `rocket_time` */
    uint32_t rocket_time;
    bool running;
} SkiHud;

void ski_hud_tick(SkiHud *hud, const SkiEvents *events);

/* The lane's header and footer. `place` is in a race of so many `racers`, which is 0 for none. */
void ski_hud_draw(const SkiHud *hud, const SkiRules *rules, const SlopeForm *form, uint32_t place,
                  uint32_t racers, const Transform *lane);

/* A frame on the header's bar, at that share of the level. */
Transform ski_hud_on_bar(const SlopeForm *form, const Transform *lane, float share);

/* Where a prize's place is, in the lane. */
Vec2 ski_hud_place(const SlopeForm *form, Prize prize);
