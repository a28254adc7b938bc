#include "common/gfx/typeface.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/gfx/glyph_atlas.h"

enum { BLOCK_SIZE = 256, BLOCK_COUNT = 256, PAGE_SIZE = 496 };

struct Typeface {
    TTF_Font *face;
    GlyphAtlas atlas;
    TypefaceGlyph *blocks[BLOCK_COUNT];
};

Typeface *typeface_open(int32_t pixels, bool bold, Error *error)
{
    if (TTF_Init() != 0) {
        error_write(error, "cannot start SDL2_ttf: %s", TTF_GetError());
        return NULL;
    }
    Typeface *typeface = memory_new(1, sizeof *typeface);
    typeface->atlas.size = PAGE_SIZE;
    typeface->face = TTF_OpenFont(FONT_PLAIN, pixels);
    if (!typeface->face) {
        error_write(error, "%s: cannot read the font: %s", FONT_PLAIN, TTF_GetError());
        typeface_close(typeface);
        return NULL;
    }
    TTF_SetFontStyle(typeface->face, bold ? TTF_STYLE_BOLD : TTF_STYLE_NORMAL);
    return typeface;
}

void typeface_close(Typeface *typeface)
{
    if (!typeface) {
        return;
    }
    for (size_t i = 0; i < BLOCK_COUNT; i++) {
        free(typeface->blocks[i]);
    }
    glyph_atlas_free(&typeface->atlas);
    TTF_CloseFont(typeface->face);
    TTF_Quit();
    free(typeface);
}

const TypefaceGlyph *typeface_glyph(Typeface *typeface, uint32_t code_point)
{
    if (code_point < ' ' || code_point >= BLOCK_SIZE * BLOCK_COUNT ||
        !TTF_GlyphIsProvided32(typeface->face, code_point)) {
        code_point = '?';
    }
    TypefaceGlyph **block = &typeface->blocks[code_point / BLOCK_SIZE];
    if (!*block) {
        *block = memory_new(BLOCK_SIZE, sizeof **block);
    }
    TypefaceGlyph *glyph = &(*block)[code_point % BLOCK_SIZE];
    if (!glyph->made) {
        int advance = 0;
        TTF_GlyphMetrics32(typeface->face, code_point, NULL, NULL, NULL, NULL, &advance);
        const SDL_Point pen = glyph_find_pen(typeface->face, code_point);
        *glyph = (TypefaceGlyph){glyph_atlas_add(&typeface->atlas, typeface->face, code_point, pen),
                                 (float)advance, true};
    }
    return glyph;
}
