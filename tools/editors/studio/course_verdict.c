#include "tools/editors/studio/course_verdict.h"

#include "app/games/ski/line.h"
#include "common/ui/widgets.h"

enum { NAME_WIDTH = 96, GREATEST_SPEED = 10000 };

#define PASSED_COLOUR COLOUR(0x5FD38D)

static const char *const PACE_NAMES[PACE_COUNT] = {"easy", "normal", "hard"};

/* A file with a mistake may say anything. */
static uint32_t whole_number(Studio *studio, const Item *item, const char *key)
{
    return (uint32_t)clamp(item_number(&studio->data, item, key), 0, GREATEST_SPEED);
}

uint32_t course_verdict_speed(Studio *studio, const Item *level, CoursePace pace)
{
    const Item rules = {level->group, level->file, "rules", .number = 0};
    const uint32_t percents[PACE_COUNT] = {whole_number(studio, &rules, "easy_percent"), 100,
                                           whole_number(studio, &rules, "hard_percent")};
    const uint32_t speed = whole_number(studio, level, "speed");
    const uint32_t top_speed = whole_number(studio, level, "top_speed");
    return (top_speed > speed ? top_speed : speed) * percents[pace] / 100;
}

/* True on a click. */
static bool show_square(Ui *ui, Rect square, const char *name, const Segment *segment,
                        uint32_t speed, bool is_chosen)
{
    const bool can_pass = line_check(segment, speed, NULL);
    const UiTouch touch = ui_list_row(ui, square, name, is_chosen);
    ui_read_out(ui, square, file_path("%s: %s", name, can_pass ? "passes" : "fails").text);
    ui_icon(ui, rect_cut_left(&square, 28), can_pass ? ICON_TICK : ICON_WARNING,
            can_pass ? PASSED_COLOUR : UI_WARNING);
    ui_label(ui, square, file_path("%u", speed).text);
    return touch.pressed;
}

static void show_table(Studio *studio, Rect *column, const Segment *segment, Item *chosen,
                       CoursePace *chosen_pace)
{
    Ui *ui = studio->ui;
    Rect head = rect_cut_top(column, UI_ROW);
    ui_note(ui, rect_cut_left(&head, NAME_WIDTH), "Speed on");
    for (CoursePace pace = 0; pace < PACE_COUNT; pace++) {
        ui_note(ui, rect_inset(rect_column(head, pace, PACE_COUNT, 2), 8, 0), PACE_NAMES[pace]);
    }
    const IniSection *section = NULL;
    for (size_t i = 0; (section = item_at(&studio->data, &SKI_LEVEL_ITEM, i)); i++) {
        const Item level = item_of_section(&SKI_LEVEL_ITEM, section);
        Rect row = rect_cut_top(column, UI_ROW);
        ui_note(ui, rect_cut_left(&row, NAME_WIDTH), level.name);
        for (CoursePace pace = 0; pace < PACE_COUNT; pace++) {
            if (show_square(ui, rect_column(row, pace, PACE_COUNT, 2),
                            file_path("%s on %s", level.name, PACE_NAMES[pace]).text, segment,
                            course_verdict_speed(studio, &level, pace),
                            item_is(&level, chosen) && pace == *chosen_pace)) {
                *chosen = level;
                *chosen_pace = pace;
            }
        }
    }
}

void course_verdict_show(Studio *studio, Rect *column, const Segment *segment, Item *level,
                         CoursePace *pace)
{
    Ui *ui = studio->ui;
    show_table(studio, column, segment, level, pace);
    rect_cut_top(column, UI_GAP);
    const uint32_t speed = course_verdict_speed(studio, level, *pace);
    Error error;
    if (!line_check(segment, speed, &error)) {
        ui_paragraph(ui, column, file_path("It cannot be passed here. In %s.", error.text).text,
                     UI_WARNING);
        return;
    }
    uint32_t gates = 0;
    for (const CourseCell *cell = segment->cells; cell < segment->cells + segment->count; cell++) {
        gates += (uint32_t)((cell->kinds[0] == ITEM_GATE) + (cell->kinds[1] == ITEM_GATE));
    }
    const uint32_t taken = line_find(segment, speed).gates;
    const FilePath of_gates = file_path(" The line takes %u of its %u gates.", taken, gates);
    ui_paragraph(ui, column,
                 file_path("It can be passed here.%s", gates > 0 ? of_gates.text : "").text,
                 taken == gates ? PASSED_COLOUR : UI_WARNING);
}
