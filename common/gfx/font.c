#include "common/gfx/font.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/gfx/glyph.h"

/* How far a level may be magnified before the next is used. */
static const float MOST_MAGNIFIED = 1.1F;

static int compare_code_point(const void *key, const void *glyph)
{
    uint32_t wanted = *(const uint32_t *)key;
    uint32_t found = ((const Glyph *)glyph)->code_point;
    return (wanted > found) - (wanted < found);
}

static const Glyph *find_glyph(const Font *font, uint32_t code_point)
{
    const Glyph *glyph = NULL;
    for (; font && !glyph; font = font->fallback) {
        glyph = bsearch(&code_point, font->glyphs, font->glyph_count, sizeof *font->glyphs,
                        compare_code_point);
    }
    return glyph;
}

/* NULL at the end of the text. */
static const Glyph *next_glyph(const Font *font, const char **cursor)
{
    uint32_t code_point = text_next_code_point(cursor);
    if (code_point == 0) {
        return NULL;
    }
    const Glyph *glyph = find_glyph(font, code_point);
    return glyph ? glyph : find_glyph(font, '?');
}

static float width_in_ems(const char *text, const Font *font)
{
    float width = 0;
    for (const Glyph *glyph; (glyph = next_glyph(font, &text));) {
        width += glyph->advance;
    }
    return width;
}

static float fitted_size(float ems, const TextStyle *style)
{
    bool too_wide = style->max_width > 0 && ems * style->size > style->max_width;
    return too_wide ? style->max_width / ems : style->size;
}

float font_measure(const char *text, const TextStyle *style)
{
    float ems = width_in_ems(text, style->font);
    return ems * fitted_size(ems, style);
}

void draw_text(DrawList *list, const char *text, Pose pose, const TextStyle *style)
{
    static const float share_before[] = {
        [ALIGN_CENTRE] = 0.5F, [ALIGN_LEFT] = 0, [ALIGN_RIGHT] = 1};
    assert(style->font);
    if (!(fabsf(pose.angle) < 1e6F)) {
        return;
    }
    float ems = width_in_ems(text, style->font);
    float size = fitted_size(ems, style);
    size_t level = 0;
    while (level + 1 < FONT_LEVEL_COUNT && font_level_size(level) * MOST_MAGNIFIED < size) {
        level++;
    }
    float scale = size / font_level_size(level);
    Vec2 along = vec2_scale(vec2_from_angle(pose.angle), size);
    Vec2 start = {-ems * share_before[style->align], style->font->middle};

    /* All the outlines come first, so that none covers its neighbour's fill. */
    for (int filling = style->outline.alpha == 0; filling <= 1; filling++) {
        Placement pen = {.at = vec2_add(pose.at, vec2_turn(start, along)),
                         .angle = pose.angle,
                         .scale = {scale, scale},
                         .tint = filling ? style->colour : style->outline};
        const char *cursor = text;
        for (const Glyph *glyph; (glyph = next_glyph(style->font, &cursor));) {
            draw_frame(list, filling ? &glyph->fill[level] : &glyph->outline[level], pen);
            pen.at = vec2_add(pen.at, vec2_scale(along, glyph->advance));
        }
    }
}
