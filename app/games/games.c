#include "app/games/games.h"

#include <assert.h>

#include "common/base/text.h"

enum { GAME_NAME_LIST_LIMIT = 64 };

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
    /* On the stack, since the cabinet calls this in every tick. */
    const char *names[GAME_NAME_LIST_LIMIT];
    assert(GAME_LIST_COUNT <= GAME_NAME_LIST_LIMIT);
    for (size_t i = 0; i < GAME_LIST_COUNT; i++) {
        names[i] = GAME_LIST[i]->name;
    }
    size_t index = 0;
    const bool found = text_choose(name, names, GAME_LIST_COUNT, &index, error);
    return found ? GAME_LIST[index] : NULL;
}
