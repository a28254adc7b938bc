/* Giving a scene its seabed and its music, which are files of a group of its own. */
#pragma once

#include "tools/editors/studio/creature_edits.h"

bool scene_set_seabed(Studio *studio, const Item *scene, const Art *seabed, Error *error);
bool scene_set_music(Studio *studio, const Item *scene, const Art *music, Error *error);

/* A scene on that seabed, with the cast and the music of `*scene`, which is then the new one. */
bool scene_add(Studio *studio, const Art *seabed, Item *scene, Error *error);
