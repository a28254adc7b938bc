/* Reading and checking one source file, by its kind. */
#pragma once

#include "assets_packer/import/builder.h"
#include "assets_packer/import/source.h"

/* Adds the file to its group. Errors name the file, the place and the cause. */
bool import_file(Builder *builder, const SourceFile *file, Error *error);
