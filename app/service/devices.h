/* The pages of the devices beside our IO board: they list, find, add and remove them. */
#pragma once

#include "app/service/page.h"

extern const Page DEVICES_PAGE;

/* For every tick. It follows a change that the cabinet was asked for, and has it saved. */
void devices_tick(Menu *menu);

/* When the worker has done one of their jobs. */
void devices_done(Menu *menu);
