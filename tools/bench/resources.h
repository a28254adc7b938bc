/* What a game needs round it, got as the cabinet gets it: the demo pack from a simulated crypto
 * board, through the loader's thread. */
#pragma once

#include "app/assets/loader.h"
#include "app/games/shared/game.h"
#include "assets_packer/format/pack_file.h"

typedef struct Resources {
    FilePath folder; /* a temporary data directory */
    const GameType *type;
    Loader *loader;
    Fonts *fonts;
    Translations *words;
    Assets *assets;     /* the group of the game's name */
    uint8_t seat_count; /* six, until it is changed */
} Resources;

/* Close it whether or not this succeeds. */
bool resources_open(Resources *resources, const GameType *type, Error *error);
void resources_close(Resources *resources);

/* The same with nothing but the folder. */
bool resources_open_folder(Resources *resources, Error *error);

/* The demo pack as a file, to measure against. After success, call pack_file_close(). */
bool resources_read_pack(PackFile *pack, Error *error);
