#include "app/games/fishing/scene_cycle.h"

enum {
    /* Enough for the slowest link that a crypto board may have, at 1 MB a second. */
    LOAD_AHEAD_TICKS = 30 * TICKS_PER_SECOND,
    WAVE_MARGIN = 480, /* from the crest to beyond either side of the wave's picture */
};

const FishingScene *scene_cycle_scene(const SceneCycle *cycle, const FishingRules *rules,
                                      uint32_t ahead)
{
    return &rules->scenes[(cycle->changes + ahead) % rules->scene_count];
}

uint8_t scene_cycle_slot(const SceneCycle *cycle, uint32_t ahead)
{
    return (cycle->changes + ahead) % 2;
}

const char *scene_cycle_wanted_group(const SceneCycle *cycle, const FishingRules *rules,
                                     uint8_t slot)
{
    /* Each slot stays empty for a moment first, so a `loaded` bit is never the old group's. */
    const bool soon =
        cycle->age > 0 && cycle->age + LOAD_AHEAD_TICKS >= scene_cycle_scene(cycle, rules, 0)->time;
    if (slot == scene_cycle_slot(cycle, 0)) {
        return scene_cycle_scene(cycle, rules, 0)->group;
    }
    if (!soon) {
        return NULL;
    }
    return slot == WAVE_SLOT ? rules->wave.group : scene_cycle_scene(cycle, rules, 1)->group;
}

SceneStep scene_cycle_tick(SceneCycle *cycle, const FishingRules *rules, uint8_t loaded)
{
    if (cycle->wave > 0) {
        if (++cycle->wave <= rules->wave.time) {
            return SCENE_STEP_NONE;
        }
        *cycle = (SceneCycle){.changes = cycle->changes + 1};
        return SCENE_STEP_NEXT;
    }
    const FishingScene *scene = scene_cycle_scene(cycle, rules, 0);
    /* The wave waits for its own group and the next scene's, however late they are. */
    const unsigned needed = 1U << WAVE_SLOT | 1U << scene_cycle_slot(cycle, 1);
    if (++cycle->age >= scene->time && (loaded & needed) == needed) {
        cycle->wave = 1;
        return SCENE_STEP_WAVE;
    }
    if (scene->boss.count > 0 && cycle->age + BOSS_WARNING_TICKS == scene->boss_time) {
        return SCENE_STEP_WARNING;
    }
    if (scene->boss.count > 0 && cycle->age == scene->boss_time) {
        return SCENE_STEP_BOSS;
    }
    return SCENE_STEP_NONE;
}

float scene_cycle_wave_way(const SceneCycle *cycle)
{
    return cycle->changes % 2 ? 1 : -1;
}

float scene_cycle_wave_step(const FishingRules *rules)
{
    return (STAGE_WIDTH + 2 * WAVE_MARGIN) / (float)rules->wave.time;
}

float scene_cycle_wave_front(const SceneCycle *cycle, const FishingRules *rules)
{
    const float run = scene_cycle_wave_step(rules) * (float)cycle->wave - WAVE_MARGIN;
    return scene_cycle_wave_way(cycle) > 0 ? run : STAGE_WIDTH - run;
}
