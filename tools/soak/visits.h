/* The operator of a soak's table, who works the service menu by the panel's stick and buttons. The
 * cable must be sound, and no bot seated. */
#pragma once

#include "tools/soak/venue.h"

void visit_open(Venue *venue);
void visit_close(Venue *venue);

/* For a setting that is a choice, or a number below `value` by no more than a few. */
void visit_set(Venue *venue, Setting setting, const char *value);

/* One piece of paperwork, by chance. Games may be waiting. */
void visit_do_paperwork(Venue *venue);

/* One of the tests, by chance. The table must be settled. */
void visit_do_test(Venue *venue);
