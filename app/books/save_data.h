/* What each game keeps from run to run, such as its high scores. The books do not look inside. */
#pragma once

#include "app/books/database.h"
#include "app/money/ledger.h"

enum { SAVE_SIZE_LIMIT = 2048, SAVE_GAME_LIMIT = 8 };

typedef struct GameSave {
    char game[GAME_NAME_SIZE];
    uint16_t size;
    uint8_t bytes[SAVE_SIZE_LIMIT];
} GameSave;

typedef struct SaveData {
    GameSave items[SAVE_GAME_LIMIT];
    size_t count;
} SaveData;

/* Empty if the game has none. */
Bytes save_data_find(const SaveData *saves, const char *game);

/* In place of the game's last. That of one game too many is dropped. */
void save_data_keep(SaveData *saves, const GameSave *save);

/* `saves` may be NULL, to check the rows and no more. */
void save_data_load(Database *database, SaveData *saves);

/* In one transaction. */
void save_data_commit(Database *database, const SaveData *saves);
