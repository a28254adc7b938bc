/* The path editor, on the project's paths and the base's. */
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/editors/paths/view.h"
#include "tools/editors/studio/hosted_editor.h"
#include "tools/editors/studio/pages.h"
#include "tools/editors/studio/stage.h"

typedef struct PathsPage {
    HostedEditor hosted;
    PathView *view;
    char wanted[ITEM_NAME_SIZE]; /* a path to select */
    bool was_left;
} PathsPage;

static void close_page(void *state)
{
    PathsPage *page = state;
    hosted_end(&page->hosted);
    if (page->view) {
        path_view_free(page->view);
    }
}

static void go_to(Studio *studio, void *state, const Place *place)
{
    (void)studio;
    PathsPage *page = state;
    text_copy(page->wanted, sizeof page->wanted, place->name);
}

typedef struct PathNames {
    PathName *items;
    size_t count;
    size_t capacity;
} PathNames;

/* For free(). */
static PathNames list_names(const PathModel *model)
{
    PathNames names = {0};
    for (PathCursor cursor = {0}; model_next(model, &cursor);) {
        names.items =
            memory_reserve(names.items, &names.capacity, names.count + 1, sizeof(PathName));
        text_copy(names.items[names.count++].text, sizeof(PathName), cursor.path->name);
    }
    return names;
}

/* Where only one name differs, that path has been renamed, or its renaming undone or redone. */
static void follow_name(Studio *studio, const PathNames *before, const PathNames *after)
{
    size_t changes = 0;
    size_t changed = 0;
    for (size_t i = 0; before->count == after->count && i < after->count; i++) {
        if (!text_is(before->items[i].text, after->items[i].text)) {
            changes++;
            changed = i;
        }
    }
    if (changes == 1) {
        const Item path =
            item_named(&(Item){"fishing", .kind = "path"}, before->items[changed].text);
        Error error;
        studio_report(
            studio, links_follow(&studio->data, &path, after->items[changed].text, &error), &error);
    }
}

static void show_editor(Studio *studio, PathsPage *page, Rect area)
{
    /* With no event, a change is another program's, which sees to the other files itself. */
    if (studio->ui->event.kind == UI_NOTHING) {
        hosted_show(&page->hosted, studio, area);
        return;
    }
    const PathNames before = list_names(&page->view->model);
    hosted_show(&page->hosted, studio, area);
    const PathNames after = list_names(&page->view->model);
    follow_name(studio, &before, &after);
    free(before.items);
    free(after.items);
}

static void show(Studio *studio, void *state, Rect area)
{
    PathsPage *page = state;
    Preview *preview = studio_preview(studio, area);
    if (!preview) {
        return;
    }
    if (!page->view) {
        page->view = path_view_new(preview);
    }
    /* Another page may have changed the stage, which takes the fish off it. */
    if (page->was_left) {
        page->was_left = false;
        page->view->sent_changes = 0;
    }
    hosted_begin(&page->hosted, studio, &PATH_EDITOR, page->view, "paths");
    show_editor(studio, page, area);
    for (PathCursor cursor = {0}; page->wanted[0] && model_next(&page->view->model, &cursor);) {
        if (text_is(cursor.path->name, page->wanted)) {
            model_select(&page->view->model, cursor, false);
        }
    }
    page->wanted[0] = '\0';
    stage_aim_trial(studio, preview);
}

static bool follow(Studio *studio, void *state)
{
    PathsPage *page = state;
    page->was_left |= studio->page != PAGE_PATHS;
    hosted_save(&page->hosted, studio, "fishing");
    return false;
}

const PageType PATHS_PAGE = {"Paths", sizeof(PathsPage), close_page,       show,
                             go_to,   .follow = follow,  .is_editor = true};
