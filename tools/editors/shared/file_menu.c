#include "tools/editors/shared/file_menu.h"

#include <string.h>

#include "common/base/memory.h"

enum { NO_ANSWER = -1, PROMPT_WIDTH = 460, WARNINGS_SHOWN = 5 };

static const char *const ONLY_OK[] = {"OK"};

void editor_show_error(Editor *editor, const Error *error)
{
    editor->problem = *error;
    editor->prompt = PROMPT_PROBLEM;
    editor->after_save = AFTER_SAVE_NONE;
}

/* The blank document that an editor starts with gives way to the first real one. */
static void drop_untouched(Documents *documents)
{
    Document *first = documents->items[0];
    if (documents->count > 1 && !first->named && !document_is_unsaved(first)) {
        documents_close(documents, first);
    }
}

bool file_menu_open_path(Editor *editor, const char *path, const char *encoding, Error *error)
{
    Documents *documents = &editor->documents;
    const bool ok = folder_exists(path) ? documents_open_folder(documents, path, encoding, error)
                                        : documents_open_as(documents, path, encoding, error);
    if (documents->count > 0) {
        drop_untouched(documents);
    }
    return ok;
}

void file_menu_new(Editor *editor, int unused)
{
    (void)unused;
    documents_new(&editor->documents);
}

static void ask_for_file(Editor *editor, const char *start, FileAction action)
{
    chooser_start(&editor->chooser, start);
    editor->file_action = action;
    editor->prompt = PROMPT_FILE;
}

static bool open_chosen(Editor *editor, const char *path, Error *error)
{
    return file_menu_open_path(editor, path, NULL, error);
}

void file_menu_open(Editor *editor, int unused)
{
    (void)unused;
    const DocumentKind *kind = editor->type->kind;
    chooser_free(&editor->chooser);
    editor->chooser = (FileChooser){"Open", .extensions = {kind->extension}};
    for (size_t i = 0; kind->foreign[i] && i + 2 < CHOOSER_EXTENSION_LIMIT; i++) {
        editor->chooser.extensions[i + 1] = kind->foreign[i];
    }
    ask_for_file(editor, editor->documents.current->path.text, open_chosen);
}

void editor_ask_to_write(Editor *editor, const char *title, const char *suggestion,
                         const char *extension, FileAction action)
{
    chooser_free(&editor->chooser);
    editor->chooser = (FileChooser){title, .writing = true, .extensions = {extension}};
    ask_for_file(editor, suggestion, action);
}

/* The first unsaved document that leaving would lose; with none, the first of all. */
static Document *next_unsaved(const Editor *editor)
{
    const Documents *documents = &editor->documents;
    for (size_t i = 0; i < documents->count; i++) {
        Document *document = documents->items[i];
        if (document_is_unsaved(document) &&
            (editor->after_save != AFTER_SAVE_CLOSE || document == documents->current)) {
            return document;
        }
    }
    return NULL;
}

static void finish_leaving(Editor *editor)
{
    if (editor->after_save == AFTER_SAVE_CLOSE) {
        documents_close(&editor->documents, editor->documents.current);
    }
    editor->finished = editor->after_save == AFTER_SAVE_QUIT;
    editor->after_save = AFTER_SAVE_NONE;
}

static bool save_subject(Editor *editor, const char *path, Error *error)
{
    if (!documents_save(&editor->documents, editor->subject, path, error)) {
        return false;
    }
    ui_tell(editor->ui, "Saved %s", editor->subject->path.text);
    return true;
}

static bool save_and_go_on(Editor *editor, const char *path, Error *error)
{
    if (!save_subject(editor, path, error)) {
        return false;
    }
    file_menu_save(editor, 0);
    return true;
}

static void ask_for_name(Editor *editor, FileAction action)
{
    editor_ask_to_write(editor, "Save as", editor->subject->path.text,
                        editor->type->kind->extension, action);
}

/* It stops at each question, and is called again with the answer. */
void file_menu_save(Editor *editor, int unused)
{
    (void)unused;
    Error error;
    while ((editor->subject = next_unsaved(editor))) {
        if (!editor->subject->named) {
            ask_for_name(editor, save_and_go_on);
            return;
        }
        if (document_is_stale(editor->subject)) {
            editor->prompt = PROMPT_STALE;
            return;
        }
        if (!save_subject(editor, editor->subject->path.text, &error)) {
            editor_show_error(editor, &error);
            return;
        }
    }
    finish_leaving(editor);
}

void file_menu_save_as(Editor *editor, int unused)
{
    (void)unused;
    editor->subject = editor->documents.current;
    ask_for_name(editor, save_subject);
}

void file_menu_leave(Editor *editor, int after_save)
{
    editor->after_save = (AfterSave)after_save;
    editor->prompt = PROMPT_UNSAVED;
    if (!next_unsaved(editor)) {
        editor->prompt = PROMPT_NONE;
        finish_leaving(editor);
    }
}

void file_menu_follow_disk(Editor *editor)
{
    Documents *documents = &editor->documents;
    for (size_t i = 0; i < documents->count; i++) {
        Document *document = documents->items[i];
        Error error;
        /* Unsaved work is never replaced. The user is asked about that file on saving. */
        if (document_is_unsaved(document) || !document_is_stale(document)) {
            continue;
        }
        if (documents_reload(documents, document, &error)) {
            ui_tell(editor->ui, "%s changed on disk, and was read again", document_name(document));
        } else {
            ui_warn(editor->ui, "%s", error.text);
        }
    }
}

/* The index of the answer. Return gives the first, and Escape the last. */
static int ask(Editor *editor, const char *title, const char *words, const char *const *answers,
               int count)
{
    Ui *ui = editor->ui;
    Rect area =
        ui_dialogue(ui, title, PROMPT_WIDTH, ui_paragraph_height(ui, PROMPT_WIDTH, words) + 52);
    ui_paragraph(ui, &area, words, UI_DIM);
    Rect buttons = rect_cut_bottom(&area, 28);
    int answer = NO_ANSWER;
    if (ui_key_is(ui, "Return")) {
        answer = 0;
    } else if (ui_key_is(ui, "Escape")) {
        answer = count - 1;
    }
    for (int i = 0; i < count; i++) {
        const float width = fmaxf(96, ui_text_width(ui, UI_PLAIN, answers[i]) + 28);
        if (ui_button(ui, rect_cut_right(&buttons, width),
                      (UiButtonStyle){answers[i], .on = i == 0})) {
            answer = i;
        }
        rect_cut_right(&buttons, 8);
    }
    if (answer != NO_ANSWER) {
        editor->prompt = PROMPT_NONE;
    }
    return answer;
}

static void ask_about_unsaved(Editor *editor)
{
    static const char *const answers[] = {"Save", "Don't save", "Cancel"};
    /* A drag that was under way when the window was closed may have ended where it began. */
    if (!next_unsaved(editor)) {
        file_menu_leave(editor, (int)editor->after_save);
        return;
    }
    unsigned unsaved = 0;
    for (size_t i = 0; i < editor->documents.count; i++) {
        unsaved += document_is_unsaved(editor->documents.items[i]);
    }
    Error words;
    if (editor->after_save == AFTER_SAVE_QUIT && unsaved > 1) {
        error_write(&words, "%u files have changes that will be lost.", unsaved);
    } else {
        error_write(&words, "%s has changes that will be lost.",
                    document_name(next_unsaved(editor)));
    }
    const int answer = ask(editor, "Save first?", words.text, answers, COUNT_OF(answers));
    if (answer == 0) {
        file_menu_save(editor, 0);
    } else if (answer == 1) {
        finish_leaving(editor);
    }
}

static bool ask_about_stale(Editor *editor, Error *error)
{
    static const char *const answers[] = {"Save under another name", "Replace it", "Cancel"};
    Error words;
    error_write(&words, "Another program has changed %s since it was opened here.",
                document_name(editor->subject));
    const int answer = ask(editor, "The file has changed", words.text, answers, COUNT_OF(answers));
    if (answer == 0) {
        ask_for_name(editor, save_and_go_on);
    }
    return answer != 1 || save_and_go_on(editor, editor->subject->path.text, error);
}

static bool ask_about_recovery(Editor *editor, Error *error)
{
    static const char *const answers[] = {"Restore", "Discard", "Ask next time"};
    const int answer = ask(editor, "Restore unsaved work?",
                           "The editor stopped while it had changes that were not saved. Restoring "
                           "them writes over no file.",
                           answers, COUNT_OF(answers));
    if (answer == 1) {
        recovery_discard(&editor->recovery);
    }
    const bool ok = answer != 0 || recovery_restore(&editor->recovery, &editor->documents, error);
    drop_untouched(&editor->documents);
    return ok;
}

static void show_warnings(Editor *editor)
{
    Buffer *warnings = &editor->documents.warnings;
    Buffer words = {0};
    unsigned count = 0;
    for (const char *line = buffer_text(warnings); *line; count++) {
        const size_t size = strcspn(line, "\n");
        if (count < WARNINGS_SHOWN) {
            buffer_print(&words, "%.*s\n", (int)size, line);
        }
        line += size + (line[size] == '\n');
    }
    if (count > WARNINGS_SHOWN) {
        buffer_print(&words, "And %u more.", count - WARNINGS_SHOWN);
    }
    if (ask(editor, "Opened, but not all of it", buffer_text(&words), ONLY_OK, 1) != NO_ANSWER) {
        buffer_free(warnings);
    }
    buffer_free(&words);
}

static bool ask_which_file(Editor *editor, Error *error)
{
    const DialogueResult choice = chooser_show(&editor->chooser, editor->ui);
    editor->prompt = choice == DIALOGUE_OPEN ? PROMPT_FILE : PROMPT_NONE;
    /* A copy, since the action may start the chooser again. */
    const FilePath chosen = editor->chooser.chosen;
    return choice != DIALOGUE_ACCEPTED || editor->file_action(editor, chosen.text, error);
}

static void ask_which_encoding(Editor *editor)
{
    EncodingPrompt *prompt = &editor->encoding_prompt;
    const DialogueResult choice = encoding_prompt_show(prompt, editor->ui);
    /* After a wrong answer the question stays, with the reason under it. */
    if (choice == DIALOGUE_CANCELLED ||
        (choice == DIALOGUE_ACCEPTED &&
         file_menu_open_path(editor, prompt->path.text, prompt->encoding, &prompt->problem))) {
        editor->prompt = PROMPT_NONE;
    }
}

void file_menu_show_prompt(Editor *editor)
{
    Error error;
    bool ok = true;
    switch (editor->prompt) {
    case PROMPT_FILE:
        ok = ask_which_file(editor, &error);
        break;
    case PROMPT_ENCODING:
        ask_which_encoding(editor);
        break;
    case PROMPT_UNSAVED:
        ask_about_unsaved(editor);
        break;
    case PROMPT_STALE:
        ok = ask_about_stale(editor, &error);
        break;
    case PROMPT_RECOVERY:
        ok = ask_about_recovery(editor, &error);
        break;
    case PROMPT_WARNINGS:
        show_warnings(editor);
        break;
    default:
        ask(editor, "That did not work", editor->problem.text, ONLY_OK, 1);
    }
    if (!ok) {
        editor_show_error(editor, &error);
    }
    /* A prompt that ends with no other after it has called off any closing or quitting. */
    if (editor->prompt == PROMPT_NONE) {
        editor->after_save = AFTER_SAVE_NONE;
    }
}
