#include "tools/art/render/posture.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "tools/art/render/finish.h"

/* Radians of its cycle by which a supple limb lags at its reach. */
static const float LIMB_DELAY = 2.6F;

/* The body at one column of a frame. */
typedef struct SpinePoint {
    float shift; /* of the spine, aside */
    float slope;
    float girth; /* as a multiple of the drawn width */
} SpinePoint;

typedef struct PosedLimb {
    Vec2 pivot;
    Vec2 *turns; /* what undoes the swing, for each pixel of distance from the pivot */
    Vec2 low;    /* corners of the box that holds the swung limb */
    Vec2 high;
} PosedLimb;

typedef struct Posture {
    const BodyParts *parts;
    Stance stance;
    SpinePoint *spine;
    int32_t width;
    PosedLimb limbs[LIMB_LIMIT];
} Posture;

/* A wave runs from the nose to the tail, growing as it goes. A curl bends the whole body. */
static float spine_shift(const Posture *posture, float x)
{
    const Recipe *recipe = posture->parts->recipe;
    const Stance *stance = &posture->stance;
    float length = (float)posture->parts->body->width;
    float along = 0.5F - x / length;
    float wave = recipe->sway * (0.12F + 0.88F * along * along) *
                 sinf(2 * PI * recipe->waves * along - stance->phase);
    float suppleness = fminf(1, 0.2F + 18 * recipe->sway);
    float curl = stance->curl * suppleness * (x * x / (length * length) - 0.05F);
    return length * (wave * stance->swing_scale + curl);
}

static SpinePoint spine_point_at(const Posture *posture, float x)
{
    float along = x / (float)posture->parts->body->width;
    float pulse = posture->parts->recipe->pulse * sinf(posture->stance.phase + 4 * along);
    return (SpinePoint){.shift = spine_shift(posture, x),
                        .slope = spine_shift(posture, x + 0.5F) - spine_shift(posture, x - 0.5F),
                        .girth = 1 + pulse};
}

static Vec2 limb_turn(const PosedLimb *limb, Vec2 arm)
{
    return limb->turns[(size_t)vec2_length(arm)];
}

/* Most of a frame is far from any one limb, and the box saves looking there. */
static void box_limb(PosedLimb *limb, const Layer *layer)
{
    enum { SLACK = 3 };
    Vec2 origin = vec2_add(limb->pivot, (Vec2){(float)layer->width / 2, (float)layer->height / 2});
    limb->low = limb->high = limb->pivot;
    for (int32_t y = 0; y < layer->height; y++) {
        for (int32_t x = 0; x < layer->width; x++) {
            if (layer_pixel(layer, x, y)->channel[3] > 0) {
                Vec2 arm = vec2_subtract((Vec2){(float)x, (float)y}, origin);
                Vec2 undo = limb_turn(limb, arm);
                Vec2 at = vec2_add(limb->pivot, vec2_turn(arm, (Vec2){undo.x, -undo.y}));
                limb->low =
                    (Vec2){fminf(limb->low.x, at.x - SLACK), fminf(limb->low.y, at.y - SLACK)};
                limb->high =
                    (Vec2){fmaxf(limb->high.x, at.x + SLACK), fmaxf(limb->high.y, at.y + SLACK)};
            }
        }
    }
}

static PosedLimb pose_limb(const Posture *posture, uint32_t index)
{
    const Recipe *recipe = posture->parts->recipe;
    const Limb *limb = &recipe->limbs[index];
    float scale = recipe->scale * OVERSAMPLE;
    PosedLimb posed = {.pivot = vec2_scale(limb->pivot, scale)};
    const Layer *layer = &posture->parts->limbs[index];
    /* No corner of the box is as far from the pivot as this. */
    size_t count =
        2 * (size_t)(vec2_length(posed.pivot) + (float)(layer->width + layer->height)) + 8;
    posed.turns = memory_new(count, sizeof *posed.turns);
    for (size_t distance = 0; distance < count; distance++) {
        float phase = posture->stance.phase - 2 * PI * limb->lag;
        float share = 1;
        if (limb->reach > 0) {
            share = (float)distance / (limb->reach * scale);
            phase -= LIMB_DELAY * share;
        }
        float swing = 0.5F - 0.5F * posture->stance.swing_scale * cosf(phase);
        posed.turns[distance] = vec2_from_angle(-RADIANS(mix(limb->from, limb->to, swing)) * share);
    }
    box_limb(&posed, layer);
    return posed;
}

/* Where a point of the bent creature lies on the straight one: beside the nearest point of the
 * spine, which a few steps along the tangent find. */
static Vec2 straighten(const Posture *posture, Vec2 at)
{
    float middle = (float)(posture->width - 1) / 2;
    Vec2 straight = at;
    float stride = 1;
    for (int step = 0; step < 4 && fabsf(stride) > 0.05F; step++) {
        float column = clamp(straight.x + middle, 0, (float)posture->width - 1);
        const SpinePoint *left = &posture->spine[(int32_t)column];
        float share = column - (float)(int32_t)column;
        float slope = mix(left[0].slope, left[1].slope, share);
        Vec2 away = {at.x - straight.x, at.y - mix(left[0].shift, left[1].shift, share)};
        float stretch = 1 + slope * slope;
        stride = (away.x + away.y * slope) / stretch;
        straight.x += stride;
        straight.y = (away.y - away.x * slope) / (sqrtf(stretch) * left->girth);
    }
    return straight;
}

static bool limb_is_near(const PosedLimb *limb, Vec2 at)
{
    return at.x > limb->low.x && at.x < limb->high.x && at.y > limb->low.y && at.y < limb->high.y;
}

static Paint sample_limb(const PosedLimb *limb, const Layer *layer, Vec2 at)
{
    Vec2 arm = vec2_subtract(at, limb->pivot);
    return layer_sample(layer, vec2_add(limb->pivot, vec2_turn(arm, limb_turn(limb, arm))));
}

static Paint sample_layers(const Posture *posture, Vec2 at)
{
    const BodyParts *parts = posture->parts;
    const Recipe *recipe = parts->recipe;
    Paint paint = layer_sample(parts->body, at);
    /* Limbs lie beneath the body. A paired one is mirrored to the other side. */
    for (uint32_t i = 0; i < recipe->limb_count && paint.channel[3] < 1; i++) {
        const PosedLimb *limb = &posture->limbs[i];
        const Vec2 sides[] = {at, {at.x, -at.y}};
        for (int side = 0; side <= recipe->limbs[i].paired; side++) {
            if (limb_is_near(limb, sides[side])) {
                paint = paint_over(paint, sample_limb(limb, &parts->limbs[i], sides[side]));
            }
        }
    }
    if (posture->stance.dazed) {
        paint = finish_dazed(paint, &recipe->eye, vec2_scale(at, 1 / (recipe->scale * OVERSAMPLE)));
    }
    return paint;
}

/* Seen from above, a wing that curls down grows shorter, trails behind and turns from the light.
 * The stroke reaches the tips last. */
static Paint sample_beating(const Posture *posture, Vec2 at)
{
    const BodyParts *parts = posture->parts;
    float span = (float)parts->body->height / 2;
    float out = fabsf(at.y) / span;
    float stroke = posture->stance.phase - 1.2F * out + 1.1F * at.x / span;
    float curl = parts->recipe->beat * out * (0.5F + 0.5F * sinf(stroke));
    float trail = parts->recipe->beat * out * out * span * 0.3F * cosf(stroke);
    Paint paint = sample_layers(posture, (Vec2){at.x + trail, at.y * (1 + curl)});
    for (int i = 0; i < 3; i++) {
        paint.channel[i] *= 1 - 0.35F * curl;
    }
    return paint;
}

static void draw_large(const BodyParts *parts, Stance stance, Layer *large)
{
    const Recipe *recipe = parts->recipe;
    Vec2 middle = {(float)large->width / 2, (float)large->height / 2};
    Posture posture = {.parts = parts,
                       .stance = stance,
                       .spine = memory_new((size_t)large->width + 1, sizeof(SpinePoint)),
                       .width = large->width};
    for (int32_t column = 0; column <= large->width; column++) {
        posture.spine[column] = spine_point_at(&posture, (float)column + 0.5F - middle.x);
    }
    for (uint32_t i = 0; i < recipe->limb_count; i++) {
        posture.limbs[i] = pose_limb(&posture, i);
    }

    for (int32_t y = 0; y < large->height; y++) {
        for (int32_t x = 0; x < large->width; x++) {
            /* Each pixel of the frame looks up where it lies on the straight drawing. */
            Vec2 at = vec2_subtract((Vec2){(float)x + 0.5F, (float)y + 0.5F}, middle);
            at = straighten(&posture, (Vec2){at.x * (1 + stance.squash), at.y});
            *layer_pixel(large, x, y) =
                recipe->beat > 0 ? sample_beating(&posture, at) : sample_layers(&posture, at);
        }
    }
    for (uint32_t i = 0; i < recipe->limb_count; i++) {
        free(posture.limbs[i].turns);
    }
    free(posture.spine);
}

Layer posture_draw(const BodyParts *parts, Stance stance)
{
    const Recipe *recipe = parts->recipe;
    /* Room for what swings or glows beyond the drawing. */
    int32_t margin = 2 * (parts->body->width / OVERSAMPLE / 8);
    int32_t halo = recipe->glows ? 2 * GLOW_REACH : 0;
    int32_t width = 2 * ((parts->body->width / OVERSAMPLE + 1) / 2) + margin / 4 * 2 + halo;
    int32_t height = 2 * ((parts->body->height / OVERSAMPLE + 1) / 2) + margin + halo;
    Layer large = layer_new(width * OVERSAMPLE, height * OVERSAMPLE);
    draw_large(parts, stance, &large);
    Vec2 middle = {(float)large.width / 2, (float)large.height / 2};
    Layer frame = layer_resample(&large, middle, 1.0F / OVERSAMPLE, width, height);
    layer_free(&large);

    finish_pale(&frame, stance.pallor);
    if (recipe->glows) {
        finish_glow(&frame, recipe->glow,
                    (1 - stance.pallor) * (0.85F + 0.15F * cosf(stance.phase)));
    }
    return frame;
}
