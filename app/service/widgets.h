/* The service menu's colours, and the text, tables and charts that its pages are made of. */
#pragma once

#include "app/games/shared/decor.h"
#include "common/i18n/words.h"
#include "common/ui/rect.h"

#define MENU_GROUND COLOUR(0x061633)
#define MENU_PANEL COLOUR(0x0C2550)
#define MENU_WELL COLOUR(0x17386E)
#define MENU_DIM COLOUR(0x8FB2DC)
#define MENU_ACCENT COLOUR(0x2CC4E0)
#define MENU_GOOD COLOUR(0x4CDC8C)
#define MENU_BAD COLOUR(0xFF6070)

enum { MENU_TEXT = 30, MENU_SMALL = 24 };

/* What they are drawn with, and where to. */
typedef struct MenuPen {
    const Decor *decor;
    const Translations *words;
    DrawList *out;
} MenuPen;

void widget_fill(const MenuPen *pen, Rect rect, Colour colour);
void widget_rounded(const MenuPen *pen, Rect rect, float radius, Colour colour);

/* One line, level with the middle of `rect`, and shrunk to its width if need be. */
void widget_text(const MenuPen *pen, Rect rect, const char *text, float size, Colour colour,
                 Align align);

/* The same, for a heading or a figure that should stand out. */
void widget_heavy(const MenuPen *pen, Rect rect, const char *text, float size, Colour colour,
                  Align align);

/* Cuts its lines off the top of `*area`. What the area has no room for is shrunk into the last. */
void widget_paragraph(const MenuPen *pen, Rect *area, const char *text, float size, Colour colour);

/* A chevron that points along `angle`. */
void widget_arrow(const MenuPen *pen, Vec2 at, float angle, float size, Colour colour);

/* A large figure over its caption. */
void widget_tile(const MenuPen *pen, Rect rect, const char *figure, const char *caption,
                 Colour colour);

void widget_progress(const MenuPen *pen, Rect rect, float share);

enum { BAR_LIMIT = 31 };

typedef struct ChartBar {
    int64_t value;
    int64_t bad; /* the part of the value to show in red */
    char label[24];
} ChartBar;

void widget_bars(const MenuPen *pen, Rect area, const ChartBar *bars, size_t count);

Phrase widget_number(int64_t number);

/* "-" for a negative one, which stands for none. */
Phrase widget_percent(double percent, int decimals);
