/* Telling the JSON of a sprite sheet from any other, and giving its dialects one shape. */
#pragma once

#include <jansson.h>

#include "assets_packer/import/unread.h"
#include "common/base/buffer.h"

/* Sets `*sheet`, for json_decref(), or NULL if this is no sheet. Its "textures" is an array of
 * objects, each with an "image" and an array of "frames" that hold their "filename". Fails only on
 * a file that was meant as a sheet and is not JSON. `path` is for errors. */
bool sheet_dialect_read(json_t **sheet, Unread *unread, const char *path, Bytes content,
                        Error *error);
