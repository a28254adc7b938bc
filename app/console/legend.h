/* A small card that shows which key does what. */
#pragma once

#include "common/gfx/font.h"

enum {
    LEGEND_COLUMNS = 3,
    LEGEND_KEYS = 5
};

typedef struct LegendKey {
    const char *key;
    const char *meaning;
} LegendKey;

typedef struct Legend {
    struct {
        char title[12];
        LegendKey keys[LEGEND_KEYS];
    } columns[LEGEND_COLUMNS];
} Legend;

void legend_draw(const Legend *legend, const Fonts *fonts, DrawList *out);
