/* reefcade-pack: the packer, together with the games that can tell whether their data is right. */
#include <string.h>

#include "app/games/games.h"
#include "assets_packer/cli/commands.h"

#define DATA_FOLDER "data/"

typedef struct Opener {
    const Draft *draft;
    Assets *last;
} Opener;

static const Assets *open_group(void *context, const char *name)
{
    Opener *opener = context;
    /* Only one further group is in memory at a time. */
    assets_free(opener->last);
    opener->last = draft_open(opener->draft, name);
    return opener->last;
}

/* A folder of pictures may bear a game's name without being meant to run it. */
static bool has_data(const Assets *assets)
{
    for (size_t i = 0; i < assets_count(assets); i++) {
        if (strncmp(assets_at(assets, i)->name, DATA_FOLDER, strlen(DATA_FOLDER)) == 0) {
            return true;
        }
    }
    return false;
}

static bool check_game(const Draft *draft, const GameType *type, Error *error)
{
    Assets *assets = type->check ? draft_open(draft, type->name) : NULL;
    Opener opener = {.draft = draft};
    Error cause;
    const bool ok =
        !assets || !has_data(assets) || type->check(assets, open_group, &opener, &cause);
    assets_free(opener.last);
    assets_free(assets);
    return ok || error_set(error, "%s/%s/%s", draft->source, type->name, cause.text);
}

static bool check_games(const Draft *draft, Error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < games_count(); i++) {
        ok = check_game(draft, games_at(i), error);
    }
    return ok;
}

int main(int argc, char **argv)
{
    return pack_commands_run(argc, argv, check_games);
}
