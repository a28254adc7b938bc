/* The particle editor, on the effects of all the games. */
#include "tools/editors/particles/view.h"
#include "tools/editors/studio/hosted_editor.h"
#include "tools/editors/studio/pages.h"

typedef struct EffectsPage {
    HostedEditor hosted;
    SpriteResolver resolver;
    EffectView *view;
    FilePath wanted; /* a file to make current */
} EffectsPage;

static void close_page(void *state)
{
    EffectsPage *page = state;
    hosted_end(&page->hosted);
    if (page->view) {
        effect_view_free(page->view);
    }
    sprite_resolver_free(&page->resolver);
}

static void go_to(Studio *studio, void *state, const Place *place)
{
    (void)studio;
    EffectsPage *page = state;
    page->wanted = place->file;
}

static void show(Studio *studio, void *state, Rect area)
{
    EffectsPage *page = state;
    Preview *preview = studio_preview(studio, area);
    if (!preview) {
        return;
    }
    if (!page->view) {
        page->view = effect_view_new(preview, &page->resolver);
    }
    hosted_begin(&page->hosted, studio, &PARTICLE_EDITOR, page->view, "effects");
    if (page->wanted.text[0]) {
        hosted_go_to(&page->hosted, studio, page->wanted.text);
        page->wanted.text[0] = '\0';
    }
    hosted_show(&page->hosted, studio, area);
    /* An effect from elsewhere joins the game that was being worked on. */
    page->view->chosen_game = page->view->game;
    studio->trial = (LiveSetup){.type = page->view->game};
}

static bool follow(Studio *studio, void *state)
{
    EffectsPage *page = state;
    if (page->view) {
        hosted_save(&page->hosted, studio, page->view->chosen_game->name);
    }
    return false;
}

const PageType EFFECTS_PAGE = {"Effects", sizeof(EffectsPage), close_page,       show,
                               go_to,     .follow = follow,    .is_editor = true};
