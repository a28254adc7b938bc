/* Each shape starts and runs as SVG 2 says its equivalent path does. */
#include <math.h>

#include "common/base/memory.h"
#include "paths/lib/svg_frame.h"
#include "paths/lib/svg_outline.h"

#define POINT " %.17g %.17g"

typedef bool ShapeWriter(const XmlElement *element, SvgPoint viewport, Buffer *data, Error *error);

static bool read_pair(const XmlElement *element, const char *x, const char *y, SvgPoint viewport,
                      SvgPoint *out, Error *error)
{
    return svg_length(element, x, viewport.x, &out->x, error) &&
           svg_length(element, y, viewport.y, &out->y, error);
}

/* One that is missing is the same as the other. */
static bool read_radii(const XmlElement *element, SvgPoint viewport, SvgPoint *out, Error *error)
{
    SvgPoint given = {-1, -1};
    const bool ok = read_pair(element, "rx", "ry", viewport, &given, error);
    *out = (SvgPoint){fmax(0, given.x < 0 ? given.y : given.x),
                      fmax(0, given.y < 0 ? given.x : given.y)};
    return ok;
}

static void add_quarter(Buffer *data, SvgPoint radii, double x, double y)
{
    buffer_print(data, "a" POINT " 0 0 1" POINT, radii.x, radii.y, x * radii.x, y * radii.y);
}

static bool write_rectangle(const XmlElement *element, SvgPoint viewport, Buffer *data,
                            Error *error)
{
    static const SvgPoint sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    SvgPoint corner = {0};
    SvgPoint size = {0};
    SvgPoint radii;
    if (!read_pair(element, "x", "y", viewport, &corner, error) ||
        !read_pair(element, "width", "height", viewport, &size, error) ||
        !read_radii(element, viewport, &radii, error)) {
        return false;
    }
    if (size.x <= 0 || size.y <= 0) {
        return true;
    }
    radii = radii.x > 0 && radii.y > 0
                ? (SvgPoint){fmin(radii.x, size.x / 2), fmin(radii.y, size.y / 2)}
                : (SvgPoint){0};
    buffer_print(data, "M" POINT, corner.x + radii.x, corner.y);
    /* Clockwise from the top: each side, then the corner that turns into the next. */
    for (size_t i = 0; i + 1 < COUNT_OF(sides); i++) {
        const SvgPoint line = {sides[i].x * (size.x - 2 * radii.x),
                               sides[i].y * (size.y - 2 * radii.y)};
        if (line.x != 0 || line.y != 0) {
            buffer_print(data, "l" POINT, line.x, line.y);
        }
        add_quarter(data, radii, sides[i].x + sides[i + 1].x, sides[i].y + sides[i + 1].y);
    }
    buffer_print(data, "z");
    return true;
}

static bool write_ellipse(const XmlElement *element, SvgPoint viewport, Buffer *data, Error *error)
{
    /* A circle's radius in percent is of the viewport's diagonal over the root of 2. */
    const double diagonal = hypot(viewport.x, viewport.y) / M_SQRT2;
    SvgPoint centre = {0};
    SvgPoint radii = {0};
    if (!read_pair(element, "cx", "cy", viewport, &centre, error) ||
        !(xml_is(element, "circle")
              ? read_pair(element, "r", "r", (SvgPoint){diagonal, diagonal}, &radii, error)
              : read_radii(element, viewport, &radii, error))) {
        return false;
    }
    if (radii.x > 0 && radii.y > 0) {
        buffer_print(data, "M" POINT, centre.x + radii.x, centre.y);
        add_quarter(data, radii, -1, 1);
        add_quarter(data, radii, -1, -1);
        add_quarter(data, radii, 1, -1);
        add_quarter(data, radii, 1, 1);
        buffer_print(data, "z");
    }
    return true;
}

static bool write_line(const XmlElement *element, SvgPoint viewport, Buffer *data, Error *error)
{
    SvgPoint from = {0};
    SvgPoint to = {0};
    const bool ok = read_pair(element, "x1", "y1", viewport, &from, error) &&
                    read_pair(element, "x2", "y2", viewport, &to, error);
    buffer_print(data, "M" POINT POINT, from.x, from.y, to.x, to.y);
    return ok;
}

static bool write_points(const XmlElement *element, SvgPoint viewport, Buffer *data, Error *error)
{
    (void)viewport, (void)error;
    const char *points = xml_attribute(element, "points");
    if (points && *points) {
        buffer_print(data, "M%s%s", points, xml_is(element, "polygon") ? "z" : "");
    }
    return true;
}

static ShapeWriter *writer_of(const XmlElement *element)
{
    static const struct {
        const char *name;
        ShapeWriter *write;
    } shapes[] = {{"rect", write_rectangle}, {"circle", write_ellipse},  {"ellipse", write_ellipse},
                  {"line", write_line},      {"polyline", write_points}, {"polygon", write_points}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        if (xml_is(element, shapes[i].name)) {
            return shapes[i].write;
        }
    }
    return NULL;
}

bool svg_is_shape(const XmlElement *element)
{
    return writer_of(element) != NULL;
}

bool svg_shape_data(const XmlElement *element, SvgPoint viewport, Buffer *data, Error *error)
{
    ShapeWriter *write = writer_of(element);
    return !write || write(element, viewport, data, error);
}
