/* What a desktop does on the X server of DISPLAY: a file manager's drag, and a look at the screen.
 */
#pragma once

#include "common/base/geometry.h"

/* Drops the files on the window, by the XDND protocol. `paths` ends with NULL. */
void desktop_drop(unsigned long window, const char *const *paths);

/* How many pixels of that part of the screen are nearly of that colour, and their middle. */
unsigned desktop_find_colour(Vec2 from, Vec2 to, unsigned rgb, Vec2 *middle);
