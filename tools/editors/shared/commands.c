#include "tools/editors/shared/commands.h"

#include <string.h>

#include "common/base/memory.h"
#include "tools/editors/shared/filing.h"

enum { MENU_LIMIT = 40, SHEET_WIDTH = 1020, SHEET_COLUMNS = 3, SHEET_GAP = 36, SHEET_ROW = 21 };

static void undo(Editor *editor, int again)
{
    editor->undone_line = (again ? documents_redo : documents_undo)(&editor->documents);
}

static unsigned can_undo(const Editor *editor, int again)
{
    const Documents *documents = &editor->documents;
    return documents->done == (again ? documents->history_count : 0) ? COMMAND_DISABLED : 0;
}

static void try_in_game(Editor *editor, int unused)
{
    (void)unused;
    Error error;
    if (trial_start(&editor->trial, editor->recovery.folder.text, editor->type->trial_folder,
                    &editor->documents, &error)) {
        ui_tell(editor->ui, "The game is starting. It follows your edits, saved or not.");
    } else {
        editor_complain(editor, &error);
    }
}

static void open_sheet(Editor *editor, int unused)
{
    (void)unused;
    editor->prompt = PROMPT_SHORTCUTS;
}

/* These come before the type's own commands, and the next list after them. */
static const Command FIRST[] = {
    {"File", "New", "Ctrl+N", filing_new, .argument = 0},
    {"File", "Open...", "Ctrl+O", filing_open, .argument = 0},
    {"File", "Save", "Ctrl+S", filing_save, .divided = true},
    {"File", "Save as...", "Ctrl+Shift+S", filing_save_as, .argument = 0},
    {"Edit", "Undo", "Ctrl+Z", undo, .state = can_undo},
    {"Edit", "Redo", "Ctrl+Shift+Z", undo, true, .state = can_undo},
    {0},
};

static const Command LAST[] = {
    {"File", "Try in the game", "F5", try_in_game, .divided = true},
    {"File", "Close", "Ctrl+W", filing_leave, SEQUEL_CLOSE, .divided = true},
    {"File", "Quit", "Ctrl+Q", filing_leave, .argument = SEQUEL_QUIT},
    {"Help", "Shortcuts", "F1", open_sheet, .argument = 0},
    {"", "Redo", "Ctrl+Y", undo, true, .state = can_undo},
    {"Looking round", "Zoom", .keys = "Wheel"},
    {"Looking round", "Pan", .keys = "Middle, right or Space+drag"},
    {"Numbers", "Change", .keys = "Drag sideways"},
    {"Numbers", "Change finely", .keys = "Shift+drag"},
    {"Numbers", "Type; go to the next", .keys = "Click; Tab"},
    {0},
};

/* Goes through all three lists. NULL gives the first command, and the last gives NULL. */
static const Command *next(const Editor *editor, const Command *command)
{
    command = command ? command + 1 : FIRST;
    if (command == &FIRST[COUNT_OF(FIRST) - 1]) {
        command = editor->type->commands;
    }
    return command->menu ? command : command == &LAST[COUNT_OF(LAST) - 1] ? NULL : LAST;
}

static unsigned state_of(const Editor *editor, const Command *command)
{
    return command->state ? command->state(editor, command->argument) : 0;
}

static void run(Editor *editor, const Command *command)
{
    if (!(state_of(editor, command) & COMMAND_DISABLED)) {
        documents_end_step(&editor->documents);
        command->run(editor, command->argument);
    }
}

static void show_menu(Editor *editor, Rect *bar, const char *title)
{
    const Command *commands[MENU_LIMIT];
    UiMenuItem items[MENU_LIMIT];
    size_t count = 0;
    for (const Command *command = NULL; count < MENU_LIMIT && (command = next(editor, command));) {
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

static void show_button(Editor *editor, Rect rect, const Command *command, UiFacing facing)
{
    Error tip;
    error_write(&tip, "%s  (%s)", command->label, command->keys);
    facing.tip = tip.text;
    facing.disabled = state_of(editor, command) & COMMAND_DISABLED;
    if (ui_button(editor->ui, rect, facing)) {
        run(editor, command);
    }
}

void editor_command_button(Editor *editor, Rect rect, const char *keys, UiFacing facing)
{
    for (const Command *command = NULL; (command = next(editor, command));) {
        if (command->run && command->keys && strcmp(command->keys, keys) == 0) {
            show_button(editor, rect, command, facing);
        }
    }
}

void commands_show_bar(Editor *editor, Rect *bar)
{
    static const struct {
        const Command *command;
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
                    (UiFacing){.icon = buttons[i].icon, .flat = true});
    }
    rect_cut_left(bar, 14);
    show_button(editor, rect_cut_right(bar, 140), &LAST[0],
                (UiFacing){LAST[0].label, ICON_PLAY, .on = editor->trial.process != 0});
    rect_cut_right(bar, 14);
}

void commands_take_keys(Editor *editor)
{
    for (const Command *command = NULL; (command = next(editor, command));) {
        if (command->run && command->keys && !(state_of(editor, command) & COMMAND_DISABLED) &&
            ui_take_key(editor->ui, command->keys)) {
            run(editor, command);
        }
    }
}

/* Whether it is the first shortcut under its heading. */
static bool opens_section(const Editor *editor, const Command *first)
{
    const Command *command = next(editor, NULL);
    while (command != first && !(command->keys && strcmp(command->menu, first->menu) == 0)) {
        command = next(editor, command);
    }
    return command == first && first->keys && *first->menu;
}

static void show_section(Editor *editor, Rect *column, const char *heading)
{
    ui_heading(editor->ui, column, heading);
    for (const Command *command = NULL; (command = next(editor, command));) {
        if (command->keys && strcmp(command->menu, heading) == 0) {
            const Rect row = rect_cut_top(column, SHEET_ROW);
            ui_note(editor->ui, row, command->label);
            ui_text(editor->ui, row, command->keys, (UiInk){UI_PLAIN, UI_TEXT_COLOUR, ALIGN_RIGHT});
        }
    }
}

/* Each section goes into the column that is emptiest. Returns the height of the fullest. */
static float lay_out_sheet(Editor *editor, Rect area)
{
    Rect columns[SHEET_COLUMNS];
    for (unsigned i = 0; i < SHEET_COLUMNS; i++) {
        columns[i] = rect_column(area, i, SHEET_COLUMNS, SHEET_GAP);
    }
    float height = 0;
    for (const Command *command = NULL; (command = next(editor, command));) {
        Rect *emptiest = columns;
        for (Rect *column = columns; column < columns + SHEET_COLUMNS; column++) {
            emptiest = column->y < emptiest->y ? column : emptiest;
        }
        if (opens_section(editor, command)) {
            show_section(editor, emptiest, command->menu);
            height = fmaxf(height, emptiest->y - area.y);
        }
    }
    return height;
}

void commands_show_sheet(Editor *editor)
{
    Ui *ui = editor->ui;
    const Rect clip = ui_set_clip(ui, (Rect){0});
    const float height = lay_out_sheet(editor, ui->window);
    ui_set_clip(ui, clip);
    lay_out_sheet(editor, ui_dialogue(ui, "Shortcuts", SHEET_WIDTH, height));
    if (ui->event.kind == UI_KEY || ui->event.kind == UI_PRESS) {
        editor->prompt = PROMPT_NONE;
    }
}
