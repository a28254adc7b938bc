/* Edits to the keys of curves. Each takes `count` curves that share their times, as the three
 * channels of a gradient do. Times are kept to hundredths of a life, and always rise. */
#pragma once

#include "particles/lib/effect.h"

/* Adds a key on the curve, and gives its index. False if there is no room for one there. */
bool curve_keys_insert(Curve *curves, size_t count, float time, uint32_t *index);

/* The last one stays. */
void curve_keys_remove(Curve *curves, size_t count, uint32_t index);

/* As far towards `time` as its neighbours allow. */
void curve_keys_move(Curve *curves, size_t count, uint32_t index, float time);
