/* Making waves: from a line that was drawn on the stage, or from what is at hand. */
#pragma once

#include "tools/editors/studio/studio.h"

#define WAVE_ITEM ((Item){"fishing", "data/waves.ini", "wave", .number = 0})

enum { STROKE_LIMIT = 2048, LEAST_STROKE = 120 /* in length */ };

/* Points of the stage, as the pointer passed them. Zeroed, it is empty. */
typedef struct Stroke {
    Vec2 points[STROKE_LIMIT];
    size_t count;
    float length;
} Stroke;

void stroke_add(Stroke *stroke, Vec2 point);

/* Adds a wave to the preview's scene at `tick`, along a new path that follows the stroke smoothly.
 * With none it takes a path that is there. `*wave` is the chosen one, if any, and then the new one.
 */
bool wave_add(Studio *studio, const Preview *preview, uint32_t tick, const Stroke *stroke,
              Item *wave, Error *error);
