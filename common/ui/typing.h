/* The keys that edit a line of text. */
#pragma once

#include "common/ui/ui.h"

/* Starts with all of `text` selected. */
void typing_start(UiTyping *typing, UiId id, const char *text);

/* Whether a field has a use for the key, such as "Shift+Left". */
bool typing_wants_key(const char *key);

/* Applies a UI_KEY or UI_TEXT event, keeping the text under `size` bytes. What is cut or copied
 * goes to `copied`. */
void typing_edit(UiTyping *typing, const UiEvent *event, size_t size, Buffer *copied);
