/* Making a Ui, and running its passes. ui.h says what a pass is. */
#pragma once

#include "common/ui/ui.h"

typedef void (*UiPass)(void *context, Ui *ui);

/* `scale` is 1, or 2 for a dense screen. NULL if the font cannot be read. */
Ui *ui_new(uint32_t scale, Error *error);
void ui_free(Ui *ui);

void ui_run(Ui *ui, UiEvent event, UiPass pass, void *context);
