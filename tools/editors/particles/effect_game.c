#include "tools/editors/particles/effect_game.h"

#include <string.h>

#include "app/games/fishing/fishing.h"
#include "app/games/games.h"
#include "tools/editors/shared/folder.h"

const GameType *effect_game_of_folder(const char *file)
{
    const FilePath path = file[0] == '/' ? file_path("%s", file) : folder_absolute(file);
    const GameType *game = NULL;
    /* The innermost such folder counts. */
    for (const char *at = path.text; (at = strchr(at, '/')); at++) {
        for (size_t i = 0; i < games_count(); i++) {
            const FilePath folder = file_path("/%s/effects/", games_at(i)->name);
            if (games_at(i)->particle_limit &&
                strncasecmp(at, folder.text, strlen(folder.text)) == 0) {
                game = games_at(i);
            }
        }
    }
    return game;
}

const GameType *effect_game_named(const char *name, Error *error)
{
    const GameType *game = games_find(name, error);
    if (game && !game->particle_limit) {
        error_write(error, "%s has no effects", game->name);
        return NULL;
    }
    return game;
}

bool effect_game_is_fishing(const GameType *game)
{
    return game == &fishing_game;
}

const Assets *effect_game_sprites(Preview *preview, const GameType *game, Error *error)
{
    if (effect_game_is_fishing(game)) {
        return preview_rules(preview)->assets;
    }
    const GameStill *still = preview_still(preview, game, error);
    return still ? still->group : NULL;
}
