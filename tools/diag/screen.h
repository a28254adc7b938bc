/* The terminal, through ncurses. It draws only ASCII, and means the same without colour. */
#pragma once

#include "common/link/finding.h"

enum { SCREEN_COLUMNS = 80, SCREEN_ROWS = 24, PAGE_TOP = 3 };

typedef enum Style {
    STYLE_PLAIN,
    STYLE_FAINT,
    STYLE_STRONG,
    STYLE_GOOD,
    STYLE_WARNING,
    STYLE_BAD,
    STYLE_LIT,
    STYLE_ALARM,
    STYLE_BAR,
    STYLE_COUNT,
} Style;

bool screen_open(Error *error);
void screen_close(void);

/* Cut at the right edge. Returns the column after it. */
int screen_print(int row, int column, Style style, const char *format, ...) PRINTF_LIKE(4);

void screen_fill_row(int row, Style style);
Style screen_style_of(Grade grade);

/* The row after the last that a page may use. */
int screen_page_end(void);

/* Lists findings from `row` to the page's end, those that fail first, from number `first` on. */
void screen_list(int row, const Findings *findings, size_t first);
