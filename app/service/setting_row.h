/* One setting in the service menu: its words, and the row by which it is changed. */
#pragma once

#include "app/service/page.h"

const char *setting_help(const Menu *menu, Setting setting);
Phrase setting_value(const Menu *menu, Setting setting);

/* Adds its row, which opens its dial. */
void setting_row(Menu *menu, Setting setting);
