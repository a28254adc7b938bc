/* A heading and the fan round it, with handles to drag: in the form, and on the stage. */
#pragma once

#include "common/ui/ui.h"

typedef struct DirectionDial {
    const char *name;
    Vec2 centre;
    float radius;
    Colour colour;
    bool faced; /* it has a face, all of which sets the direction */
} DirectionDial;

/* Both are radians, and are set to whole degrees. */
void dial_show(Ui *ui, DirectionDial dial, float *direction, float *spread);

/* A round handle. */
UiTouch dial_handle(Ui *ui, const char *name, Vec2 at, Colour colour, const char *tip);

void dial_arc(Ui *ui, Vec2 centre, float radius, float from, float sweep, float width,
              Colour colour);
