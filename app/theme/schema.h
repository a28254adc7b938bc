/* The keys of the cabinet's data/looks.ini. Its words.ini has no fixed keys; see player_words.h. */
#pragma once

#include "app/games/shared/looks.h"
#include "app/games/shared/schema.h"
#include "app/theme/group.h"
#include "common/gfx/font.h"

typedef struct ThemeData {
    uint32_t version;
    Bytes fonts[FONT_COUNT]; /* the files of heavy, label and plain; empty for the built-in one */
    SharedLooks looks;
    bool trusts_fonts; /* as it is read: they have been checked before, which takes time */
} ThemeData;

extern const DataSchema THEME_SCHEMA;

/* Fills all of `data` but `trusts_fonts`, and it then points into `assets`, which may be NULL. */
bool theme_data_load(ThemeData *data, const Assets *assets, Error *error);
