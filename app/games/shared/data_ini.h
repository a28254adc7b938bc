/* One of a game's INI files. Games call data_load() instead. */
#pragma once

#include "app/games/shared/schema.h"

/* From the schema's first file, it also sets the reader's rules version. */
bool data_read_ini(DataReader *reader, const DataSchema *schema, const DataFile *file,
                   Error *error);
