/* The ski race's levels and courses: a slope to lay out, the line through it, and a bot on it. */
#include <stdlib.h>
#include <string.h>

#include "app/games/shared/data.h"
#include "app/games/shared/lane.h"
#include "app/games/ski/line.h"
#include "app/games/ski/schema.h"
#include "app/games/ski/ski.h"
#include "app/games/ski/slope.h"
#include "common/base/text.h"
#include "tools/editors/shared/folder.h"
#include "tools/editors/studio/course_canvas.h"
#include "tools/editors/studio/course_verdict.h"
#include "tools/editors/studio/form.h"
#include "tools/editors/studio/item_list.h"
#include "tools/editors/studio/pages.h"
#include "tools/editors/studio/stage.h"

enum {
    TICK_WIDTH = 28,
    NEW_CELLS = 32,
    RUN_UP_CELLS = 12, /* that the bot skis before the course and after it */
    START_TICKS = READY_TICKS + 3 * COUNT_TICKS,
};

typedef struct SkiPage {
    SkiRules rules;  /* the last good ones; they have no level if the pack has no such game */
    uint32_t loaded; /* the pack's revision */
    Courses courses;
    uint64_t listed; /* the documents' revision */
    Item level;
    char course[ITEM_NAME_SIZE];
    CoursePace pace;
    CourseCanvas canvas;
    UiScroll list;
    UiScroll form;
} SkiPage;

static void close_page(void *state)
{
    SkiPage *page = state;
    free(page->courses.items);
}

static void choose_course(SkiPage *page, const char *name)
{
    text_copy(page->course, sizeof page->course, name);
}

static void follow_files(Studio *studio, SkiPage *page)
{
    if (!page->level.kind) {
        page->level = SKI_LEVEL_ITEM;
        page->pace = PACE_HARD;
    }
    item_list_settle(studio, &page->level);
    const bool is_reloaded = page->loaded != studio->pack.revision;
    if (is_reloaded) {
        const Assets *group = studio_group(studio, ski_game.name);
        page->loaded = studio->pack.revision;
        page->rules = (SkiRules){0};
        if (!group || !data_load(&SKI_SCHEMA, group, &page->rules, &(Error){0})) {
            page->rules.level_count = 0;
        }
    }
    if (is_reloaded || page->listed != studio->workspace.documents.revision) {
        courses_fill(&page->courses, studio);
        page->listed = studio->workspace.documents.revision;
    }
    if (!courses_find(&page->courses, page->course)) {
        const NameList used = courses_of_level(&page->courses, studio, &page->level);
        choose_course(page, used.count > 0 ? used.names[0] : "");
    }
}

/* Dropped courses are copied in, for a level to be given. */
static bool take_files(Studio *studio, void *state, const FileList *files, Error *error)
{
    SkiPage *page = state;
    bool ok = true;
    for (size_t i = 0; ok && i < files->count; i++) {
        const char *path = files->paths[i];
        follow_files(studio, page);
        CourseFile course =
            course_with_free_name(&page->courses, basename(folder_without_extension(path).text));
        Buffer text = {0};
        ok = (folder_has_extension(path, COURSE_EXTENSION) ||
              error_set(error, "%s: this page takes only files named NAME" COURSE_EXTENSION,
                        path)) &&
             text_read_file(path, NULL, &text, error) &&
             segment_read(&course.segment, path, buffer_bytes(&text), error) &&
             workspace_put(&studio->workspace, course_file(course.name).text, buffer_bytes(&text),
                           error);
        buffer_free(&text);
        choose_course(page, course.name);
    }
    return ok;
}

static bool add_course(Studio *studio, SkiPage *page, const Item *level, const char *name,
                       const Segment *segment, Error *error)
{
    CourseFile course = course_with_free_name(&page->courses, name);
    course.segment = *segment;
    if (!course_store(studio, &course, error) ||
        !course_set_used(&page->courses, studio, level, course.name, true, error)) {
        return false;
    }
    choose_course(page, course.name);
    return true;
}

/* For a level that has just been added. The one that was last must stay so, to be endless. */
static bool move_before_endless(Studio *studio, const Item *level, Error *error)
{
    size_t count = 2;
    while (item_at(&studio->data, level, count)) {
        count++;
    }
    const Item endless = item_of_section(level, item_at(&studio->data, level, count - 2));
    return item_move(&studio->data, level, &endless, error);
}

static bool add_level(Studio *studio, SkiPage *page, Error *error)
{
    Item level = item_with_free_name(&studio->data, &page->level, "my-slope");
    if (!item_add(&studio->data, &level, &page->level, error) ||
        !move_before_endless(studio, &level, error) ||
        !item_set(&studio->data, &level, "courses", "", error) ||
        !add_course(studio, page, &level, level.name, &(Segment){.count = NEW_CELLS}, error)) {
        return false;
    }
    page->level = level;
    return true;
}

static void show_course_row(Studio *studio, SkiPage *page, const CourseFile *course, bool is_used,
                            Rect row)
{
    Ui *ui = studio->ui;
    const Rect box = rect_cut_left(&row, TICK_WIDTH);
    const FilePath tip = file_path("Whether the level has %s", course->name);
    const uint64_t scope = ui->scope;
    ui->scope = ui_id(ui, tip.text);
    ui_tip(ui, box, tip.text);
    Error error;
    if (ui_tick_box(ui, rect_inset(box, 2, 0), "", &is_used)) {
        studio_report(
            studio,
            course_set_used(&page->courses, studio, &page->level, course->name, is_used, &error),
            &error);
    }
    if (ui_list_row(ui, row, course->name, text_is(course->name, page->course)).pressed) {
        choose_course(page, course->name);
    }
    ui->scope = scope;
    ui_read_out(ui, row, file_path("course %s", course->name).text);
    const Rect mark = rect_cut_right(&row, 20);
    if (course->fault.text[0] ||
        (is_used && !line_check(&course->segment,
                                course_verdict_speed(studio, &page->level, PACE_HARD), NULL))) {
        ui_icon(ui, mark, ICON_WARNING, UI_WARNING);
    } else if (course->is_own) {
        ui_disc(ui, rect_centre(mark), 3, UI_ACCENT);
        ui_tip(ui, mark,
               course->is_in_base ? "Your project changes this" : "This is your project's own");
    }
    ui_label(ui, rect_inset(row, UI_GAP, 0), course->name);
}

static void show_list(Studio *studio, SkiPage *page, Rect panel)
{
    Ui *ui = studio->ui;
    Rect buttons;
    Rect column = item_list_begin(ui, &page->list, panel, &buttons);
    if (item_list_show(studio, &column, &page->level, &page->level, "speed")) {
        choose_course(page, "");
    }
    ui_heading(ui, &column, "Its courses");
    const NameList used = courses_of_level(&page->courses, studio, &page->level);
    for (size_t i = 0; i < page->courses.count; i++) {
        const CourseFile *course = &page->courses.items[i];
        show_course_row(studio, page, course, name_list_find(&used, course->name) < used.count,
                        rect_cut_top(&column, UI_ROW));
    }
    ui_end_scroll(ui, &page->list, column);
    Error error;
    if (ui_button(ui, rect_column(buttons, 0, 2, UI_GAP),
                  (UiButtonStyle){"Level", ICON_ADD, .tip = "Add a level"})) {
        studio_report(studio, add_level(studio, page, &error), &error);
    }
    if (ui_button(ui, rect_column(buttons, 1, 2, UI_GAP),
                  (UiButtonStyle){"Course", ICON_ADD, .tip = "Add a course"})) {
        studio_report(studio,
                      add_course(studio, page, &page->level, page->level.name,
                                 &(Segment){.count = NEW_CELLS}, &error),
                      &error);
    }
}

static void show_course_name(Studio *studio, SkiPage *page, const CourseFile *course, Rect rect)
{
    if (course->is_in_base) {
        ui_text(studio->ui, rect, course->name, (UiTextStyle){UI_BOLD, UI_TEXT_COLOUR, ALIGN_LEFT});
        return;
    }
    char typed[ITEM_NAME_SIZE];
    text_copy(typed, sizeof typed, course->name);
    if (ui_field(studio->ui, rect, "Course's name", typed, DATA_NAME_SIZE) && *text_trim(typed) &&
        !text_is(text_trim(typed), course->name)) {
        const CourseFile renamed = course_with_free_name(&page->courses, text_trim(typed));
        Error error;
        if (studio_report(studio,
                          course_rename(&page->courses, studio, course, renamed.name, &error),
                          &error)) {
            choose_course(page, renamed.name);
        }
    }
}

static void show_course_head(Studio *studio, SkiPage *page, const CourseFile *course, Rect row)
{
    Ui *ui = studio->ui;
    const FilePath file = course_file(course->name);
    Error error;
    if (!course->is_in_base && item_show_button(ui, &row, ICON_REMOVE, "Remove the course") &&
        studio_report(studio, course_rename(&page->courses, studio, course, NULL, &error),
                      &error)) {
        ui_tell(ui, "Removed. Ctrl+Z brings it back.");
    }
    if (course->is_own && course->is_in_base &&
        item_show_button(ui, &row, ICON_UNDO, "Back to the base's")) {
        studio_report(studio, workspace_put(&studio->workspace, file.text, (Bytes){0}, &error),
                      &error);
    }
    if (!course->fault.text[0] && item_show_button(ui, &row, ICON_DUPLICATE, "Copy the course")) {
        studio_report(
            studio, add_course(studio, page, &page->level, course->name, &course->segment, &error),
            &error);
    }
    if (course->is_own && item_show_button(ui, &row, ICON_FILE, "Show its text")) {
        studio_go(studio, PAGE_FILES, &(Place){file, 0, ""});
    }
    rect_cut_right(&row, UI_GAP);
    show_course_name(studio, page, course, row);
}

static void show_form(Studio *studio, SkiPage *page, const CourseFile *course, Rect panel)
{
    Ui *ui = studio->ui;
    Rect column = form_begin(ui, &page->form, panel);
    if (course) {
        show_course_head(studio, page, course, ui_wide_row(&column));
    }
    if (course && !course->fault.text[0]) {
        course_verdict_show(studio, &column, &course->segment, &page->level, &page->pace);
    }
    ui_heading(ui, &column, "The level");
    Error error;
    if (item_show_head(studio, &column, &page->level) == ITEM_COPIED) {
        studio_report(studio, move_before_endless(studio, &page->level, &error), &error);
    }
    form_show_rest(studio, &column, &page->level, NULL);
    ui_end_scroll(ui, &page->form, column);
}

/* Only the lane of a table for one shows, with a bot that skis the course over and over. */
static void show_game(Studio *studio, const SkiPage *page, const CourseFile *course, Rect area)
{
    LiveSetup setup = {&ski_game, .seat_count = 1, .bot_count = 1};
    text_copy(setup.start, sizeof setup.start,
              file_path("%s%s%s", page->level.name, course ? ":" : "", page->course).text);
    const float width = area.height * STAGE_WIDTH / STAGE_HEIGHT;
    const Rect clip = ui_set_clip(studio->ui, area);
    stage_show_game(studio, rect_round(rect_centre(area), width, area.height), &setup, NULL);
    ui_set_clip(studio->ui, clip);
    LiveGame *live = &studio->game;
    while (live->game && live->age < START_TICKS) {
        live_game_tick(live, NULL);
    }
    const uint64_t skied = (uint64_t)(live->age - START_TICKS) *
                           course_verdict_speed(studio, &page->level, PACE_NORMAL);
    if (course && live->game &&
        skied > (uint64_t)(course->segment.count + RUN_UP_CELLS) * CELL_STEPS) {
        stage_restart(studio);
    }
}

static CourseLooks looks_of(const SkiPage *page)
{
    CourseLooks looks = {&page->rules, page->rules.levels};
    for (uint32_t i = 0; i < page->rules.level_count; i++) {
        looks.level = text_is(page->rules.levels[i].name, page->level.name) ? &page->rules.levels[i]
                                                                            : looks.level;
    }
    return looks;
}

static void show_course(Studio *studio, SkiPage *page, CourseFile course, Rect bar, Rect area)
{
    Ui *ui = studio->ui;
    bool has_changed =
        course_canvas_show_tools(&page->canvas, ui, looks_of(page), &course.segment, bar);
    has_changed |=
        course_canvas_paint(&page->canvas, ui, looks_of(page), &course.segment,
                            course_verdict_speed(studio, &page->level, page->pace), area);
    Error error;
    if (has_changed) {
        studio_report(studio, course_store(studio, &course, &error), &error);
    }
    /* The cabinet would refuse it, or play the last good version in its place. */
    if (studio->wants_trial &&
        !line_check(&course.segment, course_verdict_speed(studio, &page->level, PACE_HARD),
                    &error)) {
        studio->wants_trial = false;
        ui_warn(ui, "It must first be passable in this level on hard: %s", error.text);
    }
}

static void show(Studio *studio, void *state, Rect area)
{
    SkiPage *page = state;
    Ui *ui = studio->ui;
    follow_files(studio, page);
    if (page->rules.level_count == 0 || !item_section(&studio->data, &page->level)) {
        ui_text(ui, area, "The pack has no ski race.",
                (UiTextStyle){UI_PLAIN, UI_WARNING, ALIGN_CENTRE});
        return;
    }
    if (!studio->hint) {
        studio->hint =
            "Drag to lay things out, and with the right button to rub out. F5 plays this course.";
    }
    const CourseFile *course = courses_find(&page->courses, page->course);
    const Rect list = rect_cut_left(&area, ITEM_LIST_WIDTH);
    const Rect form = rect_cut_right(&area, FORM_WIDTH);
    const Rect bar = stage_cut_bar(ui, &area);
    const float lane_width =
        roundf(fminf(area.width / 3, ui->window.height * LANE_WIDTH / STAGE_HEIGHT - 40));
    show_game(studio, page, course, rect_cut_right(&area, lane_width));
    if (course && !course->fault.text[0]) {
        show_course(studio, page, *course, bar, area);
    } else {
        area = rect_inset(area, 24, 24);
        ui_paragraph(ui, &area,
                     course ? course->fault.text
                            : "All of this level's slope is generated. Add a course, or tick one, "
                              "to lay some of it out.",
                     course ? UI_WARNING : UI_DIM);
    }
    show_form(studio, page, course, form);
    show_list(studio, page, list);
}

const PageType SKI_PAGE = {"Ski", sizeof(SkiPage), close_page, show, .take_drop = take_files};
