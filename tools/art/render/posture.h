/* Bends a drawing's layers into a stance: the spine's wave, swinging limbs and beating wings. */
#pragma once

#include "tools/art/render/animation.h"

/* The frame at its size on the stage, which is the same for every stance, for layer_free(). */
Layer posture_draw(const Animation *animation, Stance stance);
