/* One of a game's JSON files: an object with "version": 1, whose other keys are whole numbers,
 * text, choices, or read by the game itself. */
#pragma once

#include "app/games/shared/schema.h"

/* Fills the zeroed `item`, in the order of `fields`. An error starts with `name` and a line, and
 * names the key or the row. */
bool data_read_json(const DataReader *reader, const DataField *fields, const char *name,
                    Bytes content, void *item, Error *error);

/* For the readers of custom fields. `value` may be NULL, which is an error too. */
bool data_json_count(const struct json_t *value, uint32_t least, uint32_t most, uint32_t *out,
                     Error *error);
