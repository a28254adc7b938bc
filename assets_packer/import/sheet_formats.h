/* The reader of each kind of sheet, for sheet_load.c. Each takes the file's `path` for its errors,
 * and leaves a sheet with no frames for a file that is something else. */
#pragma once

#include <jansson.h>

#include "assets_packer/import/sheet.h"

typedef bool SheetReader(SpriteSheet *sheet, const char *path, Bytes content, Error *error);

SheetReader sheet_read_json;    /* TexturePacker's and Aseprite's */
SheetReader sheet_read_plist;   /* Cocos's */
SheetReader sheet_read_atlas;   /* libGDX's and Spine's */
SheetReader sheet_read_sparrow; /* Sparrow's and Starling's XML */

/* Adds the steps of Aseprite's "frameTags" to a sheet that has its frames. The error gives only the
 * cause. */
bool sheet_read_tags(SpriteSheet *sheet, const json_t *meta, Error *error);

/* A JSON value that is a number or, as some exporters have it, a string of one. Likewise. */
bool sheet_read_number(const json_t *object, const char *key, double low, double high, double *out,
                       Error *error);
bool sheet_read_whole(const json_t *object, const char *key, double low, double high, uint16_t *out,
                      Error *error);
