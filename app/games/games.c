#include "app/games/games.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/text.h"

size_t games_count(void)
{
    return GAME_LIST_COUNT;
}

const GameType *games_at(size_t index)
{
    return GAME_LIST[index];
}

const GameType *games_first(void)
{
    return GAME_LIST[0];
}

const GameType *games_find(const char *name, Error *error)
{
    const char **names = memory_new(GAME_LIST_COUNT, sizeof *names);
    for (size_t i = 0; i < GAME_LIST_COUNT; i++) {
        names[i] = GAME_LIST[i]->name;
    }
    size_t index = 0;
    const bool found = text_choose(name, names, GAME_LIST_COUNT, &index, error);
    free(names);
    return found ? GAME_LIST[index] : NULL;
}
