#include "tools/editors/studio/shell_bars.h"

#include <stdio.h>
#include <string.h>

#include "tools/editors/studio/shell_imports.h"

enum { TOP_HEIGHT = 40, PROBLEMS_SHOWN = 3, NOTICE_SECONDS = 8, REFUSAL_WIDTH = 520 };

#define ICON_SOUND "2 6 5 6 9 3 9 13 5 10 2 10 2 6; 11.5 6 12.3 8 11.5 10; 13.5 4 15 8 13.5 12"
#define ICON_SILENT "2 6 5 6 9 3 9 13 5 10 2 10 2 6; 11.5 6 15 10; 15 6 11.5 10"

static void show_tab(Studio *studio, Rect *bar, const char *title, PageId page)
{
    Ui *ui = studio->ui;
    char key[24];
    snprintf(key, sizeof key, page < 10 ? "Ctrl+%d" : "Ctrl+Shift+%d", (page + 1) % 10);
    const Rect tab = rect_cut_left(bar, ceilf(ui_text_width(ui, UI_BOLD, title)) + 26);
    const UiTouch touch = ui_touch(ui, ui_id(ui, key), tab);
    ui_tip(ui, tab, key);
    if (touch.pressed || ui_take_key(ui, key)) {
        studio_go(studio, page, NULL);
    }
    const bool is_shown = studio->page == page;
    ui_text(ui, tab, title,
            (UiTextStyle){is_shown ? UI_BOLD : UI_PLAIN,
                          is_shown || touch.hovered ? UI_TEXT_COLOUR : UI_DIM, ALIGN_CENTRE});
    if (is_shown) {
        ui_fill(ui, (Rect){tab.x + 6, rect_bottom(tab) - 3, tab.width - 12, 3}, UI_ACCENT);
    }
}

static void show_undo(Studio *studio, Rect rect, bool again)
{
    Ui *ui = studio->ui;
    Documents *documents = &studio->workspace.documents;
    const UiButtonStyle style = {.icon = again ? ICON_REDO : ICON_UNDO,
                                 .tip = again ? "Redo  (Ctrl+Shift+Z)" : "Undo  (Ctrl+Z)",
                                 .disabled = documents->history.done ==
                                             (again ? documents->history.count : 0),
                                 .flat = true};
    const bool by_key = again ? ui_take_key(ui, "Ctrl+Shift+Z") || ui_take_key(ui, "Ctrl+Y")
                              : ui_take_key(ui, "Ctrl+Z");
    if ((ui_button(ui, rect, style) || by_key) &&
        (again ? documents_redo : documents_undo)(documents) > 0) {
        const char *name = workspace_name(&studio->workspace, documents->current->path.text);
        ui_tell(ui, "%s a change to %s", again ? "Redid" : "Undid",
                name ? name : documents->current->path.text);
    }
}

void shell_show_top(Studio *studio, Rect *area, const PageType *const *pages, bool cabinet_runs)
{
    Ui *ui = studio->ui;
    Rect bar = rect_cut_top(area, TOP_HEIGHT);
    ui_fill(ui, bar, UI_DEEP);
    ui_fill(ui, rect_cut_bottom(&bar, 1), UI_EDGE);
    rect_cut_left(&bar, UI_GAP);
    for (PageId page = 0; page < PAGE_COUNT; page++) {
        show_tab(studio, &bar, pages[page]->title, page);
    }
    bar = rect_inset(bar, 6, 5);
    studio->wants_trial |= ui_take_key(ui, "F5");
    studio->wants_trial |= ui_button(
        ui, rect_cut_right(&bar, 156),
        (UiButtonStyle){"Try in the cabinet", ICON_PLAY,
                        "Start the cabinet's own program here, to play by the keyboard  (F5)",
                        .on = cabinet_runs});
    rect_cut_right(&bar, 8);
    studio->is_heard ^=
        ui_button(ui, rect_cut_right(&bar, 30),
                  (UiButtonStyle){.icon = studio->is_heard ? ICON_SOUND : ICON_SILENT,
                                  .tip = "The running game's sound",
                                  .flat = true});
    if (!pages[studio->page]->is_editor) {
        rect_cut_right(&bar, 8);
        show_undo(studio, rect_cut_right(&bar, 30), true);
        show_undo(studio, rect_cut_right(&bar, 30), false);
        if (ui_take_key(ui, "Ctrl+S")) {
            ui_tell(ui, "Every change is saved as you make it.");
        }
    }
}

/* True on a click. */
static bool show_problem(Ui *ui, Rect *column, const char *place, const char *cause)
{
    Rect row = rect_cut_top(column, UI_ROW);
    const UiTouch touch = ui_list_row(ui, row, cause, false);
    ui_icon(ui, rect_cut_left(&row, 30), ICON_WARNING, UI_WARNING);
    ui_text(ui, rect_cut_left(&row, ceilf(ui_text_width(ui, UI_BOLD, place)) + 12), place,
            (UiTextStyle){UI_BOLD, UI_WARNING, ALIGN_LEFT});
    ui_label(ui, row, cause);
    return touch.clicked;
}

void shell_show_problems(Studio *studio, Rect *area, UiScroll *scroll, const char *unsaved)
{
    Ui *ui = studio->ui;
    const Problem *problems = NULL;
    const size_t count = live_pack_problems(&studio->pack, &problems);
    const size_t rows = count + (*unsaved != '\0');
    if (rows == 0) {
        return;
    }
    Rect panel =
        rect_cut_bottom(area, UI_ROW * fminf((float)rows, PROBLEMS_SHOWN) + 2 * UI_GAP + 1);
    ui_fill(ui, panel, COLOUR(0x2B2416));
    ui_fill(ui, rect_cut_top(&panel, 1), UI_WARNING);
    studio_hint(studio, panel,
                "The game goes on with the last good version. A click goes to the mistake.");
    Rect column = ui_begin_scroll(ui, scroll, rect_inset(panel, UI_GAP, UI_GAP));
    if (*unsaved) {
        show_problem(ui, &column, "Not saved yet; your changes are kept", unsaved);
    }
    for (const Problem *problem = problems; problem < problems + count; problem++) {
        const char *name = workspace_name(&studio->workspace, problem->file.text);
        FilePath place = file_path("%s", name ? name : "");
        if (name && problem->line > 0) {
            place = file_path("%s, line %u", name, problem->line);
        }
        if (show_problem(ui, &column, place.text, problem->text + (name ? problem->cause_at : 0))) {
            studio_go_to_problem(studio, problem);
        }
    }
    ui_end_scroll(ui, scroll, column);
}

void shell_show_status(Studio *studio, Rect rect, bool with_imports)
{
    Ui *ui = studio->ui;
    rect = rect_inset(ui_panel(ui, rect, rect_cut_top), UI_MARGIN, 0);
    const char *state = workspace_is_unsaved(&studio->workspace) ? "Saving" : "Saved";
    ui_text(ui, rect_cut_right(&rect, 56), state, (UiTextStyle){UI_PLAIN, UI_FAINT, ALIGN_RIGHT});
    if (with_imports) {
        shell_show_imports(studio, &rect);
    }
    if (ui->now - ui->notice.since > SECONDS(NOTICE_SECONDS)) {
        ui->notice.text[0] = '\0';
    }
    if (ui->notice.text[0]) {
        ui_text(ui, rect, ui->notice.text,
                (UiTextStyle){UI_PLAIN, ui->notice.warning ? UI_WARNING : UI_ACCENT, ALIGN_LEFT});
        return;
    }
    /* A key's help is written for the manual too, which sets names between these marks. */
    char plain[sizeof(Error)];
    size_t size = 0;
    for (const char *at = studio->hint ? studio->hint : ""; *at && size + 1 < sizeof plain; at++) {
        plain[size] = *at;
        size += *at != '`';
    }
    plain[size] = '\0';
    ui_note(ui, rect, plain);
}

static void show_refusal(Studio *studio)
{
    Ui *ui = studio->ui;
    const char *words = studio->refusal.text;
    Rect area = ui_dialogue(ui, "That did not work", REFUSAL_WIDTH,
                            ui_paragraph_height(ui, REFUSAL_WIDTH, words) + 52);
    ui_paragraph(ui, &area, words, UI_DIM);
    Rect buttons = rect_cut_bottom(&area, 28);
    if (ui_button(ui, rect_cut_right(&buttons, 96), (UiButtonStyle){"OK", .on = true}) ||
        ui_key_is(ui, "Return") || ui_key_is(ui, "Escape")) {
        studio->refusal.text[0] = '\0';
    }
}

void shell_show_dialogue(Studio *studio)
{
    if (studio->refusal.text[0]) {
        show_refusal(studio);
        return;
    }
    const DialogueResult result = chooser_show(&studio->chooser, studio->ui);
    studio->is_choosing = result == DIALOGUE_OPEN;
    if (result == DIALOGUE_ACCEPTED) {
        FileList files = {0};
        file_list_add(&files, studio->chooser.chosen.text);
        studio_give_files(studio, studio->taker, studio->taker_context, &files);
        file_list_free(&files);
    }
}
