/* Takes surveys for the service menu on a thread of its own, with the pack that the cabinet plays,
 * and keeps them. Call everything from the main thread; only freeing it waits. */
#pragma once

#include "app/payout/survey.h"

typedef struct Forecaster Forecaster;

typedef struct Forecast {
    const Survey *survey; /* NULL until it is ready. It lasts until the next tick */
    const Error *problem; /* told once, if there will be none */
    float progress;       /* from 0 to 1 */
} Forecast;

/* On the virtual clock there is no thread, and a survey is taken as its group is given. */
Forecaster *forecaster_new(bool virtual_clock);

/* NULL is allowed. */
void forecaster_free(Forecaster *forecaster);

/* For each tick in which that survey is wanted. Work on the first that is not ready goes on, and
 * any other is dropped. */
Forecast forecaster_ask(Forecaster *forecaster, SurveyOrder order);

/* After the asking of each tick. Returns the game whose group of the pack it needs, or NULL. */
const GameType *forecaster_tick(Forecaster *forecaster);

/* Takes over the group that was asked for, or with NULL, hears why there is none. */
void forecaster_give(Forecaster *forecaster, const GameType *type, Assets *assets,
                     const Error *problem);

/* Drops the surveys that it has kept, for the pack may have changed. */
void forecaster_forget(Forecaster *forecaster);
