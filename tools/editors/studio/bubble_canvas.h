/* A board of the bubble shooter within a page: to paint on, or with a shot of the solver's. */
#pragma once

#include "app/games/bubbles/round.h"
#include "tools/editors/studio/studio.h"

/* The brush is a Bubble, where BUBBLE_NONE rubs out, or else this. */
enum { BRUSH_BUMPER = BUBBLE_KINDS, BRUSH_COUNT };

typedef struct BubbleCanvas {
    unsigned brush;
    bool mirrors;
    Vec2 last; /* of the stroke, on the board; or where a bumper begins */
} BubbleCanvas;

void bubble_canvas_show_tools(BubbleCanvas *canvas, Ui *ui, const BubblesArt *art, Rect bar);

/* Each fills the top of `area`. This one is true when it has changed the level's board. */
bool bubble_canvas_paint(BubbleCanvas *canvas, Ui *ui, const BubblesArt *art, BubblesLevel *level,
                         Rect area);

/* `shot` may be NULL. */
void bubble_canvas_show_round(Ui *ui, const BubblesArt *art, const Round *round,
                              const ShotPlan *shot, Rect area);

/* A button with that bubble on it. */
bool bubble_canvas_button(Ui *ui, const BubblesArt *art, Bubble bubble, Rect rect,
                          UiButtonStyle style);
