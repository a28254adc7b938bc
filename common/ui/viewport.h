/* A part of the window that looks onto the stage and the space round it, panned and zoomed. */
#pragma once

#include "common/ui/ui.h"

/* Zeroed, it will fit the stage when it is first shown. */
typedef struct Viewport {
    Rect area;
    Vec2 centre; /* the point of the stage in its middle */
    float zoom;  /* points to a pixel of the stage */
    Rect fitted; /* what it keeps in view as the window is resized; empty once the user has moved */
} Viewport;

/* Puts it at `area`, and answers the pointer: the wheel zooms, and a drag with the middle or right
 * button, or with the space bar held, pans. Call it before anything else touches the area. */
void viewport_steer(Viewport *viewport, Ui *ui, Rect area);

void viewport_fit(Viewport *viewport, Rect on_stage);
void viewport_zoom(Viewport *viewport, Vec2 in_window, float factor);

Vec2 viewport_to_window(const Viewport *viewport, Vec2 on_stage);
Vec2 viewport_to_stage(const Viewport *viewport, Vec2 in_window);
Rect viewport_rect(const Viewport *viewport, Rect on_stage);

/* Until the next ui_set_clip(), `ui->list` takes the stage's own coordinates, as a game draws. */
void viewport_enter(const Viewport *viewport, Ui *ui);

/* The same, cut at the stage's edges. Returns the clip to go back to. */
Rect viewport_enter_stage(const Viewport *viewport, Ui *ui);

#define STAGE_RECT ((Rect){0, 0, STAGE_WIDTH, STAGE_HEIGHT})
