/* As much of CSS as says whether and where an element is seen: attributes, `style`, and the rules
 * of style sheets whose selectors are made of a name, classes and an id. */
#pragma once

#include "common/formats/xml_tree.h"

typedef struct SvgRule SvgRule;

typedef struct SvgStyleSheet {
    char *text;
    SvgRule *rules; /* only those that bear on what is seen */
    size_t count;
    size_t capacity;
    size_t selectors_size;       /* in bytes, which is the measure of the work of applying it */
    const char *unread_selector; /* of a rule that hides or moves something; or NULL */
} SvgStyleSheet;

SvgStyleSheet svg_sheet_read(const char *text);
void svg_sheet_free(SvgStyleSheet *sheet);

/* Those from SVG_TRANSLATE on are no attributes. */
typedef enum SvgProperty {
    SVG_DISPLAY,
    SVG_VISIBILITY,
    SVG_OPACITY,
    SVG_FILL,
    SVG_STROKE,
    SVG_TRANSFORM,
    SVG_TRANSFORM_ORIGIN,
    SVG_TRANSFORM_BOX,
    SVG_TRANSLATE,
    SVG_ROTATE,
    SVG_SCALE,
    SVG_PROPERTY_COUNT
} SvgProperty;

typedef struct SvgStyle {
    const char *values[SVG_PROPERTY_COUNT]; /* NULL where none is given */
    uint64_t ranks[SVG_PROPERTY_COUNT];     /* 0 for an attribute */
    char *text;
} SvgStyle;

/* What an element takes from those round it. */
typedef struct SvgLook {
    bool is_visible;
    bool is_filled;
    bool is_stroked;
} SvgLook;

/* For svg_style_free(). */
SvgStyle svg_style_of(const SvgStyleSheet *sheet, const XmlElement *element);
void svg_style_free(SvgStyle *style);

/* Whether the value starts with that word. */
bool svg_style_is(const SvgStyle *style, SvgProperty property, const char *word);

/* False if neither the element nor anything in it is drawn. Otherwise it updates `look`. */
bool svg_style_shows(const SvgStyle *style, SvgLook *look);
