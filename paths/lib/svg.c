/* The walk through an SVG file that makes a path of each visible subpath. */
#include <stdlib.h>
#include <string.h>

#include "paths/lib/bake.h"
#include "paths/lib/formats.h"
#include "paths/lib/svg_frame.h"
#include "paths/lib/svg_marks.h"
#include "paths/lib/svg_style.h"

/* Work is counted in bytes looked at, since clones of clones can make a small file endless. */
enum { WORK_LIMIT = 64 << 20, ELEMENT_WORK = 64, RULE_SPEED = 16, WARNING_LIMIT = 20 };

/* Pixels a second, as the shipped paths have it. */
static const float USUAL_SPEED = 110;

typedef struct SvgWalk {
    PathSet *set;
    const SvgSource *source;
    SvgTree tree;
    SvgStyleSheet sheet;
    unsigned line;
    size_t work;
    unsigned warnings;
    size_t shapes_left_out;
} SvgWalk;

/* What an element takes from those round it. */
typedef struct SvgContext {
    SvgFrame frame;
    bool visible;
    unsigned depth;
    const SvgElement *clone; /* the <use> that shows this very element, or NULL */
} SvgContext;

static bool visit(SvgWalk *walk, const SvgElement *element, SvgContext context, Error *error);

static void warn(SvgWalk *walk, const char *what, const char *quoted)
{
    Buffer *out = walk->source->options->warnings;
    char cut[40];
    text_copy(cut, sizeof cut, quoted);
    cut[strcspn(cut, "\r\n")] = '\0';
    if (out && ++walk->warnings <= WARNING_LIMIT) {
        buffer_print(out, "%s:%u: %s '%s'\n", walk->source->file, walk->line, what, cut);
    }
}

/* A quarter turn leaves 6e-17 where the drawing has 0. */
static float without_rounding_error(double coordinate)
{
    return fabs(coordinate) < 1e-6 ? 0 : (float)coordinate;
}

static bool place(SvgMatrix matrix, SvgPoint point, Vec2 *out, Error *error)
{
    const SvgPoint at = svg_apply(matrix, point);
    /* Written this way round, it refuses NaN too. */
    if (!(fabs(at.x) <= PATH_COORDINATE_LIMIT && fabs(at.y) <= PATH_COORDINATE_LIMIT)) {
        return error_set(error, "a point is out of range; allowed: -%d to %d pixels",
                         PATH_COORDINATE_LIMIT, PATH_COORDINATE_LIMIT);
    }
    *out = (Vec2){without_rounding_error(at.x), without_rounding_error(at.y)};
    return true;
}

static bool place_nodes(Path *path, const SvgNode *nodes, size_t count, SvgMatrix matrix,
                        Error *error)
{
    for (size_t i = 0; i < count; i++) {
        Vec2 at;
        Vec2 in;
        Vec2 out;
        if (!place(matrix, nodes[i].at, &at, error) || !place(matrix, nodes[i].in, &in, error) ||
            !place(matrix, nodes[i].out, &out, error) ||
            !path_add_node(path, path_node(at, in, out), error)) {
            return false;
        }
    }
    return true;
}

static float usual_seconds(const Path *path)
{
    BakedPath baked = path_bake(path);
    const float seconds = roundf(baked.length / USUAL_SPEED * 10) / 10;
    path_free_baked(&baked);
    return clamp(seconds, 1, PATH_SECONDS_LIMIT);
}

static bool keep_path(SvgWalk *walk, Path *path, const SvgElement *element, const SvgNode *traced,
                      const SvgContext *context, Error *error)
{
    /* A clone's own name comes before its original's. */
    const char *name = context->clone ? svg_given_name(context->clone) : NULL;
    name = name ? name : svg_given_name(element);
    /* A drawing has no duration, unless our own marks give it one below. */
    path->seconds = usual_seconds(path);
    size_t lost = 0;
    walk->work += element->words.size;
    if (!svg_read_marks(path, element, error) ||
        !svg_read_node_marks(path, traced, element, &lost, error)) {
        return false;
    }
    Path *kept = path_set_copy(walk->set, path, name ? name : walk->source->name, error);
    if (kept) {
        kept->line = element->line;
    }
    if (kept && lost > 0) {
        warn(walk, "a node with a speed or a pause is gone from", kept->name);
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
static bool add_subpath(SvgWalk *walk, const SvgElement *element, const SvgNode *nodes,
                        size_t count, const SvgContext *context, Error *error)
{
    Path path = {.weight = 1, .seconds = 1};
    walk->work += count * ELEMENT_WORK;
    const bool ok =
        check_work(walk, error) && place_nodes(&path, nodes, count, context->frame.matrix, error) &&
        (!path_check(&path, NULL) || keep_path(walk, &path, element, nodes, context, error));
    free(path.nodes);
    return ok;
}

static bool add_outline(SvgWalk *walk, const SvgElement *element, const char *data,
                        const SvgContext *context, Error *error)
{
    SvgOutline outline = {0};
    bool ok = svg_trace(&outline, data, error);
    if (ok && outline.invalid) {
        /* A program that went wrong wrote this, so what came before is not to be trusted. */
        ok = (!strcasestr(outline.invalid, "nan") && !strcasestr(outline.invalid, "inf")) ||
             error_set(error, "the path data holds NaN or Infinity, which is not a number");
    }
    if (ok && outline.invalid) {
        warn(walk, "the path data is invalid, and left out, from", outline.invalid);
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

static bool visit_drawn(SvgWalk *walk, const SvgElement *element, const SvgContext *context,
                        Error *error)
{
    if (svg_is(element, "path")) {
        const char *data = svg_attribute(element, "d");
        return !data || text_is(data, "none") || add_outline(walk, element, data, context, error);
    }
    if (!walk->source->options->shapes) {
        walk->shapes_left_out++;
        return true;
    }
    Buffer data = {0};
    const bool ok = svg_shape_data(element, context->frame.viewport, &data, error) &&
                    add_outline(walk, element, buffer_text(&data), context, error);
    buffer_free(&data);
    return ok;
}

static bool visit_children(SvgWalk *walk, const SvgElement *element, SvgContext context,
                           Error *error)
{
    /* A <switch> shows only the first of its children that applies. */
    const bool only_one = svg_is(element, "switch");
    /* A clone gives its name and size to its original alone, and not to what that holds. */
    context.clone = NULL;
    for (const SvgElement *child = element->first_child; child; child = child->next) {
        walk->work += ELEMENT_WORK;
        /* Illustrator offers its own data first, to programs that have its extension. */
        if (only_one && (svg_attribute(child, "requiredExtensions") || svg_is(child, "title") ||
                         svg_is(child, "desc"))) {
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

static bool visit_viewport(SvgWalk *walk, const SvgElement *element, SvgContext context,
                           Error *error)
{
    const bool entered =
        element == walk->tree.root
            ? svg_frame_enter_root(&context.frame, element, walk->source->options->fit, error)
            : svg_frame_enter(&context.frame, element, context.clone, error);
    return entered && visit_children(walk, element, context, error);
}

static bool visit_clone(SvgWalk *walk, const SvgElement *element, SvgContext context, Error *error)
{
    const char *link = svg_attribute(element, "href");
    link = link ? link : svg_attribute(element, "xlink:href");
    const SvgElement *original = link && *link == '#' ? svg_tree_find(&walk->tree, link + 1) : NULL;
    if (!original) {
        warn(walk, "a clone is left out, since this file does not hold", link ? link : "");
        return true;
    }
    context.clone = element;
    return svg_frame_move_to_corner(&context.frame, element, error) &&
           visit(walk, original, context, error);
}

static bool visit(SvgWalk *walk, const SvgElement *element, SvgContext context, Error *error)
{
    const bool is_drawn = svg_is(element, "path") || svg_is_shape(element);
    const bool is_viewport = svg_is(element, "svg") || (svg_is(element, "symbol") && context.clone);
    const bool is_group = svg_is(element, "g") || svg_is(element, "a") || svg_is(element, "switch");
    /* Anything else, such as <defs> or a mask, shows nothing of what it holds. */
    if (!is_drawn && !is_viewport && !is_group && !svg_is(element, "use")) {
        return true;
    }
    /* Every rule of the style sheet is matched against these names, and that counts as work. */
    const char *classes = svg_attribute(element, "class");
    const size_t names = strlen(element->id) + (classes ? strlen(classes) : 0);
    walk->line = element->line;
    walk->work +=
        ELEMENT_WORK + element->words.size + walk->sheet.selectors_size * (1 + names / RULE_SPEED);
    if (++context.depth > SVG_DEPTH_LIMIT) {
        return error_set(
            error, "a clone holds itself, or clones are nested too deeply: more than %d levels",
            SVG_DEPTH_LIMIT);
    }
    if (!check_work(walk, error)) {
        return false;
    }
    /* Our export draws the stage and the seats as a guide, which must not come back as paths. */
    if (svg_attribute(element, SVG_GUIDE) ||
        !svg_is_displayed(&walk->sheet, element, &context.visible)) {
        return true;
    }
    const char *transform = svg_attribute(element, "transform");
    SvgMatrix own;
    if (!svg_read_transform(transform ? transform : "", &own, error)) {
        return false;
    }
    context.frame.matrix = svg_multiply(context.frame.matrix, own);
    if (is_drawn) {
        return !context.visible || visit_drawn(walk, element, &context, error);
    }
    if (is_viewport) {
        return visit_viewport(walk, element, context, error);
    }
    if (is_group) {
        return visit_children(walk, element, context, error);
    }
    return visit_clone(walk, element, context, error);
}

static bool walk_tree(SvgWalk *walk, Error *error)
{
    const SvgElement *root = walk->tree.root;
    const size_t before = walk->set->count;
    walk->line = root->line;
    if (!svg_is(root, "svg")) {
        return error_set(error, "this is XML but not SVG: it starts with <%.40s>",
                         buffer_text(&root->words));
    }
    walk->sheet = svg_sheet_read(buffer_text(&walk->tree.style));
    const SvgContext context = {{svg_shift(0, 0), {STAGE_WIDTH, STAGE_HEIGHT}}, .visible = true};
    if (!visit(walk, root, context, error)) {
        return false;
    }
    walk->line = root->line;
    return walk->set->count > before ||
           error_set(error, "%s",
                     walk->shapes_left_out == 0
                         ? "there is no visible path in this file"
                         : "there is no path in this file, only shapes; import them with --shapes, "
                           "or use Path > Object to Path in Inkscape");
}

bool path_read_svg(PathSet *set, const SvgSource *source, Text *text, Error *error)
{
    SvgWalk walk = {.set = set, .source = source};
    svg_blank_comments(text->next);
    const bool ok =
        svg_tree_read(&walk.tree, text->next, &walk.line, error) && walk_tree(&walk, error);
    text->line = walk.line;
    svg_sheet_free(&walk.sheet);
    svg_tree_free(&walk.tree);
    return ok;
}
