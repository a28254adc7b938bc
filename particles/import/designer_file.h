/* The values of such a file, under the same names whichever kind it is. */
#pragma once

#include <jansson.h>

#include "common/gfx/image.h"

typedef struct DesignerFile {
    const char *path;
    json_t *values; /* by Cocos's keys, in lower case */
    bool is_y_down; /* as Starling has it */
} DesignerFile;

/* After success, json_decref() its values. */
bool designer_file_read(DesignerFile *file, const char *path, Bytes content, Error *error);

/* Empty if it has none. */
const char *designer_file_text(const DesignerFile *file, const char *key);

/* It leaves `out` zeroed if the texture is neither in the file nor beside it. */
bool designer_file_texture(const DesignerFile *file, Image *out, Error *error);
