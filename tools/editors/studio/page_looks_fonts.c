#include "tools/editors/studio/page_looks_fonts.h"

#include <string.h>

#include "app/theme/schema.h"
#include "assets_packer/import/names.h"
#include "common/base/text.h"
#include "tools/editors/shared/folder.h"
#include "tools/editors/studio/page_looks_card.h"

static const Item FONTS_ITEM = {CABINET_GROUP, THEME_LOOKS_FILE, "fonts", .number = 0};

/* The schema lists them in their order. */
static const DataField *field_of(size_t font)
{
    return &item_schema(&FONTS_ITEM)->fields[font];
}

void looks_fonts_free(LooksFonts *fonts)
{
    if (fonts->coverage) {
        font_coverage_free(fonts->coverage);
    }
    assets_free(fonts->group);
}

void looks_fonts_follow(LooksFonts *fonts, const Studio *studio)
{
    Assets *group = studio->pack.cabinet_group;
    if (fonts->coverage && fonts->group == group) {
        return;
    }
    looks_fonts_free(fonts);
    ThemeData data = {.trusts_fonts = true};
    theme_data_load(&data, group, NULL);
    fonts->group = group ? assets_share(group) : NULL;
    fonts->coverage = font_coverage_new(data.fonts);
}

bool looks_is_font(const char *path)
{
    static const char *const EXTENSIONS[] = {FONT_EXTENSIONS};
    bool is_font = false;
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        is_font = is_font || folder_has_extension(path, EXTENSIONS[i]);
    }
    return is_font;
}

/* The file that it named goes, unless another font is that file too, so that it is not shipped. */
static bool name_file(Studio *studio, size_t font, const char *name, Error *error)
{
    const char *old = item_value(&studio->data, &FONTS_ITEM, field_of(font)->key);
    if (!item_set(&studio->data, &FONTS_ITEM, field_of(font)->key, name, error)) {
        return false;
    }
    bool stays = !looks_is_font(old) || strstr(old, "..");
    for (size_t other = 0; other < FONT_COUNT; other++) {
        stays = stays || text_is(item_value(&studio->data, &FONTS_ITEM, field_of(other)->key), old);
    }
    return stays || workspace_put(&studio->workspace, file_path(CABINET_GROUP "/%s", old).text,
                                  (Bytes){0}, error);
}

static bool place_font(Studio *studio, const Import *import, Error *error)
{
    const Art *font = &import->picture;
    const bool ok =
        workspace_put(&studio->workspace, file_path(CABINET_GROUP "/%s", font->name.text).text,
                      buffer_bytes(&font->files->content), error) &&
        name_file(studio, import->choice, font->name.text, error);
    if (ok) {
        ui_tell(studio->ui,
                "That is now the %s font. The pack will hold the whole file, so mind its licence.",
                field_of(import->choice)->key);
    }
    return ok;
}

void looks_fonts_take(Studio *studio, const LooksFonts *fonts, const char *path)
{
    const FilePath name = file_path("fonts/%s", path + name_folder_size(path));
    import_queue_add(&studio->imports, &(Import){place_font, art_of_file(ART_FONT, path, name.text),
                                                 .choice = fonts->chosen});
}

static bool take_chosen(Studio *studio, void *fonts, const FileList *files, Error *error)
{
    (void)error;
    looks_fonts_take(studio, fonts, files->paths[0]);
    return true;
}

void looks_fonts_draw_sample(Studio *studio, size_t font, Rect rect, const char *text)
{
    const Theme *theme = &studio->pack.theme;
    const Font *const faces[FONT_COUNT] = {theme->fonts.heavy, theme->fonts.label,
                                           theme->fonts.plain};
    draw_text(studio->ui->list, text, (Pose){{rect.x, rect_centre(rect).y}, 0},
              &(TextStyle){faces[font], 24, UI_TEXT_COLOUR, .align = ALIGN_LEFT,
                           .max_width = rect.width});
}

/* The bytes of the first character of `text` that is `code`. */
static Name character_of(const char *text, uint32_t code)
{
    const char *start = text;
    while (text_next_code_point(&text) != code) {
        start = text;
    }
    Name character = {""};
    memcpy(character.text, start, (size_t)(text - start));
    return character;
}

static bool borrows(const LooksFonts *fonts, size_t font, const char *text, Error *note)
{
    const uint32_t code = font_coverage_first_borrowed(fonts->coverage, font, text);
    if (code != 0) {
        error_write(note, "Your %s font has no '%s', so it borrows the built-in one's.",
                    field_of(font)->key, character_of(text, code).text);
    }
    return code != 0;
}

bool looks_fonts_borrow(const LooksFonts *fonts, const char *text, Error *note)
{
    size_t font = 0;
    while (font < FONT_COUNT && !borrows(fonts, font, text, note)) {
        font++;
    }
    return font < FONT_COUNT;
}

static Phrase sample_in(const Studio *studio, Language language)
{
    Translations words = *studio->pack.words;
    words.language = language;
    return words_key("%s 0123", words_or(&words, "", "%s.title", studio->trial.type->name));
}

static void show_font(Studio *studio, LooksFonts *fonts, Rect *column, size_t font)
{
    static const char *const TITLES[FONT_COUNT] = {"Heavy font", "Label font", "Plain font"};
    const DataField *field = field_of(font);
    const IniKey *key = ini_section_key(item_section(&studio->data, &FONTS_ITEM), field->key);
    const Problem *problem = key ? studio_problem_at(studio, &FONTS_ITEM, key->line) : NULL;
    FileCard card = {TITLES[font], field->help, key ? key->value : "The built-in one",
                     .is_chosen = font == fonts->chosen, .is_own = key && key->line > 0};
    Error note;
    /* The title in every language stands for the rest. */
    bool lacks = false;
    for (Language language = 0; !lacks && language < LANGUAGE_COUNT; language++) {
        lacks = borrows(fonts, font, sample_in(studio, language).text, &note);
    }
    if (problem || lacks) {
        card.state = problem ? problem->text + problem->cause_at : note.text;
        card.is_amiss = true;
    }
    Rect place;
    const CardDeed deed = file_card_show(studio, column, &card, &place);
    looks_fonts_draw_sample(studio, font, place,
                            sample_in(studio, studio->pack.words->language).text);
    fonts->chosen = deed == CARD_LEFT_ALONE ? fonts->chosen : font;
    if (deed == CARD_WANTS_FILE) {
        studio_choose(studio,
                      (FileChooser){"A TrueType or OpenType font", .extensions = {FONT_EXTENSIONS},
                                    .wants_one_file = true},
                      NULL, take_chosen, fonts);
    } else if (deed == CARD_TAKEN_BACK) {
        const char *base = item_base_value(&studio->data, &FONTS_ITEM, field->key);
        studio_report(studio, name_file(studio, font, base ? base : "", &note), &note);
    }
}

void looks_fonts_show(Studio *studio, LooksFonts *fonts, Rect *column)
{
    for (size_t font = 0; font < FONT_COUNT; font++) {
        show_font(studio, fonts, column, font);
    }
}
