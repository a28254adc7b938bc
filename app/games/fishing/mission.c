#include "app/games/fishing/mission.h"

const Mission *mission_of(const MissionRun *run, const FishingRules *rules)
{
    return rules->mission_count > 0 ? &rules->missions[run->done % rules->mission_count] : NULL;
}

bool mission_is_height(const Mission *mission)
{
    return mission->kind == MISSION_MULTIPLIER || mission->kind == MISSION_COMBO;
}

const Mission *mission_advance(MissionRun *run, const FishingRules *rules,
                               const MissionFeats *feats)
{
    const Mission *mission = mission_of(run, rules);
    if (!mission) {
        return NULL;
    }
    run->progress =
        (mission_is_height(mission) ? 0 : run->progress) + feats->of_kind[mission->kind];
    if (run->progress < mission->count) {
        return NULL;
    }
    *run = (MissionRun){.done = run->done + 1};
    return mission;
}
