#include "paths/lib/svg_frame.h"

#include "common/base/geometry.h"
#include "common/base/text.h"

bool svg_length(const XmlElement *element, const char *name, double whole, double *out,
                Error *error)
{
    const char *text = xml_attribute(element, name);
    return !text || !*text || text_is(text, "auto") || svg_read_length(text, whole, out, error) ||
           error_wrap(error, "%s", name);
}

bool svg_frame_move_to_corner(SvgFrame *frame, const XmlElement *element, Error *error)
{
    SvgPoint corner = {0};
    const bool ok = svg_length(element, "x", frame->viewport.x, &corner.x, error) &&
                    svg_length(element, "y", frame->viewport.y, &corner.y, error);
    frame->matrix = svg_multiply(frame->matrix, svg_shift(corner.x, corner.y));
    return ok;
}

static bool read_size(const XmlElement *element, SvgPoint whole, SvgPoint *size, Error *error)
{
    return svg_length(element, "width", whole.x, &size->x, error) &&
           svg_length(element, "height", whole.y, &size->y, error);
}

static bool read_box(const XmlElement *element, SvgBox *box, Error *error)
{
    const char *view = xml_attribute(element, "viewBox");
    return !view || svg_read_view_box(view, box, error) || error_wrap(error, "viewBox");
}

static void show_box(SvgFrame *frame, const XmlElement *element, SvgBox box, SvgPoint size)
{
    frame->viewport = size;
    /* Within a view box, percentages are of the box and not of the room that it fills. */
    if (xml_attribute(element, "viewBox")) {
        frame->matrix = svg_multiply(
            frame->matrix, svg_view(box, size, xml_attribute(element, "preserveAspectRatio")));
        frame->viewport = box.size;
    }
}

/* A side that is missing or a percentage follows from the other, or is that of the view box. */
bool svg_frame_enter_root(SvgFrame *frame, const XmlElement *root, bool fit, Error *error)
{
    SvgBox box = {0};
    SvgPoint size = {0};
    if (!read_box(root, &box, error) || !read_size(root, (SvgPoint){0}, &size, error)) {
        return false;
    }
    if (box.size.x > 0 && size.x <= 0) {
        size.x = size.y > 0 ? size.y * box.size.x / box.size.y : box.size.x;
    }
    if (box.size.x > 0 && size.y <= 0) {
        size.y = size.x * box.size.y / box.size.x;
    }
    const bool known = size.x > 0 && size.y > 0;
    if (fit && !known) {
        return error_set(error, "there is no viewBox, or width and height, to fit to the stage");
    }
    if (fit) {
        frame->matrix =
            svg_multiply(svg_scale(STAGE_WIDTH / size.x, STAGE_HEIGHT / size.y), frame->matrix);
    }
    show_box(frame, root, box, known ? size : frame->viewport);
    return true;
}

bool svg_frame_enter(SvgFrame *frame, const XmlElement *element, const XmlElement *clone,
                     Error *error)
{
    SvgBox box = {0};
    SvgPoint size = frame->viewport;
    /* The size that a <use> gives wins over the element's own. */
    const bool ok = read_box(element, &box, error) &&
                    svg_frame_move_to_corner(frame, element, error) &&
                    read_size(element, frame->viewport, &size, error) &&
                    (!clone || read_size(clone, frame->viewport, &size, error));
    if (ok) {
        show_box(frame, element, box, size);
    }
    return ok;
}
