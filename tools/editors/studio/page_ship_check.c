#include "tools/editors/studio/page_ship_check.h"

#include <stdio.h>

enum { FINDING_INDENT = 30, MEGABYTE = 1000 * 1000 };

static void show_finding(Studio *studio, Rect *column, const Problem *problem, ShipTone tone)
{
    const Colour colour = ship_page_colour(tone);
    Ui *ui = studio->ui;
    const char *name = workspace_name(&studio->workspace, problem->file.text);
    const char *cause = problem->text + problem->cause_at;
    FilePath place = file_path("%s", name ? name : "The project");
    if (name && problem->line > 0) {
        place = file_path("%s, line %u", name, problem->line);
    }
    const float height = ui_paragraph_height(ui, column->width - FINDING_INDENT - UI_GAP, cause);
    Rect row = rect_cut_top(column, UI_ROW + height + 6);
    if (name) {
        studio_hint(studio, row, "A click goes to that file.");
        if (ui_list_row(ui, row, problem->text, false).clicked) {
            studio_go_to_problem(studio, problem);
        }
    }
    rect_cut_right(&row, UI_GAP);
    Rect margin = rect_cut_left(&row, FINDING_INDENT);
    ui_icon(ui, rect_cut_top(&margin, UI_ROW), ICON_WARNING, colour);
    ui_text(ui, rect_cut_top(&row, UI_ROW), place.text, (UiTextStyle){UI_BOLD, colour, ALIGN_LEFT});
    ui_paragraph(ui, &row, cause, UI_DIM);
}

static void show_summary(Ui *ui, Rect *column, const PackFindings *findings)
{
    if (findings->error.text[0]) {
        ship_page_banner(ui, column, SHIP_BAD, "It cannot be built yet",
                         "Mend this mistake first. The check stops at it, so there may be more.");
        return;
    }
    const size_t count = findings->warning_count;
    char headline[64] = "Ready to ship";
    char text[128];
    if (count > 0) {
        snprintf(headline, sizeof headline, "It builds, with %zu warning%s", count,
                 count > 1 ? "s" : "");
    }
    snprintf(text, sizeof text, "Every game takes its data. With its base, the pack has %.1f MB.",
             (double)findings->pack_size / MEGABYTE);
    ship_page_banner(ui, column, count > 0 ? SHIP_DOUBTFUL : SHIP_GOOD, headline, text);
}

static void show_findings(Studio *studio, ShipPage *page, Rect area)
{
    Ui *ui = studio->ui;
    const PackFindings *findings = &page->tasks.results.findings;
    show_summary(ui, &area, findings);
    Rect column = ui_begin_scroll(ui, &page->findings_scroll, area);
    if (findings->error.text[0]) {
        show_finding(studio, &column, &findings->error, SHIP_BAD);
    }
    for (size_t i = 0; i < findings->warning_count && i < FINDING_LIMIT; i++) {
        show_finding(studio, &column, &findings->warnings[i], SHIP_DOUBTFUL);
    }
    if (findings->warning_count > FINDING_LIMIT) {
        ui_note(ui, ui_wide_row(&column),
                file_path("And %zu more.", findings->warning_count - FINDING_LIMIT).text);
    }
    ui_end_scroll(ui, &page->findings_scroll, column);
}

void ship_page_show_check(Studio *studio, ShipPage *page, Rect column)
{
    Ui *ui = studio->ui;
    /* What has changed is checked unasked. */
    if (!page->is_asked && !page->tasks.job && page->checked_revision != studio->pack.revision) {
        page->checked_revision = studio->pack.revision;
        ship_page_ask(page, SHIP_CHECK);
    }
    ship_page_title(ui, &column, "1", "Check");
    ship_page_show_task(studio, page, rect_cut_top(&column, SHIP_BUTTON_HEIGHT), SHIP_CHECK,
                        "Check again", true);
    rect_cut_top(&column, UI_MARGIN);
    const ShipOutcome *outcome = &page->tasks.results.outcomes[SHIP_CHECK];
    if (outcome->end != SHIP_NOT_RUN && outcome->order.revision == studio->pack.revision) {
        show_findings(studio, page, column);
    } else {
        ui_paragraph(ui, &column,
                     "The check builds the whole pack, and has each game read its data as a "
                     "cabinet would.",
                     UI_DIM);
    }
}
