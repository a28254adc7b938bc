/* What the GPU renderer uploads in each frame of a change of scene, on OpenGL under Xvfb. */
#include "tests/app/cabinet/fixture.h"

#include "app/frontend/frontend.h"
#include "app/games/games.h"
#include "common/gfx/render/sdl_context.h"
#include "tests/support/xvfb.h"

enum { TICKS_A_FRAME = 5, PATIENCE_TICKS = 200 * TICKS_PER_SECOND };

static const CabinetView *view;
static int64_t texels_sent; /* of the game's groups */

static bool is_in_group(const Assets *group, const uint32_t *pixels)
{
    size_t count = 0;
    const Texture *pages = group ? assets_pages(group, &count) : NULL;
    for (size_t i = 0; i < count; i++) {
        const uintptr_t offset = (uintptr_t)pixels - (uintptr_t)pages[i].pixels;
        if (offset < (size_t)pages[i].stride * (size_t)pages[i].height * sizeof *pixels) {
            return true;
        }
    }
    return false;
}

int __real_SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *area, const void *pixels,
                             int pitch);
int __wrap_SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *area, const void *pixels,
                             int pitch);

int __wrap_SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *area, const void *pixels,
                             int pitch)
{
    for (size_t i = 0; i < GAME_GROUP_LIMIT; i++) {
        texels_sent += is_in_group(view->game_groups[0][i], pixels) ? area->w * area->h : 0;
    }
    return __real_SDL_UpdateTexture(texture, area, pixels, pitch);
}

static int64_t texels_of(const Assets *group)
{
    size_t count = 0;
    const Texture *pages = group ? assets_pages(group, &count) : NULL;
    int64_t texels = 0;
    for (size_t i = 0; i < count; i++) {
        texels += (int64_t)pages[i].width * pages[i].height;
    }
    return texels;
}

/* Returns how many texels the frame uploaded. */
static int64_t show(Frontend *frontend)
{
    const int64_t before = texels_sent;
    Pacer pacer = {.virtual_clock = true};
    ShownFrame shown;
    assert_true(frontend_show(frontend, view, &pacer, &shown));
    return texels_sent - before;
}

static void a_scene_goes_up_in_slices_before_it_is_drawn(void **state)
{
    (void)state;
    Process server = xvfb_start(96, 54);
    CabinetFixture *fixture = fixture_new("uploads", false);
    fixture->options.game = games_find("fishing", NULL);
    fixture_open(fixture);
    fixture_boot(fixture);
    view = cabinet_view(&fixture->cabinet);
    Error error;
    Frontend *frontend =
        frontend_open(&(FrontendOptions){.renderer = RENDERER_GPU}, fixture->fonts, &error);
    assert_done(frontend, error);

    /* After the game's own come the first scene, the second, and the wave. */
    const Assets *const *slots = view->game_groups[0] + 1;
    fixture_run(fixture, 1);
    show(frontend);
    texels_sent = 0;
    while (!slots[1] || !slots[2]) {
        assert_true(view->ticks < PATIENCE_TICKS);
        fixture_run(fixture, 1);
    }
    const int64_t loaded = texels_of(slots[1]) + texels_of(slots[2]);
    assert_true(loaded > (int64_t)STAGE_WIDTH * STAGE_HEIGHT);
    while (slots[0]) {
        assert_true(view->ticks < PATIENCE_TICKS);
        assert_in_range(show(frontend), 0, SLICE_TEXELS);
        fixture_run(fixture, TICKS_A_FRAME);
    }
    assert_int_equal(texels_sent, loaded);
    assert_int_equal(frontend_dropped_draws(frontend), 0);
    frontend_close(frontend);
    fixture_free(fixture);
    xvfb_stop(&server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_goes_up_in_slices_before_it_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
