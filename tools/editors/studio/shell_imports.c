#include "tools/editors/studio/shell_imports.h"

#include "assets_packer/import/names.h"
#include "tools/editors/shared/progress.h"

enum { PROGRESS_WIDTH = 300, NAME_WIDTH = 260 };

static const char *name_of(const Import *import)
{
    const Art *art = import->picture.paths.count > 0 ? &import->picture : &import->sound;
    return art->paths.paths[0] + name_folder_size(art->paths.paths[0]);
}

bool shell_imports_must_wait(const Studio *studio)
{
    const Ui *ui = studio->ui;
    return ui->held || ui->typing.id || ui->popup || studio->is_choosing || studio->refusal.text[0];
}

static bool place(Studio *studio, const Import *import, Error *error)
{
    const Item *item = &import->item;
    if (item->name[0] && !item_section(&studio->data, item)) {
        return error_set(error, "The %s '%s' was renamed or removed while %s was being read.",
                         item->kind, item->name, name_of(import));
    }
    return import->place(studio, import, error);
}

void shell_follow_imports(Studio *studio)
{
    ImportQueue *queue = &studio->imports;
    if (!queue->job) {
        return;
    }
    studio->ui->animating = true;
    const JobStatus status = job_status(queue->job);
    if (!status.is_done || studio->ui->event.kind != UI_NOTHING ||
        (!status.is_cancelled && shell_imports_must_wait(studio))) {
        return;
    }
    Import *import = NULL;
    Error error;
    const bool is_read = import_queue_take(queue, &import, &error);
    if (status.is_cancelled) {
        ui_tell(studio->ui, "Cancelled: %s was not brought in.", name_of(import));
    } else {
        Documents *documents = &studio->workspace.documents;
        documents_end_step(documents);
        if (!is_read || !place(studio, import, &error)) {
            studio->refusal = error;
            documents_cancel_step(documents);
        }
        documents_end_step(documents);
    }
    import_free(import);
}

void shell_show_imports(Studio *studio, Rect *bar)
{
    Ui *ui = studio->ui;
    const ImportQueue *queue = &studio->imports;
    const Rect rect = rect_inset(rect_cut_right(bar, PROGRESS_WIDTH), 0, 2);
    const JobStatus status = job_status(queue->job);
    /* The page may have a Cancel of its own. */
    ui->scope = ui_id(ui, "imports");
    if (!status.is_done || !shell_imports_must_wait(studio)) {
        progress_show_job(ui, rect, queue->job);
    } else if (progress_show(ui, rect, "Waiting for you to finish", 1)) {
        job_cancel(queue->job);
    }
    ui->scope = 0;
    rect_cut_right(bar, UI_MARGIN);
    const char *name = name_of(queue->first);
    const FilePath label = queue->count > 1
                               ? file_path("%s, and then %zu more", name, queue->count - 1)
                               : file_path("%s", name);
    ui_text(ui, rect_cut_right(bar, NAME_WIDTH), label.text,
            (UiTextStyle){UI_PLAIN, UI_TEXT_COLOUR, ALIGN_RIGHT});
}
