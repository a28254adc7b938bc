#include "app/games/shared/decor.h"

#include "app/games/shared/game.h"

enum {
    SHAPE_SIZE = 128,
    DISC_SIZE = 32, /* near the size of a corner, since scaling far down makes edges ragged */
    BUBBLE_COUNT = 48,
    RAY_COUNT = 7
};

/* The three shapes, as their opacity at a point from -1 to 1 each way. */
static float glow_at(Vec2 point)
{
    float inside = clamp(1 - vec2_dot(point, point), 0, 1);
    return inside * inside;
}

/* A skin that thickens towards the rim, and a highlight at the top left. */
static float bubble_at(Vec2 point)
{
    float radius = vec2_length(point);
    float skin = (0.08F + 0.7F * powf(radius, 8)) * clamp((1 - radius) * 40, 0, 1);
    return clamp(skin + glow_at(vec2_scale(vec2_add(point, (Vec2){0.38F, 0.42F}), 4)), 0, 1);
}

static float disc_at(Vec2 point)
{
    /* The edge fades over one pixel. */
    return clamp((1 - vec2_length(point)) * DISC_SIZE / 2 + 0.5F, 0, 1);
}

/* A white shape in the texture's `place`th square, from its opacity between -1 and 1 each way. */
static Frame paint_shape(Texture *texture, int place, uint16_t size, float (*opacity_at)(Vec2))
{
    const float half = (float)size / 2;
    Frame frame = {.texture = texture,
                   .x = (uint16_t)(FRAME_PADDING + place * (SHAPE_SIZE + FRAME_PADDING)),
                   .y = FRAME_PADDING,
                   .width = size,
                   .height = size,
                   .corner = {-half, -half}};
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            Vec2 point = {((float)x + 0.5F) / half - 1, ((float)y + 0.5F) / half - 1};
            /* Premultiplied white has its opacity in all four bytes. */
            frame_row(&frame, y)[x] = (uint32_t)lroundf(opacity_at(point) * 255) * 0x01010101U;
        }
    }
    frame_prepare(&frame);
    return frame;
}

void decor_init(Decor *decor, const Fonts *fonts)
{
    *decor = (Decor){.fonts = fonts, .looks = &BUILT_IN_LOOKS};
    texture_init(&decor->texture, 3 * SHAPE_SIZE + 4 * FRAME_PADDING,
                 SHAPE_SIZE + 2 * FRAME_PADDING);
    decor->glow = paint_shape(&decor->texture, 0, SHAPE_SIZE, glow_at);
    decor->bubble = paint_shape(&decor->texture, 1, SHAPE_SIZE, bubble_at);
    decor->disc = paint_shape(&decor->texture, 2, DISC_SIZE, disc_at);
}

void decor_free(Decor *decor)
{
    texture_free(&decor->texture);
}

/* It starts again every few hours, before a float would make the motion jerk. */
static float seconds_shown(const Decor *decor)
{
    return (float)(decor->frames_drawn % (1U << 20)) / TICKS_PER_SECOND;
}

float decor_throb(const Decor *decor)
{
    return 0.5F + 0.5F * cosf(seconds_shown(decor) * 5);
}

void decor_box(DrawList *out, Pose pose, Vec2 size, Colour colour)
{
    draw_box(out, size, (Placement){pose.at, pose.angle, {1, 1}, colour, BLEND_OVER});
}

void decor_rounded(const Decor *decor, DrawList *out, Pose pose, Vec2 size, float radius,
                   Colour colour)
{
    /* A disc in each corner, a tall box between them, and a short one at each side. */
    const float scale = 2 * radius / DISC_SIZE;
    const Vec2 reach = {size.x / 2 - radius, size.y / 2 - radius};
    for (int corner = 0; corner < 4; corner++) {
        Vec2 at = {corner & 1 ? reach.x : -reach.x, corner & 2 ? reach.y : -reach.y};
        draw_frame(out, &decor->disc,
                   (Placement){pose_place(pose, at), 0, {scale, scale}, colour, BLEND_OVER});
    }
    decor_box(out, pose, (Vec2){2 * reach.x, size.y}, colour);
    for (int side = -1; side <= 1; side += 2) {
        decor_box(out, decor_shift(pose, (float)side * reach.x, 0), (Vec2){2 * radius, 2 * reach.y},
                  colour);
    }
}

void decor_glow(const Decor *decor, DrawList *out, Pose pose, Vec2 size, Colour colour)
{
    draw_frame(
        out, &decor->glow,
        (Placement){pose.at, pose.angle, vec2_scale(size, 1.0F / SHAPE_SIZE), colour, BLEND_ADD});
}

static void draw_stretched(const Sprite *sprite, Pose pose, Vec2 size, DrawList *out)
{
    const Vec2 scale = {size.x / sprite->width, size.y / sprite->height};
    draw_frame(out, sprite->frames, (Placement){pose.at, pose.angle, scale, WHITE, BLEND_OVER});
}

void decor_card(const Decor *decor, DrawList *out, Pose pose, Vec2 size, float radius)
{
    if (decor->looks->card_picture) {
        draw_stretched(decor->looks->card_picture, pose, vec2_add(size, (Vec2){10, 10}), out);
        return;
    }
    decor_rounded(decor, out, pose, vec2_add(size, (Vec2){10, 10}), radius + 5,
                  decor->looks->card_edge);
    decor_rounded(decor, out, pose, vec2_add(size, (Vec2){6, 6}), radius + 3,
                  decor->looks->card_rim);
    decor_rounded(decor, out, pose, size, radius, decor->looks->card);
}

void decor_water(const Decor *decor, DrawList *out)
{
    const float seconds = seconds_shown(decor);
    decor_box(out, DECOR_CENTRE, (Vec2){STAGE_WIDTH, STAGE_HEIGHT}, decor->looks->water);
    if (decor->looks->backdrop) {
        draw_stretched(decor->looks->backdrop, DECOR_CENTRE, (Vec2){STAGE_WIDTH, STAGE_HEIGHT},
                       out);
        return;
    }
    decor_glow(decor, out, decor_shift(DECOR_CENTRE, 0, -260), (Vec2){2600, 1900},
               decor->looks->sunlight);
    /* The same seed in every frame gives each ray and bubble a lasting place, with no state. */
    Random random = random_seeded(0, 0);
    for (int i = 0; i < RAY_COUNT; i++) {
        float across = (float)i / (RAY_COUNT - 1) - 0.5F;
        Pose top = {{STAGE_WIDTH * (0.5F + 0.6F * across), -80},
                    0.04F * sinf(seconds / 2 + (float)i * 2) - across};
        decor_glow(decor, out, top, (Vec2){random_between(&random, 110, 240), 1900},
                   decor->looks->rays);
    }
    for (int i = 0; i < BUBBLE_COUNT; i++) {
        float size = random_between(&random, 0.3F, 0.8F);
        float x = random_between(&random, 0, STAGE_WIDTH);
        float risen = random_between(&random, 0, 1300) + seconds * size * 150;
        Placement bubble =
            placed_at((Vec2){x + 14 * sinf(risen / 70), STAGE_HEIGHT + 100 - fmodf(risen, 1300)});
        bubble.scale = (Vec2){size * size, size * size};
        bubble.tint = colour_fade(decor->looks->caption, 0.5F);
        draw_frame(out, &decor->bubble, bubble);
    }
}
