#include "paths/lib/svg_css_transform.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

enum { ARGUMENT_LIMIT = 16, MATRIX_SIZE = 6 };

typedef enum Action { MATRIX, TRANSLATE, SCALE, ROTATE, SKEW } Action;
typedef enum Axes { BOTH, ONLY_X, ONLY_Y, ONLY_Z } Axes;

static const struct {
    const char *name;
    Action action;
    Axes axes;
} FUNCTIONS[] = {{"matrix", MATRIX, BOTH},          {"matrix3d", MATRIX, BOTH},
                 {"translate", TRANSLATE, BOTH},    {"translate3d", TRANSLATE, BOTH},
                 {"translateX", TRANSLATE, ONLY_X}, {"translateY", TRANSLATE, ONLY_Y},
                 {"translateZ", TRANSLATE, ONLY_Z}, {"scale", SCALE, BOTH},
                 {"scale3d", SCALE, BOTH},          {"scaleX", SCALE, ONLY_X},
                 {"scaleY", SCALE, ONLY_Y},         {"rotate", ROTATE, BOTH},
                 {"rotateZ", ROTATE, BOTH},         {"rotateX", ROTATE, ONLY_X},
                 {"rotateY", ROTATE, ONLY_Y},       {"skew", SKEW, BOTH},
                 {"skewX", SKEW, ONLY_X},           {"skewY", SKEW, ONLY_Y}};

static size_t split(char *text, const char *words[ARGUMENT_LIMIT + 1])
{
    size_t count = 0;
    for (const char *word; count <= ARGUMENT_LIMIT && (word = strsep(&text, SVG_SPACES ","));) {
        words[count] = word;
        count += *word != '\0';
    }
    return count;
}

/* An angle in degrees, or a factor. */
static bool read_number(const char *word, double *out)
{
    static const char *const units[] = {"", "deg", "grad", "rad", "turn", "%"};
    static const double factors[] = {1, 1, 0.9, 180 / M_PI, 360, 0.01};
    size_t unit = 0;
    const bool ok =
        svg_take_number(&word, out) && text_choose(word, units, COUNT_OF(units), &unit, NULL);
    *out *= factors[unit];
    return ok;
}

static SvgMatrix make_step(Action action, Axes axes, const double *v, size_t count)
{
    const double rest = action == SCALE ? 1 : 0;
    const double second = count > 1 ? v[1] : rest * v[0];
    SvgPoint by = {axes <= ONLY_X ? v[0] : rest, axes == ONLY_Y ? v[0] : rest};
    by.y = axes == BOTH ? second : by.y;
    const SvgPoint radians = {by.x * M_PI / 180, by.y * M_PI / 180};
    switch (action) {
    case MATRIX:
        return count == MATRIX_SIZE ? (SvgMatrix){v[0], v[1], v[2], v[3], v[4], v[5]}
                                    : (SvgMatrix){v[0], v[1], v[4], v[5], v[12], v[13]};
    case TRANSLATE:
        return svg_shift(by.x, by.y);
    case SCALE:
        return svg_scale(by.x, by.y);
    case ROTATE:
        /* Seen from in front, a turn about one axis shortens the other. */
        return axes == BOTH ? svg_turn(v[0]) : svg_scale(cos(radians.y), cos(radians.x));
    default:
        return (SvgMatrix){1, tan(radians.y), tan(radians.x), 1, 0, 0};
    }
}

static bool add_step(const char *name, char *arguments, SvgPoint size, SvgMatrix *matrix)
{
    size_t index = 0;
    while (index < COUNT_OF(FUNCTIONS) && !text_is(name, FUNCTIONS[index].name)) {
        index++;
    }
    const char *words[ARGUMENT_LIMIT + 1];
    const size_t count = split(arguments, words);
    if (index == COUNT_OF(FUNCTIONS)) {
        return false;
    }
    const Action action = FUNCTIONS[index].action;
    const Axes axes = FUNCTIONS[index].axes;
    const size_t most = action == ROTATE || axes != BOTH ? 1 : 3;
    bool ok = action == MATRIX ? count == MATRIX_SIZE || count == ARGUMENT_LIMIT
                               : count >= 1 && count <= most;
    double values[ARGUMENT_LIMIT] = {0};
    for (size_t i = 0; ok && i < count; i++) {
        const double whole = i == 0 && axes != ONLY_Y ? size.x : size.y;
        ok = action == TRANSLATE ? svg_read_length(words[i], whole, &values[i], NULL)
                                 : read_number(words[i], &values[i]);
    }
    *matrix = svg_multiply(*matrix, make_step(action, axes, values, count));
    return ok;
}

/* `function` is that of a property such as "rotate: 5deg", or NULL for a list of functions. */
static bool add_steps(const char *function, const char *value, SvgPoint size, SvgMatrix *matrix,
                      Error *error)
{
    if (!value || text_is(value, "none")) {
        return true;
    }
    char *copy = memory_copy_string(value);
    bool ok = !function || add_step(function, copy, size, matrix);
    for (char *rest = copy; !function && ok && *(rest = text_trim(rest));) {
        char *name = strsep(&rest, "(");
        char *arguments = strsep(&rest, ")");
        ok = rest && add_step(text_trim(name), arguments, size, matrix);
    }
    free(copy);
    return ok ||
           error_set(error, "'%.60s' is not a CSS transform such as translate(10px, 20px)", value);
}

static bool read_origin(const char *value, SvgPoint size, SvgPoint *origin, Error *error)
{
    enum { LEFT, RIGHT, TOP, BOTTOM, CENTER };
    static const char *const keywords[] = {"left", "right", "top", "bottom", "center"};
    char *copy = memory_copy_string(value);
    const char *words[ARGUMENT_LIMIT + 1];
    const size_t count = split(copy, words);
    *origin = (SvgPoint){size.x / 2, size.y / 2};
    bool ok = true;
    /* A third number is the depth, which a flat drawing does not show. */
    for (size_t i = 0; ok && i < count && i < 2; i++) {
        size_t keyword = 0;
        if (!text_choose(words[i], keywords, COUNT_OF(keywords), &keyword, NULL)) {
            ok = svg_read_length(words[i], i == 0 ? size.x : size.y,
                                 i == 0 ? &origin->x : &origin->y, error);
        } else if (keyword <= RIGHT) {
            origin->x = keyword == RIGHT ? size.x : 0;
        } else if (keyword <= BOTTOM) {
            origin->y = keyword == BOTTOM ? size.y : 0;
        }
    }
    free(copy);
    return ok || error_wrap(error, "transform-origin");
}

static bool is_transformed(const SvgStyle *style)
{
    const char *const *values = style->values;
    return values[SVG_TRANSFORM] || values[SVG_TRANSLATE] || values[SVG_ROTATE] ||
           values[SVG_SCALE];
}

bool svg_css_goes_by_bounds(const SvgStyle *style)
{
    return is_transformed(style) && style->values[SVG_TRANSFORM_BOX] &&
           !svg_style_is(style, SVG_TRANSFORM_BOX, "view-box");
}

bool svg_css_transform(const SvgStyle *style, SvgBox box, SvgMatrix *out, Error *error)
{
    const char *const *values = style->values;
    SvgPoint origin = {0};
    if (is_transformed(style) && values[SVG_TRANSFORM_ORIGIN] && *values[SVG_TRANSFORM_ORIGIN] &&
        !read_origin(values[SVG_TRANSFORM_ORIGIN], box.size, &origin, error)) {
        return false;
    }
    origin = (SvgPoint){box.corner.x + origin.x, box.corner.y + origin.y};
    SvgMatrix outer = svg_shift(origin.x, origin.y);
    SvgMatrix own = svg_shift(0, 0);
    const bool is_attribute = values[SVG_TRANSFORM] && style->ranks[SVG_TRANSFORM] == 0;
    const bool ok = add_steps("translate", values[SVG_TRANSLATE], box.size, &outer, error) &&
                    add_steps("rotate", values[SVG_ROTATE], box.size, &outer, error) &&
                    add_steps("scale", values[SVG_SCALE], box.size, &outer, error) &&
                    (is_attribute ? svg_read_transform(values[SVG_TRANSFORM], &own, error)
                                  : add_steps(NULL, values[SVG_TRANSFORM], box.size, &own, error));
    *out = svg_multiply(svg_multiply(outer, own), svg_shift(-origin.x, -origin.y));
    return ok;
}
