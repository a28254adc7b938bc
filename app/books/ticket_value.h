/* The value of tickets that were won while no ticket_value was set, as all of release 0.1.0's were.
 * They count at the first value that a ticket was booked at in their currency. So a closed period
 * keeps its figure, and a value that was mistyped and mended before anybody played leaves no trace.
 */
#pragma once

#include "app/books/database.h"
#include "app/settings/settings.h"

/* Until a ticket has been booked at one, it is the present value, if that is of this currency.
 * 0 if there is none. */
int64_t ticket_value_first(Database *database, const Settings *settings, const char *currency);
