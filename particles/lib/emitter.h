/* One emitter of an effect. docs/effects.md gives each field's meaning. Units here are pixels,
 * seconds and radians. */
#pragma once

#include "common/gfx/draw_list.h"

enum { EFFECT_NAME_SIZE = 96, CURVE_KEY_LIMIT = 16, EMITTER_KEY_COUNT = 33 };

#define ALL_FRAMES UINT32_MAX

/* Each particle draws its own value from between the two. */
typedef struct Range {
    float low;
    float high;
} Range;

/* A value over a particle's life, straight between keys. Times rise, from 0 at birth to 1. */
typedef struct Curve {
    float times[CURVE_KEY_LIMIT];
    float values[CURVE_KEY_LIMIT];
    uint32_t count;
} Curve;

typedef enum Shape { SHAPE_POINT, SHAPE_LINE, SHAPE_RING, SHAPE_BOX } Shape;

typedef struct Emitter {
    char name[EFFECT_NAME_SIZE];
    char sprite_name[EFFECT_NAME_SIZE];
    const Sprite *sprite; /* for the owner to set from the name, before the effect is fired */
    unsigned line;        /* of its heading */
    Blend blend;
    uint32_t frame;   /* the one that is shown, or ALL_FRAMES */
    float frame_rate; /* 0 plays the sprite's frames once over the particle's life */

    float delay;
    uint32_t burst;
    float rate;
    float duration; /* INFINITY for ever */
    uint32_t limit; /* of those alive from one firing; 0 for none */
    Range life;

    Shape shape;
    Vec2 extent; /* a line's length; a ring's inner and outer radius; a box's width and height */
    float direction;
    float spread;
    bool outward;
    bool relative;
    Range speed;
    Range gravity;
    Range radial;
    Range tangential;
    bool tethered;
    float drag;

    Range size;
    Range angle;
    Range spin;
    bool align;
    Curve twist;
    Curve growth;
    Curve alpha;
    Curve channels[3]; /* red, green and blue, from 0 to 255 */

    /* The greatest head start that a particle gets along each curve, from 0 to 1. */
    float twist_variation;
    float growth_variation;
    float alpha_variation;
    float colour_variation;
} Emitter;

/* What a heading with no keys would give. */
Emitter emitter_default(void);

/* In seconds from the firing, or INFINITY. */
float emitter_last_birth(const Emitter *emitter);

float curve_at(const Curve *curve, float time);

static inline Curve curve_flat(float value)
{
    return (Curve){.values = {value}, .count = 1};
}
