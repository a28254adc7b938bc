#include "app/games/bubbles/lights.h"

void bubbles_lights_tick(const BubblesWorld *world, const BubblesLights *lights,
                         GameEvents *to_cabinet)
{
    const LightCue cues[BUBBLES_EVENT_OVER + 1] = {
        [BUBBLES_EVENT_START] = lights->start,       [BUBBLES_EVENT_POP] = lights->pop,
        [BUBBLES_EVENT_DROP] = lights->drop,         [BUBBLES_EVENT_WARNING] = lights->warning,
        [BUBBLES_EVENT_CLEARED] = lights->cleared,   [BUBBLES_EVENT_FAILED] = lights->over,
        [BUBBLES_EVENT_OVER] = lights->over,         [BUBBLES_EVENT_THREAT] = lights->threat,
        [BUBBLES_EVENT_FESTIVAL] = lights->festival, [BUBBLES_EVENT_KNOCKOUT] = lights->cleared,
    };
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        const Lane *lane = &world->lanes.items[i];
        const Match *match = &world->matches[i];
        if (lane_calls(lane)) {
            game_light(to_cabinet, lane->seat, lights->call);
        }
        for (uint32_t m = 0; match->phase != PHASE_DEMO && m < match->events.count; m++) {
            const BubblesEvent *event = &match->events.items[m];
            game_light(to_cabinet, lane->seat, event->is_echo ? (LightCue){0} : cues[event->kind]);
        }
    }
}
