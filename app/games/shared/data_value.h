/* The value of one key of a data file. An error gives only the cause, and the reader of the file
 * adds the place. */
#pragma once

#include "app/games/shared/schema.h"

/* Fills the field's member of `item`. It may cut `value` into words. */
bool data_read_value(const DataReader *reader, const DataField *field, char *value, void *item,
                     Error *error);

/* Whether the pack may leave the key out, and what it then gets: its default, or its legacy value
 * in a pack from before the key. */
bool data_may_lack(const DataReader *reader, const DataField *field);
bool data_fill_in(const DataReader *reader, const DataField *field, void *item, Error *error);

/* Fails if a key or section that came with version `since` of the rules is too new for the pack. */
bool data_check_since(const DataReader *reader, uint32_t since, Error *error);

/* The index of the field that has `key`. The error lists the keys that there are. */
bool data_find_field(const DataField *fields, const char *key, size_t *index, Error *error);

/* For the readers of custom fields. */
bool data_find_sprite(const Assets *assets, const char *name, uint32_t least_frames,
                      const Sprite **out, Error *error);
