/* Bends a drawing's layers into a stance: the spine's wave, swinging limbs and beating wings. */
#pragma once

#include "tools/art/render/layer.h"
#include "tools/art/render/recipe.h"
#include "tools/art/render/stance.h"

/* What moves is bent at this multiple of its size, and shrunk afterwards, to stay sharp. */
enum { OVERSAMPLE = 2 };

/* A creature as it was drawn, straight and at that size. */
typedef struct BodyParts {
    const Recipe *recipe;
    const Layer *body;
    const Layer *limbs; /* one for each of the recipe's */
} BodyParts;

/* The frame at its size on the stage, which is the same for every stance, for layer_free(). */
Layer posture_draw(const BodyParts *parts, Stance stance);
