#include "app/games/ski/rules.h"

uint32_t ski_pace(const SkiRules *rules, Difficulty difficulty)
{
    return difficulty_percent(difficulty, rules->tuning.easy_percent, rules->tuning.hard_percent);
}

uint32_t ski_level_speed(const SkiLevel *level, uint32_t pace, int64_t cell)
{
    /* The speed rises evenly up to the level's distance, and stays there. */
    const int64_t metres = cell < level->metres / CELL_METRES ? cell * CELL_METRES : level->metres;
    const int64_t gain =
        level->top_speed ? (level->top_speed - level->speed) * metres / level->metres : 0;
    return (uint32_t)((level->speed + gain) * pace / 100);
}
