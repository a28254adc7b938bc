/* Where the tools find an effect's sprites: in the pack, in the user's own texture for HGE presets,
 * or in a loose picture beside the effect's file. */
#pragma once

#include "assets_packer/format/assets.h"
#include "common/gfx/image.h"
#include "particles/lib/effect.h"

typedef struct LoadedSprite LoadedSprite;

/* Zeroed, it is ready. */
typedef struct SpriteResolver {
    const Assets *assets; /* the group of the effect's game, or NULL; it may change between calls */
    LoadedSprite *cells;
    LoadedSprite *own;
    LoadedSprite *loose;
} SpriteResolver;

void sprite_resolver_free(SpriteResolver *resolver);

/* Takes the cells of that PNG in place of ours. */
bool sprite_resolver_use_texture(SpriteResolver *resolver, const char *texture, Error *error);

/* Takes the texture that came with the effect at `file`, under this name. */
#define RESOLVER_OWN_SPRITE "effects/own-texture"
bool sprite_resolver_use_own(SpriteResolver *resolver, const Image *texture, const char *file,
                             Error *error);

/* One of its cells, for image_free(). */
bool sprite_resolver_cut_cell(Image *cell, const char *texture, uint32_t index, Error *error);

/* The sprite that the effect at `file` means by `name`, or NULL. It lasts as the resolver does. */
const Sprite *sprite_resolver_find(SpriteResolver *resolver, const char *name, const char *file);

/* The picture that best stands for an emitter that has this sprite. */
const Frame *sprite_resolver_thumbnail(const Sprite *sprite, uint32_t frame);
