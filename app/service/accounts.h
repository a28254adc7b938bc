/* The accounts: figures by seat and game, charts, closing a period, and reports to a USB stick. */
#pragma once

#include "app/service/page.h"

extern const Page ACCOUNTS_PAGE;

/* The headline figures of the accounts that were last read. */
void totals_draw(const Menu *menu, const MenuPen *pen, Rect row);

/* When JOB_SAVE_REPORTS is done. */
void reports_done(Menu *menu);

/* What must be said of those totals, if anything, which it cuts off the top of `*area`. */
void remarks_draw(const Menu *menu, const MenuPen *pen, Rect *area);
