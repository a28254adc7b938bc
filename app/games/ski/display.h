/* A slope's display of distance, progress and items. It sits apart from the game: all that it knows
 * comes as news. */
#pragma once

#include "app/games/shared/easel.h"
#include "app/games/ski/news.h"
#include "app/games/ski/rules.h"

/* Zeroed, it is ready for news of a game. */
typedef struct SkiDisplay {
    uint32_t seat;
    uint32_t level;
    uint32_t metres;
    uint32_t tries;
    uint8_t bag[PRIZE_COUNT];
    uint32_t pulses[PRIZE_COUNT]; /* ticks for which each stands out */
    uint32_t rocket;              /* ticks that are left, of `rocket_time` */
    uint32_t rocket_time;
    bool running;
} SkiDisplay;

void ski_display_tick(SkiDisplay *display, const Newsfeed *news);

/* The lane's header and footer. */
void ski_display_draw(const SkiDisplay *display, const SkiDesign *design, const Easel *lane);

/* Where a prize's place is, in the lane. */
Vec2 ski_display_place(Prize prize);
