/* Telling a sprite sheet from any other file, and reading it. */
#pragma once

#include "assets_packer/import/sheet.h"
#include "assets_packer/import/source.h"

/* A file that is no sheet gives no frames. Whatever happens, call sheet_free(). */
bool sheet_load(SpriteSheet *sheet, const SourceFile *file, const char *encoding, Error *error);
