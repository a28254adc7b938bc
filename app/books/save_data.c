#include "app/books/save_data.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "app/books/schema.h"

static size_t place_of(const SaveData *memories, const char *game)
{
    size_t place = 0;
    while (place < memories->count && strcmp(memories->items[place].game, game) != 0) {
        place++;
    }
    return place;
}

Bytes save_data_find(const SaveData *memories, const char *game)
{
    const size_t place = place_of(memories, game);
    if (place == memories->count) {
        return (Bytes){0};
    }
    return (Bytes){memories->items[place].bytes, memories->items[place].size};
}

void save_data_keep(SaveData *memories, const GameSave *memory)
{
    const size_t place = place_of(memories, memory->game);
    if (place < SAVE_GAME_LIMIT) {
        memories->items[place] = *memory;
        memories->count += place == memories->count;
    }
}

static void take_memory(void *context, const Row *row)
{
    const char *hex = row_text(row, MEMORY_CONTENT);
    GameSave memory = {.size = 0};
    size_t size = 0;
    snprintf(memory.game, sizeof memory.game, "%s", row_text(row, MEMORY_GAME));
    /* The row is sealed, so one that is too long is a newer program's. */
    if (sodium_hex2bin(memory.bytes, sizeof memory.bytes, hex, strlen(hex), NULL, &size, NULL) ==
        0) {
        memory.size = (uint16_t)size;
        save_data_keep(context, &memory);
    }
}

void save_data_load(Database *database, SaveData *memories)
{
    if (memories) {
        memories->count = 0;
    }
    database_read(database, "memories", MEMORY_WIDTH, "ORDER BY game", NULL,
                  memories ? take_memory : NULL, memories);
}

void save_data_commit(Database *database, const SaveData *memories)
{
    database_run(database, "BEGIN IMMEDIATE");
    for (size_t i = 0; i < memories->count; i++) {
        const GameSave *memory = &memories->items[i];
        char hex[2 * SAVE_SIZE_LIMIT + 1];
        Row row = {.count = 0};
        row_add_text(&row, memory->game);
        row_add_text(&row, sodium_bin2hex(hex, sizeof hex, memory->bytes, memory->size));
        database_put(database, "memories", &row);
    }
    database_run(database, "COMMIT");
}
