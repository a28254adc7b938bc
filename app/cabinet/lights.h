/* The table's lamps and LED strip: what each seat shows by itself, and the games' cues over that.
 * Nothing flashes three times a second. */
#pragma once

#include "app/faults/alarms.h"
#include "app/games/shared/game.h"
#include "app/games/shared/looks.h"
#include "common/base/lights.h"

typedef struct SeatShow {
    LightCue cue;
    uint32_t age;     /* in ticks */
    LightCue waiting; /* for its turn */
    int64_t coins;    /* when it last looked */
} SeatShow;

/* Zeroed, it is ready. */
typedef struct LightShow {
    uint32_t ticks;
    SeatShow seats[SEAT_LIMIT];
} LightShow;

typedef struct LightInput {
    uint8_t seat_count;
    const TickInput *tick;
    const GameEvents *events; /* NULL if no game has had a tick */
    const Alarms *alarms;
    const SharedLooks *looks;
    int64_t coins[SEAT_LIMIT]; /* that each seat has ever taken */
} LightInput;

TableLights light_show_tick(LightShow *show, const LightInput *input);
