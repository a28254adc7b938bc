#include "app/games/fishing/mission.h"

const Mission *mission_of(const MissionRun *run, const FishingRules *rules)
{
    return rules->mission_count > 0 ? &rules->missions[run->done % rules->mission_count] : NULL;
}

const Mission *mission_advance(MissionRun *run, const FishingRules *rules,
                               const MissionFeats *feats)
{
    const Mission *mission = mission_of(run, rules);
    if (!mission) {
        return NULL;
    }
    /* These two are heights to reach, and can fall again. The others add up. */
    const bool is_height = mission->kind == MISSION_MULTIPLIER || mission->kind == MISSION_COMBO;
    const uint32_t before = run->progress;
    run->progress = (is_height ? 0 : run->progress) + feats->of_kind[mission->kind];
    run->stalled = run->progress > before ? 0 : run->stalled + feats->has_shots;
    const bool is_done = run->progress >= mission->count;
    if (is_done || run->stalled >= MISSION_PATIENCE_TICKS) {
        *run = (MissionRun){.done = run->done + 1};
    }
    return is_done ? mission : NULL;
}
