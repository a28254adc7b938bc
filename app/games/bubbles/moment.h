/* What has happened on one lane in this tick, told by the rules to the looks and the sound. */
#pragma once

#include "app/games/bubbles/board.h"

typedef enum MomentKind {
    MOMENT_START,
    MOMENT_CHOOSE,
    MOMENT_READY,
    MOMENT_SHOT,
    MOMENT_SWAP,
    MOMENT_BOUNCE,
    MOMENT_STICK,
    MOMENT_LOST,  /* a shot came back to the floor */
    MOMENT_POP,   /* of one bubble; `amount` is how many went before it */
    MOMENT_DROP,  /* likewise */
    MOMENT_SCORE, /* `amount` points */
    MOMENT_COMBO, /* `amount` pops in a row */
    MOMENT_GIFT,
    MOMENT_HURRY,
    MOMENT_WARNING,
    MOMENT_PUSH,
    MOMENT_ATTACK,  /* `amount` bubbles are sent to the rival */
    MOMENT_ARRIVAL, /* of one of the rival's; `amount` is its cell */
    MOMENT_CLEARED,
    MOMENT_FAILED,
    MOMENT_SAVED,  /* from a crossing of the line */
    MOMENT_RANKED, /* `amount` is the place */
    MOMENT_OVER,
} MomentKind;

typedef struct Moment {
    MomentKind kind;
    Vec2 at; /* on the board */
    Bubble bubble;
    uint32_t amount;
} Moment;

enum { MOMENT_LIMIT = 2 * CELL_COUNT };

typedef struct Moments {
    Moment items[MOMENT_LIMIT];
    uint32_t count;
} Moments;

static inline void moments_add(Moments *moments, Moment moment)
{
    if (moments->count < MOMENT_LIMIT) {
        moments->items[moments->count++] = moment;
    }
}

static inline void moments_tell(Moments *moments, MomentKind kind, uint32_t amount)
{
    moments_add(moments, (Moment){.kind = kind, .amount = amount});
}
