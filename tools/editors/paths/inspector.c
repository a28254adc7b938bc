/* The right of the window: the current path's marks and timing, its picked nodes, and advice.
 *
 * Storing an edit reads the file again, so each row fetches the path afresh. */
#include <stdio.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/editors/paths/studio.h"

static const UiRange COORDINATE = {-PATH_COORDINATE_LIMIT, PATH_COORDINATE_LIMIT, .step = 1};

static Path *current_path(const Studio *studio)
{
    return desk_current(&studio->desk).path;
}

static void store_current(Studio *studio)
{
    desk_touch(&studio->desk, desk_current(&studio->desk));
    studio_store(studio);
}

/* The path's kinds, but for `except`, with `extra` after them. */
static Buffer kinds_of(const Path *path, const char *except, const char *extra)
{
    Buffer words = {0};
    for (size_t i = 0; i < path->kind_count; i++) {
        if (!text_is(path->kinds[i], except)) {
            buffer_print(&words, "%s%s", words.size ? " " : "", path->kinds[i]);
        }
    }
    buffer_print(&words, "%s%s", *extra ? " " : "", extra);
    return words;
}

static void show_kinds(Studio *studio, Ui *ui, Rect *column)
{
    Error error;
    char text[PATH_KIND_LIMIT * PATH_KIND_SIZE];
    Buffer words = kinds_of(current_path(studio), "", "");
    text_copy(text, sizeof text, buffer_text(&words));
    buffer_free(&words);
    const char *tip = "The sizes or species that take this path. With none, all do";
    if (ui_field(ui, ui_form_row(ui, column, "Fish", tip), "Fish", text, sizeof text)) {
        studio_report(studio, edit_set_kinds(&studio->desk, text, &error), &error);
    }
    const Rect row = ui_wide_row(column);
    for (unsigned size = 0; size < SIZE_COUNT; size++) {
        const Path *path = current_path(studio);
        const char *name = SIZE_NAMES[size];
        const bool on = path->kind_count > 0 && path_suits(path, name);
        if (ui_button(ui, rect_column(row, size, SIZE_COUNT, 2), (UiFacing){name, .on = on})) {
            words = kinds_of(path, name, on ? "" : name);
            studio_report(studio, edit_set_kinds(&studio->desk, buffer_text(&words), &error),
                          &error);
            buffer_free(&words);
        }
    }
}

/* The ten places, laid out as they lie round the table. */
static void show_seats(Studio *studio, Ui *ui, Rect *column)
{
    static const uint8_t places[3][6] = {
        {0, 9, 8, 7, 6, 0}, {10, 0, 0, 0, 0, 5}, {0, 1, 2, 3, 4, 0}};
    Walk walk = desk_current(&studio->desk);
    uint16_t seats = walk.path->seats;
    for (unsigned line = 0; line < 3; line++) {
        const Rect row = ui_form_row(ui, column, line == 0 ? "Seats" : "", NULL);
        for (unsigned i = 0; i < 6; i++) {
            const uint16_t bit = (uint16_t)(1U << places[line][i] >> 1);
            const Rect rect = rect_column(row, i, 6, 2);
            char label[8];
            snprintf(label, sizeof label, "%u", places[line][i]);
            seats ^= bit && ui_button(ui, rect, (UiFacing){label, .on = seats & bit}) ? bit : 0;
            if (walk.study->seats & bit) {
                ui_disc(ui, (Vec2){rect_right(rect) - 5, rect.y + 5}, 2, COLOUR(0xFFE15A));
            }
        }
        const bool following = seats == walk.study->seats;
        if (line == 1 && ui_button(ui, rect_inset(row, roundf(row.width / 6) + 2, 0),
                                   (UiFacing){following ? "From the curve" : "Take the dotted",
                                              .tip = "Dots mark the seats that the curve passes",
                                              .disabled = following, .flat = following})) {
            seats = walk.study->seats;
        }
    }
    if (seats != walk.path->seats) {
        walk.path->seats = seats;
        store_current(studio);
    }
}

static void show_timing(Studio *studio, Ui *ui, Rect *column)
{
    if (ui_number(
            ui,
            ui_form_row(ui, column, "Duration", "Of swimming, at a pace of 1. Pauses come on top"),
            "Duration", &current_path(studio)->seconds,
            (UiRange){PATH_LEAST_SECONDS, PATH_SECONDS_LIMIT, 0.1F, .unit = "s"})) {
        store_current(studio);
    }
    const Walk walk = desk_current(&studio->desk);
    float speed = roundf(walk.study->baked.length / walk.path->seconds);
    if (ui_number(ui,
                  ui_form_row(ui, column, "Mean speed",
                              "Sets the duration. The shipped paths have 100 to 110"),
                  "Mean speed", &speed, (UiRange){1, 5000, 1, .unit = "px/s"})) {
        edit_try_speed(&studio->desk, speed);
        studio_store(studio);
    }
    if (ui_number(
            ui,
            ui_form_row(ui, column, "Weight", "How often it is chosen, against the other paths"),
            "Weight", &current_path(studio)->weight,
            (UiRange){0, PATH_WEIGHT_LIMIT, .step = 0.1F})) {
        store_current(studio);
    }
}

static void show_path(Studio *studio, Ui *ui, Rect *column)
{
    ui_heading(ui, column, "Path");
    Error error;
    char name[PATH_NAME_SIZE];
    text_copy(name, sizeof name, current_path(studio)->name);
    if (ui_field(ui, ui_form_row(ui, column, "Name", NULL), "Name", name, sizeof name)) {
        studio_report(studio, edit_rename(&studio->desk, name, &error), &error);
    }
    show_kinds(studio, ui, column);
    rect_cut_top(column, UI_GAP);
    show_seats(studio, ui, column);
    rect_cut_top(column, UI_GAP);
    show_timing(studio, ui, column);
}

static bool show_point(Ui *ui, Rect *column, const char *label, Vec2 *point)
{
    const Rect row = ui_form_row(ui, column, label, NULL);
    UiRange range = COORDINATE;
    char name[32];
    bool changed = false;
    for (unsigned axis = 0; axis < 2; axis++) {
        range.unit = axis ? "y" : "x";
        snprintf(name, sizeof name, "%s %s", label, range.unit);
        changed |= ui_number(ui, rect_column(row, axis, 2, UI_GAP), name,
                             axis ? &point->y : &point->x, range);
    }
    return changed;
}

static void show_handles(Studio *studio, Ui *ui, Rect *column, size_t index)
{
    for (Handle handle = HANDLE_IN; handle <= HANDLE_OUT; handle++) {
        const Path *path = current_path(studio);
        PathNode *node = &path->nodes[index];
        Vec2 tip = handle == HANDLE_IN ? node->in : node->out;
        if (index != (handle == HANDLE_IN ? 0 : path->node_count - 1) &&
            show_point(ui, column, handle == HANDLE_IN ? "Handle in" : "Handle out", &tip)) {
            shape_move_handle(node, handle, tip);
            store_current(studio);
        }
    }
}

static void show_node_timing(Studio *studio, Ui *ui, Rect *column, size_t first)
{
    Path *path = current_path(studio);
    PathNode model = path->nodes[first];
    const bool speed_set = ui_number(
        ui, ui_form_row(ui, column, "Speed", "Here, against the other nodes. The duration stays"),
        "Speed", &model.speed,
        (UiRange){PATH_LEAST_SPEED, PATH_GREATEST_SPEED, 0.01F, .unit = "×"});
    const bool pause_set = ui_number(
        ui, ui_form_row(ui, column, "Pause", "Fish wait here. A low speed eases them in and out"),
        "Pause", &model.pause, (UiRange){0, PATH_PAUSE_LIMIT, 0.1F, .unit = "s"});
    for (size_t i = first; i < path->node_count; i++) {
        path->nodes[i].speed =
            speed_set && studio->desk.picked[i] ? model.speed : path->nodes[i].speed;
        path->nodes[i].pause =
            pause_set && studio->desk.picked[i] ? model.pause : path->nodes[i].pause;
    }
    if (speed_set || pause_set) {
        store_current(studio);
    }
}

/* With several picked it shows the first, and changes all. */
static void show_nodes(Studio *studio, Ui *ui, Rect *column)
{
    static const char *const joints[] = {"Corner", "Smooth", "Symmetric"};
    Desk *desk = &studio->desk;
    const size_t count = desk_picked_count(desk);
    const size_t first =
        (size_t)((bool *)memchr(desk->picked, true, PATH_NODE_LIMIT) - desk->picked);
    char title[64];
    snprintf(title, sizeof title, count > 1 ? "%zu nodes of %zu" : "Node %zu of %zu",
             count > 1 ? count : first + 1, current_path(studio)->node_count);
    ui_heading(ui, column, title);

    Error error;
    const Vec2 before = current_path(studio)->nodes[first].at;
    Vec2 at = before;
    if (show_point(ui, column, "Place", &at)) {
        const Transform move = transform_moving(vec2_subtract(at, before));
        studio_report(studio, edit_transform(desk, true, move, &error), &error);
    }
    if (count == 1) {
        show_handles(studio, ui, column, first);
    }
    unsigned joint = current_path(studio)->nodes[first].joint;
    if (ui_segments(ui, ui_wide_row(column), joints, JOINT_COUNT, &joint)) {
        studio_report(studio, edit_set_joints(desk, (Joint)joint, &error), &error);
    }
    show_node_timing(studio, ui, column, first);
}

/* An amount, and the button that applies it. */
static bool show_amount(Ui *ui, Rect *column, const char *label, const char *tip, float *amount,
                        UiRange range)
{
    Rect row = ui_form_row(ui, column, label, NULL);
    ui_number(ui, rect_column(row, 0, 2, UI_GAP), label, amount, range);
    return ui_button(ui, rect_column(row, 1, 2, UI_GAP), (UiFacing){"Apply", .tip = tip});
}

static void show_commands(Studio *studio, Rect *column, const char *const keys[2],
                          const char *const labels[2])
{
    const Rect row = ui_wide_row(column);
    for (unsigned i = 0; i < 2; i++) {
        editor_command_button(studio->editor, rect_column(row, i, 2, UI_GAP), keys[i],
                              (UiFacing){.label = labels[i]});
    }
}

static void show_arrange(Studio *studio, Ui *ui, Rect *column)
{
    Desk *desk = &studio->desk;
    ui_heading(ui, column, "Arrange");
    const Vec2 middle = rect_centre(desk_bounds(desk));
    const Vec2 before = {roundf(middle.x), roundf(middle.y)};
    Vec2 at = before;
    bool wanted = show_point(ui, column, "Middle", &at);
    Transform transform = transform_moving(vec2_subtract(at, before));
    if (show_amount(ui, column, "Turn", "Turn the selected paths clockwise", &studio->degrees,
                    (UiRange){-360, 360, 1, .unit = "°"})) {
        wanted = true;
        transform = transform_turning(middle, RADIANS(studio->degrees));
    }
    if (show_amount(ui, column, "Scale", "Scale the selected paths", &studio->percent,
                    (UiRange){1, 1000, 1, .unit = "%"})) {
        wanted = true;
        transform = transform_scaling(middle, (Vec2){studio->percent / 100, studio->percent / 100});
    }
    Error error;
    studio_report(studio, !wanted || edit_transform(desk, false, transform, &error), &error);
    show_commands(studio, column, (const char *const[]){"Shift+R", "Ctrl+D"},
                  (const char *const[]){"Reverse", "Duplicate"});
    show_commands(studio, column, (const char *const[]){"M", "Shift+M"},
                  (const char *const[]){"Copy opposite", "Copy to all sides"});
}

void inspector_show(Studio *studio, Rect area)
{
    Ui *ui = studio->editor->ui;
    rect_cut_left(&area, UI_MARGIN + 2);
    Rect column = ui_begin_scroll(ui, &studio->inspector, area);
    rect_cut_right(&column, 2);
    if (current_path(studio)) {
        show_path(studio, ui, &column);
        if (studio_on_nodes(studio)) {
            show_nodes(studio, ui, &column);
        }
        show_arrange(studio, ui, &column);
        guidance_show_advice(ui, desk_current(&studio->desk), &column);
    } else {
        guidance_show_welcome(ui, &column);
    }
    ui_end_scroll(ui, &studio->inspector, column);
}
