#include "common/gfx/font.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"

/* How far a level may be magnified before the next is used. */
static const float MOST_MAGNIFIED = 1.1F;

static int compare_code_point(const void *key, const void *glyph)
{
    uint32_t wanted = *(const uint32_t *)key;
    uint32_t found = ((const Glyph *)glyph)->code_point;
    return (wanted > found) - (wanted < found);
}

static const Glyph *find_glyph(const Font *font, uint32_t code_point, size_t level)
{
    const Glyph *glyph = NULL;
    for (; font && !glyph; font = font->fallback) {
        glyph = bsearch(&code_point, font->glyphs, font->glyph_count, sizeof *font->glyphs,
                        compare_code_point);
        if (!glyph && font->load_glyph) {
            glyph = font->load_glyph(font->source, code_point, level);
        }
    }
    return glyph;
}

/* NULL at the end of the text. */
static const Glyph *next_glyph(const Font *font, const char **cursor, size_t level)
{
    uint32_t code_point = text_next_code_point(cursor);
    if (code_point == 0) {
        return NULL;
    }
    const Glyph *glyph = find_glyph(font, code_point, level);
    return glyph ? glyph : find_glyph(font, '?', level);
}

static float width_in_ems(const char *text, const Font *font)
{
    float width = 0;
    for (const Glyph *glyph; (glyph = next_glyph(font, &text, FONT_LEVEL_COUNT));) {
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
    /* Written so that NaN is refused too. */
    if (!(fabsf(pose.angle) < 1e6F)) {
        return;
    }
    float ems = width_in_ems(text, style->font);
    float size = fitted_size(ems, style);
    /* The smallest size of glyph that will still be sharp. */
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
        for (const Glyph *glyph; (glyph = next_glyph(style->font, &cursor, level));) {
            draw_frame(list, filling ? &glyph->fill[level] : &glyph->outline[level], pen);
            pen.at = vec2_add(pen.at, vec2_scale(along, glyph->advance));
        }
    }
}

/* Chinese may break between any two characters, but not before a mark that closes something. */
static bool may_break_before(uint32_t before, uint32_t code)
{
    static const uint32_t closing[] = {0x3001, 0x3002, 0x201D, 0xFF01, 0xFF09,
                                       0xFF0C, 0xFF1A, 0xFF1B, 0xFF1F};
    for (size_t i = 0; i < sizeof closing / sizeof *closing; i++) {
        if (code == closing[i]) {
            return false;
        }
    }
    return before == ' ' || code >= 0x2E80 || before >= 0x2E80;
}

size_t font_line_size(const char *text, const TextStyle *style, float width)
{
    size_t size = 0;
    uint32_t before = 0;
    for (const char *at = text;;) {
        const char *next = at;
        const uint32_t code = text_next_code_point(&next);
        if (code == 0 || code == '\n') {
            return (size_t)(next - text);
        }
        if (may_break_before(before, code)) {
            size = (size_t)(at - text);
        }
        const char *cursor = at;
        width -= next_glyph(style->font, &cursor, FONT_LEVEL_COUNT)->advance * style->size;
        /* A space may hang over the edge, and a line takes at least one character. A word that
         * fills a whole line is cut where it runs out. */
        if (width < 0 && code != ' ' && at > text) {
            return size > 0 ? size : (size_t)(at - text);
        }
        before = code;
        at = next;
    }
}

unsigned draw_paragraph(DrawList *list, const char *text, Pose pose, const TextStyle *style,
                        float pitch, unsigned line_limit)
{
    unsigned count = 0;
    for (; *text && count < line_limit; count++) {
        char line[512];
        const size_t size =
            count + 1 < line_limit ? font_line_size(text, style, style->max_width) : strlen(text);
        text_copy(line, size < sizeof line ? size + 1 : sizeof line, text);
        line[strcspn(line, "\n")] = '\0';
        if (list) {
            draw_text(list, text_trim(line),
                      (Pose){pose_place(pose, (Vec2){0, pitch * (float)count}), pose.angle}, style);
        }
        text += size;
    }
    return count;
}
