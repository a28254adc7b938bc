#include "tests/common/gfx/scene.h"
#include "common/gfx/frame_aids.h"

enum { SCENE_CAPACITY = 4096, TILE_SIZE = 48 };

static uint32_t premultiplied(float red, float green, float blue, float alpha)
{
    alpha = clamp(alpha, 0, 1) * 0xFF;
    return (uint32_t)alpha << 24 | (uint32_t)(red * alpha) << 16 | (uint32_t)(green * alpha) << 8 |
           (uint32_t)(blue * alpha);
}

static float wave(float position)
{
    return fabsf(position - 2 * floorf(position / 2) - 1);
}

uint32_t pattern_ground(Vec2 at, Random *random)
{
    (void)random;
    return premultiplied(wave(at.x * 9) / 3, wave(at.y * 7) / 2, 0.3F + wave(at.x + at.y) / 2, 1);
}

uint32_t pattern_fish(Vec2 at, Random *random)
{
    (void)random;
    float edge = 1 - vec2_length((Vec2){at.x, at.y * (1.3F - at.x * 0.3F) + at.x * 0.2F});
    return premultiplied(1, wave(at.x * 6), (at.y + 1) / 2, edge * 30);
}

uint32_t pattern_glow(Vec2 at, Random *random)
{
    (void)random;
    return premultiplied(1, 1, 1, 1 - vec2_length(at));
}

static uint32_t pattern_haze(Vec2 at, Random *random)
{
    (void)random;
    const float inside = clamp(1 - vec2_dot(at, at), 0, 1);
    return premultiplied(1, 0.8F, 0.3F, inside * inside);
}

uint32_t pattern_noise(Vec2 at, Random *random)
{
    (void)at;
    float channels[4];
    for (size_t i = 0; i < COUNT_OF(channels); i++) {
        channels[i] = clamp(random_between(random, -0.2F, 1.2F), 0, 1);
    }
    return premultiplied(channels[0], channels[1], channels[2], channels[3]);
}

void picture_make(Picture *picture, uint16_t width, uint16_t height, Pattern pattern)
{
    Random random = random_seeded(width, height);
    texture_init(&picture->texture, width + 2 * FRAME_PADDING, height + 2 * FRAME_PADDING);
    picture->frame = (Frame){.texture = &picture->texture,
                             .x = FRAME_PADDING,
                             .y = FRAME_PADDING,
                             .width = width,
                             .height = height,
                             .corner = {width / -2.0F, height / -2.0F}};
    for (int32_t y = 0; y < height; y++) {
        uint32_t *row = frame_row(&picture->frame, y);
        for (int32_t x = 0; x < width; x++) {
            row[x] = pattern(
                (Vec2){(float)(2 * x + 1) / width - 1, (float)(2 * y + 1) / height - 1}, &random);
        }
    }
    frame_prepare(&picture->frame);
}

int scene_set_up(void **state)
{
    Scene *scene = memory_new(1, sizeof *scene);
    picture_make(&scene->ground, STAGE_WIDTH, STAGE_HEIGHT, pattern_ground);
    picture_make(&scene->fish, 150, 90, pattern_fish);
    picture_make(&scene->glow, TILE_SIZE, TILE_SIZE, pattern_glow);
    picture_make(&scene->noise, 22, 14, pattern_noise);
    picture_make(&scene->haze, 41, 39, pattern_haze);
    Picture *aided[] = {&scene->fish, &scene->noise, &scene->haze};
    for (size_t i = 0; i < COUNT_OF(aided); i++) {
        scene->aids[i] = frame_aids_new(&aided[i]->frame);
    }
    scene->list = draw_list_new(SCENE_CAPACITY);
    *state = scene;
    return 0;
}

int scene_tear_down(void **state)
{
    Scene *scene = *state;
    texture_free(&scene->ground.texture);
    texture_free(&scene->fish.texture);
    texture_free(&scene->glow.texture);
    texture_free(&scene->noise.texture);
    texture_free(&scene->haze.texture);
    for (size_t i = 0; i < COUNT_OF(scene->aids); i++) {
        free(scene->aids[i]);
    }
    draw_list_free(scene->list);
    free(scene);
    return 0;
}

Scene *scene_begin(void **state)
{
    Scene *scene = *state;
    draw_list_clear(scene->list);
    return scene;
}

static Placement any_placement(Random *random)
{
    Placement placement = placed_at((Vec2){0, 0});
    placement.at.x = (float)random_below(random, STAGE_WIDTH + 100) - 50;
    placement.at.y = (float)random_below(random, STAGE_HEIGHT + 100) - 50;
    placement.blend = (Blend)random_below(random, 3);
    if (random_chance(random, 0.6F)) {
        uint32_t bits = random_u32(random);
        placement.tint = colour_fade(COLOUR(bits), random_between(random, 0.2F, 1.5F));
    }
    if (random_chance(random, 0.75F)) {
        placement.at.x += random_between(random, 0, 1);
        placement.angle = random_chance(random, 0.3F) ? (float)random_below(random, 4) * PI / 2
                                                      : random_between(random, -PI, PI);
        placement.scale.x = random_between(random, 0.4F, 2);
        placement.scale.y = placement.scale.x * random_between(random, -1.3F, 1.3F);
    }
    return placement;
}

void scene_fill(Scene *scene, uint64_t seed, int count)
{
    Random random = random_seeded(seed, 0);
    draw_frame(scene->list, &scene->ground.frame,
               placed_at((Vec2){STAGE_WIDTH / 2.0F, STAGE_HEIGHT / 2.0F}));
    for (int x = 5; x < STAGE_WIDTH + TILE_SIZE; x += TILE_SIZE) {
        Placement tile = placed_at((Vec2){(float)x, 300});
        tile.blend = BLEND_LIGHT;
        draw_frame(scene->list, &scene->glow.frame, tile);
    }
    const Frame *frames[] = {&scene->fish.frame, &scene->glow.frame, &scene->noise.frame, NULL};
    for (int i = 0; i < count; i++) {
        const Frame *frame = frames[random_below(&random, COUNT_OF(frames))];
        Placement placement = any_placement(&random);
        if (frame) {
            draw_frame(scene->list, frame, placement);
        } else {
            float length = random_between(&random, 0, 400);
            draw_box(scene->list, (Vec2){length, random_between(&random, 0, 30)}, placement);
        }
    }
}

uint32_t image_colour(const Image *image, int32_t x, int32_t y)
{
    const uint8_t *pixel = image_pixel(image, x, y);
    return (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

Area image_ink(const Image *image)
{
    Area ink = {image->width, image->height, 0, 0};
    for (int32_t y = 0; y < image->height; y++) {
        for (int32_t x = 0; x < image->width; x++) {
            if (image_colour(image, x, y) != 0) {
                ink = (Area){x < ink.left ? x : ink.left, y < ink.top ? y : ink.top,
                             x < ink.right ? ink.right : x + 1, y + 1};
            }
        }
    }
    return ink;
}

double image_psnr(const Image *a, const Image *b)
{
    assert_int_equal(a->width, b->width);
    assert_int_equal(a->height, b->height);
    size_t pixels = (size_t)a->width * (size_t)a->height;
    int64_t squares = 0;
    for (size_t i = 0; i < 4 * pixels; i++) {
        int difference = a->rgba[i] - b->rgba[i];
        squares += difference * difference;
    }
    return squares == 0 ? INFINITY : 10 * log10(255.0 * 255 * 3 * (double)pixels / (double)squares);
}
