#include "app/games/fishing/tide.h"

enum {
    /* Enough for the slowest link that a crypto board may have, at 1 MB a second. */
    LOAD_AHEAD_TICKS = 30 * TICKS_PER_SECOND,
    WAVE_MARGIN = 480, /* from the crest to beyond either side of the wave's picture */
};

const Scene *tide_scene(const Tide *tide, const FishingRules *rules, uint32_t ahead)
{
    return &rules->scenes[(tide->changes + ahead) % rules->scene_count];
}

uint8_t tide_slot(const Tide *tide, uint32_t ahead)
{
    return (tide->changes + ahead) % 2;
}

const char *tide_wanted_group(const Tide *tide, const FishingRules *rules, uint8_t slot)
{
    /* Each slot stays empty for a moment first, so a `loaded` bit is never the old group's. */
    const bool soon =
        tide->age > 0 && tide->age + LOAD_AHEAD_TICKS >= tide_scene(tide, rules, 0)->time;
    if (slot == tide_slot(tide, 0)) {
        return tide_scene(tide, rules, 0)->group;
    }
    return !soon ? NULL : slot == WAVE_SLOT ? rules->wave.group : tide_scene(tide, rules, 1)->group;
}

TideNews tide_tick(Tide *tide, const FishingRules *rules, uint8_t loaded)
{
    if (tide->wave > 0) {
        if (++tide->wave <= rules->wave.time) {
            return TIDE_QUIET;
        }
        *tide = (Tide){.changes = tide->changes + 1};
        return TIDE_SCENE;
    }
    const Scene *scene = tide_scene(tide, rules, 0);
    const unsigned needed = 1U << WAVE_SLOT | 1U << tide_slot(tide, 1);
    if (++tide->age >= scene->time && (loaded & needed) == needed) {
        tide->wave = 1;
        return TIDE_WAVE;
    }
    if (scene->boss.count > 0 && tide->age + BOSS_WARNING_TICKS == scene->boss_time) {
        return TIDE_WARNING;
    }
    return scene->boss.count > 0 && tide->age == scene->boss_time ? TIDE_BOSS : TIDE_QUIET;
}

float tide_wave_way(const Tide *tide)
{
    return tide->changes % 2 ? 1 : -1;
}

float tide_wave_step(const FishingRules *rules)
{
    return (STAGE_WIDTH + 2 * WAVE_MARGIN) / (float)rules->wave.time;
}

float tide_wave_front(const Tide *tide, const FishingRules *rules)
{
    const float run = tide_wave_step(rules) * (float)tide->wave - WAVE_MARGIN;
    return tide_wave_way(tide) > 0 ? run : STAGE_WIDTH - run;
}
