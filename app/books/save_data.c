#include "app/books/save_data.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "app/books/schema.h"

static size_t place_of(const SaveData *saves, const char *game)
{
    size_t place = 0;
    while (place < saves->count && strcmp(saves->items[place].game, game) != 0) {
        place++;
    }
    return place;
}

Bytes save_data_find(const SaveData *saves, const char *game)
{
    const size_t place = place_of(saves, game);
    if (place == saves->count) {
        return (Bytes){0};
    }
    return (Bytes){saves->items[place].bytes, saves->items[place].size};
}

void save_data_keep(SaveData *saves, const GameSave *save)
{
    const size_t place = place_of(saves, save->game);
    if (place < SAVE_GAME_LIMIT) {
        saves->items[place] = *save;
        saves->count += place == saves->count;
    }
}

static void take_save(void *context, const Row *row)
{
    const char *hex = row_text(row, MEMORY_CONTENT);
    GameSave save = {.size = 0};
    size_t size = 0;
    snprintf(save.game, sizeof save.game, "%s", row_text(row, MEMORY_GAME));
    /* The row is sealed, so one that is too long is a newer program's. */
    if (sodium_hex2bin(save.bytes, sizeof save.bytes, hex, strlen(hex), NULL, &size, NULL) == 0) {
        save.size = (uint16_t)size;
        save_data_keep(context, &save);
    }
}

void save_data_load(Database *database, SaveData *saves)
{
    if (saves) {
        saves->count = 0;
    }
    database_read(database, "memories", MEMORY_WIDTH, "ORDER BY game", NULL,
                  saves ? take_save : NULL, saves);
}

void save_data_commit(Database *database, const SaveData *saves)
{
    database_run(database, "BEGIN IMMEDIATE");
    for (size_t i = 0; i < saves->count; i++) {
        const GameSave *save = &saves->items[i];
        char hex[2 * SAVE_SIZE_LIMIT + 1];
        Row row = {.count = 0};
        row_add_text(&row, save->game);
        row_add_text(&row, sodium_bin2hex(hex, sizeof hex, save->bytes, save->size));
        database_put(database, "memories", &row);
    }
    database_run(database, "COMMIT");
}
