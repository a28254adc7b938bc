#include "app/theme/check.h"

#include "app/theme/player_words.h"
#include "app/theme/schema.h"
#include "app/words/built_in.h"

static bool check_words(const Assets *assets, const ThemeData *data, Error *error)
{
    Translations *built_in = words_load(error);
    FontCoverage *coverage = font_coverage_new(data->fonts);
    WordLayer layer = {0};
    const bool ok = built_in && player_words_read(&layer, assets, built_in, coverage, error);
    word_layer_free(&layer);
    font_coverage_free(coverage);
    words_free(built_in);
    return ok;
}

bool theme_check(const Assets *assets, GroupOpener open, void *context, Error *error)
{
    (void)open;
    (void)context;
    ThemeData data = {0};
    return theme_data_load(&data, assets, error) && check_words(assets, &data, error);
}
