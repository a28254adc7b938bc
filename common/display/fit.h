/* Where the stage lies on a screen of any size. No SDL. */
#pragma once

#include "common/gfx/raster/raster.h"

/* A zeroed Fit is upright and as large as the screen allows. */
typedef struct Fit {
    uint32_t rotation; /* 0, 90, 180 or 270 degrees clockwise */
    Vec2 margin;       /* the share of the screen's width, and height, left black at each side */
    bool one_to_one;   /* no stage: the list is in the window's own pixels. For RENDERER_CPU */
} Fit;

/* A Fit worked out for one screen. The stage keeps its shape, and is centred. */
typedef struct View {
    Vec2 centre; /* in screen pixels */
    Vec2 turn;   /* the direction of the stage's x axis */
    float scale;
    Area area; /* that the stage covers */
} View;

/* Each margin must be from 0 to under a half. */
View view_of(Fit fit, int32_t width, int32_t height);

Vec2 view_to_screen(const View *view, Vec2 on_stage);

/* Paints the canvas as a screen of its size would show the list. `stage` starts zeroed, and gets
 * pixels if the stage must be drawn first and then turned or scaled; texture_free() it at the end.
 */
void fit_draw(Raster *raster, Texture *stage, const DrawList *list, Fit fit, const Canvas *canvas);

/* What a screen of the stage's size would show, for image_free(). It needs no display. */
Image fit_screenshot(const DrawList *list, Fit fit);
