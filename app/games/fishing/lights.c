#include "app/games/fishing/lights.h"

static LightCue cue_of(const FishingRules *rules, const FishingEvent *event)
{
    const FishingLights *lights = &rules->lights;
    switch (event->kind) {
    case FISHING_EVENT_START:
        return lights->start;
    case FISHING_EVENT_CATCH:
        return event->image.on_disc || rules->species[event->image.species].size >= SIZE_LARGE
                   ? lights->big_catch
                   : lights->catch_fish;
    case FISHING_EVENT_ARMED:
        return lights->armed;
    case FISHING_EVENT_LAUNCH:
        return lights->launch;
    case FISHING_EVENT_MISSION:
        return lights->mission;
    case FISHING_EVENT_STRUCK:
        return lights->struck;
    case FISHING_EVENT_OVER:
        return lights->over;
    case FISHING_EVENT_WARNING:
        return lights->warning;
    case FISHING_EVENT_ENTRANCE:
        return lights->entrance;
    case FISHING_EVENT_DEFEAT:
        return lights->victory;
    case FISHING_EVENT_BONUS_CALL:
        return lights->bonus;
    case FISHING_EVENT_BONUS_END:
        return event->amount ? lights->victory : (LightCue){0};
    default:
        return (LightCue){0};
    }
}

void fishing_lights_tick(const FishingWorld *world, GameEvents *to_cabinet)
{
    for (uint32_t i = 0; !world->demo && i < world->events.count; i++) {
        const FishingEvent *event = &world->events.items[i];
        LightCue cue = cue_of(world->rules, event);
        cue.at_every_seat = event->kind >= FISHING_EVENT_WARNING;
        game_light(to_cabinet, cue.at_every_seat ? 0 : event->seat, cue);
    }
}
