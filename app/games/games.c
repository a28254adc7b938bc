#include "app/games/games.h"

#include "app/games/bubbles/bubbles.h"
#include "app/games/fishing/fishing.h"
#include "app/games/ski/ski.h"
#include "common/base/text.h"

static const GameType *const GAMES[] = {&fishing_game, &bubbles_game, &ski_game};

enum { GAME_COUNT = sizeof GAMES / sizeof(const GameType *) };

size_t games_count(void)
{
    return GAME_COUNT;
}

const GameType *games_at(size_t index)
{
    return GAMES[index];
}

const GameType *games_first(void)
{
    return GAMES[0];
}

const GameType *games_find(const char *name, Error *error)
{
    const char *names[GAME_COUNT];
    for (size_t i = 0; i < GAME_COUNT; i++) {
        names[i] = GAMES[i]->name;
    }
    size_t index = 0;
    return text_choose(name, names, GAME_COUNT, &index, error) ? GAMES[index] : NULL;
}
