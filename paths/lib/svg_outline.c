#include "paths/lib/svg_outline.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "common/base/memory.h"

enum { OUTLINE_NODE_LIMIT = 1 << 18 };

/* A cubic strays from this much of a circle by 4 millionths of its radius. */
static const double ARC_STEP = M_PI / 4;

/* Relative commands gather rounding: a gap of this share of the last segment is no segment. */
static const double CLOSING_SLACK = 1e-4;

typedef struct SvgPen {
    SvgOutline *outline;
    SvgPoint at;
    SvgPoint start;   /* of the subpath */
    SvgPoint control; /* the last one, which S and T mirror */
    char last;        /* command, as a capital */
} SvgPen;

static SvgPoint between(SvgPoint from, SvgPoint to, double share)
{
    return (SvgPoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static double distance(SvgPoint from, SvgPoint to)
{
    return hypot(to.x - from.x, to.y - from.y);
}

static void add_node(SvgPen *pen, SvgPoint in, SvgPoint at, bool starts)
{
    SvgOutline *outline = pen->outline;
    outline->nodes =
        memory_reserve(outline->nodes, &outline->capacity, outline->count + 1, sizeof(SvgNode));
    outline->nodes[outline->count++] = (SvgNode){at, in, at, starts};
    pen->at = at;
}

static void curve_to(SvgPen *pen, SvgPoint out, SvgPoint in, SvgPoint to)
{
    pen->outline->nodes[pen->outline->count - 1].out = out;
    add_node(pen, in, to, false);
    pen->control = in;
}

static void line_to(SvgPen *pen, SvgPoint to)
{
    curve_to(pen, pen->at, to, to);
}

static void quadratic_to(SvgPen *pen, SvgPoint control, SvgPoint to)
{
    curve_to(pen, between(pen->at, control, 2.0 / 3), between(to, control, 2.0 / 3), to);
    pen->control = control;
}

/* What follows with no move goes on from here unbroken, so it stays in the same subpath. */
static void close_subpath(SvgPen *pen)
{
    SvgNode *last = &pen->outline->nodes[pen->outline->count - 1];
    if (last->starts ||
        distance(last->at, pen->start) <= CLOSING_SLACK * distance(last[-1].at, last->at)) {
        last->in = distance(last->in, last->at) > 0 ? last->in : pen->start;
        last->at = last->out = pen->at = pen->start;
    } else {
        line_to(pen, pen->start);
    }
}

/* The point at `angle` on the unit circle, moved along its tangent by `reach`. */
static SvgPoint on_circle(SvgMatrix ellipse, double angle, double reach)
{
    return svg_apply(ellipse,
                     (SvgPoint){cos(angle) - reach * sin(angle), sin(angle) + reach * cos(angle)});
}

/* `v` holds the two radii, the turn in degrees, and the flags for large and clockwise. The work is
 * done about the chord's middle, in the space where the ellipse is a unit circle. */
static void arc_to(SvgPen *pen, const double *v, SvgPoint to)
{
    const SvgPoint middle = between(pen->at, to, 0.5);
    SvgPoint from =
        svg_apply(svg_turn(-v[2]), (SvgPoint){pen->at.x - middle.x, pen->at.y - middle.y});
    if (distance(pen->at, to) == 0) {
        return;
    }
    from = (SvgPoint){from.x / fabs(v[0]), from.y / fabs(v[1])};
    const double half = hypot(from.x, from.y);
    /* With a radius of 0, SVG draws a straight line. */
    if (!isnormal(half)) {
        line_to(pen, to);
        return;
    }
    /* Radii that are too small to span the chord grow until they do. */
    const double growth = fmax(1, half);
    const double sine = half / growth;
    /* The two flags choose on which side of the chord the centre lies. */
    const double aside = (v[3] != v[4] ? 1 : -1) * sqrt(1 - sine * sine) / half;
    const SvgPoint centre = {aside * from.y, -aside * from.x};
    const SvgMatrix ellipse =
        svg_multiply(svg_multiply(svg_shift(middle.x, middle.y), svg_turn(v[2])),
                     svg_multiply(svg_scale(fabs(v[0]) * growth, fabs(v[1]) * growth),
                                  svg_shift(centre.x, centre.y)));
    const double first = atan2(from.y / growth - centre.y, from.x / growth - centre.x);
    const double sweep = v[3] != 0 ? 2 * M_PI - 2 * asin(sine) : 2 * asin(sine);
    const int pieces = (int)fmax(1, ceil(sweep / ARC_STEP - 1e-6));
    const double step = (v[4] != 0 ? sweep : -sweep) / pieces;
    /* The length of handle that makes a cubic follow this much of a circle. */
    const double reach = 4 * tan(step / 4) / 3;
    for (int i = 1; i <= pieces; i++) {
        const double angle = first + i * step;
        curve_to(pen, on_circle(ellipse, angle - step, reach), on_circle(ellipse, angle, -reach),
                 i == pieces ? to : on_circle(ellipse, angle, 0));
    }
}

static SvgPoint mirrored_control(const SvgPen *pen, const char *after)
{
    return strchr(after, pen->last) ? between(pen->control, pen->at, 2) : pen->at;
}

/* The arguments are absolute by now. */
static void run_command(SvgPen *pen, char command, const double *v)
{
    const SvgPoint points[] = {{v[0], v[1]}, {v[2], v[3]}, {v[4], v[5]}};
    switch (command) {
    case 'M':
        pen->start = points[0];
        add_node(pen, pen->start, pen->start, true);
        break;
    case 'L':
        line_to(pen, points[0]);
        break;
    case 'H':
        line_to(pen, (SvgPoint){v[0], pen->at.y});
        break;
    case 'V':
        line_to(pen, (SvgPoint){pen->at.x, v[0]});
        break;
    case 'C':
        curve_to(pen, points[0], points[1], points[2]);
        break;
    case 'S':
        curve_to(pen, mirrored_control(pen, "CS"), points[0], points[1]);
        break;
    case 'Q':
        quadratic_to(pen, points[0], points[1]);
        break;
    case 'T':
        quadratic_to(pen, mirrored_control(pen, "QT"), points[0]);
        break;
    case 'A':
        arc_to(pen, v, (SvgPoint){v[5], v[6]});
        break;
    default:
        close_subpath(pen);
    }
}

/* A letter for each argument: a coordinate, a plain number or a flag. NULL for no command. */
static const char *arguments_of(char command)
{
    static const char commands[] = "MLHVCSQTAZ";
    static const char *const arguments[] = {"xy",   "xy",   "x",  "y",       "xyxyxy",
                                            "xyxy", "xyxy", "xy", "nnnffxy", ""};
    const char *found = command ? strchr(commands, command) : NULL;
    return found ? arguments[found - commands] : NULL;
}

static bool take_arguments(const char **cursor, const char *kinds, SvgPoint origin, double *out)
{
    for (; *kinds; kinds++, out++) {
        /* A flag is one digit, and the next number may touch it. */
        if (*kinds == 'f' && (**cursor == '0' || **cursor == '1')) {
            *out = *(*cursor)++ - '0';
            svg_skip_separator(cursor);
        } else if (*kinds == 'f' || !svg_take_number(cursor, out)) {
            return false;
        }
        if (*kinds == 'x') {
            *out += origin.x;
        } else if (*kinds == 'y') {
            *out += origin.y;
        }
    }
    return true;
}

/* `*letter` is the command that goes on if no other is given. */
static bool take_command(SvgPen *pen, const char **cursor, char *letter)
{
    if (isalpha((uint8_t)(**cursor))) {
        *letter = *(*cursor)++;
        svg_skip_separator(cursor);
    } else if (pen->last == 'Z') {
        return false;
    }
    const char command = (char)toupper(*letter);
    const char *kinds = arguments_of(command);
    double values[7] = {0};
    if (!kinds || (!pen->last && command != 'M') ||
        !take_arguments(cursor, kinds, command == *letter ? (SvgPoint){0} : pen->at, values)) {
        return false;
    }
    run_command(pen, command, values);
    pen->last = command;
    /* Further pairs after a move are lines. */
    if (command == 'M') {
        *letter = *letter == 'M' ? 'L' : 'l';
    }
    return true;
}

bool svg_trace(SvgOutline *outline, const char *data, Error *error)
{
    SvgPen pen = {.outline = outline};
    char letter = '\0';
    for (const char *at = data + strspn(data, SVG_SPACES); *at && !outline->invalid;) {
        const char *start = at;
        if (!take_command(&pen, &at, &letter)) {
            outline->invalid = start;
        }
        if (outline->count > OUTLINE_NODE_LIMIT) {
            return error_set(error, "more than %d nodes in one element", OUTLINE_NODE_LIMIT);
        }
    }
    return true;
}
