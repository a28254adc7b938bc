/* The walk through an SVG file that makes a path of each visible subpath. */
#include <stdlib.h>
#include <string.h>

#include "paths/lib/drawn.h"
#include "paths/lib/formats.h"
#include "paths/lib/svg_bounds.h"
#include "paths/lib/svg_css_transform.h"
#include "paths/lib/svg_first_release.h"
#include "paths/lib/svg_frame.h"
#include "paths/lib/svg_marks.h"
#include "paths/lib/svg_names.h"
#include "paths/lib/svg_pages.h"

/* Work is counted in bytes looked at, since clones of clones can make a small file endless. */
enum { WORK_LIMIT = 64 << 20, ELEMENT_WORK = 64, RULE_SPEED = 16 };

static const XmlNamespace NAMESPACES[] = {
    {"http://www.w3.org/2000/svg", ""},
    {"http://www.w3.org/1999/xlink", "xlink:"},
    {"http://www.inkscape.org/namespaces/inkscape", "inkscape:"},
    {"http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd", "sodipodi:"},
    {"http://www.serif.com/", "serif:"},
    {0}};

static const char *const NAME_ATTRIBUTES[] = {"id",
                                              "href",
                                              "xlink:href",
                                              "class",
                                              "data-name",
                                              "serif:id",
                                              "inkscape:label",
                                              (SVG_MARK "path"),
                                              (SVG_MARK "kinds"),
                                              NULL};

typedef struct SvgWalk {
    Drawing drawing;
    XmlTree tree;
    SvgStyleSheet sheet;
    SvgPages pages;
    size_t work;
    bool is_of_first_release;
    bool has_only_shapes;
} SvgWalk;

/* What an element takes from those round it. */
typedef struct SvgContext {
    SvgFrame frame;
    SvgLook look;
    unsigned depth;
    const XmlElement *clone; /* the <use> that shows this very element, or NULL */
    SvgBounds *bounds;       /* while what is drawn is only being measured; otherwise NULL */
} SvgContext;

static bool visit(SvgWalk *walk, const XmlElement *element, SvgContext context, Error *error);

static bool place_nodes(Path *path, const SvgNode *nodes, size_t count, SvgMatrix matrix,
                        Error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = drawn_add_node(path, &nodes[i], matrix, error);
    }
    return ok;
}

/* A clone's own name comes before its original's. Empty if neither has one. */
static PathName name_of(const SvgWalk *walk, const XmlElement *element, const SvgContext *context)
{
    const bool is_raw = walk->is_of_first_release;
    const PathName name = context->clone ? svg_given_name(context->clone, is_raw) : (PathName){""};
    return name.text[0] ? name : svg_given_name(element, is_raw);
}

static bool keep_path(SvgWalk *walk, Path *path, const XmlElement *element, const SvgNode *traced,
                      const SvgContext *context, Error *error)
{
    svg_pages_bring_to_stage(&walk->pages, path);
    /* A drawing has no duration, unless our own marks give it one below. */
    path->seconds = drawn_seconds(path);
    size_t lost = 0;
    walk->work += element->words.size + walk->pages.count * ELEMENT_WORK;
    if (!svg_read_marks(path, element, error) ||
        !svg_read_node_marks(path, traced, element, &lost, error)) {
        return false;
    }
    const Path *kept =
        drawing_keep(&walk->drawing, path, name_of(walk, element, context).text, error);
    if (kept && lost > 0) {
        drawing_warn(&walk->drawing, "a node with a speed or a pause is gone from", kept->name);
    }
    if (kept && context->look.is_filled && !context->look.is_stroked && drawn_is_outline(kept)) {
        drawing_warn(&walk->drawing,
                     "fish would swim out and back, since a stroke was exported as a filled, "
                     "closed outline:",
                     kept->name);
    }
    return kept != NULL;
}

static bool check_work(const SvgWalk *walk, Error *error)
{
    return walk->work <= WORK_LIMIT ||
           error_set(
               error,
               "there is too much to read, counting each clone and style rule: more than %d MiB",
               WORK_LIMIT >> 20);
}

/* One with no length, such as a dot, is passed over. */
static bool add_subpath(SvgWalk *walk, const XmlElement *element, const SvgNode *nodes,
                        size_t count, const SvgContext *context, Error *error)
{
    Path path = {.weight = 1, .seconds = 1};
    walk->work += count * ELEMENT_WORK;
    if (context->bounds) {
        svg_bounds_add(context->bounds, nodes, count, context->frame.matrix);
        return check_work(walk, error);
    }
    const bool ok =
        check_work(walk, error) && place_nodes(&path, nodes, count, context->frame.matrix, error) &&
        (!path_check(&path, NULL) || keep_path(walk, &path, element, nodes, context, error));
    free(path.nodes);
    return ok;
}

static bool add_outline(SvgWalk *walk, const XmlElement *element, const char *data,
                        const SvgContext *context, Error *error)
{
    SvgOutline outline = {0};
    bool ok = svg_trace(&outline, data, error);
    if (ok && outline.invalid) {
        /* A program that went wrong wrote this, so what came before is not to be trusted. */
        ok = (!strcasestr(outline.invalid, "nan") && !strcasestr(outline.invalid, "inf")) ||
             error_set(error, "the path data holds NaN or Infinity, which is not a number");
    }
    if (ok && outline.invalid && !context->bounds) {
        drawing_warn(&walk->drawing, "the path data is invalid, and left out, from",
                     outline.invalid);
    }
    /* Each subpath becomes a path of its own. */
    for (size_t start = 0, end = 1; ok && end <= outline.count; end++) {
        if (end == outline.count || outline.nodes[end].starts) {
            ok = add_subpath(walk, element, outline.nodes + start, end - start, context, error);
            start = end;
        }
    }
    free(outline.nodes);
    return ok;
}

/* A frame or a background, which many programs put into each drawing. */
static bool fills_page(const XmlElement *element, SvgPoint page)
{
    const double most = 0.98;
    SvgPoint size = {0};
    return xml_is(element, "rect") && svg_length(element, "width", page.x, &size.x, NULL) &&
           svg_length(element, "height", page.y, &size.y, NULL) && size.x >= most * page.x &&
           size.y >= most * page.y;
}

static bool visit_drawn(SvgWalk *walk, const XmlElement *element, const SvgContext *context,
                        Error *error)
{
    if (xml_is(element, "path")) {
        const char *data = xml_attribute(element, "d");
        if (!data && !context->bounds) {
            drawing_warn(&walk->drawing,
                         "a path has no d attribute, and is left out:", element->id);
        }
        return !data || text_is(data, "none") || add_outline(walk, element, data, context, error);
    }
    const bool is_meant = walk->drawing.source->options->shapes || context->bounds ||
                          (walk->has_only_shapes && !fills_page(element, context->frame.viewport));
    if (!is_meant) {
        drawing_leave_out(&walk->drawing, buffer_text(&element->words),
                          name_of(walk, element, context).text);
        return true;
    }
    Buffer data = {0};
    const bool ok = svg_shape_data(element, context->frame.viewport, &data, error) &&
                    add_outline(walk, element, buffer_text(&data), context, error);
    buffer_free(&data);
    return ok;
}

static bool visit_children(SvgWalk *walk, const XmlElement *element, SvgContext context,
                           Error *error)
{
    /* A <switch> shows only the first of its children that applies. */
    const bool only_one = xml_is(element, "switch");
    /* A clone gives its name and size to its original alone, and not to what that holds. */
    context.clone = NULL;
    for (const XmlElement *child = element->first_child; child; child = child->next) {
        walk->work += ELEMENT_WORK;
        /* Illustrator offers its own data first, to programs that have its extension. */
        if (only_one && (xml_attribute(child, "requiredExtensions") || xml_is(child, "title") ||
                         xml_is(child, "desc"))) {
            continue;
        }
        if (!visit(walk, child, context, error)) {
            return false;
        }
        if (only_one) {
            break;
        }
    }
    return true;
}

static bool visit_viewport(SvgWalk *walk, const XmlElement *element, SvgContext context,
                           Error *error)
{
    const bool fit = walk->drawing.source->options->fit;
    const bool entered =
        element == walk->tree.root
            ? svg_frame_enter_root(&context.frame, element, fit, error) &&
                  (walk->is_of_first_release ||
                   svg_pages_read(&walk->pages, element, context.frame.matrix, error))
            : svg_frame_enter(&context.frame, element, context.clone, error);
    return entered && visit_children(walk, element, context, error);
}

static bool visit_clone(SvgWalk *walk, const XmlElement *element, SvgContext context, Error *error)
{
    const char *link = xml_attribute(element, "href");
    link = link ? link : xml_attribute(element, "xlink:href");
    const XmlElement *original = link && *link == '#' ? xml_tree_find(&walk->tree, link + 1) : NULL;
    if (!original) {
        drawing_warn(&walk->drawing, "a clone is left out, since this file does not hold",
                     link ? link : "");
        return true;
    }
    context.clone = element;
    return svg_frame_move_to_corner(&context.frame, element, error) &&
           visit(walk, original, context, error);
}

static bool is_drawn(const XmlElement *element)
{
    return xml_is(element, "path") || svg_is_shape(element);
}

static bool is_group(const XmlElement *element)
{
    return xml_is(element, "g") || xml_is(element, "a") || xml_is(element, "switch");
}

/* In the element's own coordinates. */
static bool visit_content(SvgWalk *walk, const XmlElement *element, SvgContext context,
                          Error *error)
{
    if (is_drawn(element)) {
        return !context.look.is_visible || visit_drawn(walk, element, &context, error);
    }
    if (is_group(element)) {
        return visit_children(walk, element, context, error);
    }
    return xml_is(element, "use") ? visit_clone(walk, element, context, error)
                                  : visit_viewport(walk, element, context, error);
}

static bool read_transform(SvgWalk *walk, const XmlElement *element, const SvgStyle *style,
                           SvgContext context, SvgMatrix *out, Error *error)
{
    if (walk->is_of_first_release) {
        const char *transform = xml_attribute(element, "transform");
        return svg_read_transform(transform ? transform : "", out, error);
    }
    SvgBox box = {.size = context.frame.viewport};
    if (svg_css_goes_by_bounds(style)) {
        SvgBounds bounds = {0};
        context.bounds = &bounds;
        context.frame.matrix = svg_shift(0, 0);
        if (!visit_content(walk, element, context, error)) {
            return false;
        }
        walk->drawing.line = element->line;
        box = svg_bounds_box(&bounds);
    }
    return svg_css_transform(style, box, out, error);
}

static bool visit(SvgWalk *walk, const XmlElement *element, SvgContext context, Error *error)
{
    const bool is_viewport = xml_is(element, "svg") || (xml_is(element, "symbol") && context.clone);
    /* Anything else, such as <defs> or a mask, shows nothing of what it holds. */
    if (!is_drawn(element) && !is_viewport && !is_group(element) && !xml_is(element, "use")) {
        return true;
    }
    /* Every rule of the style sheet is matched against these names, and that counts as work. */
    const char *classes = xml_attribute(element, "class");
    const size_t names = strlen(element->id) + (classes ? strlen(classes) : 0);
    walk->drawing.line = element->line;
    walk->work +=
        ELEMENT_WORK + element->words.size + walk->sheet.selectors_size * (1 + names / RULE_SPEED);
    if (++context.depth > XML_DEPTH_LIMIT) {
        return error_set(
            error, "a clone holds itself, or clones are nested too deeply: more than %d levels",
            XML_DEPTH_LIMIT);
    }
    if (!check_work(walk, error)) {
        return false;
    }
    SvgStyle style = svg_style_of(&walk->sheet, element);
    /* Our export draws the stage and the seats as a guide, which must not come back as paths. */
    const bool shows = !xml_attribute(element, SVG_GUIDE) && svg_style_shows(&style, &context.look);
    SvgMatrix own = svg_shift(0, 0);
    const bool ok = !shows || read_transform(walk, element, &style, context, &own, error);
    svg_style_free(&style);
    context.frame.matrix = svg_multiply(context.frame.matrix, own);
    return ok && (!shows || visit_content(walk, element, context, error));
}

static bool walk_tree(SvgWalk *walk, Error *error)
{
    const XmlElement *root = walk->tree.root;
    Drawing *drawing = &walk->drawing;
    drawing->line = root->line;
    if (!xml_is(root, "svg")) {
        return error_set(error, "this is XML but not SVG: it starts with <%.40s>",
                         buffer_text(&root->words));
    }
    walk->sheet = svg_sheet_read(buffer_text(&walk->tree.style));
    const SvgContext context = {{svg_shift(0, 0), {STAGE_WIDTH, STAGE_HEIGHT}},
                                .look = {.is_visible = true, .is_filled = true}};
    if (!visit(walk, root, context, error)) {
        return false;
    }
    walk->has_only_shapes = drawing_start_again_for_shapes(drawing);
    if (walk->has_only_shapes && !visit(walk, root, context, error)) {
        return false;
    }
    drawing->line = root->line;
    if (walk->sheet.unread_selector) {
        drawing_warn(drawing, "a style rule may hide or move paths, and is not applied:",
                     walk->sheet.unread_selector);
    }
    return drawing_finish(drawing, "visible path", error);
}

bool path_read_svg(PathSet *set, const PathSource *source, Text *text, Error *error)
{
    SvgWalk walk = {drawing_begin(set, source),
                    .is_of_first_release = strstr(text->next, SVG_OF_FIRST_RELEASE) != NULL};
    const XmlDialect dialect = {"SVG", walk.is_of_first_release ? NULL : NAMESPACES,
                                NAME_ATTRIBUTES};
    xml_blank_comments(text->next);
    const bool ok = xml_tree_read(&walk.tree, text->next, &dialect, &walk.drawing.line, error) &&
                    walk_tree(&walk, error);
    text->line = walk.drawing.line;
    svg_pages_free(&walk.pages);
    svg_sheet_free(&walk.sheet);
    xml_tree_free(&walk.tree);
    return ok;
}
