#include "tools/editors/shared/commands.h"

#include <string.h>

#include "common/base/memory.h"
#include "tools/editors/shared/file_menu.h"

enum {
    MENU_LIMIT = 40,
    SHORTCUTS_WIDTH = 1020,
    SHORTCUTS_COLUMNS = 3,
    SHORTCUTS_GAP = 36,
    SHORTCUTS_ROW = 21
};

static void undo(Editor *editor, int again)
{
    editor->undone_line = (again ? documents_redo : documents_undo)(&editor->documents);
}

static unsigned can_undo(const Editor *editor, int again)
{
    const Documents *documents = &editor->documents;
    const size_t end = again ? documents->history.count : 0;
    return documents->history.done == end ? COMMAND_DISABLED : 0;
}

static void try_in_game(Editor *editor, int unused)
{
    (void)unused;
    Error error;
    if (editor->is_hosted) {
        editor->wants_game = true;
    } else if (playtest_start(&editor->playtest, editor->recovery.folder.text,
                              editor->type->playtest_folder, &editor->documents, &error)) {
        ui_tell(editor->ui, "The game is starting. It follows your edits, saved or not.");
    } else {
        editor_show_error(editor, &error);
    }
}

static void open_shortcuts(Editor *editor, int unused)
{
    (void)unused;
    editor->prompt = PROMPT_SHORTCUTS;
}

/* These come before the type's own commands, and the next list after them. */
static const EditorCommand FIRST[] = {
    {"File", "New", "Ctrl+N", file_menu_new, .argument = 0},
    {"File", "Open...", "Ctrl+O", file_menu_open, .argument = 0},
    {"File", "Save", "Ctrl+S", file_menu_save, .divided = true},
    {"File", "Save as...", "Ctrl+Shift+S", file_menu_save_as, .argument = 0},
    {"Edit", "Undo", "Ctrl+Z", undo, .state = can_undo},
    {"Edit", "Redo", "Ctrl+Shift+Z", undo, true, .state = can_undo},
    {0},
};

static const EditorCommand LAST[] = {
    {"File", "Try in the game", "F5", try_in_game, .divided = true},
    {"File", "Close", "Ctrl+W", file_menu_leave, AFTER_SAVE_CLOSE, .divided = true},
    {"File", "Quit", "Ctrl+Q", file_menu_leave, .argument = AFTER_SAVE_QUIT},
    {"Help", "Shortcuts", "F1", open_shortcuts, .argument = 0},
    {"", "Redo", "Ctrl+Y", undo, true, .state = can_undo},
    {"Looking round", "Zoom", .keys = "Wheel"},
    {"Looking round", "Pan", .keys = "Middle, right or Space+drag"},
    {"Numbers", "Change", .keys = "Drag sideways"},
    {"Numbers", "Change finely", .keys = "Shift+drag"},
    {"Numbers", "Type; go to the next", .keys = "Click; Tab"},
    {0},
};

/* Goes through all three lists. NULL gives the first command, and the last gives NULL. */
static const EditorCommand *next(const Editor *editor, const EditorCommand *command)
{
    command = command ? command + 1 : FIRST;
    if (command == &FIRST[COUNT_OF(FIRST) - 1]) {
        command = editor->type->commands;
    }
    /* Each list ends with an entry that has no menu. */
    if (command->menu) {
        return command;
    }
    return command == &LAST[COUNT_OF(LAST) - 1] ? NULL : LAST;
}

static unsigned state_of(const Editor *editor, const EditorCommand *command)
{
    return command->state ? command->state(editor, command->argument) : 0;
}

static void run(Editor *editor, const EditorCommand *command)
{
    if (!(state_of(editor, command) & COMMAND_DISABLED)) {
        /* Each command is a step of its own to undo. */
        documents_end_step(&editor->documents);
        command->run(editor, command->argument);
    }
}

static void show_menu(Editor *editor, Rect *bar, const char *title)
{
    const EditorCommand *commands[MENU_LIMIT];
    UiMenuItem items[MENU_LIMIT];
    size_t count = 0;
    for (const EditorCommand *command = NULL;
         count < MENU_LIMIT && (command = next(editor, command));) {
        if (command->run && strcmp(command->menu, title) == 0) {
            const unsigned state = state_of(editor, command);
            commands[count] = command;
            items[count++] =
                (UiMenuItem){command->label, command->keys, .ticked = state & COMMAND_TICKED,
                             .disabled = state & COMMAND_DISABLED, .divided = command->divided};
        }
    }
    const Rect rect = rect_cut_left(bar, ui_text_width(editor->ui, UI_PLAIN, title) + 20);
    size_t picked = 0;
    if (ui_menu(editor->ui, rect, title, items, count, &picked) && picked < count) {
        run(editor, commands[picked]);
    }
}

static void show_button(Editor *editor, Rect rect, const EditorCommand *command,
                        UiButtonStyle style)
{
    Error tip;
    error_write(&tip, "%s  (%s)", command->label, command->keys);
    style.tip = tip.text;
    style.disabled = state_of(editor, command) & COMMAND_DISABLED;
    if (ui_button(editor->ui, rect, style)) {
        run(editor, command);
    }
}

void editor_command_button(Editor *editor, Rect rect, const char *keys, UiButtonStyle style)
{
    for (const EditorCommand *command = NULL; (command = next(editor, command));) {
        if (command->run && command->keys && strcmp(command->keys, keys) == 0) {
            show_button(editor, rect, command, style);
        }
    }
}

void commands_show_bar(Editor *editor, Rect *bar)
{
    static const struct {
        const EditorCommand *command;
        const char *icon;
    } buttons[] = {{&FIRST[1], ICON_OPEN},
                   {&FIRST[2], ICON_SAVE},
                   {&FIRST[4], ICON_UNDO},
                   {&FIRST[5], ICON_REDO}};
    show_menu(editor, bar, "File");
    show_menu(editor, bar, "Edit");
    for (const char *const *title = editor->type->menus; *title; title++) {
        show_menu(editor, bar, *title);
    }
    show_menu(editor, bar, "Help");
    rect_cut_left(bar, 14);
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        show_button(editor, rect_cut_left(bar, 30), buttons[i].command,
                    (UiButtonStyle){.icon = buttons[i].icon, .flat = true});
    }
    rect_cut_left(bar, 14);
    if (!editor->is_hosted) {
        show_button(editor, rect_cut_right(bar, 140), &LAST[0],
                    (UiButtonStyle){LAST[0].label, ICON_PLAY, .on = editor->playtest.process != 0});
        rect_cut_right(bar, 14);
    }
}

void commands_take_keys(Editor *editor)
{
    for (const EditorCommand *command = NULL; (command = next(editor, command));) {
        if (command->run && command->keys && !(state_of(editor, command) & COMMAND_DISABLED) &&
            ui_take_key(editor->ui, command->keys)) {
            run(editor, command);
        }
    }
}

/* Whether it is the first shortcut under its heading. */
static bool opens_section(const Editor *editor, const EditorCommand *first)
{
    const EditorCommand *command = next(editor, NULL);
    while (command != first && !(command->keys && strcmp(command->menu, first->menu) == 0)) {
        command = next(editor, command);
    }
    return command == first && first->keys && *first->menu;
}

static void show_section(Editor *editor, Rect *column, const char *heading)
{
    ui_heading(editor->ui, column, heading);
    for (const EditorCommand *command = NULL; (command = next(editor, command));) {
        if (command->keys && strcmp(command->menu, heading) == 0) {
            const Rect row = rect_cut_top(column, SHORTCUTS_ROW);
            ui_note(editor->ui, row, command->label);
            ui_text(editor->ui, row, command->keys,
                    (UiTextStyle){UI_PLAIN, UI_TEXT_COLOUR, ALIGN_RIGHT});
        }
    }
}

/* Each section goes into the column that is emptiest. Returns the height of the fullest. */
static float lay_out_shortcuts(Editor *editor, Rect area)
{
    Rect columns[SHORTCUTS_COLUMNS];
    for (unsigned i = 0; i < SHORTCUTS_COLUMNS; i++) {
        columns[i] = rect_column(area, i, SHORTCUTS_COLUMNS, SHORTCUTS_GAP);
    }
    float height = 0;
    for (const EditorCommand *command = NULL; (command = next(editor, command));) {
        Rect *emptiest = columns;
        for (Rect *column = columns; column < columns + SHORTCUTS_COLUMNS; column++) {
            emptiest = column->y < emptiest->y ? column : emptiest;
        }
        if (opens_section(editor, command)) {
            show_section(editor, emptiest, command->menu);
            height = fmaxf(height, emptiest->y - area.y);
        }
    }
    return height;
}

void commands_show_shortcuts(Editor *editor)
{
    Ui *ui = editor->ui;
    /* It is laid out once with nothing showing, to learn how tall the dialogue must be. */
    const Rect clip = ui_set_clip(ui, (Rect){0});
    const float height = lay_out_shortcuts(editor, ui->window);
    ui_set_clip(ui, clip);
    lay_out_shortcuts(editor, ui_dialogue(ui, "Shortcuts", SHORTCUTS_WIDTH, height));
    if (ui->event.kind == UI_KEY || ui->event.kind == UI_PRESS) {
        editor->prompt = PROMPT_NONE;
    }
}
