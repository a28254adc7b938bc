#include "paths/lib/svg_space.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"

#define DIGITS "0123456789"

enum { MATRIX, TRANSLATE, SCALE, ROTATE, SKEW_X, SKEW_Y };
enum { ARGUMENT_LIMIT = 6, WORD_SIZE = 128 };

static const double LENGTH_LIMIT = 1e12;

SvgMatrix svg_turn(double degrees)
{
    const double angle = degrees * M_PI / 180;
    return (SvgMatrix){cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0};
}

SvgMatrix svg_multiply(SvgMatrix outer, SvgMatrix inner)
{
    const SvgPoint origin = svg_apply(outer, (SvgPoint){inner.e, inner.f});
    return (SvgMatrix){outer.a * inner.a + outer.c * inner.b,
                       outer.b * inner.a + outer.d * inner.b,
                       outer.a * inner.c + outer.c * inner.d,
                       outer.b * inner.c + outer.d * inner.d,
                       origin.x,
                       origin.y};
}

void svg_skip_separator(const char **cursor)
{
    *cursor += strspn(*cursor, SVG_SPACES);
    *cursor += **cursor == ',';
    *cursor += strspn(*cursor, SVG_SPACES);
}

/* Numbers may touch: "1.5.5-2" is three, and the 'e' of "1em" is no exponent. */
static size_t number_size(const char *start)
{
    const char *at = start + (*start == '+' || *start == '-');
    size_t digits = strspn(at, DIGITS);
    at += digits;
    if (*at == '.') {
        digits += strspn(at + 1, DIGITS);
        at += 1 + strspn(at + 1, DIGITS);
    }
    if (*at == 'e' || *at == 'E') {
        const char *exponent = at + 1 + (at[1] == '+' || at[1] == '-');
        at = strspn(exponent, DIGITS) > 0 ? exponent + strspn(exponent, DIGITS) : at;
    }
    return digits > 0 ? (size_t)(at - start) : 0;
}

bool svg_take_number(const char **cursor, double *out)
{
    const size_t size = number_size(*cursor);
    if (size == 0) {
        return false;
    }
    char *word = memcpy(memory_new(size + 1, 1), *cursor, size);
    const bool ok = number_read(word, -INFINITY, INFINITY, out, NULL);
    free(word);
    *cursor += size;
    svg_skip_separator(cursor);
    return ok;
}

bool svg_read_length(const char *text, double whole, double *out, Error *error)
{
    static const char *const units[] = {"",   "px", "in", "cm", "mm", "q",
                                        "pt", "pc", "em", "ex", "%"};
    /* By CSS, at 96 pixels to the inch and with a font of 16 pixels. */
    const double pixels[] = {1,         1,  96, 96 / 2.54, 96 / 25.4,  96 / 101.6,
                             96 / 72.0, 16, 16, 8,         whole / 100};
    /* To SVG a comma parts two numbers, so "25,4mm" deserves an error of its own. */
    if (strchr(text, ',')) {
        return error_set(error, "'%.60s' has a comma; write a decimal point", text);
    }
    const char *rest = text + strspn(text, SVG_SPACES);
    double number = 0;
    const bool has_number = svg_take_number(&rest, &number);
    char unit[WORD_SIZE];
    text_copy(unit, sizeof unit, rest);
    size_t index = 0;
    if (!has_number || !text_choose(text_trim(unit), units, COUNT_OF(units), &index, NULL)) {
        return error_set(error, "'%.60s' is not a length such as 100 or 25.4mm", text);
    }
    *out = number * pixels[index];
    return fabs(*out) <= LENGTH_LIMIT || error_set(error, "'%.60s' is too large", text);
}

static SvgMatrix make_transform(size_t kind, const double *v, unsigned count)
{
    switch (kind) {
    case MATRIX:
        return (SvgMatrix){v[0], v[1], v[2], v[3], v[4], v[5]};
    case TRANSLATE:
        return svg_shift(v[0], v[1]);
    case SCALE:
        /* One number scales both ways. */
        return svg_scale(v[0], v[count - 1]);
    case ROTATE:
        /* About the point that follows the angle, which is the origin if left out. */
        return svg_multiply(svg_multiply(svg_shift(v[1], v[2]), svg_turn(v[0])),
                            svg_shift(-v[1], -v[2]));
    case SKEW_X:
        return (SvgMatrix){1, 0, tan(v[0] * M_PI / 180), 1, 0, 0};
    default:
        return (SvgMatrix){1, tan(v[0] * M_PI / 180), 0, 1, 0, 0};
    }
}

/* Returns how many it took. */
static unsigned take_numbers(const char **cursor, double *out, unsigned limit)
{
    *cursor += strspn(*cursor, SVG_SPACES);
    unsigned count = 0;
    while (count < limit && svg_take_number(cursor, &out[count])) {
        count++;
    }
    return count;
}

static bool take_transform(const char **cursor, SvgMatrix *out)
{
    static const char *const names[] = {"matrix", "translate", "scale", "rotate", "skewX", "skewY"};
    /* Each transform takes one of these two counts of numbers. */
    static const unsigned counts[][2] = {{6, 6}, {1, 2}, {1, 2}, {1, 3}, {1, 1}, {1, 1}};
    const size_t size = strcspn(*cursor, SVG_SPACES "(");
    char name[WORD_SIZE];
    text_copy(name, size < sizeof name ? size + 1 : sizeof name, *cursor);
    const char *at = *cursor + size + strspn(*cursor + size, SVG_SPACES);
    size_t kind = 0;
    if (*at != '(' || !text_choose(name, names, COUNT_OF(names), &kind, NULL)) {
        return false;
    }
    at++;
    double values[ARGUMENT_LIMIT] = {0};
    const unsigned count = take_numbers(&at, values, ARGUMENT_LIMIT);
    if (*at != ')' || (count != counts[kind][0] && count != counts[kind][1])) {
        return false;
    }
    *out = make_transform(kind, values, count);
    *cursor = at + 1;
    return true;
}

bool svg_read_transform(const char *text, SvgMatrix *out, Error *error)
{
    *out = svg_shift(0, 0);
    for (const char *at = text + strspn(text, SVG_SPACES); *at && !text_is(at, "none");) {
        SvgMatrix step;
        if (!take_transform(&at, &step)) {
            return error_set(error, "'%.60s' is not a transform such as translate(10.5 20)", at);
        }
        *out = svg_multiply(*out, step);
        svg_skip_separator(&at);
    }
    return true;
}

bool svg_read_view_box(const char *text, SvgBox *out, Error *error)
{
    double v[4] = {0};
    const char *at = text;
    if (take_numbers(&at, v, COUNT_OF(v)) != COUNT_OF(v) || *at != '\0') {
        return error_set(error, "'%.60s' is not four numbers, with decimal points and not commas",
                         text);
    }
    *out = (SvgBox){{v[0], v[1]}, {v[2], v[3]}};
    return (fmin(v[2], v[3]) > 0 && fmax(v[2], v[3]) <= LENGTH_LIMIT) ||
           error_set(error, "'%.60s' has no size, or too large a one", text);
}

/* The share of the spare room that lies before the view box. */
static double alignment(const char *aspect, const char *least, const char *greatest)
{
    if (strcasestr(aspect, least)) {
        return 0;
    }
    return strcasestr(aspect, greatest) ? 1 : 0.5;
}

SvgMatrix svg_view(SvgBox box, SvgPoint size, const char *aspect)
{
    aspect = aspect ? aspect : "";
    double x = size.x / box.size.x;
    double y = size.y / box.size.y;
    /* The box keeps its shape, and either fits inside the room or, with "slice", covers it. */
    if (!strcasestr(aspect, "none")) {
        x = y = strcasestr(aspect, "slice") ? fmax(x, y) : fmin(x, y);
    }
    const double left = (size.x - box.size.x * x) * alignment(aspect, "xMin", "xMax");
    const double top = (size.y - box.size.y * y) * alignment(aspect, "yMin", "yMax");
    return (SvgMatrix){x, 0, 0, y, left - box.corner.x * x, top - box.corner.y * y};
}
