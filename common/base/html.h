/* Writing HTML. */
#pragma once

#include "common/base/buffer.h"

/* Adds `text` between two pieces of markup. It stays text, within an attribute's quotes too. */
void html_put(Buffer *out, const char *before, const char *text, const char *after);
