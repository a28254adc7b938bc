#include "app/cabinet/start_game.h"

#include <string.h>

#include "app/assets/reload/loose.h"
#include "app/games/games.h"
#include "assets_packer/format/pack_file.h"
#include "common/base/text.h"

/* The game's group with the loose files over it, or NULL if they leave it as it is. */
static Assets *load_loose_group(const Options *options, const GameType *type)
{
    Loose *loose = loose_new(&(LooseOptions){.folder = options->content,
                                             .data_dir = options->data_dir.text,
                                             .pack = options->pack,
                                             .keys = options->keys,
                                             .game = type->name,
                                             .check = type->check,
                                             .encoding = options->encoding});
    Revision *revision = loose_look(loose);
    Assets *assets = NULL;
    for (size_t i = 0; i < revision->group_count; i++) {
        if (text_is(revision->groups[i].name.text, type->name) && revision->groups[i].assets) {
            assets = assets_share(revision->groups[i].assets);
        }
    }
    revision_free(revision);
    loose_free(loose);
    return assets;
}

static Assets *load_group(const Options *options, const GameType *type, Error *error)
{
    Assets *assets = options->content ? load_loose_group(options, type) : NULL;
    if (assets) {
        return assets;
    }
    return pack_load_group(options->pack ? options->pack : file_shipped(DEMO_PACK).text,
                           options->keys ? options->keys : file_shipped(DEMO_KEYS).text, type->name,
                           error);
}

/* Only the game knows its names, so it is made once to see. */
static bool has_start(const Options *options, const GameType *type, Error *error)
{
    Assets *assets = load_group(options, type, error);
    const GameSetup setup = {assets, .seat_count = 1, .start = options->start};
    void *game = assets ? type->create(&setup, error) : NULL;
    const bool has = game != NULL;
    if (has) {
        type->destroy(game);
    }
    assets_free(assets);
    return has;
}

static bool is_of_kind(const GameType *type, const char *kind)
{
    return type->start_kind && strcmp(type->start_kind, kind) == 0;
}

bool start_game_choose(Options *options, const char *kind, Error *error)
{
    size_t candidates = 0;
    for (size_t i = 0; i < games_count(); i++) {
        candidates += is_of_kind(games_at(i), kind);
    }
    Buffer causes = {0};
    for (size_t i = 0; i < games_count() && !options->game; i++) {
        const GameType *type = games_at(i);
        Error cause;
        if (!is_of_kind(type, kind)) {
            continue;
        }
        if (candidates == 1 || has_start(options, type, &cause)) {
            options->game = type;
        } else {
            buffer_print(&causes, "%s%s", causes.size > 0 ? "; " : "", cause.text);
        }
    }
    if (!options->game) {
        error_write(error, "--%s: %s", kind, buffer_text(&causes));
    }
    buffer_free(&causes);
    return options->game != NULL;
}
