#include "common/gfx/font_load.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/gfx/glyph.h"
#include "common/gfx/glyph_atlas.h"

enum {
    FACE_COUNT = 3,
    MEASURING_SIZE = 1024, /* SDL2_ttf gives whole pixels, so measures are taken on a large em */
    OUTLINES_PER_EM = 12,
};

typedef struct LoadedFonts {
    Fonts fonts; /* first, so that the caller's pointer leads back here */
    Font faces[FACE_COUNT];
    GlyphAtlas atlas;
} LoadedFonts;

typedef struct CodePoints {
    uint32_t *items;
    size_t count;
} CodePoints;

/* FreeType's outline is a ring, whose inner edge would show through text that is fading. */
static void fill_ring(const Frame *ring, const Frame *fill)
{
    if (!ring->texture || !fill->texture) {
        return;
    }
    int left = (int)(fill->corner.x - ring->corner.x);
    int top = (int)(fill->corner.y - ring->corner.y);
    for (int y = SDL_max(0, -top); y < SDL_min(fill->height, ring->height - top); y++) {
        const uint32_t *from = frame_row(fill, y);
        uint32_t *to = frame_row(ring, top + y);
        for (int x = SDL_max(0, -left); x < SDL_min(fill->width, ring->width - left); x++) {
            to[left + x] = SDL_max(to[left + x], from[x]);
        }
    }
}

static void rasterise_level(GlyphAtlas *atlas, Font *font, TTF_Font *face, size_t level)
{
    int size = (int)font_level_size(level);
    int thickness = (size + OUTLINES_PER_EM / 2) / OUTLINES_PER_EM;
    SDL_Point *pens = memory_new(font->glyph_count, sizeof *pens);
    TTF_SetFontSize(face, size);
    TTF_SetFontOutline(face, 0);
    for (size_t i = 0; i < font->glyph_count; i++) {
        Glyph *glyph = &font->glyphs[i];
        pens[i] = glyph_find_pen(face, glyph->code_point);
        glyph->fill[level] = glyph_atlas_add(atlas, face, glyph->code_point, pens[i]);
        frame_prepare(&glyph->fill[level]);
    }
    TTF_SetFontOutline(face, thickness);
    for (size_t i = 0; i < font->glyph_count; i++) {
        Glyph *glyph = &font->glyphs[i];
        SDL_Point pen = {pens[i].x + thickness, pens[i].y + thickness};
        glyph->outline[level] = glyph_atlas_add(atlas, face, glyph->code_point, pen);
        fill_ring(&glyph->outline[level], &glyph->fill[level]);
        frame_prepare(&glyph->outline[level]);
    }
    free(pens);
}

static void measure(Font *font, TTF_Font *face, const CodePoints *wanted)
{
    font->glyphs = memory_new(wanted->count, sizeof *font->glyphs);
    for (size_t i = 0; i < wanted->count; i++) {
        int advance = 0;
        if (TTF_GlyphIsProvided32(face, wanted->items[i]) &&
            TTF_GlyphMetrics32(face, wanted->items[i], NULL, NULL, NULL, NULL, &advance) == 0) {
            font->glyphs[font->glyph_count++] =
                (Glyph){.code_point = wanted->items[i], .advance = (float)advance / MEASURING_SIZE};
        }
    }
    int bottom = 0;
    int top = 0;
    TTF_GlyphMetrics32(face, 'H', NULL, NULL, &bottom, &top, NULL);
    font->middle = (float)(bottom + top) / 2 / MEASURING_SIZE;
}

static bool load_face(GlyphAtlas *atlas, Font *font, const char *path, const CodePoints *wanted,
                      Error *error)
{
    TTF_Font *face = TTF_OpenFont(path, MEASURING_SIZE);
    if (!face) {
        return error_set(error, "%s: cannot read the font: %s", path, TTF_GetError());
    }
    /* Hinting bends shapes to a pixel grid that scaling and turning then leave. */
    TTF_SetFontHinting(face, TTF_HINTING_NONE);
    measure(font, face, wanted);
    for (size_t level = 0; level < FONT_LEVEL_COUNT; level++) {
        rasterise_level(atlas, font, face, level);
    }
    TTF_CloseFont(face);
    return true;
}

/* Keeps the list sorted, and each printable character in it once. */
static void want(CodePoints *wanted, uint32_t code_point)
{
    size_t at = wanted->count;
    while (at > 0 && wanted->items[at - 1] > code_point) {
        at--;
    }
    if (code_point >= ' ' && (at == 0 || wanted->items[at - 1] != code_point)) {
        memmove(&wanted->items[at + 1], &wanted->items[at],
                (wanted->count++ - at) * sizeof *wanted->items);
        wanted->items[at] = code_point;
    }
}

static CodePoints list_code_points(const char *extra)
{
    CodePoints wanted = {.items = memory_new('~' + strlen(extra), sizeof *wanted.items)};
    for (uint32_t code_point = ' '; code_point <= '~'; code_point++) {
        want(&wanted, code_point);
    }
    while (*extra) {
        want(&wanted, text_next_code_point(&extra));
    }
    return wanted;
}

Fonts *fonts_load(const char *extra, Error *error)
{
    static const char *const paths[FACE_COUNT] = {FONT_HEAVY, FONT_LABEL, FONT_PLAIN};
    if (TTF_Init() != 0) {
        error_write(error, "cannot start SDL2_ttf: %s", TTF_GetError());
        return NULL;
    }
    LoadedFonts *loaded = memory_new(1, sizeof *loaded);
    loaded->fonts = (Fonts){&loaded->faces[0], &loaded->faces[1], &loaded->faces[2]};
    loaded->faces[0].fallback = loaded->fonts.plain;
    loaded->faces[1].fallback = loaded->fonts.plain;
    CodePoints wanted = list_code_points(extra ? extra : "");
    bool ok = true;
    for (size_t i = 0; ok && i < FACE_COUNT; i++) {
        ok = load_face(&loaded->atlas, &loaded->faces[i], paths[i], &wanted, error);
    }
    free(wanted.items);
    TTF_Quit();
    if (!ok) {
        fonts_free(&loaded->fonts);
        return NULL;
    }
    return &loaded->fonts;
}

void fonts_free(Fonts *fonts)
{
    LoadedFonts *loaded = (LoadedFonts *)fonts;
    if (!loaded) {
        return;
    }
    for (size_t i = 0; i < FACE_COUNT; i++) {
        free(loaded->faces[i].glyphs);
    }
    glyph_atlas_free(&loaded->atlas);
    free(loaded);
}
