#include "common/display/screen.h"

#include <SDL.h>

#include "common/base/clock.h"
#include "common/display/file.h"
#include "common/gfx/font_load.h"
#include "tests/common/gfx/scene.h"
#include "tests/support/xvfb.h"

static Process server;

static int set_up(void **state)
{
    server = xvfb_start(STAGE_WIDTH, STAGE_HEIGHT);
    return scene_set_up(state);
}

static int tear_down(void **state)
{
    xvfb_stop(&server);
    return scene_tear_down(state);
}

static Screen *open_screen(RendererKind kind, WindowOptions options)
{
    Error error;
    Screen *screen = screen_open_window(&options, kind, (RasterOptions){0}, &error);
    assert_done(screen, error);
    return screen;
}

static Image show(Screen *screen, const DrawList *list)
{
    Image image = screen_capture(screen, list);
    screen_present(screen);
    screen_finish(screen);
    return image;
}

static double psnr_of(Screen *screen, const DrawList *list)
{
    Image reference = raster_screenshot(list);
    Image shown = show(screen, list);
    double psnr = image_psnr(&reference, &shown);
    print_message("%s: %.1f dB\n", screen->renderer->name, psnr);
    image_free(&reference);
    image_free(&shown);
    return psnr;
}

static SDL_Event await_event(Uint32 type, Uint8 window_event)
{
    for (Micros deadline = clock_now() + SECONDS(30); clock_now() < deadline;) {
        SDL_Event event;
        if (SDL_WaitEventTimeout(&event, 100) && event.type == type &&
            (type != SDL_WINDOWEVENT || event.window.event == window_event)) {
            return event;
        }
    }
    fail_test("no event of type %#x came", type);
}

static void every_renderer_draws_the_same_picture(void **state)
{
    Scene *scene = scene_begin(state);
    Error error;
    Fonts *fonts = fonts_load(&error);
    assert_done(fonts, error);
    scene_fill(scene, 3, 600);
    draw_text(scene->list, "Reefcade 1,250", (Pose){{700, 400}, 0.2F},
              &(TextStyle){fonts->heavy, 70, WHITE, .outline = COLOUR(0x4A1A02)});

    /* SDL's software renderer puts pictures on whole pixels, so it is only roughly alike. */
    const struct {
        RendererKind renderer;
        const char *name;
        double psnr;
    } cases[] = {{RENDERER_CPU, "cpu-", INFINITY},
                 {RENDERER_GPU, "gpu-opengl", 40},
                 {RENDERER_SDL_SOFTWARE, "sdl-software", 20}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Screen *screen = open_screen(cases[i].renderer, (WindowOptions){0});
        assert_contains(screen->renderer->name, cases[i].name);
        assert_true(psnr_of(screen, scene->list) >= cases[i].psnr);
        screen_close(screen);
    }
    fonts_free(fonts);
}

static void the_gpu_batches_what_does_not_overlap(void **state)
{
    Scene *scene = scene_begin(state);
    for (int seat = 0; seat < 8; seat++) {
        Placement placement = placed_at((Vec2){120 + 240 * (float)seat, 900});
        draw_box(scene->list, (Vec2){180, 120}, placement);
        draw_frame(scene->list, &scene->fish.frame, placement);
        draw_frame(scene->list, &scene->noise.frame, placement);
        placement.blend = BLEND_ADD;
        draw_frame(scene->list, &scene->noise.frame, placement);
    }
    Screen *screen = open_screen(RENDERER_GPU, (WindowOptions){0});
    assert_true(psnr_of(screen, scene->list) >= 60);
    assert_int_equal(screen->draw_calls, 3);
    screen_close(screen);
}

static void the_pages_of_an_atlas_share_a_draw_call(void **state)
{
    Scene *scene = scene_begin(state);
    Texture pages[] = {scene->fish.texture, scene->noise.texture};
    pages[0].pages_after = pages[1].pages_before = 1;
    Frame frames[] = {scene->fish.frame, scene->noise.frame};
    for (size_t i = 0; i < 12; i++) {
        frames[i % 2].texture = &pages[i % 2];
        draw_frame(scene->list, &frames[i % 2], placed_at((Vec2){300 + 9.5F * (float)i, 300}));
    }
    Screen *screen = open_screen(RENDERER_GPU, (WindowOptions){0});
    assert_true(psnr_of(screen, scene->list) >= 60);
    assert_int_equal(screen->draw_calls, 1);
    screen_close(screen);
}

static void an_atlas_is_whole_however_much_of_it_went_ahead(void **state)
{
    Scene *scene = scene_begin(state);
    Texture pages[] = {scene->fish.texture, scene->ground.texture, scene->noise.texture};
    Frame frames[] = {scene->fish.frame, scene->ground.frame, scene->noise.frame};
    for (uint8_t i = 0; i < (uint8_t)COUNT_OF(pages); i++) {
        pages[i].pages_before = i;
        pages[i].pages_after = (uint8_t)(COUNT_OF(pages) - 1 - i);
        frames[i].texture = &pages[i];
    }
    draw_frame(scene->list, &frames[1], placed_at((Vec2){STAGE_WIDTH / 2.0F, STAGE_HEIGHT / 2.0F}));
    draw_frame(scene->list, &frames[0], placed_at((Vec2){300, 300}));
    draw_frame(scene->list, &frames[2], placed_at((Vec2){600, 300}));
    draw_box(scene->list, (Vec2){180, 120}, placed_at((Vec2){900, 300}));
    DrawList *nothing = draw_list_new(1);
    Screen *screen = open_screen(RENDERER_GPU, (WindowOptions){0});
    const int frames_ahead[] = {1, 4, 20};
    for (size_t i = 0; i < COUNT_OF(frames_ahead); i++) {
        texture_note_change(&pages[0]);
        for (int frame = 0; frame < frames_ahead[i]; frame++) {
            screen_expect(screen, pages, COUNT_OF(pages));
            screen_draw(screen, nothing);
        }
        assert_true(psnr_of(screen, scene->list) >= 60);
    }
    screen_close(screen);
    draw_list_free(nothing);
}

/* Changing a texture behind the renderer's back shows when its copy is made again. */
static void the_gpu_keeps_a_texture_only_while_it_is_used(void **state)
{
    Scene *scene = scene_begin(state);
    Picture picture;
    picture_make(&picture, 1, 1, pattern_glow);
    Placement placement = placed_at((Vec2){STAGE_WIDTH / 2.0F, STAGE_HEIGHT / 2.0F});
    placement.scale = (Vec2){STAGE_WIDTH, STAGE_HEIGHT};
    Screen *screen =
        open_screen(RENDERER_GPU, (WindowOptions){.windowed = true, .width = 33, .height = 19});
    const int idle_frames[] = {0, 10, 1000};
    for (size_t i = 0; i < COUNT_OF(idle_frames); i++) {
        draw_list_clear(scene->list);
        for (int frame = 0; frame < idle_frames[i]; frame++) {
            screen_draw(screen, scene->list);
        }
        draw_frame(scene->list, &picture.frame, placement);
        Image image = show(screen, scene->list);
        assert_int_equal(image_colour(&image, 16, 9), i < 2 ? 0xFFFFFF : 0x00FF00);
        image_free(&image);
        *frame_row(&picture.frame, 0) = 0xFF00FF00;
    }
    screen_close(screen);
    texture_free(&picture.texture);
}

static void assert_stage_at(Screen *screen, const DrawList *list, Area area, Vec2 red_corner)
{
    Image image = show(screen, list);
    Area ink = image_ink(&image);
    assert_memory_equal(&ink, &area, sizeof area);
    assert_int_equal(image_colour(&image, (int32_t)red_corner.x, (int32_t)red_corner.y), 0xFF0000);
    image_free(&image);
}

static void the_stage_is_scaled_turned_and_inset(void **state)
{
    Scene *scene = scene_begin(state);
    Placement corner = placed_at((Vec2){0, 0});
    draw_box(scene->list, (Vec2){9000, 9000}, corner);
    corner.tint = COLOUR(0xFF0000);
    draw_box(scene->list, (Vec2){200, 200}, corner);
    const struct {
        Fit fit;
        Area area;
        Vec2 red_corner;
    } cases[] = {
        {{0, .margin = {0, 0}}, {0, 140, 640, 500}, {5, 145}},
        {{90, .margin = {0, 0}}, {140, 0, 500, 640}, {495, 5}},
        {{180, .margin = {0.25F, 0}}, {160, 230, 480, 410}, {475, 405}},
        {{270, .margin = {0, 0.125F}}, {185, 80, 455, 560}, {190, 555}},
    };
    for (RendererKind renderer = RENDERER_CPU; renderer <= RENDERER_GPU; renderer++) {
        Screen *screen =
            open_screen(renderer, (WindowOptions){.windowed = true, .width = 640, .height = 640});
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            screen->fit = cases[i].fit;
            assert_stage_at(screen, scene->list, cases[i].area, cases[i].red_corner);
        }
        screen->fit = (Fit){0};
        process_expect(
            0, WORDS("xdotool", "search", "--name", "Reefcade", "windowsize", "1000", "450"));
        await_event(SDL_WINDOWEVENT, SDL_WINDOWEVENT_RESIZED);
        screen_draw(screen, scene->list);
        screen_present(screen);
        assert_stage_at(screen, scene->list, (Area){100, 0, 900, 450}, (Vec2){105, 5});
        screen_close(screen);
    }
}

static void a_kiosk_gets_the_keys_and_shows_no_cursor(void **state)
{
    (void)state;
    assert_true(window_system_available());
    for (RendererKind renderer = RENDERER_AUTO; renderer <= RENDERER_GPU; renderer++) {
        Screen *screen = open_screen(renderer, (WindowOptions){0});
        /* Xvfb's OpenGL is emulated. */
        assert_contains(screen->renderer->name, renderer == RENDERER_GPU ? "gpu-" : "cpu-");
        assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
        assert_false(SDL_IsScreenSaverEnabled());
        process_expect(0, WORDS("xdotool", "key", "f"));
        assert_int_equal(await_event(SDL_KEYDOWN, 0).key.keysym.sym, SDLK_f);
        screen_close(screen);
    }
}

static void a_pretend_driver_is_no_display(void **state)
{
    (void)state;
    const char *drivers[] = {"dummy", "offscreen", "no-such-driver"};
    for (size_t i = 0; i < COUNT_OF(drivers); i++) {
        setenv("SDL_VIDEODRIVER", drivers[i], 1);
        Error error;
        assert_false(window_system_available());
        assert_null(
            screen_open_window(&(WindowOptions){0}, RENDERER_AUTO, (RasterOptions){0}, &error));
        assert_contains(error.text, "there is no display");
    }
    setenv("SDL_VIDEODRIVER", "x11", 1);
}

static void a_file_shows_each_frame_and_is_lost_while_it_cannot(void **state)
{
    Scene *scene = scene_begin(state);
    scene_fill(scene, 5, 50);
    const FilePath path = test_scratch("frames/last.png");
    Screen *screen =
        screen_new(file_display_new(path.text, STAGE_WIDTH, STAGE_HEIGHT), (RasterOptions){0});
    assert_true(screen_draw(screen, scene->list));
    screen_present(screen);
    assert_true(screen->display->lost);
    assert_contains(screen->display->problem.text, path.text);

    test_save("frames/other", "");
    assert_true(screen_draw(screen, scene->list));
    screen_present(screen);
    assert_false(screen->display->lost);
    screen_close(screen);

    Error error;
    Image saved;
    assert_done(image_load_png(&saved, path.text, &error), error);
    Image reference = raster_screenshot(scene->list);
    assert_true(image_psnr(&reference, &saved) == INFINITY);
    image_free(&reference);
    image_free(&saved);
}

static void dropped_draws_add_up_over_frames(void **state)
{
    (void)state;
    DrawList *full = draw_list_new(2);
    for (int i = 0; i < 5; i++) {
        draw_box(full, (Vec2){9, 9}, placed_at((Vec2){9, 9}));
    }
    DrawList *joined = draw_list_new(10);
    draw_list_append(joined, full);

    Screen *screen = screen_new(file_display_new(NULL, 32, 18), (RasterOptions){0});
    screen_draw(screen, full);
    assert_int_equal(screen->dropped_draws, 3);
    screen_draw(screen, joined);
    assert_int_equal(screen->dropped_draws, 6);
    screen_close(screen);
    draw_list_free(joined);
    draw_list_free(full);
}

static void a_texture_that_the_gpu_cannot_hold_drops_its_draws(void **state)
{
    Scene *scene = scene_begin(state);
    uint32_t *row = memory_new(1 << 17, sizeof *row);
    const Texture wide = {row, 1 << 17, 1, 1 << 17, .id = UINT32_MAX};
    const Frame frame = {&wide, .width = 1, .height = 1};
    draw_frame(scene->list, &frame, placed_at((Vec2){5, 5}));
    draw_frame(scene->list, &frame, placed_at((Vec2){9, 5}));
    draw_frame(scene->list, &scene->fish.frame, placed_at((Vec2){300, 300}));
    Screen *screen =
        open_screen(RENDERER_GPU, (WindowOptions){.windowed = true, .width = 32, .height = 18});
    screen_draw(screen, scene->list);
    assert_int_equal(screen->dropped_draws, 2);
    screen_close(screen);
    free(row);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pretend_driver_is_no_display), /* before a real one has started */
        cmocka_unit_test(every_renderer_draws_the_same_picture),
        cmocka_unit_test(the_gpu_batches_what_does_not_overlap),
        cmocka_unit_test(the_pages_of_an_atlas_share_a_draw_call),
        cmocka_unit_test(an_atlas_is_whole_however_much_of_it_went_ahead),
        cmocka_unit_test(the_gpu_keeps_a_texture_only_while_it_is_used),
        cmocka_unit_test(the_stage_is_scaled_turned_and_inset),
        cmocka_unit_test(a_kiosk_gets_the_keys_and_shows_no_cursor),
        cmocka_unit_test(a_file_shows_each_frame_and_is_lost_while_it_cannot),
        cmocka_unit_test(dropped_draws_add_up_over_frames),
        cmocka_unit_test(a_texture_that_the_gpu_cannot_hold_drops_its_draws),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
