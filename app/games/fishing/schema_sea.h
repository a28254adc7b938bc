/* The data file of all that swims: the species, with their paths. */
#pragma once

#include "app/games/shared/schema.h"

extern const DataFile FISHING_SPECIES_FILE;

/* For the keys of later files that name one species, or several. */
bool schema_read_species(const DataReader *reader, char *value, void *out, Error *error);
bool schema_read_species_list(const DataReader *reader, char *value, void *out, Error *error);

/* For those that name a path. It fills a `const BakedPath *`. */
bool schema_read_path(const DataReader *reader, char *value, void *out, Error *error);
