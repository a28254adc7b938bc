/* The service menu's frame: its header, rows, help, prompts and hints. */
#pragma once

#include "app/service/page.h"

/* Fills the stage. The menu must be open. */
void menu_draw(const Menu *menu, const Decor *decor, DrawList *out);
