#include "tools/editors/shared/chooser.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/output.h"

static const char NAME_FIELD[] = "A name, or a whole path";

static void enter(FileChooser *chooser, const char *folder)
{
    const FilePath absolute = folder_absolute(folder);
    chooser->problem.text[0] = '\0';
    if (folder_list(&chooser->listing, absolute.text, chooser->extensions, &chooser->problem)) {
        chooser->folder = absolute;
        chooser->scroll = (UiScroll){0};
    }
}

void chooser_start(FileChooser *chooser, const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    snprintf(chooser->name, sizeof chooser->name, "%s", chooser->writing ? name : "");
    chooser->to_replace.text[0] = '\0';
    enter(chooser, folder_exists(folder_of(path).text) ? folder_of(path).text : ".");
}

void chooser_free(FileChooser *chooser)
{
    free(chooser->listing.items);
    chooser->listing = (Listing){0};
}

static FilePath typed_path(const FileChooser *chooser)
{
    const char *name = chooser->name;
    const char *home = getenv("HOME");
    if (name[0] == '~' && (name[1] == '/' || name[1] == '\0') && home) {
        return file_path("%s%s", home, name + 1);
    }
    return name[0] == '/' ? file_path("%s", name) : file_path("%s/%s", chooser->folder.text, name);
}

/* Whether the name that is in the field ends the dialogue. */
static bool accept(FileChooser *chooser)
{
    if (chooser->wants_folder && !chooser->name[0]) {
        chooser->chosen = chooser->folder;
        return true;
    }
    FilePath path = typed_path(chooser);
    if (folder_exists(path.text)) {
        enter(chooser, path.text);
        chooser->name[0] = '\0';
        return false;
    }
    if (chooser->writing && !folder_has_extension(path.text, chooser->extensions[0])) {
        path = file_path("%s%s", path.text, chooser->extensions[0]);
    }
    chooser->chosen = path;
    if (!chooser->writing) {
        return file_exists(path.text) || error_set(&chooser->problem, "There is no such file.");
    }
    if (!output_check(path.text, output_kind_of_name(chooser->extensions[0]), &chooser->problem)) {
        return false;
    }
    /* The first Save over a file only warns, and the second replaces it. */
    if (file_exists(path.text) && strcmp(path.text, chooser->to_replace.text) != 0) {
        chooser->to_replace = path;
        return error_set(&chooser->problem, "That file exists. Save again to replace it.");
    }
    return true;
}

/* True on a double click on a file. */
static bool show_listing(FileChooser *chooser, Ui *ui, Rect area)
{
    ui_fill_rounded(ui, area, UI_RADIUS, UI_DEEP);
    Rect column = ui_begin_scroll(ui, &chooser->scroll, rect_inset(area, 4, 4));
    const ListingEntry *opened = NULL;
    for (size_t i = 0; i < chooser->listing.count; i++) {
        const ListingEntry *entry = &chooser->listing.items[i];
        Rect row = rect_cut_top(&column, UI_ROW);
        const UiTouch touch =
            ui_list_row(ui, row, entry->name, !strcmp(entry->name, chooser->name));
        ui_icon(ui, rect_cut_left(&row, 30), entry->is_folder ? ICON_FOLDER : ICON_FILE,
                entry->is_folder ? UI_ACCENT : UI_DIM);
        ui_label(ui, row, entry->name);
        /* Clicking a folder must not lose the name that is to be saved. */
        if (touch.pressed && !(entry->is_folder && chooser->writing)) {
            snprintf(chooser->name, sizeof chooser->name, "%s", entry->name);
        }
        if (touch.clicks == 2) {
            opened = entry;
        }
    }
    ui_end_scroll(ui, &chooser->scroll, column);
    if (opened && opened->is_folder) {
        if (!chooser->writing) {
            chooser->name[0] = '\0';
        }
        enter(chooser, file_path("%s/%s", chooser->folder.text, opened->name).text);
        return false;
    }
    return opened != NULL;
}

static void show_place(FileChooser *chooser, Ui *ui, Rect row)
{
    if (ui_button(ui, rect_cut_left(&row, 32),
                  (UiButtonStyle){.icon = ICON_UP, .tip = "The folder above"})) {
        enter(chooser, folder_of(chooser->folder.text).text);
    }
    rect_cut_left(&row, UI_MARGIN);
    const char *shown = chooser->folder.text;
    /* A long path loses its first folders. */
    while (ui_text_width(ui, UI_PLAIN, shown) > row.width && strchr(shown + 1, '/')) {
        shown = strchr(shown + 1, '/');
    }
    ui_note(ui, row, shown);
}

DialogueResult chooser_show(FileChooser *chooser, Ui *ui)
{
    Rect area = ui_dialogue(ui, chooser->title, 600, 440);
    const bool escaped = ui_key_is(ui, "Escape");
    show_place(chooser, ui, ui_wide_row(&area));
    rect_cut_top(&area, UI_GAP);
    Rect buttons = rect_cut_bottom(&area, 28);
    const Rect problem = rect_cut_bottom(&area, 28);
    const Rect field = rect_cut_bottom(&area, 26);
    rect_cut_bottom(&area, UI_MARGIN);

    bool accepted = show_listing(chooser, ui, area);
    /* The field always has the keyboard, so that one can type without clicking first. */
    if (!ui->typing.id && !ui->held) {
        ui_focus(ui, NAME_FIELD);
    }
    accepted |= ui_live_field(ui, field, NAME_FIELD, chooser->name, sizeof chooser->name);
    ui_text(ui, problem, chooser->problem.text, (UiTextStyle){UI_PLAIN, UI_WARNING, ALIGN_LEFT});
    accepted |= ui_button(ui, rect_cut_right(&buttons, 96),
                          (UiButtonStyle){chooser->writing ? "Save" : "Open", .on = true});
    rect_cut_right(&buttons, 8);
    if (ui_button(ui, rect_cut_right(&buttons, 96), (UiButtonStyle){.label = "Cancel"}) ||
        escaped) {
        return DIALOGUE_CANCELLED;
    }
    if (!chooser->writing && !chooser->wants_one_file &&
        ui_button(ui, rect_cut_left(&buttons, 170),
                  (UiButtonStyle){.label = "Open this whole folder"})) {
        chooser->chosen = chooser->folder;
        return DIALOGUE_ACCEPTED;
    }
    return accepted && accept(chooser) ? DIALOGUE_ACCEPTED : DIALOGUE_OPEN;
}
