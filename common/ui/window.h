/* A desktop window for a Ui: it turns SDL's events into passes, and sleeps while nothing moves. */
#pragma once

#include "common/ui/pass.h"

typedef struct UiWindow UiWindow;

/* NULL if there is no screen or no font. */
UiWindow *ui_window_open(const char *title, Error *error);

/* NULL is allowed. */
void ui_window_close(UiWindow *window);

void ui_window_set_title(UiWindow *window, const char *title);

/* Waits for events, for a quarter of a second at most, makes their passes, and shows the result. */
void ui_window_step(UiWindow *window, UiPass pass, void *context);
