/* What a game needs round it, got as the cabinet gets it: the demo pack from a simulated crypto
 * board, through the loader's thread. */
#pragma once

#include "app/assets/loader.h"
#include "app/games/shared/game.h"
#include "assets_packer/format/pack_file.h"

typedef struct Supply {
    FilePath folder; /* a temporary data directory */
    const GameType *type;
    Loader *loader;
    Fonts *fonts;
    Translations *words;
    Assets *assets; /* the group of the game's name */
} Supply;

/* Close it whether or not this succeeds. */
bool supply_open(Supply *supply, const GameType *type, Error *error);
void supply_close(Supply *supply);

/* The same with nothing but the folder. */
bool supply_open_folder(Supply *supply, Error *error);

/* The demo pack as a file, to measure against. After success, call pack_file_close(). */
bool supply_read_pack(PackFile *pack, Error *error);
