/* The log of faults, with their remedies, and that of changed settings. */
#pragma once

#include "app/service/page.h"

extern const Page FAULTS_PAGE, CHANGES_PAGE;

/* A fault's code, title and remedy, cut off the top of `*area`. `seat` is from 1, or 0. */
void fault_draw(Fault fault, unsigned seat, const MenuPen *pen, Rect *area);
