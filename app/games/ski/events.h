/* What has happened on one slope in this tick. The HUD, the effects and the sounds know of the
 * game through this. */
#pragma once

#include <stdint.h>

typedef enum SkiEventKind {
    SKI_EVENT_GAME,     /* a new one has begun */
    SKI_EVENT_LEVEL,    /* from its start; the value is its index */
    SKI_EVENT_PHASE,    /* a Phase */
    SKI_EVENT_COUNT,    /* 3, 2, 1 */
    SKI_EVENT_DISTANCE, /* metres */
    SKI_EVENT_TURN,
    SKI_EVENT_GIFT,   /* a box was touched, in the lane of the value */
    SKI_EVENT_PRIZE,  /* a Prize */
    SKI_EVENT_USED,   /* a Prize */
    SKI_EVENT_ROCKET, /* the ticks that it lasts */
    SKI_EVENT_GATE,   /* how many in a row, up to CHAIN_LIMIT */
    SKI_EVENT_MISS,
    SKI_EVENT_JUMP,
    SKI_EVENT_HAZARD, /* a Hazard */
    SKI_EVENT_WARDED, /* off by the suit: a Hazard */
    SKI_EVENT_STOLEN, /* a Prize */
    SKI_EVENT_POINTS, /* for a gift, a gate, a jump or a place */
    SKI_EVENT_FANNED, /* some of the smoke is blown away */
    SKI_EVENT_SMASH,  /* a rock, in the lane of the value */
    SKI_EVENT_CRASH,
    SKI_EVENT_PASS, /* a rival or a record holder: a MarkerKind */
    SKI_EVENT_LEAD, /* of a race, is taken */
    SKI_EVENT_CLOUDED,
    SKI_EVENT_TRIES, /* how many are left */
    SKI_EVENT_CHOICE,
    SKI_EVENT_GAME_OVER,
} SkiEventKind;

typedef struct SkiEvent {
    SkiEventKind kind;
    uint32_t value;
} SkiEvent;

enum { SKI_EVENT_LIMIT = 32 };

typedef struct SkiEvents {
    SkiEvent items[SKI_EVENT_LIMIT];
    uint32_t count;
} SkiEvents;

static inline void ski_events_add(SkiEvents *events, SkiEventKind kind, uint32_t value)
{
    if (events->count < SKI_EVENT_LIMIT) {
        events->items[events->count++] = (SkiEvent){kind, value};
    }
}
