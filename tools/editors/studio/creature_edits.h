/* What adding, renaming and removing a creature take beyond its own section. */
#pragma once

#include "tools/editors/studio/studio.h"

#define SPECIES_ITEM ((Item){"fishing", "data/species.ini", "species", .number = 0})
#define SCENE_ITEM ((Item){"fishing", SCENES_FILE, "scene", .number = 0})
#define BOSS_ITEM ((Item){"fishing", "data/bosses.ini", "boss", .number = 0})

/* Those pictures, to be read as a new creature's. */
Art creature_art(Studio *studio, const FileList *files);

/* Copies the pictures into the project, and makes a species of them, which plays as the plainest of
 * its size does and swims in `scene`. */
bool creature_add(Studio *studio, const Art *art, const char *scene, Item *added, Error *error);

/* Its fight and its names in each language follow it. `now` is NULL if it has been removed. */
bool creature_follow_name(DataFiles *data, const Item *old, const Item *now, Error *error);

bool creature_is_cast(DataFiles *data, const Item *species, const Item *scene);
bool creature_cast(DataFiles *data, const Item *species, const Item *scene, bool is_cast,
                   Error *error);

/* Gives a power or a growth that lacks them its further keys, at values that play well. */
void creature_complete(Studio *studio, const Item *species);
