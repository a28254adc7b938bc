/* A particle effect as an .fx file describes it. docs/effects.md gives each field's meaning. Units
 * here are pixels, seconds and radians. */
#pragma once

#include "common/base/bytes.h"
#include "common/base/error.h"
#include "common/gfx/draw_list.h"

enum { EFFECT_VERSION = 1, EFFECT_EMITTER_LIMIT = 24, EFFECT_NAME_SIZE = 96, CURVE_KEY_LIMIT = 16 };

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

typedef struct Effect {
    Emitter emitters[EFFECT_EMITTER_LIMIT];
    uint32_t emitter_count;
} Effect;

/* Reads an .fx file's `content`; `name` is the file's. An Effect holds nothing to free. */
bool effect_read(Effect *effect, const char *name, Bytes content, Error *error);

/* What a heading with no keys would give. */
Emitter emitter_default(void);

/* In seconds from the firing, or INFINITY. An effect lasts until its last particle has died. */
float emitter_last_birth(const Emitter *emitter);
float effect_length(const Effect *effect);

float curve_at(const Curve *curve, float time);

static inline Curve curve_flat(float value)
{
    return (Curve){.values = {value}, .count = 1};
}
