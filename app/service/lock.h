/* The PIN: asking for it when the menu opens, and setting it. */
#pragma once

#include "app/service/page.h"

extern const Page LOCK_PAGE, PIN_PAGE;

/* When JOB_OPEN, JOB_CHECK_PIN or JOB_SET_PIN is done. It may clear `locked`. */
void pin_done(Menu *menu);
