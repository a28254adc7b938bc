#include "tools/editors/studio/page_ship_state.h"
#include "tools/editors/shared/folder.h"
#include "tools/editors/shared/progress.h"

#include <string.h>

enum { BANNER_INDENT = 32 };

void ship_page_ask(ShipPage *page, ShipTask task)
{
    page->is_asked = true;
    page->asked = task;
    if (page->tasks.job) {
        job_cancel(page->tasks.job);
    }
}

uint64_t ship_page_rules_digest(const Studio *studio)
{
    const Revision *revision = content_revision(studio->pack.content);
    return revision ? revision->digest : 0;
}

void ship_page_show_task(Studio *studio, ShipPage *page, Rect rect, ShipTask task,
                         const char *label, bool is_possible)
{
    Ui *ui = studio->ui;
    Job *job = page->tasks.job;
    if (page->is_asked && page->asked == task) {
        const bool is_unsaved = workspace_is_unsaved(&studio->workspace);
        page->is_asked =
            !progress_show(ui, rect, is_unsaved ? "Waiting until all is saved" : "Starting", 0);
    } else if (job && page->tasks.order.task == task) {
        progress_show_job(ui, rect, job);
    } else {
        const bool is_free = !page->is_asked && (!job || page->tasks.order.task == SHIP_CHECK);
        const bool is_enabled = is_free && is_possible;
        if (ui_button(ui, rect,
                      (UiButtonStyle){label, .on = is_enabled && task != SHIP_CHECK,
                                      .disabled = !is_enabled})) {
            ship_page_ask(page, task);
        }
    }
}

void ship_page_title(Ui *ui, Rect *column, const char *number, const char *title)
{
    Rect row = rect_cut_top(column, UI_ROW);
    const Rect badge = rect_cut_left(&row, UI_ROW);
    ui_disc(ui, rect_centre(badge), 11, UI_CHOSEN);
    ui_text(ui, badge, number, (UiTextStyle){UI_BOLD, UI_TEXT_COLOUR, ALIGN_CENTRE});
    rect_cut_left(&row, 8);
    ui_text(ui, row, title, (UiTextStyle){UI_BOLD, UI_TEXT_COLOUR, ALIGN_LEFT});
    rect_cut_top(column, UI_MARGIN);
}

Colour ship_page_colour(ShipTone tone)
{
    const Colour colours[] = {COLOUR(0x5FD38D), UI_WARNING, COLOUR(0xFF7566)};
    return colours[tone];
}

void ship_page_banner(Ui *ui, Rect *column, ShipTone tone, const char *headline, const char *text)
{
    const Colour colour = ship_page_colour(tone);
    const float text_height = ui_paragraph_height(ui, column->width - BANNER_INDENT - 8, text);
    Rect box = rect_cut_top(column, UI_ROW + text_height + 10);
    rect_cut_top(column, 8);
    ui_fill_rounded(ui, box, UI_RADIUS, (Colour){colour.red, colour.green, colour.blue, 0x22});
    box = rect_inset(box, 0, 4);
    rect_cut_right(&box, 8);
    Rect margin = rect_cut_left(&box, BANNER_INDENT);
    ui_icon(ui, rect_cut_top(&margin, UI_ROW), tone == SHIP_GOOD ? ICON_TICK : ICON_WARNING,
            colour);
    ui_text(ui, rect_cut_top(&box, UI_ROW), headline, (UiTextStyle){UI_BOLD, colour, ALIGN_LEFT});
    ui_paragraph(ui, &box, text, UI_TEXT_COLOUR);
}

void ship_page_show_failure(Studio *studio, const ShipPage *page, Rect *column, ShipTask task,
                            const char *headline)
{
    const ShipResults *results = &page->tasks.results;
    const ShipOutcome *outcome = &results->outcomes[task];
    const bool is_mistake = strcmp(outcome->error.text, results->findings.error.text) == 0;
    if (outcome->order.revision == studio->pack.revision) {
        ship_page_banner(studio->ui, column, SHIP_BAD, headline,
                         is_mistake ? "Mend the mistake under Check first." : outcome->error.text);
    }
}

bool ship_page_folder_row(Ui *ui, Rect *column, const char *label, const char *folder,
                          const char *tip)
{
    Rect row = ui_form_row(ui, column, label, folder);
    const Rect button = rect_cut_right(&row, 32);
    rect_cut_right(&row, UI_GAP);
    /* A long path loses its first folders. */
    while (ui_text_width(ui, UI_PLAIN, folder) > row.width && strchr(folder + 1, '/')) {
        folder = strchr(folder + 1, '/');
    }
    ui_label(ui, row, folder);
    return ui_button(ui, button, (UiButtonStyle){.icon = ICON_OPEN, .tip = tip});
}

FilePath ship_page_chosen_folder(const FileList *files)
{
    const char *path = files->paths[0];
    return folder_exists(path) ? file_path("%s", path) : folder_of(path);
}
