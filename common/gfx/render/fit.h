/* Where the stage lies on a screen of any size. No SDL. */
#pragma once

#include "common/gfx/draw_item.h"

/* A zeroed Fit is upright and as large as the screen allows. */
typedef struct Fit {
    uint32_t rotation; /* 0, 90, 180 or 270 degrees clockwise */
    Vec2 margin;       /* the share of the screen's width, and height, left black at each side */
    bool one_to_one;   /* no stage: the list is in the window's own pixels. For the CPU renderer */
} Fit;

/* A Fit worked out for one screen. The stage keeps its shape, and is centred. */
typedef struct StageView {
    Vec2 centre; /* in screen pixels */
    Vec2 turn;   /* the direction of the stage's x axis */
    float scale;
    Area area; /* that the stage covers */
} StageView;

/* Each margin must be from 0 to under a half. */
StageView stage_view(Fit fit, int32_t width, int32_t height);

Vec2 stage_to_screen(const StageView *view, Vec2 on_stage);
