#include "paths/lib/drawn.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "paths/lib/bake.h"

enum { WARNING_LIMIT = 20, NAMED_LIMIT = 4, AREA_STEPS = 1024 };

/* Pixels a second. */
static const float USUAL_SPEED = 110;

/* An outline's length is over this many times its width. */
static const float LEAST_THINNESS = 15;

Drawing drawing_begin(PathSet *set, const PathSource *source)
{
    const Buffer *warnings = source->options->warnings;
    return (Drawing){set, source, 1, set->count, .first_warning = warnings ? warnings->size : 0};
}

void drawing_warn(Drawing *drawing, const char *what, const char *quoted)
{
    Buffer *out = drawing->source->options->warnings;
    char cut[PATH_NAME_SIZE];
    text_copy(cut, sizeof cut, quoted);
    cut[strcspn(cut, "\r\n")] = '\0';
    if (out && ++drawing->warning_count <= WARNING_LIMIT) {
        buffer_print(out, "%s:%u: %s '%s'\n", drawing->source->file, drawing->line, what, cut);
    }
}

void drawing_leave_out(Drawing *drawing, const char *kind, const char *name)
{
    const size_t size = strlen(drawing->left_out);
    if (drawing->left_out_count++ >= NAMED_LIMIT) {
        return;
    }
    drawing->left_out_line = size == 0 ? drawing->line : drawing->left_out_line;
    char *end = drawing->left_out + size;
    const char *comma = size > 0 ? ", " : "";
    if (name[0]) {
        snprintf(end, sizeof drawing->left_out - size, "%sthe %s '%s'", comma, kind,
                 path_free_name(NULL, name).text);
    } else {
        snprintf(end, sizeof drawing->left_out - size, "%sa %s on line %u", comma, kind,
                 drawing->line);
    }
}

bool drawing_start_again_for_shapes(Drawing *drawing)
{
    if (drawing->set->count > drawing->first_path || drawing->left_out_count == 0) {
        return false;
    }
    Buffer *warnings = drawing->source->options->warnings;
    if (warnings && warnings->size > drawing->first_warning) {
        buffer_truncate(warnings, drawing->first_warning);
    }
    *drawing = drawing_begin(drawing->set, drawing->source);
    return true;
}

Path *drawing_keep(Drawing *drawing, const Path *path, const char *name, Error *error)
{
    Path *kept = path_set_copy(drawing->set, path, name[0] ? name : drawing->source->name, error);
    if (kept) {
        kept->line = drawing->line;
    }
    return kept;
}

bool drawing_take(Drawing *drawing, Path *path, const char *name, Error *error)
{
    path->weight = path->seconds = 1;
    bool ok = true;
    if (path_check(path, NULL)) {
        path->seconds = drawn_seconds(path);
        ok = drawing_keep(drawing, path, name, error) != NULL;
    } else {
        drawing_warn(drawing, "it has no length, and is left out:", name);
    }
    free(path->nodes);
    *path = (Path){0};
    return ok;
}

bool drawing_finish(Drawing *drawing, const char *wanted, Error *error)
{
    const char *file = drawing->source->file;
    Buffer *out = drawing->source->options->warnings;
    const size_t count = drawing->left_out_count;
    if (drawing->set->count == drawing->first_path) {
        return count == 0
                   ? error_set(error, "there is no %s in this file", wanted)
                   : error_set(error,
                               "there is no %s in this file, only %s; take that with --shapes",
                               wanted, drawing->left_out);
    }
    if (out && drawing->warning_count > WARNING_LIMIT) {
        buffer_print(out, "%s: there are %u more such warnings\n", file,
                     drawing->warning_count - WARNING_LIMIT);
    }
    if (out && count > 0) {
        buffer_print(out, "%s:%u: %zu shape%s left out, as perhaps only a guide: %s%s", file,
                     drawing->left_out_line, count, count == 1 ? " is" : "s are", drawing->left_out,
                     count > NAMED_LIMIT ? " and more" : "");
        buffer_print(out, "; to take shapes too, use reefcade-paths import --shapes\n");
    }
    return true;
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

bool drawn_add_node(Path *path, const SvgNode *node, SvgMatrix to_stage, Error *error)
{
    Vec2 at;
    Vec2 in;
    Vec2 out;
    return place(to_stage, node->at, &at, error) && place(to_stage, node->in, &in, error) &&
           place(to_stage, node->out, &out, error) &&
           path_add_node(path, path_node(at, in, out), error);
}

float drawn_seconds(const Path *path)
{
    BakedPath baked = path_bake(path);
    const float seconds = roundf(baked.length / USUAL_SPEED * 10) / 10;
    path_free_baked(&baked);
    return clamp(seconds, 1, PATH_SECONDS_LIMIT);
}

bool drawn_is_outline(const Path *path)
{
    const Vec2 start = path->nodes[0].at;
    if (vec2_length(vec2_subtract(start, path->nodes[path->node_count - 1].at)) > 0.01F) {
        return false;
    }
    BakedPath baked = path_bake(path);
    double area = 0;
    Vec2 last = {0};
    for (unsigned i = 1; i <= AREA_STEPS; i++) {
        const Vec2 at =
            vec2_subtract(path_pose_at(&baked, baked.length * (float)i / AREA_STEPS).at, start);
        area += ((double)last.x * at.y - (double)last.y * at.x) / 2;
        last = at;
    }
    const double length = baked.length / 2;
    path_free_baked(&baked);
    return length * length > LEAST_THINNESS * fabs(area);
}
