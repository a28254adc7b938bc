/* What the widgets of a form are given: one key of one item, and the place for it. */
#pragma once

#include "tools/editors/studio/studio.h"

typedef struct FormRow {
    Studio *studio;
    const Item *item;
    const DataField *field;
    const char *value; /* as it is written; empty if it has none */
    Rect rect;
    Rect *column; /* for a widget that needs more rows */
} FormRow;

static inline void form_row_set(const FormRow *row, const char *value)
{
    studio_set(row->studio, row->item, row->field->key, value);
}

/* A further row, level with the first at both ends. */
static inline Rect form_row_more(const FormRow *row)
{
    const Rect whole = ui_wide_row(row->column);
    return (Rect){row->rect.x, whole.y, row->rect.width, whole.height};
}
