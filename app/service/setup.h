/* The guide that leads an operator through a new cabinet's settings, a step at a time. */
#pragma once

#include "app/service/page.h"

const Page *setup_first_step(void);
void setup_enter(Menu *menu);

/* When JOB_END_SETUP is done. */
void setup_done(Menu *menu);
