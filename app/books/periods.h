/* Periods: the spans between one emptying of the cash box and the next. Each row of the hours names
 * its period, so all that is kept here is where each one ended. */
#pragma once

#include "app/books/database.h"

typedef struct Closing {
    int64_t seconds;
    int64_t stretch;
    int64_t fault_count; /* how far the two logs had come */
    int64_t change_count;
} Closing;

/* Within the caller's transaction. */
void periods_close(Database *database, int64_t period, const Closing *closing);

/* Zeroed for a period that is not closed. Its time is the one at which it counts. */
Closing periods_closing(Database *database, int64_t period);
