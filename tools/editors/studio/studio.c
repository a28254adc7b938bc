#include "tools/editors/studio/studio.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/number.h"
#include "common/base/text.h"

bool studio_report(Studio *studio, bool done, const Error *error)
{
    if (!done) {
        documents_cancel_step(&studio->workspace.documents);
        ui_warn(studio->ui, "Not done: %s", error->text);
    }
    return done;
}

void studio_set(Studio *studio, const Item *item, const char *key, const char *value)
{
    Error error;
    studio_report(studio, item_set(&studio->data, item, key, value, &error), &error);
}

void studio_set_number(Studio *studio, const Item *item, const char *key, float value)
{
    studio_set(studio, item, key, number_text(value).text);
}

void studio_go(Studio *studio, PageId page, const Place *place)
{
    studio->page = page;
    studio->has_place = place != NULL;
    if (place) {
        studio->place = *place;
    }
    studio->ui->animating = true;
}

void studio_go_to_problem(Studio *studio, const Problem *problem)
{
    const char *name = workspace_name(&studio->workspace, problem->file.text);
    studio_go(studio, PAGE_FILES, &(Place){file_path("%s", name ? name : ""), problem->line, ""});
}

const Problem *studio_problem_at(Studio *studio, const Item *item, unsigned line)
{
    const Problem *problems = NULL;
    const size_t count = live_pack_problems(&studio->pack, &problems);
    for (size_t i = 0; line > 0 && i < count; i++) {
        const char *name = workspace_name(&studio->workspace, problems[i].file.text);
        if (problems[i].line == line && name &&
            text_is(name, file_path("%s/%s", item->group, item->file).text)) {
            return &problems[i];
        }
    }
    return NULL;
}

void studio_choose(Studio *studio, FileChooser chooser, const char *start, FileTaker taker,
                   void *context)
{
    const char *home = getenv("HOME");
    const char *last = studio->chooser.folder.text;
    const FilePath first = file_path("%s/", home ? home : ".");
    const FilePath again = *last ? file_path("%s/", last) : first;
    chooser_free(&studio->chooser);
    studio->chooser = chooser;
    chooser_start(&studio->chooser, start ? start : again.text);
    studio->is_choosing = true;
    studio->taker = taker;
    studio->taker_context = context;
}

void studio_give_files(Studio *studio, FileTaker taker, void *context, const FileList *files)
{
    Documents *documents = &studio->workspace.documents;
    documents_end_step(documents);
    Error error;
    if (!taker(studio, context, files, &error)) {
        studio->refusal = error;
        documents_cancel_step(documents);
    }
    studio->ui->animating = true;
}

void studio_hint(Studio *studio, Rect rect, const char *text)
{
    if (ui_hovers(studio->ui, rect)) {
        studio->hint = text;
    }
}

Preview *studio_preview(Studio *studio, Rect area)
{
    Error error;
    Preview *preview = live_pack_preview(&studio->pack, &error);
    if (!preview) {
        ui_fill(studio->ui, area, UI_DEEP);
        ui_text(studio->ui, area, error.text, (UiTextStyle){UI_PLAIN, UI_WARNING, ALIGN_CENTRE});
    }
    return preview;
}

const Assets *studio_group(Studio *studio, const char *name)
{
    return live_pack_group(&studio->pack, name);
}
