/* Where the tools find an effect's sprites: in the pack, in the user's own texture for HGE presets,
 * or in a loose picture beside the effect's file. */
#pragma once

#include "assets_packer/format/assets.h"
#include "common/gfx/image.h"
#include "particles/lib/effect.h"

typedef struct Outfit Outfit;

/* Zeroed, and given the pack's group, it is ready. */
typedef struct Wardrobe {
    const Assets *assets;
    Outfit *cells;
    Outfit *loose;
} Wardrobe;

void wardrobe_free(Wardrobe *wardrobe);

/* Takes the cells of that PNG in place of ours. */
bool wardrobe_use_texture(Wardrobe *wardrobe, const char *texture, Error *error);

/* One of its cells, for image_free(). */
bool wardrobe_cut_cell(Image *cell, const char *texture, uint32_t index, Error *error);

/* The sprite that the effect at `file` means by `name`, or NULL. It lasts as the wardrobe does. */
const Sprite *wardrobe_find(Wardrobe *wardrobe, const char *name, const char *file);

/* The picture that best stands for an emitter that has this sprite. */
const Frame *wardrobe_thumbnail(const Sprite *sprite, uint32_t frame);
