#include "tests/fuzz/stand_in.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "app/games/shared/schema.h"
#include "assets_packer/format/unpack.h"
#include "assets_packer/import/cutout.h"
#include "assets_packer/import/names.h"
#include "common/base/ini.h"
#include "common/base/text.h"
#include "tests/fuzz/game_files.h"
#include "tests/fuzz/publisher.h"
#include "tests/fuzz/target.h"

enum { FRAMES = 16, SIDE = 8, JSON_FILE_LIMIT = 3 };

typedef struct WantedAsset {
    Name name;
    AssetKind kind;
    Buffer content;
    uint16_t width; /* of a sprite, if its key asks for a size */
    uint16_t height;
} WantedAsset;

typedef struct WantedAssets {
    WantedAsset *items;
    size_t count;
    size_t capacity;
    const DataSchema *schema;
} WantedAssets;

static WantedAsset *want(WantedAssets *wanted, AssetKind kind, const char *name, const char *ending)
{
    wanted->items =
        memory_reserve(wanted->items, &wanted->capacity, wanted->count + 1, sizeof(WantedAsset));
    WantedAsset *asset = &wanted->items[wanted->count];
    *asset = (WantedAsset){.kind = kind};
    wanted->count += name_make(&asset->name, NULL, "%s%s", name, ending);
    return asset;
}

/* The first field with that key that asks more of a sprite than its frames, or a zeroed one. */
static DataField field_of(const DataSchema *schema, const char *key)
{
    for (const DataFile *const *file = schema->files; *file; file++) {
        for (const DataSection *section = (*file)->sections; section->kind; section++) {
            for (const DataField *field = section->fields; field->key; field++) {
                if (text_is(field->key, key) && (field->parts || field->width > 0)) {
                    return *field;
                }
            }
        }
    }
    return (DataField){0};
}

/* Any word of a value may be the name of a sprite or a sound. */
static bool want_named_assets(void *context, const IniEntry *entry, Error *error)
{
    (void)error;
    WantedAssets *wanted = context;
    if (!entry->key) {
        return true;
    }
    const DataField field = field_of(wanted->schema, entry->key);
    char *rest = entry->value;
    for (const char *word; (word = text_next_word(&rest)) && *word >= 'a';) {
        WantedAsset *sprite = want(wanted, ASSET_SPRITE, word, "");
        sprite->width = field.width;
        sprite->height = field.height;
        want(wanted, ASSET_SOUND, word, "");
        for (const char *const *part = field.parts; part && *part; part++) {
            want(wanted, ASSET_SPRITE, word, file_path("/%s", *part).text);
        }
    }
    return true;
}

static void want_files(WantedAssets *wanted, const char *folder, const char *pattern)
{
    glob_t found;
    require(glob(pattern, 0, NULL, &found) == 0);
    for (char **path = found.gl_pathv; *path; path++) {
        /* Every run reads them all, and a few levels show as much as thirty. */
        if (name_has_extension(*path, ".json") && path - found.gl_pathv >= JSON_FILE_LIMIT) {
            break;
        }
        Buffer content = {0};
        Error error;
        require_done(file_read(*path, TEXT_SIZE_LIMIT, &content, &error), error);
        want(wanted, ASSET_DATA, folder, strrchr(*path, '/'))->content = content;
        if (name_has_extension(*path, ".ini") || name_has_extension(*path, ".fx")) {
            require_done(ini_read(*path, buffer_bytes(&content), want_named_assets, wanted, &error),
                         error);
        }
    }
    globfree(&found);
}

static int compare_assets(const void *left, const void *right)
{
    const WantedAsset *a = left;
    const WantedAsset *b = right;
    return catalogue_compare(a->name.text, a->kind, b->name.text, b->kind);
}

/* Each is wider than the last, as the sizes of a fish that grows must be. */
static void add_sprite(Builder *builder, const WantedAsset *asset)
{
    const char *name = asset->name.text;
    Image image = asset->width > 0 ? image_new(asset->width, asset->height) : image_new(SIDE, SIDE);
    memset(image.rgba, UINT8_MAX, (size_t)image.width * (size_t)image.height * 4);
    CatalogueFrame frame = {.name = "frame.png"};
    CataloguePicture picture;
    Buffer rows = {0};
    require(cutout_make(&image, (SheetCell){0}, &frame, &picture, &rows, NULL));
    frame.width = (uint16_t)(frame.width + builder->catalogue.entry_count);
    for (int i = 0; i < FRAMES; i++) {
        require(builder_add_frame(builder, name, &frame, &picture, buffer_bytes(&rows), NULL));
    }
    buffer_free(&rows);
    image_free(&image);
}

static void add_asset(Builder *builder, const WantedAsset *asset)
{
    static const int16_t CLICK[] = {INT16_MAX};
    if (asset->kind == ASSET_SPRITE) {
        add_sprite(builder, asset);
    } else if (asset->kind == ASSET_SOUND) {
        require(builder_add_sound(builder, asset->name.text,
                                  &(Sound){CLICK, 1, 8000, .channels = 1}, NULL));
    } else {
        require(builder_add_data(builder, asset->name.text, buffer_bytes(&asset->content), NULL));
    }
}

Assets *stand_in_for(const GameType *game)
{
    WantedAssets wanted = {.schema = game->schema};
    for (const GameFiles *files = GAME_FILES; files->game; files++) {
        if (strcmp(files->game, game->name) == 0) {
            want_files(&wanted, files->folder, files->pattern);
        }
    }
    require(wanted.count > 0);
    qsort(wanted.items, wanted.count, sizeof(WantedAsset), compare_assets);
    Builder builder = {0};
    for (size_t i = 0; i < wanted.count; i++) {
        if (i == 0 || compare_assets(&wanted.items[i - 1], &wanted.items[i]) != 0) {
            add_asset(&builder, &wanted.items[i]);
        }
        buffer_free(&wanted.items[i].content);
    }
    free(wanted.items);
    Buffer plain = publisher_finish(&builder);
    Error error;
    Assets *assets = unpack_all(buffer_bytes(&plain), &error);
    require_done(assets, error);
    buffer_free(&plain);
    return assets;
}
