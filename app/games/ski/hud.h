/* A slope's display of distance, progress and items. It sits apart from the game: all that it knows
 * comes as events. */
#pragma once

#include "app/games/shared/transform.h"
#include "app/games/ski/events.h"
#include "app/games/ski/rules.h"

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

/* The lane's header and footer. */
void ski_hud_draw(const SkiHud *hud, const SkiRules *rules, const Transform *lane);

/* Where a prize's place is, in the lane. */
Vec2 ski_hud_place(Prize prize);
