/* What the world tells the presentation: the things that happened in one tick. Nothing flows
 * back. */
#pragma once

#include "app/games/fishing/fish.h"

typedef enum FishingEventKind {
    /* At a seat. */
    FISHING_EVENT_START, /* shots have been bought */
    FISHING_EVENT_SHOT,  /* `amount` is the cannon's level, as for the next three */
    FISHING_EVENT_POWER,
    FISHING_EVENT_BOUNCE,
    FISHING_EVENT_NET,
    FISHING_EVENT_EMPTY, /* fire was pressed with neither shots nor credit */
    FISHING_EVENT_LOCK,
    FISHING_EVENT_COMBO, /* its bonus has risen, to `amount` per cent */
    FISHING_EVENT_WIND_UP,
    FISHING_EVENT_LASER,
    FISHING_EVENT_OVER, /* `amount` is the points of the whole game */

    /* To a fish, whose `pose` and `image` they have. */
    FISHING_EVENT_CATCH,
    FISHING_EVENT_SHARE, /* the seat has won `amount` points of it */
    FISHING_EVENT_SWELL,
    FISHING_EVENT_SCORCH,
    FISHING_EVENT_EATEN, /* by a mouth at `other` */
    FISHING_EVENT_BOLT,  /* that came from `other` */

    /* To the table. */
    FISHING_EVENT_WARNING,
    FISHING_EVENT_WAVE,
} FishingEventKind;

/* Enough of a fish to draw it once it has gone. */
typedef struct FishImage {
    uint32_t species;
    uint32_t art_index;
    float scale;
    bool on_disc;
} FishImage;

typedef struct FishingEvent {
    FishingEventKind kind;
    uint8_t seat;
    uint32_t amount;
    Pose pose;
    FishImage image;
    Vec2 other;
} FishingEvent;

enum { FISHING_EVENT_LIMIT = 512 };

typedef struct FishingEvents {
    FishingEvent items[FISHING_EVENT_LIMIT];
    uint32_t count;
} FishingEvents;

/* Beyond the limit an event goes unseen. Money never travels this way. */
static inline void fishing_events_add(FishingEvents *events, FishingEvent event)
{
    if (events->count < FISHING_EVENT_LIMIT) {
        events->items[events->count++] = event;
    }
}

static inline FishImage fish_image(const Fish *fish)
{
    return (FishImage){fish->species, fish->art_index, fish->scale, fish->on_disc};
}

static inline FishingEvent fishing_event_of_fish(FishingEventKind kind, uint8_t seat,
                                                 const Fish *fish)
{
    return (FishingEvent){
        .kind = kind, .seat = seat, .pose = fish->pose, .image = fish_image(fish)};
}
