/* Effects of every format, as the commands read them, and the command that converts one. */
#pragma once

#include "tools/editors/particles/sprite_resolver.h"

/* `resolver` gets a texture that came with the effect, and may be NULL. */
bool files_load(Effect *effect, const char *file, const char *encoding, SpriteResolver *resolver,
                Error *error);

/* Returns the exit status. */
int files_import(int argc, char **argv, const char *help);
