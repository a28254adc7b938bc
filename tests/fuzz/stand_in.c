#include "tests/fuzz/stand_in.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "app/games/ski/rules.h"
#include "assets_packer/format/unpack.h"
#include "assets_packer/import/cutout.h"
#include "assets_packer/import/names.h"
#include "common/base/ini.h"
#include "common/base/text.h"
#include "tests/fuzz/publisher.h"
#include "tests/fuzz/target.h"

enum { FRAMES = 16, SIDE = 8 };

static const struct {
    const char *game;
    const char *folder; /* in its group */
    const char *pattern;
} FILES[] = {
    {"fishing", "data", "app/games/fishing/data/*.ini"},
    {"fishing", "effects", "particles/effects/*.fx"},
    {"fishing", "paths", "paths/library/*.path"},
    {"bubbles", "data", "app/games/bubbles/data/*.ini"},
    {"bubbles", "data/levels", "app/games/bubbles/data/levels/0[1-3]*.json"},
    {"bubbles", "effects", "app/games/bubbles/effects/*.fx"},
    {"ski", "data", "app/games/ski/data/*.ini"},
    {"ski", "courses", "app/games/ski/courses/*.course"},
    {"ski", "effects", "app/games/ski/effects/*.fx"},
};

typedef struct Wish {
    Name name;
    AssetKind kind;
    Buffer content;
} Wish;

typedef struct Wishes {
    Wish *items;
    size_t count;
    size_t capacity;
} Wishes;

static void add_wish(Wishes *wishes, AssetKind kind, const char *name, const char *ending)
{
    wishes->items =
        memory_reserve(wishes->items, &wishes->capacity, wishes->count + 1, sizeof(Wish));
    Wish *wish = &wishes->items[wishes->count];
    *wish = (Wish){.kind = kind};
    wishes->count += name_make(&wish->name, NULL, "%s%s", name, ending);
}

static bool wish_for_words(void *context, const IniEntry *entry, Error *error)
{
    static const char *const POSES[] = {"/swim", "/hit", "/death"};
    (void)error;
    char *rest = entry->value;
    for (const char *word; (word = text_next_word(&rest)) && *word >= 'a';) {
        add_wish(context, ASSET_SPRITE, word, "");
        add_wish(context, ASSET_SOUND, word, "");
        for (size_t i = 0; text_is(entry->key, "art") && i < COUNT_OF(POSES); i++) {
            add_wish(context, ASSET_SPRITE, word, POSES[i]);
        }
    }
    return true;
}

static void wish_for_files(Wishes *wishes, const char *folder, const char *pattern)
{
    glob_t found;
    require(glob(file_path("%s/%s", SOURCE_DIR, pattern).text, 0, NULL, &found) == 0);
    for (char **path = found.gl_pathv; *path; path++) {
        Buffer content = {0};
        Error error;
        require_done(file_read(*path, TEXT_SIZE_LIMIT, &content, &error), error);
        add_wish(wishes, ASSET_DATA, folder, strrchr(*path, '/'));
        wishes->items[wishes->count - 1].content = content;
        if (name_has_extension(*path, ".ini") || name_has_extension(*path, ".fx")) {
            require_done(ini_read(*path, buffer_bytes(&content), wish_for_words, wishes, &error),
                         error);
        }
    }
    globfree(&found);
}

static int compare_wishes(const void *left, const void *right)
{
    const Wish *a = left;
    const Wish *b = right;
    return catalogue_compare(a->name.text, a->kind, b->name.text, b->kind);
}

/* Each is wider than the last, as the sizes of a fish that grows must be. */
static void add_sprite(Builder *builder, const char *name)
{
    const bool is_slope = strcmp(name, "slope") == 0;
    Image image = image_new(is_slope ? SLOPE_WIDTH : SIDE, is_slope ? TILE_UNITS : SIDE);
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

static void grant(Builder *builder, const Wish *wish)
{
    static const int16_t CLICK[] = {INT16_MAX};
    if (wish->kind == ASSET_SPRITE) {
        add_sprite(builder, wish->name.text);
    } else if (wish->kind == ASSET_SOUND) {
        require(builder_add_sound(builder, wish->name.text, &(Sound){CLICK, 1, 8000, 1}, NULL));
    } else {
        require(builder_add_data(builder, wish->name.text, buffer_bytes(&wish->content), NULL));
    }
}

Assets *stand_in_for(const char *game)
{
    Wishes wishes = {0};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        if (text_is(FILES[i].game, game)) {
            wish_for_files(&wishes, FILES[i].folder, FILES[i].pattern);
        }
    }
    require(wishes.count > 0);
    qsort(wishes.items, wishes.count, sizeof(Wish), compare_wishes);
    Builder builder = {0};
    for (size_t i = 0; i < wishes.count; i++) {
        if (i == 0 || compare_wishes(&wishes.items[i - 1], &wishes.items[i]) != 0) {
            grant(&builder, &wishes.items[i]);
        }
        buffer_free(&wishes.items[i].content);
    }
    free(wishes.items);
    Buffer plain = publisher_finish(&builder);
    Error error;
    Assets *assets = unpack_all(buffer_bytes(&plain), &error);
    require_done(assets, error);
    buffer_free(&plain);
    return assets;
}
