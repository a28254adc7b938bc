/* The part of the step from version 2 to 3 that SQL cannot do: it gives each old row of the hours
 * its period, its currency and its stretch. */
#pragma once

#include "app/books/database.h"

/* Within the caller's transaction, on the tables of version 2. */
void version_3_rebuild_hours(Database *database);
