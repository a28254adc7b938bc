/* The menu's one way of storing settings. A change that moves the payout is first played by bots,
 * and if it would pay out more than it takes, the operator is asked. */
#pragma once

#include "app/service/page.h"

/* False, with a message, if the change before it is not through yet. */
bool change_settings(Menu *menu, const Settings *settings);

/* For every tick, open or not. */
void change_tick(Menu *menu);
