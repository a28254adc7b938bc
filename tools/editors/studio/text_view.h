/* A text file, line by line, with its mistakes in their places. One line at a time is typed in. */
#pragma once

#include "tools/editors/studio/studio.h"

/* Zeroed, no line is chosen. */
typedef struct TextView {
    unsigned line; /* from 1 */
    bool is_new;   /* that line is still to be scrolled to, and given the keyboard */
    UiScroll scroll;
} TextView;

/* Its buttons are cut from the left of `*bar`. */
void text_view_show(TextView *view, Studio *studio, Document *document, Rect area, Rect *bar);
