#include "paths/lib/svg_bounds.h"

#include <math.h>

/* Takes in the end of a cubic curve along one axis, and the places where it turns back. */
static void widen(double a, double b, double c, double d, double *least, double *greatest)
{
    const double square = d - a + 3 * (b - c);
    const double linear = 2 * (a - 2 * b + c);
    const double constant = b - a;
    /* This form of the roots holds as the square's factor goes to zero. */
    const double q =
        -(linear + copysign(sqrt(linear * linear - 4 * square * constant), linear)) / 2;
    const double times[] = {1, q / square, constant / q};
    for (size_t i = 0; i < sizeof times / sizeof *times; i++) {
        const double t = times[i];
        const double u = 1 - t;
        if (t > 0 && t <= 1) {
            const double value = u * u * u * a + 3 * u * t * (u * b + t * c) + t * t * t * d;
            *least = fmin(*least, value);
            *greatest = fmax(*greatest, value);
        }
    }
}

void svg_bounds_add(SvgBounds *bounds, const SvgNode *nodes, size_t count, SvgMatrix matrix)
{
    for (size_t i = 1; i < count; i++) {
        const SvgPoint a = svg_apply(matrix, nodes[i - 1].at);
        const SvgPoint b = svg_apply(matrix, nodes[i - 1].out);
        const SvgPoint c = svg_apply(matrix, nodes[i].in);
        const SvgPoint d = svg_apply(matrix, nodes[i].at);
        if (!bounds->has_points) {
            *bounds = (SvgBounds){true, a, a};
        }
        bounds->least = (SvgPoint){fmin(bounds->least.x, a.x), fmin(bounds->least.y, a.y)};
        bounds->greatest = (SvgPoint){fmax(bounds->greatest.x, a.x), fmax(bounds->greatest.y, a.y)};
        widen(a.x, b.x, c.x, d.x, &bounds->least.x, &bounds->greatest.x);
        widen(a.y, b.y, c.y, d.y, &bounds->least.y, &bounds->greatest.y);
    }
}

SvgBox svg_bounds_box(const SvgBounds *bounds)
{
    return (SvgBox){bounds->least,
                    {bounds->greatest.x - bounds->least.x, bounds->greatest.y - bounds->least.y}};
}
