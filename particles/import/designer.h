/* The effects of Particle Designer and its kin: a .plist file for Cocos, or a .pex file for
 * Starling. docs/effects.md says what becomes of each value. */
#pragma once

#include "common/gfx/image.h"

/* Zeroed, it is empty. Whatever happens, call designer_free(). */
typedef struct DesignerEffect {
    Buffer text;     /* of an .fx file */
    Image texture;   /* zeroed if there is none, and then the text names a sprite of ours */
    Buffer warnings; /* a line for each thing that could not be carried over */
} DesignerEffect;

/* Whether it is XML or a binary property list, and so one of these if it is any effect at all. */
bool designer_is_meant(Bytes content);

/* `content` is that of the file at `path`, in UTF-8 unless it is binary. A texture that it does not
 * hold is looked for beside it. `sprite` is the name that the texture is to have. */
bool designer_convert(DesignerEffect *out, const char *path, Bytes content, const char *sprite,
                      Error *error);
void designer_free(DesignerEffect *effect);
