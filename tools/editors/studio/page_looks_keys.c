#include "tools/editors/studio/page_looks_keys.h"

#include <string.h>

#include "tools/editors/studio/form.h"

enum { FORM_PART = 350 };

typedef struct KeyLister {
    Studio *studio;
    Rect *column;
    LooksKeys which;
    const char *search;
    bool has_heading; /* of the present section */
    bool has_any;
} KeyLister;

static bool is_listed(const KeyLister *lister, const Item *item, const DataField *field)
{
    const DataFieldKind kind = field->kind;
    /* The pictures of creatures and weapons are on their own pages, but every colour is here. */
    const bool is_asset = strcmp(item->file, THEME_LOOKS_FILE) == 0 &&
                          (kind == FIELD_SPRITE || kind == FIELD_EFFECT || kind == FIELD_SOUND);
    const bool is_colour = kind == FIELD_COLOUR || kind == FIELD_LIGHT;
    if ((lister->which == KEYS_OF_COLOURS ? !is_colour : !is_asset) ||
        !data_allows(&lister->studio->data, item->group, field->since)) {
        return false;
    }
    FilePath words = file_path("%s %s %s %s", item->kind, item->name, field->key, field->help);
    /* A key is shown with spaces, and is written with underscores. */
    const bool as_written = strcasestr(words.text, lister->search);
    for (char *at = words.text; (at = strchr(at, '_'));) {
        *at = ' ';
    }
    return as_written || strcasestr(words.text, lister->search);
}

/* Without the marks that set names apart in the manual. */
static void show_help(Ui *ui, Rect rect, const char *help)
{
    char plain[sizeof(Error)];
    size_t size = 0;
    for (; *help && size + 1 < sizeof plain; help++) {
        plain[size] = *help;
        size += *help != '`';
    }
    plain[size] = '\0';
    ui_text(ui, rect, plain, (UiTextStyle){UI_SMALL, UI_DIM, ALIGN_LEFT});
}

static void show_item(KeyLister *lister, const Item *item, const DataSection *section)
{
    Studio *studio = lister->studio;
    Rect *column = lister->column;
    for (const DataField *field = section->fields; field->key; field++) {
        if (!is_listed(lister, item, field)) {
            continue;
        }
        if (!lister->has_heading) {
            const bool is_shared = strcmp(item->group, CABINET_GROUP) == 0;
            ui_heading(studio->ui, column,
                       file_path("%s: %s", is_shared ? "The cabinet and all games" : item->group,
                                 item->kind)
                           .text);
            form_show_trouble(studio, column, item);
        }
        lister->has_heading = lister->has_any = true;
        Rect form = *column;
        Rect help = rect_cut_right(&form, form.width - FORM_PART);
        help = rect_inset(rect_cut_top(&help, UI_ROW), UI_GAP, 0);
        show_help(studio->ui, help, field->help);
        studio_hint(studio, help, field->help);
        const FilePath label = item->name[0] ? file_path("%s %s", item->name, field->key)
                                             : file_path("%s %u", field->key, item->number);
        form_show_field(studio, &form, item, field, section->limit > 1 ? label.text : NULL);
        rect_cut_top(column, form.y - column->y);
    }
}

static void show_section(KeyLister *lister, const Item *like, const DataSection *section)
{
    DataFiles *data = &lister->studio->data;
    lister->has_heading = false;
    /* A section that is left out has its defaults, and is added by the first change. */
    if (section->implied && !item_at(data, like, 0)) {
        show_item(lister, like, section);
        return;
    }
    const IniSection *given = NULL;
    for (size_t i = 0; (given = item_at(data, like, i)); i++) {
        const Item item = item_of_section(like, given);
        show_item(lister, &item, section);
    }
}

/* `own_file` picks the group's file of looks, or else all its others. */
static void show_group(KeyLister *lister, const char *group, bool own_file)
{
    for (const DataFile *const *file = data_schema_of(group)->files; *file; file++) {
        if ((*file)->format != DATA_INI ||
            (strcmp((*file)->name, THEME_LOOKS_FILE) == 0) != own_file) {
            continue;
        }
        for (const DataSection *section = (*file)->sections; section->kind; section++) {
            const Item like = {group, (*file)->name, section->kind, .number = 1};
            if (strcmp(section->kind, "lights") != 0) {
                show_section(lister, &like, section);
            }
        }
    }
}

/* They come last, since few tables have the strip. */
static void show_lights(KeyLister *lister, const char *group)
{
    const Item like = {group, THEME_LOOKS_FILE, "lights", .number = 1};
    const DataSection *section = item_schema(&like);
    if (section) {
        show_section(lister, &like, section);
    }
}

bool looks_keys_show(Studio *studio, Rect *column, const GameType *game, LooksKeys which,
                     const char *search)
{
    KeyLister lister = {studio, column, which, search, .has_any = false};
    show_group(&lister, game->name, true);
    show_group(&lister, CABINET_GROUP, true);
    show_group(&lister, game->name, false);
    show_lights(&lister, game->name);
    show_lights(&lister, CABINET_GROUP);
    return lister.has_any;
}
