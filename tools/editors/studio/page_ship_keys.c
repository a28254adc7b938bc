#include "tools/editors/studio/page_ship_keys.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/ini_edit.h"
#include "common/base/text.h"

static const IniSection *find_heading(IniOutline *outline, const Buffer *text)
{
    ini_outline_free(outline);
    *outline = (IniOutline){0};
    ini_outline_read(outline, PROJECT_FILE, buffer_bytes(text), NULL);
    for (size_t i = 0; i < outline->count; i++) {
        if (text_is(outline->sections[i].kind, "project")) {
            return &outline->sections[i];
        }
    }
    return NULL;
}

static void set_label(Studio *studio, Document *document, const char *label)
{
    Buffer text = {0};
    IniOutline outline = {0};
    buffer_print(&text, "%s", buffer_text(&document->text));
    if (!find_heading(&outline, &text)) {
        ini_edit_add(&text, "project", NULL);
    }
    ini_edit_set(&text, find_heading(&outline, &text), "label", label);
    workspace_edit(&studio->workspace, document, buffer_bytes(&text));
    ini_outline_free(&outline);
    buffer_free(&text);
}

void ship_page_show_label(Studio *studio, ShipPage *page, Rect *column)
{
    Ui *ui = studio->ui;
    const Rect field = ui_form_row(ui, column, "Label", NULL);
    studio_hint(studio, field, "A name for this release, which the cabinet's menu shows.");
    Document *document = workspace_document(&studio->workspace, PROJECT_FILE, NULL);
    Project project;
    if (!document || !project_parse(&project, PROJECT_FILE, buffer_bytes(&document->text), NULL)) {
        ui_note(ui, field, "Mend " PROJECT_FILE " first");
    } else if (ui_field(ui, field, "Label", project.label.text, sizeof project.label.text)) {
        set_label(studio, document, project.label.text);
        page->awaited_revision = studio->pack.revision + 1;
    }
}

static bool take_keys(Studio *studio, void *context, const FileList *files, Error *error)
{
    ShipPage *page = context;
    const char *project = studio->workspace.folder.text;
    const FilePath folder = ship_page_chosen_folder(files);
    Publisher publisher = publisher_look(folder.text, project);
    /* New keys get a folder of their own. */
    if (publisher.state == PUBLISHER_NONE) {
        publisher =
            publisher_look(file_path("%s/" PUBLISHER_FOLDER_NAME, folder.text).text, project);
    }
    if (publisher.state == PUBLISHER_UNFIT) {
        return error_set(error, "%s", publisher.problem.text);
    }
    page->publisher = publisher;
    return true;
}

void ship_page_show_keys(Studio *studio, ShipPage *page, Rect *column)
{
    Ui *ui = studio->ui;
    Publisher *publisher = &page->publisher;
    if (ship_page_folder_row(ui, column, "Keys", publisher->folder.text,
                             "Choose the folder of your keys")) {
        studio_choose(studio,
                      (FileChooser){"Your keys, or a folder to make them in",
                                    .extensions = {".pub", ".key"}, .wants_folder = true},
                      publisher->folder.text, take_keys, page);
    }
    if (publisher->state == PUBLISHER_READY) {
        ui_paragraph(ui, column,
                     file_path("You sign as publisher %s. Keep a copy of that folder, and keep it "
                               "secret. Lost keys cannot be made again.",
                               publisher->fingerprint.text)
                         .text,
                     UI_DIM);
    } else if (publisher->state == PUBLISHER_UNFIT) {
        ui_paragraph(ui, column, publisher->problem.text, UI_WARNING);
    } else {
        if (ui_button(ui, ui_form_row(ui, column, "", NULL),
                      (UiButtonStyle){"Make my keys there", .on = true})) {
            publisher_make_keys(publisher, studio->workspace.folder.text);
        }
        ui_paragraph(
            ui, column,
            "A cabinet plays only packs that are signed with keys that it trusts. You make "
            "yours once, for all your projects.",
            UI_DIM);
    }
}
