/* Sprites from a real pack, through each kernel of the rasteriser. */
#include "common/gfx/raster/raster.h"
#include "tests/assets_packer/sample.h"

enum { SIDE = 128, POSE_COUNT = 40 };

typedef struct Rendering {
    uint32_t pixels[SIDE * SIDE];
} Rendering;

typedef struct TestCanvas {
    Assets *assets;
    Raster *rasters[RASTER_KERNEL_COUNT];
    size_t raster_count;
    DrawList *list;
} TestCanvas;

static void fill(Image *image, int32_t left, int32_t top, int32_t side, uint32_t rgba)
{
    for (int32_t i = 0; i < side * side * 4; i++) {
        image_pixel(image, left + i / 4 % side, top + i / 4 / side)[i % 4] =
            (uint8_t)(rgba >> (24 - i % 4 * 8));
    }
}

static void save_source(void)
{
    /* Squares of one size in name order, so the green one lies amid magenta on the page. */
    for (int32_t i = 0; i < 25; i++) {
        Image square = image_new(16, 16);
        fill(&square, 0, 0, 16, i == 12 ? 0x00FF00FF : 0xFF00FFFF - ((uint32_t)i << 8));
        sample_save_image(file_path("studio/square_%d.png", i).text, square);
    }
    /* White that fades out into clear black, with a clear hole. */
    Image white = image_new(24, 24);
    fill(&white, 2, 2, 20, 0xFFFFFF40);
    fill(&white, 4, 4, 16, 0xFFFFFFFF);
    fill(&white, 10, 10, 4, 0);
    sample_save_image("studio/white.png", white);
    /* A red body that stays, and a blue speck that gives each frame other bounds. */
    static const int32_t specks[][2] = {{0, 0}, {32, 3}, {5, 29}, {31, 28}};
    for (size_t i = 0; i < COUNT_OF(specks); i++) {
        Image frame = image_new(33, 30);
        fill(&frame, 11, 9, 9, 0xFF0000FF);
        fill(&frame, specks[i][0], specks[i][1], 1, 0x0000FFFF);
        sample_save_image(file_path("studio/swim_%zu.png", i).text, frame);
    }
}

static int open_studio(void **state)
{
    static TestCanvas canvas;
    Error error;
    save_source();
    canvas.assets = pack_load_group(sample_build("studio", "keys").text, sample_keys("keys").text,
                                    PACK_TOP_GROUP, &error);
    assert_done(canvas.assets, error);
    for (RasterKernel kernel = RASTER_PLAIN; kernel < RASTER_KERNEL_COUNT; kernel++) {
        if (raster_kernel_available(kernel)) {
            canvas.rasters[canvas.raster_count++] = raster_new(&(RasterOptions){kernel, 1});
        }
    }
    canvas.list = draw_list_new(2);
    *state = &canvas;
    return 0;
}

static int close_studio(void **state)
{
    TestCanvas *canvas = *state;
    for (size_t i = 0; i < canvas->raster_count; i++) {
        raster_free(canvas->rasters[i]);
    }
    draw_list_free(canvas->list);
    assets_free(canvas->assets);
    return 0;
}

/* The first four are upright and flipped each way; the rest are turned and scaled too. */
static Placement pose(int number)
{
    Placement placement = placed_at((Vec2){SIDE / 2.0F + 0.5F, SIDE / 2.0F});
    float scale = 1;
    if (number >= 4) {
        placement.at.x += (float)number * 0.13F;
        placement.angle = (float)number * 0.37F;
        scale = 0.2F + (float)number * 0.06F;
    }
    placement.scale = (Vec2){number & 1 ? -scale : scale, number & 2 ? -scale : scale};
    return placement;
}

static Rendering shoot(const TestCanvas *canvas, const Frame *frame, int number, Colour ground)
{
    Placement backdrop = placed_at((Vec2){0, 0});
    backdrop.tint = ground;
    draw_list_clear(canvas->list);
    draw_box(canvas->list, (Vec2){4 * SIDE, 4 * SIDE}, backdrop);
    draw_frame(canvas->list, frame, pose(number % POSE_COUNT));
    Rendering shot;
    raster_draw(canvas->rasters[number / POSE_COUNT], canvas->list,
                &(Canvas){shot.pixels, SIDE, SIDE, SIDE});
    return shot;
}

static int shot_count(const TestCanvas *canvas)
{
    return POSE_COUNT * (int)canvas->raster_count;
}

/* The weight of one channel, and its centre. */
static float weigh(const Rendering *shot, int shift, Vec2 *centre)
{
    double sums[3] = {0};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            double value = shot->pixels[y * SIDE + x] >> shift & 0xFF;
            sums[0] += value;
            sums[1] += value * (x + 0.5);
            sums[2] += value * (y + 0.5);
        }
    }
    *centre =
        sums[0] > 0 ? (Vec2){(float)(sums[1] / sums[0]), (float)(sums[2] / sums[0])} : (Vec2){0, 0};
    return (float)sums[0];
}

static void nothing_of_a_magenta_neighbour_shows(void **state)
{
    const TestCanvas *canvas = *state;
    const Frame *green = &assets_sprite(canvas->assets, "square")->frames[12];
    const uint32_t left = frame_row(green, 0)[-FRAME_PADDING - 1];
    const uint32_t above = green->y > FRAME_PADDING ? frame_row(green, -FRAME_PADDING - 1)[0] : 0;
    assert_int_equal((left | above) >> 8, 0xFFFF00);
    for (int i = 0; i < shot_count(canvas); i++) {
        Rendering shot = shoot(canvas, green, i, COLOUR(0));
        Vec2 centre;
        assert_true(weigh(&shot, 8, &centre) > 0);
        assert_near(weigh(&shot, 0, &centre) + weigh(&shot, 16, &centre), 0, 0);
    }
}

static void white_on_white_has_no_dark_fringe(void **state)
{
    const TestCanvas *canvas = *state;
    const Frame *white = assets_sprite(canvas->assets, "white")->frames;
    for (int i = 0; i < shot_count(canvas); i++) {
        Rendering shot = shoot(canvas, white, i, COLOUR(0));
        Vec2 centre;
        assert_true(weigh(&shot, 8, &centre) > 0);
        shot = shoot(canvas, white, i, WHITE);
        for (size_t at = 0; at < COUNT_OF(shot.pixels); at++) {
            assert_int_equal(shot.pixels[at] & 0xFEFEFE, 0xFEFEFE);
        }
    }
}

static void trimmed_frames_do_not_wobble(void **state)
{
    const TestCanvas *canvas = *state;
    const Sprite *swim = assets_sprite(canvas->assets, "swim");
    assert_int_not_equal(swim->frames[0].width, swim->frames[1].width);
    for (int i = 0; i < shot_count(canvas); i++) {
        Vec2 centres[4];
        for (size_t frame = 0; frame < COUNT_OF(centres); frame++) {
            Rendering shot = shoot(canvas, &swim->frames[frame], i, COLOUR(0));
            assert_true(weigh(&shot, 16, &centres[frame]) > 0);
            assert_near(centres[frame].x, centres[0].x, 0.02);
            assert_near(centres[frame].y, centres[0].y, 0.02);
        }
        /* The body's centre lies 1 left of and 1.5 above that of the untrimmed frame. */
        Placement placement = pose(i % POSE_COUNT);
        if (placement.angle == 0) {
            assert_near(centres[0].x, placement.at.x - placement.scale.x, 0.02);
            assert_near(centres[0].y, placement.at.y - 1.5F * placement.scale.y, 0.02);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_of_a_magenta_neighbour_shows),
        cmocka_unit_test(white_on_white_has_no_dark_fringe),
        cmocka_unit_test(trimmed_frames_do_not_wobble),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
