/* What each game keeps from run to run, such as its high scores. The books do not look inside. */
#pragma once

#include "app/books/database.h"
#include "app/books/ledger.h"

enum { MEMORY_SIZE_LIMIT = 2048, MEMORY_GAME_LIMIT = 8 };

typedef struct GameMemory {
    char game[GAME_NAME_SIZE];
    uint16_t size;
    uint8_t bytes[MEMORY_SIZE_LIMIT];
} GameMemory;

typedef struct Memories {
    GameMemory items[MEMORY_GAME_LIMIT];
    size_t count;
} Memories;

/* Empty if the game has none. */
Bytes memories_find(const Memories *memories, const char *game);

/* In place of the game's last. That of one game too many is dropped. */
void memories_keep(Memories *memories, const GameMemory *memory);

/* `memories` may be NULL, to check the rows and no more. */
void memories_load(Database *database, Memories *memories);

/* In one transaction. */
void memories_commit(Database *database, const Memories *memories);
