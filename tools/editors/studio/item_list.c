#include "tools/editors/studio/item_list.h"

#include <string.h>

#include "common/base/text.h"
#include "tools/editors/studio/creature_edits.h"
#include "tools/editors/studio/form.h"

enum { PICTURE_ROW = 38, PICTURE_WIDTH = 54, BUTTON_WIDTH = 28 };

bool item_list_settle(Studio *studio, Item *chosen)
{
    const IniSection *first = item_at(&studio->data, chosen, 0);
    if (first && !item_section(&studio->data, chosen)) {
        *chosen = item_of_section(chosen, first);
    }
    return first != NULL;
}

static bool has_problem(Studio *studio, const Item *item, const IniSection *section)
{
    bool found = studio_problem_at(studio, item, section->line) != NULL;
    for (size_t i = 0; section->line > 0 && i < section->key_count; i++) {
        found |= studio_problem_at(studio, item, section->keys[i].line) != NULL;
    }
    return found;
}

bool item_list_row(Studio *studio, Rect *column, const Item *item, bool is_chosen,
                   const Frame *picture, const char *note)
{
    Ui *ui = studio->ui;
    Rect row = rect_cut_top(column, picture ? PICTURE_ROW : UI_ROW + 2);
    if (rect_overlap(row, ui->clip).height == 0) {
        return false;
    }
    const IniSection *section = item_section(&studio->data, item);
    const FilePath numbered = file_path("%s %u", item->kind, item->number);
    const DataSection *schema = item_schema(item);
    const char *nameless = schema && schema->limit > 1 ? numbered.text : item->kind;
    const char *label = item->name[0] ? item->name : nameless;
    const UiTouch touch =
        ui_list_row(ui, row, file_path("%s %s", item->kind, label).text, is_chosen);
    ui_read_out(ui, row, file_path("%s %s", item->kind, item->name).text);
    const Rect mark = rect_cut_right(&row, 20);
    if (section && has_problem(studio, item, section)) {
        ui_icon(ui, mark, ICON_WARNING, UI_WARNING);
    } else if (section && section->line > 0) {
        ui_disc(ui, rect_centre(mark), 3, UI_ACCENT);
        ui_tip(ui, mark,
               section->base_line > 0 ? "Your project changes this" : "This is your project's own");
    }
    if (picture) {
        ui_picture(ui, rect_inset(rect_cut_left(&row, PICTURE_WIDTH), 4, 3), picture);
    } else {
        rect_cut_left(&row, 8);
    }
    if (note && picture) {
        ui_text(ui, (Rect){row.x, row.y + 20, row.width, 14}, note,
                (UiTextStyle){UI_SMALL, is_chosen ? UI_TEXT_COLOUR : UI_DIM, ALIGN_LEFT});
        row.height -= 13;
    } else if (note) {
        ui_text(ui, rect_cut_right(&row, ui_text_width(ui, UI_SMALL, note) + 4), note,
                (UiTextStyle){UI_SMALL, is_chosen ? UI_TEXT_COLOUR : UI_DIM, ALIGN_RIGHT});
    }
    ui_label(ui, row, label);
    return touch.pressed;
}

bool item_list_show(Studio *studio, Rect *column, const Item *like, Item *chosen,
                    const char *note_key)
{
    /* A copy, since it may be `*chosen`. */
    const Item kind = *like;
    bool clicked = false;
    const IniSection *section = NULL;
    for (size_t i = 0; (section = item_at(&studio->data, &kind, i)); i++) {
        const Item item = item_of_section(&kind, section);
        const IniKey *note = note_key ? ini_section_key(section, note_key) : NULL;
        if (item_list_row(studio, column, &item, item_is(&item, chosen), NULL,
                          note ? note->value : NULL)) {
            *chosen = item;
            clicked = true;
        }
    }
    return clicked;
}

Rect item_list_begin(Ui *ui, UiScroll *scroll, Rect panel, Rect *buttons)
{
    panel = ui_panel(ui, panel, rect_cut_right);
    if (buttons) {
        *buttons = rect_inset(rect_cut_top(&panel, BAR_ROW + 4), 8, 7);
    } else {
        rect_cut_top(&panel, UI_GAP);
    }
    rect_cut_left(&panel, 6);
    return ui_begin_scroll(ui, scroll, panel);
}

/* What goes by the item's name, and is no key of another. `now` is NULL if it has been removed. */
static bool follow_name(Studio *studio, const Item *old, const Item *now, Error *error)
{
    const Item species = item_named(&SPECIES_ITEM, old->name);
    return !item_is(old, &species) || creature_follow_name(&studio->data, old, now, error);
}

bool item_show_button(Ui *ui, Rect *row, const char *icon, const char *tip)
{
    return ui_button(ui, rect_cut_right(row, BUTTON_WIDTH),
                     (UiButtonStyle){.icon = icon, .tip = tip, .flat = true});
}

static bool show_name(Studio *studio, Rect rect, Item *item)
{
    if (!item->name[0]) {
        ui_text(studio->ui, rect, item->kind, (UiTextStyle){UI_BOLD, UI_TEXT_COLOUR, ALIGN_LEFT});
        return false;
    }
    char typed[ITEM_NAME_SIZE];
    text_copy(typed, sizeof typed, item->name);
    studio_hint(studio, rect, "Its name. Whatever names it follows a change.");
    if (!ui_field(studio->ui, rect, "Name", typed, DATA_NAME_SIZE) ||
        text_is(text_trim(typed), item->name) || !*text_trim(typed)) {
        return false;
    }
    const Item renamed = item_with_free_name(&studio->data, item, text_trim(typed));
    Error error;
    if (!studio_report(studio,
                       links_rename(&studio->data, item, renamed.name, &error) &&
                           follow_name(studio, item, &renamed, &error),
                       &error)) {
        return false;
    }
    *item = renamed;
    return true;
}

ItemDeed item_show_head(Studio *studio, Rect *column, Item *item)
{
    Ui *ui = studio->ui;
    Rect row = ui_wide_row(column);
    ItemDeed deed = ITEM_KEPT;
    Error error;
    const Item old = *item;
    if (item_schema(item)->limit > 1) {
        if (item_show_button(ui, &row, ICON_REMOVE, "Remove it") &&
            studio_report(studio,
                          links_remove(&studio->data, item, &error) &&
                              follow_name(studio, item, NULL, &error),
                          &error)) {
            ui_tell(ui, "Removed. Ctrl+Z brings it back.");
            deed = ITEM_REMOVED;
        }
        if (item_show_button(ui, &row, ICON_DUPLICATE, "Make a copy")) {
            Item copy = old.name[0] ? item_with_free_name(&studio->data, &old, old.name) : old;
            if (studio_report(studio, item_add(&studio->data, &copy, &old, &error), &error)) {
                *item = copy;
                deed = ITEM_COPIED;
            }
        }
        rect_cut_right(&row, UI_GAP);
    }
    if (show_name(studio, row, item)) {
        deed = ITEM_RENAMED;
    }
    rect_cut_top(column, UI_GAP);
    form_show_trouble(studio, column, item);
    return deed;
}
