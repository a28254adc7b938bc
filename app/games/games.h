/* The games that this cabinet can run. */
#pragma once

#include "app/games/shared/game.h"

enum { GAME_LOAD_LIMIT = 50 };

size_t games_count(void);
const GameType *games_at(size_t index);
const GameType *games_first(void);

/* Where the game stands among games_at(). */
static inline size_t games_index(const GameType *type)
{
    size_t index = 0;
    while (index + 1 < games_count() && games_at(index) != type) {
        index++;
    }
    return index;
}

/* NULL, with the names that there are, if there is none of that name. */
const GameType *games_find(const char *name, Error *error);

/* What those read. The build writes it from the reef_game() lines of CMakeLists.txt. */
extern const GameType *const GAME_LIST[];
extern const size_t GAME_LIST_COUNT;
