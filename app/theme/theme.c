#include "app/theme/theme.h"

#include "app/theme/player_words.h"
#include "app/theme/schema.h"
#include "common/gfx/font_load.h"

static void drop_own_fonts(Theme *theme)
{
    fonts_free(theme->own_fonts);
    theme->own_fonts = NULL;
    theme->fonts_hash = 0;
    theme->fonts = theme->built_in_fonts ? *theme->built_in_fonts : (Fonts){0};
}

static void use_built_in(Theme *theme)
{
    drop_own_fonts(theme);
    word_layer_free(&theme->layer);
    theme->looks = BUILT_IN_LOOKS;
}

void theme_init(Theme *theme, const Fonts *fonts, Translations *words)
{
    *theme = (Theme){.words = words, .built_in_fonts = fonts};
    words->layer = &theme->layer;
    use_built_in(theme);
}

void theme_free(Theme *theme)
{
    use_built_in(theme);
    if (theme->words) {
        theme->words->layer = NULL;
    }
}

/* 0 if there is no file. */
static uint64_t hash_of(const Bytes files[FONT_COUNT])
{
    Hash hash = {0};
    size_t size = 0;
    for (size_t i = 0; i < FONT_COUNT; i++) {
        hash_add(&hash, files[i].size);
        hash_add_bytes(&hash, files[i]);
        size += files[i].size;
    }
    return size > 0 ? hash.value : 0;
}

/* Rasterising takes a few frames' time, so a change of a word or a colour keeps the fonts. */
static bool follow_fonts(Theme *theme, const Bytes files[FONT_COUNT], Error *error)
{
    const uint64_t hash = theme->built_in_fonts ? hash_of(files) : 0;
    if (hash == theme->fonts_hash) {
        return true;
    }
    drop_own_fonts(theme);
    if (hash == 0) {
        return true;
    }
    theme->own_fonts = fonts_load_over(theme->built_in_fonts, files, error);
    if (!theme->own_fonts) {
        return error_wrap(error, THEME_LOOKS_FILE);
    }
    theme->fonts = *theme->own_fonts;
    theme->fonts_hash = hash;
    return true;
}

bool theme_follow(Theme *theme, const Assets *group, Error *error)
{
    if (group == theme->group) {
        return true;
    }
    theme->group = group;
    word_layer_free(&theme->layer);
    ThemeData data = {.trusts_fonts = true};
    if (!theme_data_load(&data, group, error) ||
        !player_words_read(&theme->layer, group, theme->words, NULL, error) ||
        !follow_fonts(theme, data.fonts, error)) {
        use_built_in(theme);
        return false;
    }
    theme->looks = data.looks;
    return true;
}

void theme_fill_setup(const Theme *theme, GameSetup *setup)
{
    setup->fonts = theme->built_in_fonts ? &theme->fonts : NULL;
    setup->words = theme->words;
    setup->looks = &theme->looks;
}
