/* What the world tells the presentation: the things that happened in one tick. Nothing flows
 * back. */
#pragma once

#include "app/games/fishing/fish.h"

typedef enum FishingEventKind {
    /* At a seat. */
    FISHING_EVENT_START, /* shots have been bought */
    FISHING_EVENT_SHOT,  /* `amount` is the cannon's level, as for the next four */
    FISHING_EVENT_POWER,
    FISHING_EVENT_BOUNCE,
    FISHING_EVENT_NET,   /* of a spread's bullet, it has `weapon` */
    FISHING_EVENT_SPENT, /* a bullet has met nothing, and is gone at `pose` */
    FISHING_EVENT_EMPTY, /* fire was pressed with neither shots nor credit */
    FISHING_EVENT_LOCK,
    FISHING_EVENT_COMBO,     /* its bonus has risen, to `amount` per cent */
    FISHING_EVENT_SIGHTED,   /* a mark has come into the sights */
    FISHING_EVENT_AIMED_HIT, /* at `pose`; `amount` is 1 on a weak point */
    FISHING_EVENT_NEAR_MISS, /* a bullet at `pose` has just passed the mark at `other` */
    FISHING_EVENT_STEP_UP,   /* the multiplier is now `amount`, as for the next */
    FISHING_EVENT_STEP_DOWN,
    FISHING_EVENT_MISSION, /* `mission` is done */
    FISHING_EVENT_PRIZE,   /* `amount` points for that, or for a race */
    FISHING_EVENT_STRUCK,  /* by `attack`, at `pose` */
    FISHING_EVENT_OVER,    /* `amount` is the points of the whole game */
    FISHING_EVENT_LETTER,  /* of its initials has changed; `amount` is 1 once they are done */

    /* Of a seat's `weapon`, which is at `pose`. */
    FISHING_EVENT_ARMED, /* won from a fish there */
    FISHING_EVENT_LAUNCH,
    FISHING_EVENT_LASER, /* a beam has wound up */
    FISHING_EVENT_RICOCHET,
    FISHING_EVENT_BLAST,
    FISHING_EVENT_HOOK,
    FISHING_EVENT_PULL,
    FISHING_EVENT_SLIP, /* a harpoon has missed, or a pull was badly timed */
    FISHING_EVENT_VOLLEY,

    /* To a fish, whose `pose` and `image` they have. */
    FISHING_EVENT_CATCH,
    FISHING_EVENT_SHARE, /* the seat has won `amount` points of it */
    FISHING_EVENT_SWELL,
    FISHING_EVENT_SCORCH, /* `weapon` has hurt it */
    FISHING_EVENT_EATEN,  /* by a mouth at `other` */
    FISHING_EVENT_BOLT,   /* that came from `other` */

    /* To the table. Those of a boss have its `pose` and `image`. */
    FISHING_EVENT_WARNING,
    FISHING_EVENT_WAVE,
    FISHING_EVENT_ENTRANCE,
    FISHING_EVENT_PHASE,  /* the boss has arrived, or begins its phase `amount`, from 0 */
    FISHING_EVENT_ATTACK, /* `attack` starts from `pose` */
    FISHING_EVENT_SHIELD_DOWN,
    FISHING_EVENT_DEFEAT, /* `seat` is the winner */
    FISHING_EVENT_ESCAPE,
    FISHING_EVENT_BONUS_CALL,
    FISHING_EVENT_BONUS_START,
    FISHING_EVENT_BONUS_END, /* `amount` is 1 if the players won */
    FISHING_EVENT_KIND_COUNT,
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
    union {
        const Weapon *weapon;
        const Attack *attack;
        const Mission *mission;
        uint32_t sharers; /* the seats that have a share of the fish */
    };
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
