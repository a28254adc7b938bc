/* The right of the window: the current path's marks and timing, its picked nodes, and advice.
 *
 * Storing an edit reads the file again, so each row fetches the path afresh. */
#include <stdio.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/editors/paths/view.h"

static const UiRange COORDINATE = {-PATH_COORDINATE_LIMIT, PATH_COORDINATE_LIMIT, .step = 1};

static Path *current_path(const PathView *view)
{
    return model_current(&view->model).path;
}

static void store_current(PathView *view)
{
    model_touch(&view->model, model_current(&view->model));
    view_store(view);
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

static void show_kinds(PathView *view, Ui *ui, Rect *column)
{
    Error error;
    char text[PATH_KIND_LIMIT * PATH_KIND_SIZE];
    Buffer words = kinds_of(current_path(view), "", "");
    text_copy(text, sizeof text, buffer_text(&words));
    buffer_free(&words);
    const char *tip = "The sizes or species that take this path. With none, all do";
    if (ui_field(ui, ui_form_row(ui, column, "Fish", tip), "Fish", text, sizeof text)) {
        path_view_report(view, edit_set_kinds(&view->model, text, &error), &error);
    }
    const Rect row = ui_wide_row(column);
    for (unsigned size = 0; size < SIZE_COUNT; size++) {
        const Path *path = current_path(view);
        const char *name = SIZE_NAMES[size];
        /* A path with no kinds suits all, but then no button is lit. */
        const bool on = path->kind_count > 0 && path_suits(path, name);
        if (ui_button(ui, rect_column(row, size, SIZE_COUNT, 2), (UiButtonStyle){name, .on = on})) {
            words = kinds_of(path, name, on ? "" : name);
            path_view_report(view, edit_set_kinds(&view->model, buffer_text(&words), &error),
                             &error);
            buffer_free(&words);
        }
    }
}

/* The ten places, laid out as they lie round the table. */
static void show_seats(PathView *view, Ui *ui, Rect *column)
{
    static const uint8_t places[3][6] = {
        {0, 9, 8, 7, 6, 0}, {10, 0, 0, 0, 0, 5}, {0, 1, 2, 3, 4, 0}};
    PathCursor cursor = model_current(&view->model);
    uint16_t seats = cursor.path->seats;
    for (unsigned line = 0; line < 3; line++) {
        const Rect row = ui_form_row(ui, column, line == 0 ? "Seats" : "", NULL);
        for (unsigned i = 0; i < 6; i++) {
            /* A 0 in the table is a gap, and gives no bit. */
            const uint16_t bit = (uint16_t)(1U << places[line][i] >> 1);
            const Rect rect = rect_column(row, i, 6, 2);
            char label[8];
            snprintf(label, sizeof label, "%u", places[line][i]);
            if (bit && ui_button(ui, rect, (UiButtonStyle){label, .on = seats & bit})) {
                seats ^= bit;
            }
            if (cursor.analysis->seats & bit) {
                ui_disc(ui, (Vec2){rect_right(rect) - 5, rect.y + 5}, 2, COLOUR(0xFFE15A));
            }
        }
        const bool following = seats == cursor.analysis->seats;
        if (line == 1 &&
            ui_button(ui, rect_inset(row, roundf(row.width / 6) + 2, 0),
                      (UiButtonStyle){following ? "From the curve" : "Take the dotted",
                                      .tip = "Dots mark the seats that the curve passes",
                                      .disabled = following, .flat = following})) {
            seats = cursor.analysis->seats;
        }
    }
    if (seats != cursor.path->seats) {
        cursor.path->seats = seats;
        store_current(view);
    }
}

static void show_timing(PathView *view, Ui *ui, Rect *column)
{
    if (ui_number(
            ui,
            ui_form_row(ui, column, "Duration", "Of swimming, at a pace of 1. Pauses come on top"),
            "Duration", &current_path(view)->seconds,
            (UiRange){PATH_LEAST_SECONDS, PATH_SECONDS_LIMIT, 0.1F, .unit = "s"})) {
        store_current(view);
    }
    const PathCursor cursor = model_current(&view->model);
    float speed = roundf(cursor.analysis->baked.length / cursor.path->seconds);
    if (ui_number(ui,
                  ui_form_row(ui, column, "Mean speed",
                              "Sets the duration. The shipped paths have 100 to 110"),
                  "Mean speed", &speed, (UiRange){1, 5000, 1, .unit = "px/s"})) {
        edit_try_speed(&view->model, speed);
        view_store(view);
    }
    if (ui_number(
            ui,
            ui_form_row(ui, column, "Weight", "How often it is chosen, against the other paths"),
            "Weight", &current_path(view)->weight, (UiRange){0, PATH_WEIGHT_LIMIT, .step = 0.1F})) {
        store_current(view);
    }
}

static void show_path(PathView *view, Ui *ui, Rect *column)
{
    ui_heading(ui, column, "Path");
    Error error;
    char name[PATH_NAME_SIZE];
    text_copy(name, sizeof name, current_path(view)->name);
    if (ui_field(ui, ui_form_row(ui, column, "Name", NULL), "Name", name, sizeof name)) {
        path_view_report(view, edit_rename(&view->model, name, &error), &error);
    }
    show_kinds(view, ui, column);
    rect_cut_top(column, UI_GAP);
    show_seats(view, ui, column);
    rect_cut_top(column, UI_GAP);
    show_timing(view, ui, column);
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

static void show_handles(PathView *view, Ui *ui, Rect *column, size_t index)
{
    for (Handle handle = HANDLE_IN; handle <= HANDLE_OUT; handle++) {
        const Path *path = current_path(view);
        PathNode *node = &path->nodes[index];
        Vec2 tip = handle == HANDLE_IN ? node->in : node->out;
        /* The ends' outer handles shape nothing, and are not shown. */
        if (index != (handle == HANDLE_IN ? 0 : path->node_count - 1) &&
            show_point(ui, column, handle == HANDLE_IN ? "Handle in" : "Handle out", &tip)) {
            shape_move_handle(node, handle, tip);
            store_current(view);
        }
    }
}

static void show_node_timing(PathView *view, Ui *ui, Rect *column, size_t first)
{
    Path *path = current_path(view);
    PathNode shown = path->nodes[first];
    /* Only the value that was changed goes to the other picked nodes, which keep the rest. */
    const bool speed_set = ui_number(
        ui, ui_form_row(ui, column, "Speed", "Here, against the other nodes. The duration stays"),
        "Speed", &shown.speed,
        (UiRange){PATH_LEAST_SPEED, PATH_GREATEST_SPEED, 0.01F, .unit = "×"});
    const bool pause_set = ui_number(
        ui, ui_form_row(ui, column, "Pause", "Fish wait here. A low speed eases them in and out"),
        "Pause", &shown.pause, (UiRange){0, PATH_PAUSE_LIMIT, 0.1F, .unit = "s"});
    for (size_t i = first; i < path->node_count; i++) {
        if (speed_set && view->model.picked[i]) {
            path->nodes[i].speed = shown.speed;
        }
        if (pause_set && view->model.picked[i]) {
            path->nodes[i].pause = shown.pause;
        }
    }
    if (speed_set || pause_set) {
        store_current(view);
    }
}

/* With several picked it shows the first, and changes all. */
static void show_nodes(PathView *view, Ui *ui, Rect *column)
{
    static const char *const joints[] = {"Corner", "Smooth", "Symmetric"};
    PathModel *model = &view->model;
    const size_t count = model_picked_count(model);
    const size_t first =
        (size_t)((bool *)memchr(model->picked, true, PATH_NODE_LIMIT) - model->picked);
    char title[64];
    snprintf(title, sizeof title, count > 1 ? "%zu nodes of %zu" : "Node %zu of %zu",
             count > 1 ? count : first + 1, current_path(view)->node_count);
    ui_heading(ui, column, title);

    Error error;
    const Vec2 before = current_path(view)->nodes[first].at;
    Vec2 at = before;
    if (show_point(ui, column, "Place", &at)) {
        const PathTransform move = path_transform_moving(vec2_subtract(at, before));
        path_view_report(view, edit_transform(model, true, move, &error), &error);
    }
    if (count == 1) {
        show_handles(view, ui, column, first);
    }
    unsigned joint = current_path(view)->nodes[first].joint;
    if (ui_segments(ui, ui_wide_row(column), joints, JOINT_COUNT, &joint)) {
        path_view_report(view, edit_set_joints(model, (Joint)joint, &error), &error);
    }
    show_node_timing(view, ui, column, first);
}

/* An amount, and the button that applies it. */
static bool show_amount(Ui *ui, Rect *column, const char *label, const char *tip, float *amount,
                        UiRange range)
{
    Rect row = ui_form_row(ui, column, label, NULL);
    ui_number(ui, rect_column(row, 0, 2, UI_GAP), label, amount, range);
    return ui_button(ui, rect_column(row, 1, 2, UI_GAP), (UiButtonStyle){"Apply", .tip = tip});
}

static void show_commands(PathView *view, Rect *column, const char *const keys[2],
                          const char *const labels[2])
{
    const Rect row = ui_wide_row(column);
    for (unsigned i = 0; i < 2; i++) {
        editor_command_button(view->editor, rect_column(row, i, 2, UI_GAP), keys[i],
                              (UiButtonStyle){.label = labels[i]});
    }
}

static void show_arrange(PathView *view, Ui *ui, Rect *column)
{
    PathModel *model = &view->model;
    ui_heading(ui, column, "Arrange");
    const Vec2 middle = rect_centre(model_bounds(model));
    /* Rounded as it is shown, so that typing a whole number moves by whole pixels. */
    const Vec2 before = {roundf(middle.x), roundf(middle.y)};
    Vec2 at = before;
    bool wanted = show_point(ui, column, "Middle", &at);
    PathTransform transform = path_transform_moving(vec2_subtract(at, before));
    if (show_amount(ui, column, "Turn", "Turn the selected paths clockwise", &view->degrees,
                    (UiRange){-360, 360, 1, .unit = "°"})) {
        wanted = true;
        transform = path_transform_turning(middle, RADIANS(view->degrees));
    }
    if (show_amount(ui, column, "Scale", "Scale the selected paths", &view->percent,
                    (UiRange){1, 1000, 1, .unit = "%"})) {
        wanted = true;
        transform =
            path_transform_scaling(middle, (Vec2){view->percent / 100, view->percent / 100});
    }
    Error error;
    path_view_report(view, !wanted || edit_transform(model, false, transform, &error), &error);
    show_commands(view, column, (const char *const[]){"Shift+R", "Ctrl+D"},
                  (const char *const[]){"Reverse", "Duplicate"});
    show_commands(view, column, (const char *const[]){"M", "Shift+M"},
                  (const char *const[]){"Copy opposite", "Copy to all sides"});
}

void path_inspector_show(PathView *view, Rect area)
{
    Ui *ui = view->editor->ui;
    rect_cut_left(&area, UI_MARGIN + 2);
    Rect column = ui_begin_scroll(ui, &view->inspector, area);
    rect_cut_right(&column, 2);
    if (current_path(view)) {
        show_path(view, ui, &column);
        if (view_on_nodes(view)) {
            show_nodes(view, ui, &column);
        }
        show_arrange(view, ui, &column);
        guidance_show_advice(ui, model_current(&view->model), &column);
    } else {
        guidance_show_welcome(ui, &column);
    }
    ui_end_scroll(ui, &view->inspector, column);
}
