#include "common/gfx/font_check.h"

#include <ft2build.h>
#include FT_FREETYPE_H

#include "common/base/memory.h"
#include "common/base/text.h"

enum {
    FILE_SIZE_LIMIT = 32 << 20,
    FIRST_UNDRAWN = 0xFFFD, /* font_load.c makes no glyph from here on */
    TABLES_AT = 12,         /* in a font's file, each with its tag, checksum, offset and size */
    TABLE_ROW_SIZE = 16,
};

/* A library of its own is what lets FreeType work on another thread. */
struct FontCoverage {
    FT_Library library;
    FT_Face faces[2 * FONT_COUNT];
};

/* NULL unless it is such a font. It goes with its library. */
static FT_Face open_face(FT_Library library, Bytes file)
{
    FT_Face face = NULL;
    const bool opened = library && file.size > 0 &&
                        FT_New_Memory_Face(library, file.data, (FT_Long)file.size, 0, &face) == 0;
    return opened && FT_IS_SFNT(face) && FT_IS_SCALABLE(face) ? face : NULL;
}

static uint64_t big_endian(const uint8_t *bytes, size_t size)
{
    uint64_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number = number << 8 | bytes[i];
    }
    return number;
}

/* FreeType does without the tables that a file has lost, and then draws nothing. */
static bool is_cut_short(Bytes file)
{
    const uint64_t tag = file.size >= TABLES_AT ? big_endian(file.data, 4) : 0;
    const bool has_tables = tag == 0x00010000 || tag == FT_MAKE_TAG('O', 'T', 'T', 'O');
    const size_t count = has_tables ? big_endian(file.data + 4, 2) : 0;
    bool is_cut = TABLES_AT + count * TABLE_ROW_SIZE > file.size && has_tables;
    for (size_t i = 0; i < count && !is_cut; i++) {
        const uint8_t *row = file.data + TABLES_AT + i * TABLE_ROW_SIZE;
        is_cut = big_endian(row + 8, 4) + big_endian(row + 12, 4) > file.size;
    }
    return is_cut;
}

static bool check_glyphs(FT_Face face, Error *error)
{
    if (FT_Select_Charmap(face, FT_ENCODING_UNICODE) != 0) {
        return error_set(error, "the font has no Unicode characters");
    }
    bool has_ink = false;
    FT_UInt glyph = 0;
    for (FT_ULong code = FT_Get_First_Char(face, &glyph); glyph != 0 && code < FIRST_UNDRAWN;
         code = FT_Get_Next_Char(face, code, &glyph)) {
        if (FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) != 0) {
            return error_set(error, "the font is damaged: its character U+%04lX cannot be read",
                             code);
        }
        has_ink = has_ink || face->glyph->outline.n_points > 0;
    }
    return has_ink || error_set(error, "the font has no character with an outline");
}

bool font_check(Bytes file, Error *error)
{
    if (file.size > FILE_SIZE_LIMIT) {
        return error_set(error, "a font may have up to %d MiB", FILE_SIZE_LIMIT >> 20);
    }
    if (is_cut_short(file)) {
        return error_set(error, "the font is cut short");
    }
    FT_Library library = NULL;
    FT_Init_FreeType(&library);
    FT_Face face = open_face(library, file);
    const bool ok = face ? check_glyphs(face, error)
                         : error_set(error, "it is no TrueType or OpenType font, or it is damaged");
    FT_Done_FreeType(library);
    return ok;
}

FontCoverage *font_coverage_new(const Bytes files[FONT_COUNT])
{
    static const char *const built_in[FONT_COUNT] = {FONT_HEAVY, FONT_LABEL, FONT_PLAIN};
    FontCoverage *coverage = memory_new(1, sizeof *coverage);
    FT_Init_FreeType(&coverage->library);
    for (size_t i = 0; i < FONT_COUNT; i++) {
        FT_New_Face(coverage->library, built_in[i], 0, &coverage->faces[i]);
        coverage->faces[FONT_COUNT + i] = open_face(coverage->library, files[i]);
    }
    return coverage;
}

void font_coverage_free(FontCoverage *coverage)
{
    FT_Done_FreeType(coverage->library);
    free(coverage);
}

uint32_t font_coverage_first_gap(const FontCoverage *coverage, const char *text)
{
    for (uint32_t code; (code = text_next_code_point(&text));) {
        bool is_drawn = false;
        for (size_t i = 0; i < COUNT_OF(coverage->faces) && code < FIRST_UNDRAWN; i++) {
            is_drawn = is_drawn || FT_Get_Char_Index(coverage->faces[i], code) != 0;
        }
        if (!is_drawn) {
            return code;
        }
    }
    return 0;
}

uint32_t font_coverage_first_borrowed(const FontCoverage *coverage, size_t file, const char *text)
{
    FT_Face face = coverage->faces[FONT_COUNT + file];
    for (uint32_t code; face && (code = text_next_code_point(&text));) {
        if (FT_Get_Char_Index(face, code) == 0) {
            return code;
        }
    }
    return 0;
}
