/* The particle editor's menus and shortcuts. */
#include "tools/editors/particles/view.h"

typedef enum EmitterChange {
    CHANGE_ADD,
    CHANGE_DUPLICATE,
    CHANGE_REMOVE,
    CHANGE_EARLIER,
    CHANGE_LATER
} EmitterChange;

static EffectFile *file_of(const Editor *editor)
{
    return ((EffectView *)editor->own)->model.current;
}

static void change(Editor *editor, int which)
{
    EffectView *view = editor->own;
    EffectModel *model = &view->model;
    Error error;
    bool done = false;
    switch (which) {
    case CHANGE_ADD:
        done = model_add(model, &error);
        break;
    case CHANGE_DUPLICATE:
        done = model_duplicate(model, &error);
        break;
    case CHANGE_REMOVE:
        done = model_remove(model, &error);
        break;
    default:
        done = model_move(model, which == CHANGE_LATER, &error);
    }
    effect_view_report(view, done, &error);
}

static unsigned can_change(const Editor *editor, int which)
{
    const EffectFile *file = file_of(editor);
    const uint32_t count = file->effect.emitter_count;
    const bool barred[] = {[CHANGE_ADD] = count == EFFECT_EMITTER_LIMIT,
                           [CHANGE_DUPLICATE] = count == EFFECT_EMITTER_LIMIT,
                           [CHANGE_REMOVE] = count == 1,
                           [CHANGE_EARLIER] = file->chosen == 0,
                           [CHANGE_LATER] = file->chosen + 1 == count};
    return barred[which] ? COMMAND_DISABLED : 0;
}

static void silence(Editor *editor, int solo)
{
    EffectFile *file = file_of(editor);
    if (solo) {
        file_solo(file, file->chosen);
    } else {
        file->muted ^= 1U << file->chosen;
    }
}

static unsigned is_silenced(const Editor *editor, int solo)
{
    const EffectFile *file = file_of(editor);
    const bool on = solo ? file_is_solo(file, file->chosen) : file_is_muted(file, file->chosen);
    return on ? COMMAND_TICKED : 0;
}

static void next_emitter(Editor *editor, int forward)
{
    EffectFile *file = file_of(editor);
    const uint32_t count = file->effect.emitter_count;
    file->chosen = (file->chosen + (forward ? 1 : count - 1)) % count;
}

static void next_effect(Editor *editor, int forward)
{
    EffectModel *model = &((EffectView *)editor->own)->model;
    const size_t index = (size_t)(model->current - model->files);
    model_choose(model, (index + (forward ? 1 : model->count - 1)) % model->count);
}

static void toggle(Editor *editor, int which)
{
    ((EffectView *)editor->own)->toggles[which] ^= true;
}

static unsigned is_on(const Editor *editor, int which)
{
    return ((const EffectView *)editor->own)->toggles[which] ? COMMAND_TICKED : 0;
}

static void replay(Editor *editor, int unused)
{
    (void)unused;
    view_replay(editor->own);
}

static void step(Editor *editor, int frames)
{
    EffectView *view = editor->own;
    const double seconds = (double)frames / PLAYER_STEPS_A_SECOND;
    view->toggles[TOGGLE_PAUSE] = true;
    if (frames > 0) {
        player_step(&view->player, seconds);
    } else {
        /* Particles cannot step backwards, so the effect is played again up to the frame before. */
        player_seek(&view->player, fmin(view->player.time, 2 * view->stats.span) + seconds);
    }
}

static void set_pace(Editor *editor, int pace)
{
    ((EffectView *)editor->own)->pace = (unsigned)pace;
}

static unsigned is_pace(const Editor *editor, int pace)
{
    return ((const EffectView *)editor->own)->pace == (unsigned)pace ? COMMAND_TICKED : 0;
}

static void frame(Editor *editor, int whole_stage)
{
    view_frame(editor->own, whole_stage);
}

static void actual_size(Editor *editor, int unused)
{
    (void)unused;
    EffectView *view = editor->own;
    view->viewport = (Viewport){view->viewport.area, view->player.home, .zoom = 1};
}

const EditorCommand PARTICLE_COMMANDS[] = {
    {"Emitter", "Add an emitter", "A", change, CHANGE_ADD, .state = can_change},
    {"Emitter", "Duplicate", "Ctrl+D", change, CHANGE_DUPLICATE, .state = can_change},
    {"Emitter", "Delete", "Delete", change, CHANGE_REMOVE, .state = can_change},
    {"Emitter", "Draw earlier", "Ctrl+Up", change, CHANGE_EARLIER, can_change, .divided = true},
    {"Emitter", "Draw later, on top", "Ctrl+Down", change, CHANGE_LATER, .state = can_change},
    {"Emitter", "Mute", "M", silence, false, is_silenced, .divided = true},
    {"Emitter", "Solo", "S", silence, true, .state = is_silenced},
    {"Emitter", "Previous emitter", "Up", next_emitter, false, .divided = true},
    {"Emitter", "Next emitter", "Down", next_emitter, .argument = true},
    {"Play", "Pause", "P", toggle, TOGGLE_PAUSE, .state = is_on},
    {"Play", "Replay", "R", replay, .argument = 0},
    {"Play", "Repeat when it is over", "L", toggle, TOGGLE_REPEAT, .state = is_on},
    {"Play", "A frame back", "Left", step, -1, .divided = true},
    {"Play", "A frame on", "Right", step, .argument = 1},
    {"Play", "Full speed", "1", set_pace, 0, is_pace, .divided = true},
    {"Play", "A quarter speed", "2", set_pace, 1, .state = is_pace},
    {"Play", "A tenth speed", "3", set_pace, 2, .state = is_pace},
    {"Play", "Move the emitter in a circle", "C", toggle, TOGGLE_CIRCLE, is_on, .divided = true},
    {"View", "Previous effect", "PageUp", next_effect, .argument = false},
    {"View", "Next effect", "PageDown", next_effect, .argument = true},
    {"View", "Fit the effect", "F", frame, false, .divided = true},
    {"View", "Fit the stage", "Shift+F", frame, .argument = true},
    {"View", "Actual size", "Z", actual_size, .argument = 0},
    {"View", "The emitter's shape and fan", "G", toggle, TOGGLE_GUIDES, is_on, .divided = true},
    {"View", "How far the effect reaches", "B", toggle, TOGGLE_BOUNDS, .state = is_on},
    {"View", "The seats", "T", toggle, TOGGLE_SEATS, .state = is_on},
    {"On the stage", "Move the emitter", .keys = "Drag"},
    {"On the stage", "Shape, direction and spread", .keys = "Drag a handle"},
    {"On the stage", "In steps of 15°", .keys = "Ctrl+drag"},
    {"Curves and colours", "Add a key", .keys = "Click"},
    {"Curves and colours", "Remove a key", .keys = "Right click"},
    {0},
};
