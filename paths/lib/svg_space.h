/* SVG's numbers, lengths, transforms and viewports. Errors give only the cause. */
#pragma once

#include "common/base/error.h"

typedef struct SvgPoint {
    double x;
    double y;
} SvgPoint;

/* x' = a x + c y + e, and y' = b x + d y + f. */
typedef struct SvgMatrix {
    double a, b, c, d, e, f;
} SvgMatrix;

typedef struct SvgBox {
    SvgPoint corner;
    SvgPoint size;
} SvgBox;

#define SVG_SPACES " \t\r\n"

static inline SvgMatrix svg_shift(double x, double y)
{
    return (SvgMatrix){1, 0, 0, 1, x, y};
}

static inline SvgMatrix svg_scale(double x, double y)
{
    return (SvgMatrix){x, 0, 0, y, 0, 0};
}

static inline SvgPoint svg_apply(SvgMatrix m, SvgPoint p)
{
    return (SvgPoint){m.a * p.x + m.c * p.y + m.e, m.b * p.x + m.d * p.y + m.f};
}

SvgMatrix svg_turn(double degrees);

/* `inner` first, then `outer`. */
SvgMatrix svg_multiply(SvgMatrix outer, SvgMatrix inner);

/* Moves `*cursor` past spaces and at most one comma. */
void svg_skip_separator(const char **cursor);

/* Takes a number and the separator after it. False, moving nothing, if there is none. One that is
 * too large for a double is infinite. */
bool svg_take_number(const char **cursor, double *out);

/* In pixels at 96 to the inch. A percentage is of `whole`. */
bool svg_read_length(const char *text, double whole, double *out, Error *error);
bool svg_read_transform(const char *text, SvgMatrix *out, Error *error);
bool svg_read_view_box(const char *text, SvgBox *out, Error *error);

/* Shows `box` in a viewport of `size`, as the preserveAspectRatio `aspect` says; that may be
 * NULL. */
SvgMatrix svg_view(SvgBox box, SvgPoint size, const char *aspect);
