/* Line icons on a grid of 16 by 16 points.
 *
 * An icon is a string of strokes, apart by ';'. A stroke is the x and y of each of its points, or
 * 'o' and the centre and radius of a dot: "2 8 14 8; o 8 8 2". */
#pragma once

#include "common/ui/ui.h"

#define ICON_PLAY "5 3 13 8 5 13 5 3; 6 5 11 8 6 11 6 5; 7 7 9 8 7 9"
#define ICON_PAUSE "5 3 5 13; 6 3 6 13; 10 3 10 13; 11 3 11 13"
#define ICON_RESTART "4 3 4 13; 13 3 6 8 13 13 13 3"
#define ICON_ADD "8 3 8 13; 3 8 13 8"
#define ICON_REMOVE "3 4 13 4; 6 4 6 2 10 2 10 4; 4 4 5 14 11 14 12 4"
#define ICON_DUPLICATE "6 6 14 6 14 14 6 14 6 6; 3.5 10 2 10 2 2 10 2 10 3.5"
#define ICON_UNDO "6 2 2 6 6 10; 2 6 10 6 12.5 7 13.7 9.5 12.5 12 10 13 7 13"
#define ICON_REDO "10 2 14 6 10 10; 14 6 6 6 3.5 7 2.3 9.5 3.5 12 6 13 9 13"
#define ICON_OPEN "2 13 2 3 6 3 7.5 5 13 5 13 7; 2 13 4.5 7.5 15 7.5 12.5 13 2 13"
#define ICON_SAVE "2 2 12 2 14 4 14 14 2 14 2 2; 5 2 5 6 10 6 10 2; 5 14 5 10 11 10 11 14"
#define ICON_FOLDER "2 13 2 3 6 3 7.5 5 14 5 14 13 2 13"
#define ICON_FILE "4 2 9 2 13 6 13 14 4 14 4 2; 9 2 9 6 13 6"
#define ICON_UP "4 10 8 6 12 10"
#define ICON_DOWN "4.5 6.5 8 10 11.5 6.5"
#define ICON_RIGHT "6.5 4.5 10 8 6.5 11.5"
#define ICON_TICK "3.5 8.5 6.5 11.5 12.5 4.5"
#define ICON_WARNING "8 2 15 14 1 14 8 2; 8 6.5 8 9.5; o 8 11.7 0.9"

/* In the middle of `rect`. */
void ui_icon(Ui *ui, Rect rect, const char *icon, Colour colour);
