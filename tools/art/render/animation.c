#include "tools/art/render/animation.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/games/seat_colours.h"
#include "common/base/memory.h"

/* Creatures are bent at this multiple of their size, and shrunk afterwards, to stay sharp. */
enum { OVERSAMPLE = 2 };

/* The spine at one column of a frame: how far it has swung aside, and its slope. */
typedef struct Vertebra {
    float shift;
    float slope;
} Vertebra;

typedef struct Posture {
    const Animation *animation;
    float phase; /* radians */
    Vertebra *spine;
    int32_t width;
    Vec2 turns[LIMB_LIMIT];
} Posture;

static bool moves(const Recipe *recipe)
{
    return recipe->sway > 0 || recipe->beat > 0 || recipe->limb_count > 0;
}

/* Renders the element `only`, or with an empty id all but the limbs. */
static bool render_layer(const Animation *animation, const char *only, const char *colour,
                         Layer *out, Error *error)
{
    const Recipe *recipe = animation->recipe;
    Buffer style = {0};
    bool done = *only == '\0' || drawing_isolate(&animation->drawing, only, &style, error);
    for (uint32_t i = 0; done && *only == '\0' && i < recipe->limb_count; i++) {
        done = drawing_hide(&animation->drawing, recipe->limbs[i].id.text, &style, error);
    }
    if (recipe->seats) {
        buffer_print(&style, "svg {color: %s !important}\n", colour);
    }
    float scale = recipe->scale * (moves(recipe) ? OVERSAMPLE : 1);
    done = done && drawing_render(&animation->drawing, buffer_text(&style), scale, out, error);
    buffer_free(&style);
    return done;
}

bool animation_open(Animation *animation, const Recipe *recipe, Error *error)
{
    *animation = (Animation){.recipe = recipe};
    bool done = drawing_open(&animation->drawing, recipe->source.text, error);
    if (done && recipe->cels.text[0] == '\0') {
        done = render_layer(animation, recipe->only.text, "black", &animation->body, error);
    }
    if (done && recipe->seats) {
        done = render_layer(animation, recipe->only.text, "white", &animation->white, error);
    }
    for (uint32_t i = 0; done && i < recipe->limb_count; i++) {
        done = render_layer(animation, recipe->limbs[i].id.text, "", &animation->limbs[i], error);
    }
    return done;
}

void animation_close(Animation *animation)
{
    drawing_close(&animation->drawing);
    layer_free(&animation->body);
    layer_free(&animation->white);
    for (int i = 0; i < LIMB_LIMIT; i++) {
        layer_free(&animation->limbs[i]);
    }
}

/* Painting is linear in each channel, so two renderings give every colour. */
static Layer paint_frame(const Animation *animation, uint32_t rgb)
{
    const Layer *black = &animation->body;
    const Layer *white = animation->recipe->seats ? &animation->white : black;
    Layer frame = layer_new(black->width, black->height);
    for (size_t at = 0; at < (size_t)frame.width * (size_t)frame.height; at++) {
        frame.pixels[at] = black->pixels[at];
        for (int i = 0; i < 3; i++) {
            float share = (float)(rgb >> (16 - 8 * i) & 0xFF) / 255;
            frame.pixels[at].channel[i] =
                mix(black->pixels[at].channel[i], white->pixels[at].channel[i], share);
        }
    }
    return frame;
}

/* A wave runs from the nose to the tail, growing as it goes. */
static float spine_shift(const Posture *posture, float x)
{
    const Recipe *recipe = posture->animation->recipe;
    float length = (float)posture->animation->body.width;
    float along = 0.5F - x / length;
    return recipe->sway * length * (0.12F + 0.88F * along * along) *
           sinf(2 * PI * recipe->waves * along - posture->phase);
}

/* Where a point of the bent creature lies on the straight one: beside the nearest point of the
 * spine, which a few steps along the tangent find. */
static Vec2 straighten(const Posture *posture, Vec2 at)
{
    float middle = (float)(posture->width - 1) / 2;
    Vec2 straight = at;
    for (int step = 0; step < 4; step++) {
        float column = clamp(straight.x + middle, 0, (float)posture->width - 1);
        const Vertebra *left = &posture->spine[(int32_t)column];
        float share = column - (float)(int32_t)column;
        float slope = mix(left[0].slope, left[1].slope, share);
        Vec2 away = {at.x - straight.x, at.y - mix(left[0].shift, left[1].shift, share)};
        float stretch = 1 + slope * slope;
        straight.x += (away.x + away.y * slope) / stretch;
        straight.y = (away.y - away.x * slope) / sqrtf(stretch);
    }
    return straight;
}

static Paint paint_under(Paint top, Paint below)
{
    return paint_add(top, below, 1 - top.channel[3]);
}

static Paint sample_layers(const Posture *posture, Vec2 at)
{
    const Animation *animation = posture->animation;
    Paint paint = layer_sample(&animation->body, at);
    for (uint32_t i = 0; i < animation->recipe->limb_count && paint.channel[3] < 1; i++) {
        Vec2 pivot =
            vec2_scale(animation->recipe->limbs[i].pivot, animation->recipe->scale * OVERSAMPLE);
        for (int side = -1; side <= 1; side += 2) {
            Vec2 arm = vec2_subtract((Vec2){at.x, at.y * (float)side}, pivot);
            Vec2 rest = vec2_add(pivot, vec2_turn(arm, posture->turns[i]));
            paint = paint_under(paint, layer_sample(&animation->limbs[i], rest));
        }
    }
    return paint;
}

/* Seen from above, a wing that curls down grows shorter, trails behind and turns from the light.
 * The stroke reaches the tips last. */
static Paint sample_beating(const Posture *posture, Vec2 at)
{
    const Animation *animation = posture->animation;
    float span = (float)animation->body.height / 2;
    float out = fabsf(at.y) / span;
    float stroke = posture->phase - 1.2F * out + 1.1F * at.x / span;
    float curl = animation->recipe->beat * out * (0.5F + 0.5F * sinf(stroke));
    float trail = animation->recipe->beat * out * out * span * 0.3F * cosf(stroke);
    Paint paint = sample_layers(posture, (Vec2){at.x + trail, at.y * (1 + curl)});
    for (int i = 0; i < 3; i++) {
        paint.channel[i] *= 1 - 0.35F * curl;
    }
    return paint;
}

static Layer moving_frame(const Animation *animation, uint32_t index)
{
    const Recipe *recipe = animation->recipe;
    /* Room for what swings beyond the drawing. */
    int32_t margin = 2 * (animation->body.width / OVERSAMPLE / 8);
    int32_t width = 2 * ((animation->body.width / OVERSAMPLE + 1) / 2) + margin / 4 * 2;
    int32_t height = 2 * ((animation->body.height / OVERSAMPLE + 1) / 2) + margin;
    Layer large = layer_new(width * OVERSAMPLE, height * OVERSAMPLE);
    Vec2 middle = {(float)large.width / 2, (float)large.height / 2};

    Posture posture = {.animation = animation,
                       .phase = 2 * PI * (float)index / (float)recipe->frames,
                       .spine = memory_new((size_t)large.width + 1, sizeof(Vertebra)),
                       .width = large.width};
    for (int32_t column = 0; column <= large.width; column++) {
        float x = (float)column + 0.5F - middle.x;
        posture.spine[column] =
            (Vertebra){spine_shift(&posture, x),
                       spine_shift(&posture, x + 0.5F) - spine_shift(&posture, x - 0.5F)};
    }
    for (uint32_t i = 0; i < recipe->limb_count; i++) {
        const Limb *limb = &recipe->limbs[i];
        float swing = 0.5F - 0.5F * cosf(posture.phase - 2 * PI * limb->lag);
        posture.turns[i] = vec2_from_angle(-RADIANS(mix(limb->from, limb->to, swing)));
    }

    for (int32_t y = 0; y < large.height; y++) {
        for (int32_t x = 0; x < large.width; x++) {
            Vec2 at = vec2_subtract((Vec2){(float)x + 0.5F, (float)y + 0.5F}, middle);
            at = straighten(&posture, at);
            *layer_pixel(&large, x, y) =
                recipe->beat > 0 ? sample_beating(&posture, at) : sample_layers(&posture, at);
        }
    }
    Layer frame = layer_resample(&large, middle, 1.0F / OVERSAMPLE, width, height);
    free(posture.spine);
    layer_free(&large);
    return frame;
}

bool animation_frame(const Animation *animation, uint32_t index, Layer *out, Error *error)
{
    const Recipe *recipe = animation->recipe;
    if (recipe->cels.text[0] != '\0') {
        char id[sizeof recipe->cels.text + 12];
        snprintf(id, sizeof id, "%s-%u", recipe->cels.text, index);
        return render_layer(animation, id, "", out, error);
    }
    *out = moves(recipe) ? moving_frame(animation, index)
                         : paint_frame(animation, recipe->seats ? SEAT_COLOURS[index] : 0);
    return true;
}
