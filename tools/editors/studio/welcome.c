#include "tools/editors/studio/welcome.h"

#include <stdlib.h>
#include <string.h>

#include "assets_packer/project/project.h"
#include "assets_packer/project/starter.h"
#include "common/base/text.h"

enum { RECENT_LIMIT = 5, CARD_WIDTH = 560, CARD_HEIGHT = 280, BUTTON_HEIGHT = 32 };

static FilePath recent_file(const char *state_home)
{
    return file_path("%s/recent.txt", state_home);
}

void welcome_remember(const char *state_home, const char *folder)
{
    Buffer old = {0};
    Buffer list = {0};
    file_read(recent_file(state_home).text, TEXT_SIZE_LIMIT, &old, NULL);
    buffer_print(&list, "%s\n", folder);
    char *rest = (char *)old.data;
    for (unsigned count = 1; rest && *rest && count < RECENT_LIMIT;) {
        const char *line = strsep(&rest, "\n");
        if (strcmp(line, folder) != 0) {
            buffer_print(&list, "%s\n", line);
            count++;
        }
    }
    /* It is only a convenience, so a failure is not worth a word. */
    file_save(recent_file(state_home).text, buffer_bytes(&list), NULL);
    buffer_free(&old);
    buffer_free(&list);
}

bool welcome_prepare(const char *folder, Error *error)
{
    return project_exists(folder) || starter_make(folder, error) ||
           error_wrap(error,
                      "there is no " PROJECT_FILE " there, and no new project could be made");
}

void welcome_free(Welcome *welcome)
{
    buffer_free(&welcome->recent);
    chooser_free(&welcome->chooser);
}

static FilePath home_folder(void)
{
    const char *home = getenv("HOME");
    return folder_absolute(home ? home : ".");
}

static void begin(Welcome *welcome)
{
    welcome->has_begun = true;
    file_read(recent_file(welcome->state_home).text, TEXT_SIZE_LIMIT, &welcome->recent, NULL);
    FilePath path = file_path("%s/my-sea", home_folder().text);
    for (unsigned n = 2; file_exists(path.text); n++) {
        path = file_path("%s/my-sea-%u", home_folder().text, n);
    }
    text_copy(welcome->name, sizeof welcome->name, path.text);
}

/* `path` is the folder, or its project.ini. */
static void open_project(Welcome *welcome, const char *path)
{
    const FilePath folder = folder_exists(path) ? file_path("%s", path) : folder_of(path);
    if (project_exists(folder.text)) {
        welcome->chosen = folder;
    } else {
        error_write(&welcome->problem, "%s is no project, since it has no " PROJECT_FILE ".",
                    folder.text);
    }
}

static void show_new(Welcome *welcome, Ui *ui, Rect *column)
{
    ui_heading(ui, column, "A new project, in this folder");
    bool is_new =
        ui_live_field(ui, ui_wide_row(column), "A folder", welcome->name, sizeof welcome->name);
    rect_cut_top(column, UI_GAP);
    const Rect row = rect_cut_top(column, BUTTON_HEIGHT);
    is_new |= ui_button(ui, rect_column(row, 0, 2, 8),
                        (UiButtonStyle){"Start from the demo's sea", ICON_ADD, .on = true});
    is_new |= ui_take_key(ui, "Return");
    const bool is_copy =
        ui_button(ui, rect_column(row, 1, 2, 8),
                  (UiButtonStyle){"Start from the koi pond", ICON_DUPLICATE,
                                  .disabled = !folder_exists(file_shipped(EXAMPLE_PROJECT).text)});
    const char *name = welcome->name;
    const FilePath folder =
        name[0] == '~' ? file_path("%s%s", home_folder().text, name + 1) : file_path("%s", name);
    if ((is_new && starter_make(folder.text, &welcome->problem)) ||
        (is_copy && starter_copy(EXAMPLE_PROJECT, folder.text, &welcome->problem))) {
        welcome->chosen = folder;
    }
}

static void show_old(Welcome *welcome, Ui *ui, Rect *column)
{
    rect_cut_top(column, UI_MARGIN);
    ui_heading(ui, column, "Or one that you have");
    for (const char *line = buffer_text(&welcome->recent); *line;) {
        const size_t size = strcspn(line, "\n");
        const FilePath folder = file_path("%.*s", (int)size, line);
        line += size + (line[size] == '\n');
        Rect row = rect_cut_top(column, UI_ROW);
        if (ui_list_row(ui, row, folder.text, false).clicked) {
            open_project(welcome, folder.text);
        }
        ui_icon(ui, rect_cut_left(&row, 30), ICON_FOLDER, UI_ACCENT);
        ui_label(ui, row, folder.text);
    }
    rect_cut_top(column, UI_GAP);
    if (ui_button(ui, rect_column(rect_cut_top(column, BUTTON_HEIGHT), 0, 2, 8),
                  (UiButtonStyle){"Open...", .icon = ICON_OPEN})) {
        chooser_free(&welcome->chooser);
        welcome->chooser = (FileChooser){"Open a project's folder", .extensions = {".ini"}};
        chooser_start(&welcome->chooser, file_path("%s/", home_folder().text).text);
        welcome->is_choosing = true;
    }
}

void welcome_pass(void *context, Ui *ui)
{
    Welcome *welcome = context;
    if (!welcome->has_begun) {
        begin(welcome);
    }
    welcome->finished |= ui->event.kind == UI_CLOSE || ui_key_is(ui, "Ctrl+Q");
    if (ui->event.kind == UI_DROP) {
        open_project(welcome, ui->event.text);
    }
    ui_fill(ui, ui->window, UI_DEEP);
    ui->blocked = welcome->is_choosing;
    Rect card =
        rect_round(rect_centre(ui->window), CARD_WIDTH, CARD_HEIGHT + RECENT_LIMIT * UI_ROW);
    card.height = CARD_HEIGHT;
    for (size_t i = 0; i < welcome->recent.size; i++) {
        card.height += welcome->recent.data[i] == '\n' ? UI_ROW : 0;
    }
    ui_card(ui, card);
    Rect column = rect_inset(card, 24, 18);
    ui_text(ui, rect_cut_top(&column, UI_ROW), "Reefcade studio",
            (UiTextStyle){UI_BOLD, UI_ACCENT, ALIGN_LEFT});
    ui_paragraph(ui, &column,
                 "A project is a folder of your own fish, waves, scenes and words, laid over a "
                 "game that already plays.",
                 UI_DIM);
    show_new(welcome, ui, &column);
    show_old(welcome, ui, &column);
    Rect below = {card.x, rect_bottom(card) + UI_MARGIN, card.width, card.height};
    ui_paragraph(ui, &below, welcome->problem.text, UI_WARNING);
    if (ui->blocked) {
        const DialogueResult result = chooser_show(&welcome->chooser, ui);
        welcome->is_choosing = result == DIALOGUE_OPEN;
        if (result == DIALOGUE_ACCEPTED) {
            open_project(welcome, welcome->chooser.chosen.text);
        }
    }
}
