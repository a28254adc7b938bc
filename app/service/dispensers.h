/* The page of dispensers and meters: what each meter should read, what has been booked apart, and
 * the restart of a dispenser that has stopped. */
#pragma once

#include "app/service/page.h"

extern const Page DISPENSERS_PAGE;

/* How many seats wait for an attendant there, or "" for none. */
Phrase dispensers_waiting(const Menu *menu);
