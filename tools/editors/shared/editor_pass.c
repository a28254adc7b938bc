#include "tools/editors/shared/editor_pass.h"

#include <string.h>

#include "common/base/encoding.h"
#include "tools/editors/shared/commands.h"
#include "tools/editors/shared/file_menu.h"

enum { BAR_HEIGHT = 38, STATUS_HEIGHT = 26, NOTICE_SECONDS = 6, KEEP_MS = 500, LOOK_MS = 1000 };

/* A name of the right kind that is no file yet starts a new one. */
static bool open_or_start(Editor *editor, const char *path, const char *encoding, Error *error)
{
    if (file_exists(path) || !folder_has_extension(path, editor->type->kind->extension)) {
        return file_menu_open_path(editor, path, encoding, error);
    }
    Document *document = documents_new(&editor->documents);
    document->path = folder_absolute(path);
    document->named = true;
    return folder_exists(folder_of(path).text) ||
           error_set(error, "%s: there is no such folder", folder_of(path).text);
}

bool editor_begin(Editor *editor, const EditorType *type, void *own, const EditorOptions *options,
                  const char *state_folder, Error *error)
{
    *editor = (Editor){type, own, .documents.kind = type->kind, .recovery.lock = -1};
    if (!encoding_check_files(options->files, options->file_count, options->encoding, error)) {
        return false;
    }
    for (size_t i = 0; i < options->file_count; i++) {
        if (!open_or_start(editor, options->files[i], options->encoding, error)) {
            return false;
        }
    }
    if (options->file_count > 1 && editor->documents.count > 0) {
        editor->documents.current = editor->documents.items[0];
    }
    Error problem;
    if (!recovery_open(&editor->recovery, state_folder, &problem)) {
        error_prepend(&problem, "Unsaved work will not outlast a crash");
        editor_show_error(editor, &problem);
    } else if (recovery_is_offered(&editor->recovery)) {
        editor->prompt = PROMPT_RECOVERY;
    }
    return true;
}

void editor_end(Editor *editor)
{
    playtest_stop(&editor->playtest);
    /* An editor that is stopped, and not quit, leaves its unsaved work for the next start. */
    if (!editor->finished && editor->recovery.lock >= 0) {
        recovery_keep(&editor->recovery, &editor->documents, NULL);
    }
    recovery_close(&editor->recovery, !editor->finished);
    chooser_free(&editor->chooser);
    documents_free(&editor->documents);
}

static void follow(Editor *editor)
{
    if (editor->documents.count == 0) {
        documents_new(&editor->documents);
    }
    editor->type->follow(editor);
    editor->undone_line = 0;
}

static void show_status(Editor *editor, Rect area)
{
    Ui *ui = editor->ui;
    area = rect_inset(ui_panel(ui, area, rect_cut_top), UI_MARGIN, 0);
    const float width = ui_text_width(ui, UI_PLAIN, editor->readout) + 20;
    ui_text(ui, rect_cut_right(&area, width), editor->readout,
            (UiTextStyle){UI_PLAIN, UI_DIM, ALIGN_RIGHT});
    if (ui->now - ui->notice.since > SECONDS(NOTICE_SECONDS)) {
        ui->notice.text[0] = '\0';
    }
    if (ui->notice.text[0]) {
        ui_text(ui, area, ui->notice.text,
                (UiTextStyle){UI_PLAIN, ui->notice.warning ? UI_WARNING : UI_ACCENT, ALIGN_LEFT});
    } else {
        ui_note(ui, area, editor->hint ? editor->hint : "F1 lists the shortcuts");
    }
}

static void take_window_events(Editor *editor)
{
    const UiEvent *event = &editor->ui->event;
    Error error;
    if (event->kind == UI_CLOSE) {
        file_menu_leave(editor, AFTER_SAVE_QUIT);
    } else if (event->kind == UI_DROP && editor->prompt == PROMPT_NONE &&
               !file_menu_open_path(editor, event->text, NULL, &error)) {
        editor_show_error(editor, &error);
    }
}

/* What is done between gestures. */
static void do_idle_work(Editor *editor)
{
    Ui *ui = editor->ui;
    Documents *documents = &editor->documents;
    Error error;
    documents_end_step(documents);
    if (editor->kept_revision != documents->revision && editor->recovery.lock >= 0 &&
        ui->now - editor->kept_at >= MILLISECONDS(KEEP_MS)) {
        editor->kept_revision = documents->revision;
        editor->kept_at = ui->now;
        if (!recovery_keep(&editor->recovery, documents, &error)) {
            ui_warn(ui, "Unsaved work will not outlast a crash: %s", error.text);
        }
    }
    FilePath undecoded;
    if (editor->prompt == PROMPT_NONE && documents_next_undecoded(documents, &undecoded)) {
        encoding_prompt_start(&editor->encoding_prompt, undecoded.text);
        editor->prompt = PROMPT_ENCODING;
        ui->animating = true;
    }
    if (editor->prompt == PROMPT_NONE && documents->warnings.size > 0) {
        editor->prompt = PROMPT_WARNINGS;
        ui->animating = true;
    }
    if (editor->prompt == PROMPT_NONE && !ui->typing.id &&
        ui->now - editor->looked_at >= MILLISECONDS(LOOK_MS)) {
        editor->looked_at = ui->now;
        const uint64_t before = documents->revision;
        file_menu_follow_disk(editor);
        ui->animating |= documents->revision != before;
    }
    if (!playtest_follow(&editor->playtest, documents, &error)) {
        ui_warn(ui, "%s", error.text);
    }
}

void editor_pass(void *context, Ui *ui)
{
    editor_pass_within(context, ui, ui->window);
}

void editor_pass_within(Editor *editor, Ui *ui, Rect area)
{
    editor->ui = ui;
    const EditorPrompt prompt = editor->prompt;
    ui->blocked |= prompt != PROMPT_NONE;
    Rect bar = rect_cut_top(&area, BAR_HEIGHT);
    const Rect status = rect_cut_bottom(&area, STATUS_HEIGHT);

    /* A key, a dropped file or a menu may change the documents, so the model follows after each. */
    follow(editor);
    commands_take_keys(editor);
    take_window_events(editor);
    follow(editor);
    bar = ui_panel(ui, bar, rect_cut_bottom);
    bar = rect_inset((Rect){bar.x, bar.y, bar.width, bar.height - 1}, 6, 5);
    commands_show_bar(editor, &bar);

    follow(editor);
    editor->hint = NULL;
    editor->readout[0] = '\0';
    editor->type->show(editor, area, bar);
    show_status(editor, status);

    /* A prompt that this pass's event has opened must not see that event too. */
    if (editor->prompt != prompt) {
        ui_take_event(ui);
    }
    if (editor->prompt == PROMPT_SHORTCUTS) {
        commands_show_shortcuts(editor);
    } else if (editor->prompt != PROMPT_NONE) {
        file_menu_show_prompt(editor);
    }
    if (!ui->held) {
        do_idle_work(editor);
    }
}
