/* The set pieces of fishing: formations, bosses with their phases and attacks, and bonus rounds.
 * Each has a list, a stage on which the game rehearses the chosen one, and a form. */
#pragma once

#include "tools/editors/studio/studio.h"

/* Zeroed, it is ready. */
typedef struct ShowView {
    Item formation;
    Item round;
    Item boss;
    uint32_t phase; /* of that boss, which the stage shows */
    Item part;      /* whose form shows: the boss, a phase or an attack */
    UiScroll list;
    UiScroll form;
} ShowView;

void show_view_formations(ShowView *view, Studio *studio, const Preview *preview, Rect area);
void show_view_bosses(ShowView *view, Studio *studio, const Preview *preview, Rect area);
void show_view_rounds(ShowView *view, Studio *studio, const Preview *preview, Rect area);
