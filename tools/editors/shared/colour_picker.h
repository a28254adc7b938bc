/* A square of saturation and brightness, beside a bar of hues. */
#pragma once

#include "common/ui/ui.h"

/* Each from 0 to 1. */
typedef struct Hsv {
    float hue;
    float saturation;
    float value;
} Hsv;

/* True when it has changed `*colour`. `hsv` keeps, from pass to pass, the hue that a grey lacks. */
bool colour_picker_show(Ui *ui, Rect rect, Hsv *hsv, Colour *colour);
