/* Making a source's text files UTF-8, which is all that a pack holds. */
#pragma once

#include "assets_packer/format/text_asset.h"

/* Puts the file into the empty `out`, which the caller frees in any case. A byte that is not UTF-8
 * becomes U+FFFD in a comment, and is an error anywhere else. `encoding` is --encoding, or NULL. */
bool text_import(Buffer *out, const char *path, Bytes content, TextSyntax syntax,
                 const char *encoding, Error *error);
