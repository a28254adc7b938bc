/* How the service menu looks: its colours, and the text, tables and charts that figures are made
 * of. */
#pragma once

#include "app/games/shared/decor.h"
#include "common/i18n/words.h"
#include "common/ui/rect.h"

#define LOOK_GROUND COLOUR(0x061633)
#define LOOK_PANEL COLOUR(0x0C2550)
#define LOOK_WELL COLOUR(0x17386E)
#define LOOK_DIM COLOUR(0x8FB2DC)
#define LOOK_ACCENT COLOUR(0x2CC4E0)
#define LOOK_GOOD COLOUR(0x4CDC8C)
#define LOOK_BAD COLOUR(0xFF6070)

enum { LOOK_TEXT = 30, LOOK_SMALL = 24 };

typedef struct Look {
    const Decor *decor;
    const Translations *words;
    DrawList *out;
} Look;

void look_fill(const Look *look, Rect rect, Colour colour);
void look_rounded(const Look *look, Rect rect, float radius, Colour colour);

/* One line, level with the middle of `rect`, and shrunk to its width if need be. */
void look_text(const Look *look, Rect rect, const char *text, float size, Colour colour,
               Align align);

/* The same, for a heading or a figure that should stand out. */
void look_heavy(const Look *look, Rect rect, const char *text, float size, Colour colour,
                Align align);

/* Cuts its lines off the top of `*area`. What the area has no room for is shrunk into the last. */
void look_paragraph(const Look *look, Rect *area, const char *text, float size, Colour colour);

/* A chevron that points along `angle`. */
void look_arrow(const Look *look, Vec2 at, float angle, float size, Colour colour);

/* A large figure over its caption. */
void look_tile(const Look *look, Rect rect, const char *figure, const char *caption, Colour colour);

void look_progress(const Look *look, Rect rect, float share);

enum { BAR_LIMIT = 31 };

typedef struct Bar {
    int64_t value;
    int64_t bad; /* the part of the value to show in red */
    char label[24];
} Bar;

void look_bars(const Look *look, Rect area, const Bar *bars, size_t count);

Phrase look_number(int64_t number);
