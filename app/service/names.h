/* The menu's pages of the best scores, and of the names that are struck out. */
#pragma once

#include "app/service/page.h"

extern const Page BEST_SCORES_PAGE;
extern const Page STRUCK_NAMES_PAGE;

/* How many names are struck out now. */
int64_t names_count_struck(const Menu *menu);

/* The ranking that the page of the best scores was last turned to. */
void names_draw_best(const Menu *menu, const MenuPen *pen, Rect area);
