#include "paths/lib/svg_style.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "paths/lib/svg_space.h"

static const char *const PROPERTIES[SVG_PROPERTY_COUNT] = {
    "display",          "visibility",    "opacity",   "fill",   "stroke", "transform",
    "transform-origin", "transform-box", "translate", "rotate", "scale"};

/* Of two values, the one with the higher rank counts, or else the later. */
enum {
    RANK_NAME = 1,
    RANK_CLASS = 1 << 8,
    RANK_ID = 1 << 16,
    RANK_INLINE = 1 << 24,
    RANK_IMPORTANT = 1 << 28,
};

struct SvgRule {
    const char *selector;
    SvgStyle style;
};

static void apply(SvgStyle *style, size_t property, const char *value, uint64_t rank)
{
    if (value && rank >= style->ranks[property]) {
        style->values[property] = value;
        style->ranks[property] = rank;
    }
}

bool svg_style_is(const SvgStyle *style, SvgProperty property, const char *word)
{
    const char *value = style->values[property];
    return value && strncasecmp(value + strspn(value, SVG_SPACES), word, strlen(word)) == 0;
}

static bool hides(const SvgStyle *style, SvgProperty property)
{
    const char *value = style->values[property] ? style->values[property] : "";
    value += strspn(value, SVG_SPACES);
    double opacity = 1;
    return svg_style_is(style, property, "none") || svg_style_is(style, property, "hidden") ||
           svg_style_is(style, property, "collapse") ||
           (svg_take_number(&value, &opacity) && opacity <= 0);
}

/* A copy, for free(), with spaces for its comments and line ends. */
static char *flatten(const char *text)
{
    char *copy = memory_copy_string(text);
    for (char *at = copy; *at; at++) {
        if (at[0] == '/' && at[1] == '*') {
            const char *end = strstr(at + 2, "*/");
            memset(at, ' ', end ? (size_t)(end + 2 - at) : strlen(at));
        } else if (strchr(SVG_SPACES, *at)) {
            *at = ' ';
        }
    }
    return copy;
}

/* Returns whether it declares anything that is read. */
static bool declare(SvgStyle *style, char *declarations, uint64_t rank)
{
    bool declares = false;
    for (char *value; (value = strsep(&declarations, ";"));) {
        const char *name = text_trim(strsep(&value, ":"));
        size_t property = 0;
        if (value && text_choose(name, PROPERTIES, SVG_PROPERTY_COUNT, &property, NULL)) {
            char *mark = value;
            strsep(&mark, "!");
            apply(style, property, text_trim(value), rank + (mark ? RANK_IMPORTANT : 0));
            declares = true;
        }
    }
    return declares;
}

static void add_rules(SvgStyleSheet *sheet, char *selectors, char *declarations)
{
    SvgStyle style = {0};
    /* Each rule is tried on each element, so those that say nothing of a path are dropped. */
    if (!declare(&style, declarations, 0)) {
        return;
    }
    const bool matters = style.values[SVG_TRANSFORM] || hides(&style, SVG_DISPLAY) ||
                         hides(&style, SVG_VISIBILITY) || hides(&style, SVG_OPACITY);
    for (char *selector; (selector = strsep(&selectors, ","));) {
        selector = text_trim(selector);
        /* Only selectors made of a name, classes and an id are understood. */
        if (*selector && !strpbrk(selector, " >+~:[@")) {
            sheet->rules =
                memory_reserve(sheet->rules, &sheet->capacity, sheet->count + 1, sizeof(SvgRule));
            sheet->rules[sheet->count++] = (SvgRule){selector, style};
            sheet->selectors_size += strlen(selector);
        } else if (*selector && matters && !strstr(selector, ":hover")) {
            sheet->unread_selector = selector;
        }
    }
}

/* Ends the block that starts at `body`, and returns what follows it. */
static char *cut_block(char *body)
{
    for (size_t depth = 1; *body; body++) {
        depth += *body == '{';
        if (*body == '}' && --depth == 0) {
            *body = '\0';
            return body + 1;
        }
    }
    return body;
}

SvgStyleSheet svg_sheet_read(const char *text)
{
    SvgStyleSheet sheet = {.text = flatten(text)};
    for (char *at = sheet.text, *body; (body = strchr(at, '{'));) {
        *body++ = '\0';
        /* What stands before a semicolon is a statement such as @import. */
        char *selectors = strrchr(at, ';') ? strrchr(at, ';') + 1 : at;
        at = cut_block(body);
        /* A block such as @media is passed over whole. */
        if (!strchr(selectors, '@')) {
            add_rules(&sheet, selectors, body);
        } else if (strstr(selectors, "@media") &&
                   (strstr(body, "display") || strstr(body, "visibility") ||
                    strstr(body, "transform"))) {
            sheet.unread_selector = text_trim(selectors);
        }
    }
    return sheet;
}

void svg_sheet_free(SvgStyleSheet *sheet)
{
    free(sheet->text);
    free(sheet->rules);
    *sheet = (SvgStyleSheet){0};
}

static bool lists(const char *words, const char *word, size_t size)
{
    for (const char *at = words; at && *at; at += strspn(at, " ")) {
        const size_t found = strcspn(at, " ");
        if (found == size && strncmp(at, word, size) == 0) {
            return true;
        }
        at += found;
    }
    return false;
}

/* The selector's rank, or 0 if it is not for this element. */
static uint64_t rank_for(const char *selector, const XmlElement *element, const char *classes)
{
    uint64_t rank = 1;
    for (const char *at = selector + (*selector == '*'); *at;) {
        const char sign = *at;
        at += sign == '.' || sign == '#';
        const size_t size = strcspn(at, ".#");
        const char *words = buffer_text(&element->words);
        uint64_t part_rank = RANK_NAME;
        if (sign == '#') {
            words = element->id;
            part_rank = RANK_ID;
        } else if (sign == '.') {
            words = classes;
            part_rank = RANK_CLASS;
        }
        if (!lists(words, at, size)) {
            return 0;
        }
        rank += part_rank;
        at += size;
    }
    return rank;
}

SvgStyle svg_style_of(const SvgStyleSheet *sheet, const XmlElement *element)
{
    SvgStyle style = {0};
    for (size_t property = 0; property < SVG_TRANSLATE; property++) {
        apply(&style, property, xml_attribute(element, PROPERTIES[property]), 0);
    }
    /* As in CSS, attributes rank lowest, then the sheet's rules, and then the element's own
     * style. */
    const char *classes = xml_attribute(element, "class");
    for (size_t i = 0; i < sheet->count; i++) {
        const SvgStyle *given = &sheet->rules[i].style;
        const uint64_t rank = rank_for(sheet->rules[i].selector, element, classes);
        for (size_t property = 0; rank > 0 && property < SVG_PROPERTY_COUNT; property++) {
            apply(&style, property, given->values[property], rank + given->ranks[property]);
        }
    }
    const char *own = xml_attribute(element, "style");
    style.text = flatten(own ? own : "");
    declare(&style, style.text, RANK_INLINE);
    return style;
}

void svg_style_free(SvgStyle *style)
{
    free(style->text);
}

static void inherit(const SvgStyle *style, SvgProperty property, bool *is_on)
{
    if (style->values[property] && !svg_style_is(style, property, "inherit")) {
        *is_on = !hides(style, property);
    }
}

bool svg_style_shows(const SvgStyle *style, SvgLook *look)
{
    /* A child may turn these back on. The other two hide all within. */
    inherit(style, SVG_VISIBILITY, &look->is_visible);
    inherit(style, SVG_FILL, &look->is_filled);
    inherit(style, SVG_STROKE, &look->is_stroked);
    return !hides(style, SVG_DISPLAY) && !hides(style, SVG_OPACITY);
}
