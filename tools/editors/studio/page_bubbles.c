/* The bubble shooter's levels: a board to paint, and what the solver makes of it. */
#include "app/games/bubbles/bubbles.h"
#include "app/games/bubbles/schema.h"
#include "app/games/shared/data.h"
#include "app/games/shared/start.h"
#include "common/base/text.h"
#include "tools/editors/studio/bubble_canvas.h"
#include "tools/editors/studio/bubble_form.h"
#include "tools/editors/studio/bubble_import.h"
#include "tools/editors/studio/bubble_verdict.h"
#include "tools/editors/studio/form.h"
#include "tools/editors/studio/item_list.h"
#include "tools/editors/studio/pages.h"
#include "tools/editors/studio/stage.h"

/* The boards leave room for the bars and a mistake or two, so as not to move during a stroke. */
enum { KEPT_HEIGHT = 140 };

typedef struct BubblesPage {
    BubblesRules rules;
    Error fault;           /* why there are none */
    uint32_t loaded;       /* the pack's revision */
    uint64_t tuning_stamp; /* of rules.ini */
    BubbleFiles files;
    uint64_t listed; /* the documents' revision */
    char chosen[LEVEL_NAME_SIZE];
    size_t place; /* of that one, to go back to when it is gone */
    bool is_revealed;
    BubbleCanvas canvas;
    BubbleVerdict verdict;
    UiScroll list;
    UiScroll form;
} BubblesPage;

static void close_page(void *state)
{
    BubblesPage *page = state;
    bubble_files_free(&page->files);
}

static void load_rules(Studio *studio, BubblesPage *page)
{
    const Assets *group = studio_group(studio, bubbles_game.name);
    page->rules = (BubblesRules){0};
    page->fault.text[0] = '\0';
    if (!group) {
        error_write(&page->fault, "The pack has no bubble shooter.");
    } else if (data_load(&BUBBLES_SCHEMA, group, &page->rules, &page->fault)) {
        Hash hash = {0};
        hash_add_bytes(&hash, *assets_data(group, "data/rules.ini"));
        if (page->tuning_stamp != hash.value) {
            page->tuning_stamp = hash.value;
            page->verdict = (BubbleVerdict){0};
        }
    }
}

/* Brings the rules and the list up to date. False if there are no rules. */
static bool follow_files(Studio *studio, BubblesPage *page, Error *error)
{
    if (!page->files.data) {
        page->files = (BubbleFiles){&studio->data, &page->rules, .count = 0};
        page->canvas.brush = 1;
    }
    const bool is_reloaded = page->loaded != studio->pack.revision;
    if (is_reloaded) {
        page->loaded = studio->pack.revision;
        load_rules(studio, page);
    }
    if (is_reloaded || page->listed != studio->workspace.documents.revision) {
        bubble_files_fill(&page->files);
        page->listed = studio->workspace.documents.revision;
    }
    return !page->fault.text[0] || error_set(error, "%s", page->fault.text);
}

static void choose(BubblesPage *page, const char *name)
{
    text_copy(page->chosen, sizeof page->chosen, name);
    page->is_revealed = false;
}

/* The chosen one, or NULL if there is none at all. */
static const BubbleFile *settle(BubblesPage *page)
{
    const BubbleFiles *files = &page->files;
    const BubbleFile *file = bubble_files_find(files, page->chosen);
    if (!file && files->count > 0) {
        file = &files->items[page->place < files->count ? page->place : files->count - 1];
        choose(page, file->level.name);
    }
    page->place = file ? (size_t)(file - files->items) : 0;
    return file;
}

static bool take_files(Studio *studio, void *state, const FileList *paths, Error *error)
{
    BubblesPage *page = state;
    BubbleImport done = {0};
    if (!follow_files(studio, page, error) || !bubble_import(&page->files, paths, &done, error)) {
        return false;
    }
    choose(page, done.first);
    ui_tell(studio->ui, "%s", done.summary.text);
    return true;
}

static void add_level(Studio *studio, BubblesPage *page, BubblesLevel level, const char *stem)
{
    Error error;
    bubble_files_name(&page->files, &level, stem, 1);
    if (studio_report(studio,
                      bubble_files_check_room(&page->files, 1, &error) &&
                          bubble_files_put(&page->files, &level, &error),
                      &error)) {
        choose(page, level.name);
    }
}

static void show_row(Studio *studio, BubblesPage *page, const BubbleFile *file, Rect row)
{
    Ui *ui = studio->ui;
    const size_t place = (size_t)(file - page->files.items);
    const FilePath name = bubble_file_name(file->level.name);
    if (ui_list_row(ui, row, file->level.name, place == page->place).pressed) {
        choose(page, file->level.name);
    }
    const Problem *problems = NULL;
    bool has_problem = file->fault.text[0];
    for (size_t i = live_pack_problems(&studio->pack, &problems); i-- > 0;) {
        const char *blamed = workspace_name(&studio->workspace, problems[i].file.text);
        has_problem |= blamed && text_is(blamed, name.text);
    }
    const Rect mark = rect_cut_right(&row, 20);
    if (has_problem) {
        ui_icon(ui, mark, ICON_WARNING, UI_WARNING);
    } else if (file->is_own) {
        ui_disc(ui, rect_centre(mark), 3, UI_ACCENT);
        ui_tip(ui, mark, file->base ? "Your project changes this" : "This is your project's own");
    }
    ui_text(ui, rect_cut_left(&row, 30), file_path("%zu", place + 1).text,
            (UiTextStyle){UI_SMALL, UI_DIM, ALIGN_RIGHT});
    rect_cut_left(&row, 8);
    ui_label(ui, row, file->level.title[0] ? file->level.title : file->level.name);
}

static void show_list(Studio *studio, BubblesPage *page, Rect panel)
{
    static const BubblesLevel FIRST = {.title = "New Level",
                                       .theme = 1,
                                       .board.bubbles = {1, 1, 2, 2, 3, 3, 4, 4},
                                       .patience = 8,
                                       .goal = GOAL_CLEAR};
    Ui *ui = studio->ui;
    Rect buttons;
    Rect column = item_list_begin(ui, &page->list, panel, &buttons);
    for (size_t i = 0; i < page->files.count; i++) {
        const Rect row = rect_cut_top(&column, UI_ROW);
        if (i == page->place && !page->is_revealed) {
            page->is_revealed = true;
            ui_reveal(ui, &page->list, row);
        }
        if (rect_overlap(row, ui->clip).height > 0) {
            show_row(studio, page, &page->files.items[i], row);
        }
    }
    ui_end_scroll(ui, &page->list, column);
    if (ui_button(ui, rect_cut_left(&buttons, 108),
                  (UiButtonStyle){"Add a level", .icon = ICON_ADD})) {
        add_level(studio, page, FIRST, "new");
    }
    rect_cut_left(&buttons, UI_GAP);
    if (ui_button(ui, buttons,
                  (UiButtonStyle){"Import...", .tip = "Add the levels of a Frozen Bubble file"})) {
        studio_choose(studio, (FileChooser){"Levels", .extensions = {"", ".txt", ".json"}}, NULL,
                      take_files, page);
    }
    const bool is_up = page->place > 0 && ui_take_key(ui, "Up");
    if (is_up || (page->place + 1 < page->files.count && ui_take_key(ui, "Down"))) {
        choose(page, page->files.items[is_up ? page->place - 1 : page->place + 1].level.name);
    }
}

static void show_head(Studio *studio, BubblesPage *page, const BubbleFile *file, Rect row)
{
    Ui *ui = studio->ui;
    const BubblesLevel *level = &file->level;
    const FilePath name = bubble_file_name(level->name);
    Error error;
    if (item_show_button(ui, &row, ICON_REMOVE, "Remove it") &&
        studio_report(studio, bubble_files_remove(&page->files, file, &error), &error)) {
        ui_tell(ui, "Removed. Ctrl+Z brings it back.");
    }
    if (file->is_own && file->base && item_show_button(ui, &row, ICON_UNDO, "Back to the base's")) {
        studio_report(studio, workspace_put(&studio->workspace, name.text, (Bytes){0}, &error),
                      &error);
    }
    if (file->is_own && item_show_button(ui, &row, ICON_FILE, "Show its text")) {
        studio_go(studio, PAGE_FILES, &(Place){name, 0, ""});
    }
    if (file->fault.text[0]) {
        ui_label(ui, row, level->name);
        return;
    }
    if (item_show_button(ui, &row, ICON_DUPLICATE, "Make a copy")) {
        add_level(studio, page, *level, start_short_name(level->name));
    }
    rect_cut_right(&row, UI_GAP);
    char typed[LEVEL_NAME_SIZE];
    text_copy(typed, sizeof typed, level->name);
    studio_hint(studio, row, "Its file's name. Levels are played in the order of these numbers.");
    if (ui_field(ui, row, "Name", typed, sizeof typed) &&
        studio_report(studio, bubble_files_rename(&page->files, file, text_trim(typed), &error),
                      &error)) {
        choose(page, text_trim(typed));
    }
}

/* True when it has changed `level`, which is a copy of the file's. */
static bool show_boards(Studio *studio, BubblesPage *page, const BubbleFile *file,
                        BubblesLevel *level, Rect area)
{
    Ui *ui = studio->ui;
    const Rect bar = stage_cut_bar(ui, &area);
    bubble_canvas_show_tools(&page->canvas, ui, &page->rules.art, bar);
    bubble_verdict_steer_game(&page->verdict, ui, bar);
    const Rect clip = ui_set_clip(ui, area);
    Rect room = {area.x, area.y, area.width, ui->window.height - KEPT_HEIGHT};
    const Rect own = rect_cut_left(&room, roundf(room.width / 2));
    bubble_verdict_show_game(&page->verdict, ui, &page->rules, file, room);
    const bool has_changed = bubble_canvas_paint(&page->canvas, ui, &page->rules.art, level, own);
    ui_set_clip(ui, clip);
    return has_changed;
}

static void show_level(Studio *studio, BubblesPage *page, const BubbleFile *file, Rect area)
{
    Ui *ui = studio->ui;
    const Rect form = rect_cut_right(&area, FORM_WIDTH);
    const bool is_read = !file->fault.text[0];
    BubblesLevel level = file->level;
    bubble_verdict_follow(&page->verdict, ui, &page->files, file);
    bool has_changed = is_read && show_boards(studio, page, file, &level, area);
    Rect column = form_begin(ui, &page->form, form);
    show_head(studio, page, file, ui_wide_row(&column));
    rect_cut_top(&column, UI_GAP);
    if (is_read) {
        has_changed |= bubble_form_show(studio, &page->rules.art, &level, &column);
        rect_cut_top(&column, UI_MARGIN);
        rect_cut_right(&column, UI_MARGIN);
        bubble_verdict_show(&page->verdict, ui, file, &column);
    } else {
        ui_paragraph(ui, &column, file->fault.text, UI_WARNING);
    }
    ui_end_scroll(ui, &page->form, column);
    Error error;
    if (has_changed) {
        studio_report(studio, bubble_files_put(&page->files, &level, &error), &error);
    }
    studio->trial = (LiveSetup){&bubbles_game, .seat_count = 1};
    text_copy(studio->trial.start, sizeof studio->trial.start, level.name);
}

static void show(Studio *studio, void *state, Rect area)
{
    BubblesPage *page = state;
    Error error;
    if (!follow_files(studio, page, &error)) {
        ui_text(studio->ui, area, error.text, (UiTextStyle){UI_PLAIN, UI_WARNING, ALIGN_CENTRE});
        return;
    }
    if (!studio->hint) {
        studio->hint = "Drag to paint, and with the right button to rub out. F5 plays this level.";
    }
    const Rect list = rect_cut_left(&area, ITEM_LIST_WIDTH);
    const BubbleFile *file = settle(page);
    if (file) {
        show_level(studio, page, file, area);
    }
    show_list(studio, page, list);
}

const PageType BUBBLES_PAGE = {"Bubbles", sizeof(BubblesPage), close_page, show,
                               .take_drop = take_files};
