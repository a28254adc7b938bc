#include <float.h>

#include "common/gfx/frame_aids.h"
#include "common/gfx/raster/band.h"
#include "tests/common/gfx/scene.h"

enum {
    GUARD = 3 /* pixels after each row, which must stay zero */
};

static const RasterKernel KERNELS[] = {RASTER_PLAIN, RASTER_SSSE3, RASTER_AVX2, RASTER_AVX512,
                                       RASTER_NEON};

static Canvas render(const DrawList *list, RasterOptions options, int32_t width, int32_t height)
{
    Canvas canvas = {memory_new((size_t)(width + GUARD) * (size_t)height, sizeof(uint32_t)), width,
                     height, width + GUARD};
    Raster *raster = raster_new(&options);
    raster_draw(raster, list, &canvas);
    raster_free(raster);
    for (int32_t y = 0; y < height; y++) {
        assert_memory_equal(canvas.pixels + y * canvas.stride + width, (uint32_t[GUARD]){0},
                            GUARD * sizeof(uint32_t));
    }
    return canvas;
}

static void assert_same(const Canvas *expected, Canvas drawn)
{
    size_t size = (size_t)drawn.stride * (size_t)drawn.height * sizeof(uint32_t);
    bool same = memcmp(expected->pixels, drawn.pixels, size) == 0;
    free(drawn.pixels);
    assert_true(same);
}

static void assert_kernels_agree(const DrawList *list, int32_t width, int32_t height)
{
    Canvas reference = render(list, (RasterOptions){RASTER_PLAIN, 1}, width, height);
    for (size_t i = 0; i < COUNT_OF(KERNELS); i++) {
        for (uint32_t threads = i == 0 ? 5 : 1; threads <= 5; threads += 4) {
            if (raster_kernel_available(KERNELS[i])) {
                assert_same(&reference,
                            render(list, (RasterOptions){KERNELS[i], threads}, width, height));
            }
        }
    }
    free(reference.pixels);
}

static void every_kernel_matches_the_reference(void **state)
{
    /* Or it would be compared with itself alone. */
    assert_true(raster_kernel_available(RASTER_SSSE3) || raster_kernel_available(RASTER_NEON));
    Scene *scene = scene_begin(state);
    scene_fill(scene, 1, 500);
    assert_kernels_agree(scene->list, STAGE_WIDTH, STAGE_HEIGHT);
    for (int32_t width = 1; width < 40; width += 3) {
        assert_kernels_agree(scene->list, width, 700 + width);
    }
}

static void every_kernel_stretches_like_the_reference(void **state)
{
    Scene *scene = scene_begin(state);
    Random random = random_seeded(3, 0);
    for (int i = 0; i < 400; i++) {
        Placement placement = {.tint = {255, 140, 60, 90}, .blend = (Blend)(i % 3)};
        placement.angle = i % 2 == 0 ? 0 : PI;
        placement.at.x = random_between(&random, -20, 320);
        placement.at.y = random_between(&random, -20, 220);
        placement.scale.x = random_between(&random, -3, 3);
        placement.scale.y = i % 5 == 0 ? 0.5F : random_between(&random, -3, 3);
        draw_frame(scene->list, i % 20 == 0 ? &scene->fish.frame : &scene->noise.frame, placement);
    }
    assert_kernels_agree(scene->list, 301, 200);
}

/* The reference paints every fish. The first crowd has more items than a band takes at once, and
 * the second, which hides little, more cells than it can put by. */
static void sparing_what_is_hidden_changes_no_pixel(void **state)
{
    for (int faint = 0; faint < 2; faint++) {
        Scene *scene = scene_begin(state);
        Random random = random_seeded(4, 0);
        for (int i = 0; i < (faint ? 160 : 2 * BAND_ITEM_LIMIT); i++) {
            const float size = faint ? 2 : 0.2F;
            Placement placement = {.angle = (float)i,
                                   .scale = {size, size},
                                   .blend = i % 7 == 0 ? (Blend)(i % 3) : BLEND_OVER};
            placement.at.x = random_between(&random, 0, 500);
            placement.at.y = random_between(&random, 0, 32);
            placement.tint =
                colour_fade(COLOUR(random_u32(&random)), faint && i % 30 != 0 ? 0.1F : 1);
            draw_frame(scene->list, &scene->fish.frame, placement);
        }
        assert_kernels_agree(scene->list, 501, 35);
    }
}

/* Over a box the ground is no longer a backdrop, and is copied before the tiles are blended. */
static void tiles_on_a_backdrop_come_out_as_on_a_copy(void **state)
{
    enum { WIDTH = 500, HEIGHT = 250 };
    Canvas drawn[2];
    for (int boxed = 0; boxed < 2; boxed++) {
        Scene *scene = scene_begin(state);
        if (boxed) {
            draw_box(scene->list, (Vec2){9, 9}, placed_at((Vec2){9, 9}));
        }
        draw_frame(scene->list, &scene->ground.frame,
                   placed_at((Vec2){STAGE_WIDTH / 2.0F, STAGE_HEIGHT / 2.0F}));
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 4 - row; column++) {
                Placement tile =
                    placed_at((Vec2){(float)(150 * column + 70), (float)(90 * row + 40)});
                tile.blend = (Blend)(column % 3);
                draw_frame(scene->list, &scene->fish.frame, tile);
            }
        }
        assert_kernels_agree(scene->list, WIDTH, HEIGHT);
        drawn[boxed] = render(scene->list, (RasterOptions){0}, WIDTH, HEIGHT);
    }
    assert_same(&drawn[0], drawn[1]);
    free(drawn[0].pixels);
}

static void a_coarse_picture_is_doubled_and_what_follows_is_sharp(void **state)
{
    Scene *scene = scene_begin(state);
    scene_fill(scene, 2, 100);
    draw_box(scene->list, (Vec2){4, 4}, placed_at((Vec2){11, 11}));
    Image fine = raster_screenshot(scene->list);
    scene = scene_begin(state);
    scene_fill(scene, 2, 100);
    draw_list_coarsen(scene->list);
    draw_box(scene->list, (Vec2){4, 4}, placed_at((Vec2){11, 11}));
    Image coarse = raster_screenshot(scene->list);

    assert_true(image_psnr(&fine, &coarse) > 22);
    for (int32_t y = 20; y < STAGE_HEIGHT; y += 2) {
        assert_int_equal(image_colour(&coarse, y, y), image_colour(&coarse, y + 1, y + 1));
    }
    assert_int_equal(image_colour(&coarse, 9, 9), 0xFFFFFF);
    assert_int_not_equal(image_colour(&coarse, 8, 8), 0xFFFFFF);
    assert_kernels_agree(scene->list, STAGE_WIDTH, STAGE_HEIGHT);
    assert_kernels_agree(scene->list, 6, 701);
    image_free(&fine);
    image_free(&coarse);
}

/* Shadows, fish and glows in turn, at every size and angle, and over the canvas's edges. */
static void fill_with_layers(Scene *scene, Vec2 size, int layers, const Frame *fish,
                             const Frame *haze)
{
    Random random = random_seeded(5, 0);
    draw_frame(scene->list, &scene->ground.frame, placed_at(STAGE_CENTRE));
    for (int i = 0; i < layers * 120; i++) {
        const float scale = random_between(&random, 0.5F, 1.6F);
        Placement placement = {.angle = i % 4 ? random_between(&random, -PI, PI) : 0,
                               .scale = {scale, i % 5 ? scale : -scale},
                               .tint = WHITE};
        placement.at.x = random_between(&random, -40, size.x + 40);
        placement.at.y = random_between(&random, -40, size.y + 40);
        if (i % 120 < 8) {
            placement.tint = colour_fade(COLOUR(0x001030), 0.44F);
            draw_shadow(scene->list, fish, placement);
        } else if (i % 120 < 16) {
            draw_frame(scene->list, fish, placement);
        } else {
            placement.blend = BLEND_ADD;
            placement.tint = colour_fade(COLOUR(random_u32(&random)), 0.7F);
            draw_frame(scene->list, i % 40 ? haze : &scene->noise.frame, placement);
        }
    }
}

/* Five of each are more than there are layers. */
static void every_kernel_enlarges_small_layers_like_the_reference(void **state)
{
    static const int32_t sizes[][3] = {{640, 388, 2}, {301, 131, 5}, {3, 2, 1}, {256, 128, 1}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Scene *scene = scene_begin(state);
        fill_with_layers(scene, (Vec2){(float)sizes[i][0], (float)sizes[i][1]}, sizes[i][2],
                         &scene->fish.frame, &scene->haze.frame);
        assert_kernels_agree(scene->list, sizes[i][0], sizes[i][1]);
    }
}

/* A copy of a frame has no aids, and so is drawn in full. */
static void small_layers_look_like_the_full_picture_and_leave_nothing_behind(void **state)
{
    Scene *scene = scene_begin(state);
    const Vec2 size = {STAGE_WIDTH, STAGE_HEIGHT};
    const Frame copies[] = {scene->fish.frame, scene->haze.frame};
    fill_with_layers(scene, size, 3, &copies[0], &copies[1]);
    Image full = raster_screenshot(scene->list);

    Canvas canvas = canvas_new(STAGE_WIDTH, STAGE_HEIGHT);
    Raster *raster = raster_new(&(RasterOptions){0});
    for (int frame = 0; frame < 2; frame++) {
        fill_with_layers(scene_begin(state), vec2_scale(size, frame == 0 ? 0.7F : 1), 4 - frame,
                         &scene->fish.frame, &scene->haze.frame);
        raster_draw(raster, scene->list, &canvas);
    }
    Image second = canvas_to_image(&canvas);
    Image alone = raster_screenshot(scene->list);
    assert_true(isinf(image_psnr(&second, &alone)));
    assert_in_range((unsigned)fmin(image_psnr(&full, &alone), 99), 42, 70);
    raster_free(raster);
    canvas_free(&canvas);
    image_free(&full);
    image_free(&second);
    image_free(&alone);
}

/* Lone texels, the hardest thing for a footprint to keep. */
static uint32_t pattern_dust(Vec2 at, Random *random)
{
    (void)at;
    return random_chance(random, 0.004F) ? UINT32_MAX : 0;
}

static void a_footprint_leaves_out_no_pixel(void **state)
{
    Picture dust;
    picture_make(&dust, 101, 77, pattern_dust);
    frame_row(&dust.frame, 0)[0] = frame_row(&dust.frame, 76)[100] = UINT32_MAX;
    FrameAids *aids = frame_aids_new(&dust.frame);
    const Frame copy = dust.frame;
    Canvas drawn[2];
    for (int is_aided = 0; is_aided < 2; is_aided++) {
        Scene *scene = scene_begin(state);
        Random random = random_seeded(6, 0);
        for (int i = 0; i < 600; i++) {
            const float scale = random_between(&random, 0.6F, 1.1F);
            Placement placement = {.angle = (float)i, {scale, scale}, COLOUR(0x808080), BLEND_ADD};
            placement.at.x = random_between(&random, 0, 800);
            placement.at.y = random_between(&random, 0, 600);
            draw_frame(scene->list, is_aided ? &dust.frame : &copy, placement);
        }
        drawn[is_aided] = render(scene->list, (RasterOptions){0}, 800, 600);
    }
    assert_same(&drawn[0], drawn[1]);
    free(drawn[0].pixels);
    free(aids);
    texture_free(&dust.texture);
}

/* It has no aids, like a loose picture, and a neighbour on its texture. */
static void a_shadow_on_whole_pixels_takes_nothing_from_beside_its_frame(void **state)
{
    enum { SIDE = 20, AT = 40 };
    Picture atlas;
    picture_make(&atlas, 3 * SIDE, 3 * SIDE, pattern_ground);
    for (int32_t y = SIDE - FRAME_PADDING; y < 2 * SIDE + FRAME_PADDING; y++) {
        for (int32_t x = SIDE - FRAME_PADDING; x < 2 * SIDE + FRAME_PADDING; x++) {
            frame_row(&atlas.frame, y)[x] = x / SIDE == 1 && y / SIDE == 1 ? UINT32_MAX : 0;
        }
    }
    const Frame middle = {&atlas.texture, atlas.frame.x + SIDE, atlas.frame.y + SIDE, SIDE,
                          SIDE,           .corner = {0, 0}};
    Scene *scene = scene_begin(state);
    draw_shadow(scene->list, &middle, placed_at((Vec2){AT, AT}));
    Image image = raster_picture(scene->list, 100, 100);
    const Area ink = image_ink(&image);
    const Area expected = {AT, AT, AT + SIDE, AT + SIDE};
    assert_memory_equal(&ink, &expected, sizeof ink);
    image_free(&image);
    texture_free(&atlas.texture);
}

static void what_is_turned_stays_within_its_view(void **state)
{
    Scene *scene = scene_begin(state);
    const Area clip = {21, 18, 70, 59};
    draw_list_set_view(scene->list, (DrawView){clip, .scale = 1});
    const Placement placement = {{45, 40}, 0.3F, {2, 2}, WHITE, BLEND_OVER};
    draw_shadow(scene->list, &scene->fish.frame, placement);
    draw_frame(scene->list, &scene->fish.frame, placement);
    Image image = raster_picture(scene->list, 100, 100);
    const Area ink = image_ink(&image);
    assert_memory_equal(&ink, &clip, sizeof clip);
    image_free(&image);
}

/* The texel's channel, from 0 to 1; 0 off the frame. */
static double texel(const Frame *frame, double x, double y, int channel)
{
    bool inside = x >= 0 && x < frame->width && y >= 0 && y < frame->height;
    return inside ? (frame_row(frame, (int32_t)y)[(int32_t)x] >> 8 * channel & 0xFF) / 255.0 : 0;
}

/* What the header promises for one channel of the pixel at `at`, in real numbers. */
static double ideal_source(const Frame *frame, const Placement *placement, Vec2 at, int channel)
{
    double x = at.x - placement->at.x;
    double y = at.y - placement->at.y;
    double angle = placement->angle;
    double u = (x * cos(angle) + y * sin(angle)) / placement->scale.x - frame->corner.x - 0.5;
    double v = (y * cos(angle) - x * sin(angle)) / placement->scale.y - frame->corner.y - 0.5;
    double sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        double column = floor(u) + (corner & 1);
        double row = floor(v) + (corner >> 1);
        sum += texel(frame, column, row, channel) * (1 - fabs(u - column)) * (1 - fabs(v - row));
    }
    Colour tint = placement->tint;
    return sum * (double[]){tint.blue, tint.green, tint.red, 255}[channel] * tint.alpha / 255 / 255;
}

static void assert_ideal(Scene *scene, const Frame *frame, Placement placement)
{
    enum { SIZE = 100, GREY = 0x60 };
    Placement ground = placed_at((Vec2){0, 0});
    ground.tint = COLOUR(GREY * 0x010101);
    draw_list_clear(scene->list);
    draw_box(scene->list, (Vec2){1000, 1000}, ground);
    draw_frame(scene->list, frame, placement);
    Canvas canvas = render(scene->list, (RasterOptions){RASTER_PLAIN, 1}, SIZE, SIZE);
    for (int i = 0; i < SIZE * SIZE * 3; i++) {
        int x = i / 3 % SIZE;
        int y = i / 3 / SIZE;
        Vec2 at = {(float)x + 0.5F, (float)y + 0.5F};
        double below = GREY / 255.0;
        double source = ideal_source(frame, &placement, at, i % 3);
        double ideal = below + source;
        if (placement.blend == BLEND_LIGHT) {
            ideal = below + below * source;
        } else if (placement.blend == BLEND_OVER) {
            ideal = source + below * (1 - ideal_source(frame, &placement, at, 3));
        }
        assert_near(canvas.pixels[y * canvas.stride + x] >> 8 * (i % 3) & 0xFF,
                    fmin(ideal, 1) * 255, 3);
    }
    free(canvas.pixels);
}

static void the_reference_matches_real_arithmetic(void **state)
{
    Scene *scene = scene_begin(state);
    const Colour tint = {250, 120, 30, 200};
    for (Blend blend = BLEND_OVER; blend <= BLEND_LIGHT; blend++) {
        assert_ideal(scene, &scene->noise.frame, (Placement){{50, 50}, 0, {1, 1}, tint, blend});
        assert_ideal(scene, &scene->noise.frame, (Placement){{50.3F, 50}, 0, {1, 1}, WHITE, blend});
        assert_ideal(scene, &scene->noise.frame, (Placement){{40, 55}, 0.6F, {3, -4}, tint, blend});
        assert_ideal(scene, &scene->noise.frame,
                     (Placement){{50, 50}, PI / 2, {5, 2}, WHITE, blend});
        assert_ideal(scene, &scene->glow.frame, (Placement){{90, 5}, 2, {2, 3}, tint, blend});
        assert_ideal(scene, &scene->fish.frame,
                     (Placement){{50, 50}, -1, {0.6F, 0.6F}, WHITE, blend});
    }
}

static void an_aligned_picture_comes_out_exactly(void **state)
{
    Scene *scene = scene_begin(state);
    const Frame *ground = &scene->ground.frame;
    draw_frame(scene->list, ground,
               placed_at((Vec2){STAGE_WIDTH / 2.0F + 7, STAGE_HEIGHT / 2.0F - 9}));
    Image image = raster_screenshot(scene->list);
    for (int32_t y = 0; y < STAGE_HEIGHT; y += 3) {
        for (int32_t x = 0; x < STAGE_WIDTH; x += 3) {
            bool covered = x >= 7 && y < STAGE_HEIGHT - 9;
            assert_int_equal(image_colour(&image, x, y),
                             covered ? frame_row(ground, y + 9)[x - 7] & 0xFFFFFF : 0);
        }
    }
    image_free(&image);
}

static void a_box_covers_its_own_area(void **state)
{
    Scene *scene = scene_begin(state);
    const Vec2 sizes[] = {{40, 20}, {300, 1}, {300, 0.25F}, {0.5F, 90.5F}, {280.3F, 70.7F}};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        Vec2 size = sizes[i / 2];
        Placement placement = placed_at((Vec2){200, 200});
        placement.angle = i % 2 == 0 ? 0 : 0.4F;
        draw_list_clear(scene->list);
        draw_box(scene->list, size, placement);
        Canvas canvas = render(scene->list, (RasterOptions){0}, 400, 400);
        double area = 0;
        for (int32_t at = 0; at < canvas.stride * canvas.height; at++) {
            area += (canvas.pixels[at] & 0xFF) / 255.0;
        }
        assert_near(area, size.x * size.y, size.x * size.y / 100);
        if (i == 0) {
            assert_int_equal(canvas.pixels[190 * canvas.stride + 180], 0xFFFFFFFF);
            assert_int_equal(canvas.pixels[190 * canvas.stride + 179], 0xFF000000);
        }
        free(canvas.pixels);
    }
}

static float any_number(Random *random)
{
    static const float numbers[] = {0,    1,    1,    0.5F,   30,   1e-3F,   1e-9F,    1e-42F, 4e3F,
                                    3e4F, 7e4F, 1e6F, 1.6e7F, 3e9F, FLT_MAX, INFINITY, NAN,    PI};
    float number = numbers[random_below(random, COUNT_OF(numbers))];
    return random_chance(random, 0.3F) ? -number : number;
}

/* The sanitizers see a stray read; the guards and the comparison see the rest. */
static void no_placement_leaves_the_texture_or_the_canvas(void **state)
{
    Scene *scene = scene_begin(state);
    Frame unpadded = {.texture = &scene->noise.texture,
                      .width = (uint16_t)scene->noise.texture.width,
                      .height = (uint16_t)scene->noise.texture.height};
    const Frame *frames[] = {&scene->noise.frame, &scene->ground.frame, &unpadded, NULL};
    Random random = random_seeded(2, 0);
    while (draw_list_count(scene->list) < 2000) {
        float n[7];
        for (size_t i = 0; i < COUNT_OF(n); i++) {
            n[i] = any_number(&random);
        }
        Placement placement = {
            {n[0], n[1]}, n[2], {n[3], n[4]}, {200, 90, 255, 30}, (Blend)random_below(&random, 3)};
        const Frame *frame = frames[random_below(&random, COUNT_OF(frames))];
        if (frame) {
            draw_frame(scene->list, frame, placement);
        } else {
            draw_box(scene->list, (Vec2){n[5], n[6]}, placement);
        }
    }
    assert_kernels_agree(scene->list, 45, 37);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_matches_the_reference),
        cmocka_unit_test(every_kernel_stretches_like_the_reference),
        cmocka_unit_test(sparing_what_is_hidden_changes_no_pixel),
        cmocka_unit_test(tiles_on_a_backdrop_come_out_as_on_a_copy),
        cmocka_unit_test(a_coarse_picture_is_doubled_and_what_follows_is_sharp),
        cmocka_unit_test(every_kernel_enlarges_small_layers_like_the_reference),
        cmocka_unit_test(small_layers_look_like_the_full_picture_and_leave_nothing_behind),
        cmocka_unit_test(a_footprint_leaves_out_no_pixel),
        cmocka_unit_test(a_shadow_on_whole_pixels_takes_nothing_from_beside_its_frame),
        cmocka_unit_test(what_is_turned_stays_within_its_view),
        cmocka_unit_test(the_reference_matches_real_arithmetic),
        cmocka_unit_test(an_aligned_picture_comes_out_exactly),
        cmocka_unit_test(a_box_covers_its_own_area),
        cmocka_unit_test(no_placement_leaves_the_texture_or_the_canvas),
    };
    return cmocka_run_group_tests(tests, scene_set_up, scene_tear_down);
}
