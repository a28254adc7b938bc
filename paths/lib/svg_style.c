#include "paths/lib/svg_style.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "paths/lib/svg_space.h"

enum { DISPLAY, VISIBILITY, OPACITY, PROPERTY_COUNT };

static const char *const PROPERTIES[] = {"display", "visibility", "opacity"};

/* Of two values, the one with the higher rank counts, or else the later. */
enum {
    RANK_NAME = 1,
    RANK_CLASS = 1 << 8,
    RANK_ID = 1 << 16,
    RANK_INLINE = 1 << 24,
    RANK_IMPORTANT = 1 << 28,
};

typedef enum StyleEffect { EFFECT_UNSET, EFFECT_INHERITS, EFFECT_SHOWS, EFFECT_HIDES } StyleEffect;

typedef struct Style {
    StyleEffect effects[PROPERTY_COUNT];
    uint64_t ranks[PROPERTY_COUNT];
} Style;

struct SvgRule {
    const char *selector;
    Style style;
};

static void apply(Style *style, size_t property, StyleEffect effect, uint64_t rank)
{
    if (effect != EFFECT_UNSET && rank >= style->ranks[property]) {
        style->effects[property] = effect;
        style->ranks[property] = rank;
    }
}

static bool starts_with(const char *text, const char *word)
{
    return strncasecmp(text, word, strlen(word)) == 0;
}

static StyleEffect effect_of(const char *value)
{
    value += strspn(value, SVG_SPACES);
    double opacity = 1;
    if (starts_with(value, "none") || starts_with(value, "hidden") ||
        starts_with(value, "collapse") || (svg_take_number(&value, &opacity) && opacity <= 0)) {
        return EFFECT_HIDES;
    }
    return starts_with(value, "inherit") ? EFFECT_INHERITS : EFFECT_SHOWS;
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

static void declare(Style *style, char *declarations, uint64_t rank)
{
    for (char *value; (value = strsep(&declarations, ";"));) {
        const char *name = text_trim(strsep(&value, ":"));
        size_t property = 0;
        if (value && text_choose(name, PROPERTIES, PROPERTY_COUNT, &property, NULL)) {
            apply(style, property, effect_of(value),
                  rank + (strcasestr(value, "important") ? RANK_IMPORTANT : 0));
        }
    }
}

static void add_rules(SvgStyleSheet *sheet, char *selectors, char *declarations)
{
    Style style = {0};
    declare(&style, declarations, 0);
    /* Each rule is tried on each element, so those that cannot hide one are dropped. */
    if (!style.effects[DISPLAY] && !style.effects[VISIBILITY] && !style.effects[OPACITY]) {
        return;
    }
    for (char *selector; (selector = strsep(&selectors, ","));) {
        selector = text_trim(selector);
        /* Only selectors made of a name, classes and an id are understood. */
        if (*selector && !strpbrk(selector, " >+~:[@")) {
            sheet->rules =
                memory_reserve(sheet->rules, &sheet->capacity, sheet->count + 1, sizeof(SvgRule));
            sheet->rules[sheet->count++] = (SvgRule){selector, style};
            sheet->selectors_size += strlen(selector);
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
static uint64_t rank_for(const char *selector, const SvgElement *element, const char *classes)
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

bool svg_is_displayed(const SvgStyleSheet *sheet, const SvgElement *element, bool *visible)
{
    Style style = {0};
    for (size_t property = 0; property < PROPERTY_COUNT; property++) {
        const char *value = svg_attribute(element, PROPERTIES[property]);
        apply(&style, property, value ? effect_of(value) : EFFECT_UNSET, 0);
    }
    /* As in CSS, attributes rank lowest, then the sheet's rules, and then the element's own
     * style. */
    const char *classes = svg_attribute(element, "class");
    for (size_t i = 0; i < sheet->count; i++) {
        const Style *given = &sheet->rules[i].style;
        const uint64_t rank = rank_for(sheet->rules[i].selector, element, classes);
        for (size_t property = 0; rank > 0 && property < PROPERTY_COUNT; property++) {
            apply(&style, property, given->effects[property], rank + given->ranks[property]);
        }
    }
    const char *own = svg_attribute(element, "style");
    char *declarations = flatten(own ? own : "");
    declare(&style, declarations, RANK_INLINE);
    free(declarations);
    /* Visibility is inherited, and a child may turn it back on. The other two hide all within. */
    if (style.effects[VISIBILITY] >= EFFECT_SHOWS) {
        *visible = style.effects[VISIBILITY] == EFFECT_SHOWS;
    }
    return style.effects[DISPLAY] != EFFECT_HIDES && style.effects[OPACITY] != EFFECT_HIDES;
}
