/* Which data assets are text, and the migration of the text that a version 1 pack holds. */
#pragma once

#include "common/base/buffer.h"

/* What a data asset is written in. That decides where its comments stand. */
typedef enum TextSyntax {
    SYNTAX_NONE, /* it is not text, and nothing may change it */
    SYNTAX_INI,
    SYNTAX_LINES, /* comments follow '#' or "//" */
    SYNTAX_JSON,
    SYNTAX_XML,
} TextSyntax;

/* Goes by the asset's name within its group. */
TextSyntax text_asset_syntax(const char *name);

/* Puts a data asset of a version 1 pack into the empty `out`, as UTF-8 that means what release
 * 0.1.0 took it to mean. False, with `out` empty, if it is not text and must stay as it is. */
bool text_asset_migrate(Buffer *out, const char *name, Bytes stored);
