/* The editor's commands that write other formats. */
#include "app/games/shared/table.h"
#include "paths/lib/export.h"
#include "tools/editors/paths/view.h"
#include "tools/editors/shared/file_menu.h"

static bool save_and_free(Buffer *text, const char *path, Error *error)
{
    const bool saved = file_save(path, buffer_bytes(text), error);
    buffer_free(text);
    return saved;
}

static bool write_svg(Editor *editor, const char *path, Error *error)
{
    Buffer text = {0};
    path_set_write_svg(&model_current(&((PathView *)editor->own)->model).file->set, table_pose,
                       &text);
    const bool saved = save_and_free(&text, path, error);
    if (saved) {
        ui_tell(editor->ui, "Exported %s", path);
    }
    return saved;
}

static bool write_numeric(Editor *editor, const char *path, Error *error)
{
    Buffer text = {0};
    Buffer dropped = {0};
    path_write_numeric(model_current(&((PathView *)editor->own)->model).path, &text, &dropped);
    const bool saved = save_and_free(&text, path, error);
    if (saved && dropped.size > 0) {
        ui_warn(editor->ui, "Exported, but that format cannot hold %s", buffer_text(&dropped));
    } else if (saved) {
        ui_tell(editor->ui, "Exported %s", path);
    }
    buffer_free(&dropped);
    return saved;
}

static void ask_to_export(Editor *editor, const char *title, const char *extension,
                          FileAction action)
{
    const FilePath stem = folder_without_extension(editor->documents.current->path.text);
    editor_ask_to_write(editor, title, file_path("%s%s", stem.text, extension).text, extension,
                        action);
}

void export_svg(Editor *editor, int unused)
{
    (void)unused;
    ask_to_export(editor, "Export this file's paths as SVG", ".svg", write_svg);
}

void export_numeric(Editor *editor, int unused)
{
    (void)unused;
    ask_to_export(editor, "Export the path in the numeric format", ".txt", write_numeric);
}
