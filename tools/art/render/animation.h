/* The frames of a sprite, made from its drawing as its recipe says. */
#pragma once

#include "tools/art/render/drawing.h"
#include "tools/art/render/recipe.h"
#include "tools/art/render/stance.h"

typedef struct Animation {
    const Recipe *recipe;
    Drawing drawing;
    Layer body; /* for a seat's sprite, painted black */
    Layer white;
    Layer limbs[LIMB_LIMIT];
} Animation;

/* Renders the layers that all frames share. `recipe` must last until animation_close(), which is
 * needed even after a failure. */
bool animation_open(Animation *animation, const Recipe *recipe, Error *error);
void animation_close(Animation *animation);

/* Makes frame `index` of `action`, at its size on the stage, for layer_free(). */
bool animation_frame(const Animation *animation, Action action, uint32_t index, Layer *out,
                     Error *error);
