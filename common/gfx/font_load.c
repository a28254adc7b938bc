#include "common/gfx/font_load.h"

#include <stdlib.h>

#include "common/base/file.h"
#include "common/base/memory.h"
#include "common/gfx/glyph.h"
#include "common/gfx/glyph_atlas.h"

enum {
    ASCII_COUNT = '~' - ' ' + 1,
    ASCII_PAGE = 2032,
    LAZY_PAGE = 752,       /* small, since a GPU is sent the whole page again for each new glyph */
    MEASURING_SIZE = 1024, /* SDL2_ttf gives whole pixels, so measures are taken on a large em */
    GLYPH_REACH = 4 * MEASURING_SIZE, /* from the pen, so that any glyph fits a page */
    OUTLINES_PER_EM = 12,
    FILE_SIZE_LIMIT = 64 << 20,
    BLOCK_SIZE = 256,
    BLOCK_COUNT = 256,
    BROKEN_CHARACTER = 0xFFFD,
};

typedef struct LazyGlyph {
    Glyph glyph;
    bool provided;
    bool made[FONT_LEVEL_COUNT];
} LazyGlyph;

typedef struct Face {
    Font font;
    Buffer file; /* in memory, so that a new glyph never waits for the disk */
    TTF_Font *type;
    GlyphAtlas *lazy_atlas;
    LazyGlyph **lazy[BLOCK_COUNT];
    size_t lazy_size; /* in bytes, with all that it points to */
} Face;

typedef struct LoadedFonts {
    Fonts fonts; /* first, so that the caller's pointer leads back here */
    Face faces[FONT_COUNT];
    GlyphAtlas ascii_atlas;
    GlyphAtlas lazy_atlas;
} LoadedFonts;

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

static void rasterise(GlyphAtlas *atlas, TTF_Font *type, Glyph *glyphs, size_t count, size_t level)
{
    const int size = (int)font_level_size(level);
    const int thickness = (size + OUTLINES_PER_EM / 2) / OUTLINES_PER_EM;
    SDL_Point pens[ASCII_COUNT];
    TTF_SetFontSize(type, size);
    for (size_t i = 0; i < count; i++) {
        pens[i] = glyph_find_pen(type, glyphs[i].code_point);
        glyphs[i].fill[level] = glyph_atlas_add(atlas, type, glyphs[i].code_point, pens[i]);
        frame_prepare(&glyphs[i].fill[level]);
    }
    TTF_SetFontOutline(type, thickness);
    for (size_t i = 0; i < count; i++) {
        /* An outlined glyph's surface is larger by the thickness on every side. */
        const SDL_Point pen = {pens[i].x + thickness, pens[i].y + thickness};
        glyphs[i].outline[level] = glyph_atlas_add(atlas, type, glyphs[i].code_point, pen);
        fill_ring(&glyphs[i].outline[level], &glyphs[i].fill[level]);
        frame_prepare(&glyphs[i].outline[level]);
    }
    TTF_SetFontOutline(type, 0);
    TTF_SetFontSize(type, MEASURING_SIZE);
}

/* False if the font lacks it, or it is too large. */
static bool measure(TTF_Font *type, uint32_t code_point, Glyph *glyph)
{
    int advance = 0;
    int edges[4] = {0};
    bool provided = TTF_GlyphIsProvided32(type, code_point) &&
                    TTF_GlyphMetrics32(type, code_point, &edges[0], &edges[1], &edges[2], &edges[3],
                                       &advance) == 0;
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        provided = provided && abs(edges[i]) <= GLYPH_REACH;
    }
    *glyph = (Glyph){.code_point = code_point, .advance = (float)advance / MEASURING_SIZE};
    return provided;
}

/* Measures a glyph beyond ASCII on first use, and rasterises it on first use at each level. */
static const Glyph *load_glyph(void *source, uint32_t code_point, size_t level)
{
    Face *face = source;
    if (code_point <= '~' || code_point >= BROKEN_CHARACTER) {
        return NULL;
    }
    LazyGlyph ***block = &face->lazy[code_point / BLOCK_SIZE];
    if (!*block) {
        *block = memory_new(BLOCK_SIZE, sizeof(LazyGlyph *));
        face->lazy_size += BLOCK_SIZE * sizeof(LazyGlyph *);
    }
    LazyGlyph *lazy = (*block)[code_point % BLOCK_SIZE];
    if (!lazy) {
        lazy = (*block)[code_point % BLOCK_SIZE] = memory_new(1, sizeof *lazy);
        face->lazy_size += sizeof *lazy;
        lazy->provided = measure(face->type, code_point, &lazy->glyph);
    }
    if (lazy->provided && level < FONT_LEVEL_COUNT && !lazy->made[level]) {
        lazy->made[level] = true;
        rasterise(face->lazy_atlas, face->type, &lazy->glyph, 1, level);
    }
    return lazy->provided ? &lazy->glyph : NULL;
}

/* The face has its file already. */
static bool load_face(LoadedFonts *loaded, Face *face, const Font *fallback, Error *error)
{
    face->type = TTF_OpenFontRW(SDL_RWFromConstMem(face->file.data, (int)face->file.size), true,
                                MEASURING_SIZE);
    if (!face->type) {
        return error_set(error, "cannot read the font: %s", TTF_GetError());
    }
    /* Hinting bends shapes to a pixel grid that scaling and turning then leave. */
    TTF_SetFontHinting(face->type, TTF_HINTING_NONE);
    int bottom = 0;
    int top = 0;
    TTF_GlyphMetrics32(face->type, 'H', NULL, NULL, &bottom, &top, NULL);
    Font *font = &face->font;
    *font = (Font){.glyphs = memory_new(ASCII_COUNT, sizeof(Glyph)),
                   .middle = (float)(bottom + top) / 2 / MEASURING_SIZE,
                   .fallback = fallback,
                   .load_glyph = load_glyph,
                   .source = face};
    /* A font of Chinese alone has no capitals to measure. */
    if (fallback && !TTF_GlyphIsProvided32(face->type, 'H')) {
        font->middle = fallback->middle;
    }
    face->lazy_atlas = &loaded->lazy_atlas;
    for (uint32_t code_point = ' '; code_point <= '~'; code_point++) {
        font->glyph_count += measure(face->type, code_point, &font->glyphs[font->glyph_count]);
    }
    for (size_t level = 0; level < FONT_LEVEL_COUNT; level++) {
        rasterise(&loaded->ascii_atlas, face->type, font->glyphs, font->glyph_count, level);
    }
    return true;
}

static LoadedFonts *fonts_new(Error *error)
{
    if (TTF_Init() != 0) {
        error_write(error, "cannot start SDL2_ttf: %s", TTF_GetError());
        return NULL;
    }
    LoadedFonts *loaded = memory_new(1, sizeof *loaded);
    loaded->fonts = (Fonts){&loaded->faces[0].font, &loaded->faces[1].font, &loaded->faces[2].font};
    loaded->ascii_atlas.size = ASCII_PAGE;
    loaded->lazy_atlas.size = LAZY_PAGE;
    return loaded;
}

Fonts *fonts_load(Error *error)
{
    static const char *const paths[FONT_COUNT] = {FONT_HEAVY, FONT_LABEL, FONT_PLAIN};
    LoadedFonts *loaded = fonts_new(error);
    for (size_t i = 0; loaded && i < FONT_COUNT; i++) {
        Face *face = &loaded->faces[i];
        /* Each font borrows from the next: heavy from label, and label from plain. */
        const Font *fallback = i + 1 < FONT_COUNT ? &face[1].font : NULL;
        if (!file_read(paths[i], FILE_SIZE_LIMIT, &face->file, error) ||
            !(load_face(loaded, face, fallback, error) || error_wrap(error, "%s", paths[i]))) {
            fonts_free(&loaded->fonts);
            return NULL;
        }
    }
    return loaded ? &loaded->fonts : NULL;
}

Fonts *fonts_load_over(const Fonts *base, const Bytes files[FONT_COUNT], Error *error)
{
    const Font *const lenders[FONT_COUNT] = {base->heavy, base->label, base->plain};
    LoadedFonts *loaded = fonts_new(error);
    if (!loaded) {
        return NULL;
    }
    const Font **fonts[FONT_COUNT] = {&loaded->fonts.heavy, &loaded->fonts.label,
                                      &loaded->fonts.plain};
    for (size_t i = 0; i < FONT_COUNT; i++) {
        if (files[i].size == 0) {
            *fonts[i] = lenders[i];
            continue;
        }
        buffer_add(&loaded->faces[i].file, files[i].data, files[i].size);
        if (!load_face(loaded, &loaded->faces[i], lenders[i], error)) {
            fonts_free(&loaded->fonts);
            return NULL;
        }
    }
    return &loaded->fonts;
}

size_t fonts_cache_size(const Fonts *fonts)
{
    const LoadedFonts *loaded = (const LoadedFonts *)fonts;
    size_t size = glyph_atlas_size(&loaded->lazy_atlas);
    for (const Face *face = loaded->faces; face < loaded->faces + FONT_COUNT; face++) {
        size += face->lazy_size;
    }
    return size;
}

static void free_face(Face *face)
{
    for (size_t block = 0; block < BLOCK_COUNT; block++) {
        for (size_t i = 0; face->lazy[block] && i < BLOCK_SIZE; i++) {
            free(face->lazy[block][i]);
        }
        free(face->lazy[block]);
    }
    TTF_CloseFont(face->type);
    buffer_free(&face->file);
    free(face->font.glyphs);
}

void fonts_free(Fonts *fonts)
{
    LoadedFonts *loaded = (LoadedFonts *)fonts;
    if (!loaded) {
        return;
    }
    for (size_t i = 0; i < FONT_COUNT; i++) {
        free_face(&loaded->faces[i]);
    }
    glyph_atlas_free(&loaded->ascii_atlas);
    glyph_atlas_free(&loaded->lazy_atlas);
    TTF_Quit();
    free(loaded);
}
