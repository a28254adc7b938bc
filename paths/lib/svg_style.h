/* As much of CSS as says whether an element is seen: attributes, `style`, and the rules of style
 * sheets whose selectors are made of a name, classes and an id. */
#pragma once

#include "paths/lib/svg_tree.h"

typedef struct SvgRule SvgRule;

typedef struct SvgStyleSheet {
    char *text;
    SvgRule *rules; /* only those that bear on what is seen */
    size_t count;
    size_t capacity;
    size_t selectors_size; /* in bytes, which is the measure of the work of applying it */
} SvgStyleSheet;

SvgStyleSheet svg_sheet_read(const char *text);
void svg_sheet_free(SvgStyleSheet *sheet);

/* False if neither the element nor anything in it is drawn. Otherwise sets `*visible`, which holds
 * what it inherits. */
bool svg_is_displayed(const SvgStyleSheet *sheet, const SvgElement *element, bool *visible);
