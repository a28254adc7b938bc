/* What has happened on one lane in this tick, told by the world to the presentation. */
#pragma once

#include "app/games/bubbles/board.h"

typedef enum BubblesEventKind {
    BUBBLES_EVENT_START,
    BUBBLES_EVENT_CHOOSE,
    BUBBLES_EVENT_READY,
    BUBBLES_EVENT_SHOT,
    BUBBLES_EVENT_SWAP,
    BUBBLES_EVENT_BOUNCE,
    BUBBLES_EVENT_STICK,
    BUBBLES_EVENT_LOST,  /* a shot came back to the floor */
    BUBBLES_EVENT_POP,   /* of one bubble; `amount` is how many went before it */
    BUBBLES_EVENT_DROP,  /* likewise */
    BUBBLES_EVENT_SCORE, /* `amount` points */
    BUBBLES_EVENT_COMBO, /* `amount` pops in a row */
    BUBBLES_EVENT_GIFT,
    BUBBLES_EVENT_HURRY,
    BUBBLES_EVENT_WARNING,
    BUBBLES_EVENT_PUSH,
    BUBBLES_EVENT_ATTACK,   /* `amount` bubbles are sent to the rival */
    BUBBLES_EVENT_THREAT,   /* `amount` is the seat that has sent some here, from 1 */
    BUBBLES_EVENT_BLOCK,    /* `amount` of those have been stopped */
    BUBBLES_EVENT_KNOCKOUT, /* `amount` is the seat that has crossed the line under them, from 1 */
    BUBBLES_EVENT_FESTIVAL,
    BUBBLES_EVENT_HELP,    /* a pop on the festival's board; `amount` is the seat that made it */
    BUBBLES_EVENT_ARRIVAL, /* of one of the rival's; `amount` is its cell */
    BUBBLES_EVENT_CLEARED,
    BUBBLES_EVENT_FAILED,
    BUBBLES_EVENT_SAVED,  /* from a crossing of the line */
    BUBBLES_EVENT_RANKED, /* `amount` is the place */
    BUBBLES_EVENT_OVER,
} BubblesEventKind;

typedef struct BubblesEvent {
    BubblesEventKind kind;
    Vec2 at; /* on the board */
    Bubble bubble;
    uint32_t amount;
    bool is_echo; /* of what another did on the festival's board, so it is only to be seen */
} BubblesEvent;

enum { BUBBLES_EVENT_LIMIT = 2 * CELL_COUNT };

typedef struct BubblesEvents {
    BubblesEvent items[BUBBLES_EVENT_LIMIT];
    uint32_t count;
} BubblesEvents;

static inline void bubbles_events_add(BubblesEvents *events, BubblesEvent event)
{
    if (events->count < BUBBLES_EVENT_LIMIT) {
        events->items[events->count++] = event;
    }
}

static inline void bubbles_events_tell(BubblesEvents *events, BubblesEventKind kind,
                                       uint32_t amount)
{
    bubbles_events_add(events, (BubblesEvent){.kind = kind, .amount = amount});
}
