#include "tools/editors/studio/page_ship_permit.h"

#include "tools/editors/shared/folder.h"

static bool take_request(Studio *studio, void *context, const FileList *files, Error *error)
{
    (void)studio;
    ShipPage *page = context;
    if (!permit_request_load(&page->request, files->paths[0], error)) {
        return false;
    }
    page->request_file = file_path("%s", files->paths[0]);
    return true;
}

/* The permit goes beside the request. */
static void answer(Studio *studio, const ShipPage *page)
{
    const PermitRequest *request = &page->request;
    const FilePath path =
        file_path("%s.permit", folder_without_extension(page->request_file.text).text);
    Keys keys;
    if (!keys_load(&keys, page->publisher.folder.text, &studio->refusal)) {
        return;
    }
    PermitFile file;
    if (permit_file_issue(&file, request, &keys, !request->provisioned, &studio->refusal) &&
        permit_file_save(&file, path.text, &studio->refusal)) {
        ui_tell(studio->ui, "Saved %s. Install it on the cabinet.", path.text);
    }
    keys_free(&keys);
}

void ship_page_show_permit(Studio *studio, ShipPage *page, Rect *column)
{
    Ui *ui = studio->ui;
    if (page->publisher.state != PUBLISHER_READY) {
        return;
    }
    if (!page->request_file.text[0]) {
        if (ui_button(ui, ui_wide_row(column),
                      (UiButtonStyle){.label = "Answer a request for a permit"})) {
            const char *stick = page->stick.text;
            studio_choose(studio,
                          (FileChooser){"The request that a cabinet saved",
                                        .extensions = {".request"}, .wants_one_file = true},
                          stick[0] ? file_path("%s/", stick).text : NULL, take_request, page);
        }
        return;
    }
    const FilePath question = file_path(
        "Cabinet %s asks, with board %s. A permit lets it open all your packs, so give one only if "
        "you know whose that is.",
        key_fingerprint(&page->request.cabinet).text, key_fingerprint(&page->request.board).text);
    ui_paragraph(ui, column, question.text, UI_WARNING);
    rect_cut_top(column, UI_GAP);
    const Rect row = ui_wide_row(column);
    const bool agrees = ui_button(ui, rect_column(row, 0, 2, UI_GAP),
                                  (UiButtonStyle){"Give the permit", .on = true});
    if (agrees) {
        answer(studio, page);
    }
    if (ui_button(ui, rect_column(row, 1, 2, UI_GAP), (UiButtonStyle){.label = "Do not"}) ||
        agrees) {
        page->request_file.text[0] = '\0';
    }
}
