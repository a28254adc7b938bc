/* The path editor, on the project's paths and the base's. */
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
    hosted_show(&page->hosted, studio, area);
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
