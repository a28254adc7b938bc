/* The terminal, through ncurses. It draws only ASCII, and means the same without colour. */
#pragma once

#include "common/link/finding.h"

enum { TERMINAL_COLUMNS = 80, TERMINAL_ROWS = 24, PAGE_TOP = 3 };

typedef enum TerminalStyle {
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
} TerminalStyle;

bool terminal_open(Error *error);
void terminal_close(void);

/* Cut at the right edge. Returns the column after it. */
int terminal_print(int row, int column, TerminalStyle style, const char *format, ...)
    PRINTF_LIKE(4);

void terminal_fill_row(int row, TerminalStyle style);
TerminalStyle terminal_style_of(Grade grade);

/* The row after the last that a page may use. */
int terminal_page_end(void);

/* Lists findings from `row` to the page's end, those that fail first, from number `first` on. */
void terminal_list(int row, const Findings *findings, size_t first);
