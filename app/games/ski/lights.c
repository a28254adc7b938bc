#include "app/games/ski/lights.h"

static LightCue cue_of(const SkiLights *lights, SkiEvent event)
{
    switch (event.kind) {
    case SKI_EVENT_PHASE:
        if (event.value == PHASE_RUNNING) {
            return lights->go;
        }
        return event.value == PHASE_CLEARED ? lights->cleared : (LightCue){0};
    case SKI_EVENT_COUNT:
        return lights->count;
    case SKI_EVENT_PRIZE:
        return event.value == PRIZE_NOTHING ? (LightCue){0} : lights->gift;
    case SKI_EVENT_CRASH:
        return lights->crash;
    case SKI_EVENT_GAME_OVER:
        return lights->over;
    default:
        return (LightCue){0};
    }
}

void ski_lights_tick(const Slope *slope, const Lane *lane, GameEvents *to_cabinet)
{
    const SkiLights *lights = &slope->rules->lights;
    for (uint32_t i = 0; !slope->demo && i < slope->events.count; i++) {
        game_light(to_cabinet, lane->seat, cue_of(lights, slope->events.items[i]));
    }
    if (lane_calls(lane)) {
        game_light(to_cabinet, lane->seat, lights->call);
    }
}
