/* Reads a game's data files from the pack, as its schema describes them. The names of sprites,
 * sounds and effects are looked up as they are read, so an error has its file and line. */
#pragma once

#include "app/games/shared/schema.h"

/* Fills the zeroed `rules`, which then point into `assets`. A pack of an older rules version is
 * migrated as it is read, and one of a newer version is refused. */
bool data_load(const DataSchema *schema, const Assets *assets, void *rules, Error *error);

/* The same, only to see whether it fails: for rules that hold nothing to free. */
bool data_check(const DataSchema *schema, const Assets *assets, Error *error);
