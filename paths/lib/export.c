#include "paths/lib/export.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/panel.h"
#include "paths/lib/keywords.h"
#include "paths/lib/svg_marks.h"

enum { UPDATE_RATE = 60, SEAT_RADIUS = 44 };

static void add_escaped(Buffer *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("<>&\"", *text)) {
            buffer_print(out, "&#%d;", *text);
        } else {
            /* XML cannot hold most control characters, even escaped. */
            buffer_add(out, (uint8_t)*text < ' ' ? "-" : text, 1);
        }
    }
}

static void add_point(Buffer *out, const char *before, Vec2 point)
{
    buffer_print(out, "%s%s %s", before, number_text(point.x).text, number_text(point.y).text);
}

static void add_guide(Buffer *out, SeatPose *seat_pose)
{
    buffer_print(out,
                 "  <g id=\"stage\" inkscape:groupmode=\"layer\" inkscape:label=\"Stage\" "
                 "sodipodi:insensitive=\"true\"\n     " SVG_GUIDE
                 "=\"true\" "
                 "font-family=\"sans-serif\" font-size=\"40\" text-anchor=\"middle\">\n"
                 "    <rect width=\"%d\" height=\"%d\" fill=\"#d5ecf7\" stroke=\"#1c5d85\" "
                 "stroke-width=\"4\" " SVG_GUIDE "=\"true\"/>\n",
                 STAGE_WIDTH, STAGE_HEIGHT);
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        const Vec2 at = pose_place(seat_pose(SEAT_LIMIT, (uint8_t)seat), (Vec2){0, -SEAT_RADIUS});
        buffer_print(out,
                     "    <circle cx=\"%.0f\" cy=\"%.0f\" r=\"%d\" fill=\"#1c5d85\" " SVG_GUIDE
                     "=\"true\"/>\n    <text x=\"%.0f\" y=\"%.0f\" fill=\"#fff\">%u</text>\n",
                     at.x, at.y, SEAT_RADIUS, at.x, at.y + 14, seat + 1);
    }
    buffer_print(out, "  </g>\n");
}

static void add_marks(Buffer *out, const Path *path)
{
    buffer_print(out, " inkscape:label=\"");
    add_escaped(out, path->name);
    buffer_print(out, "\"\n       " SVG_MARK "path=\"");
    add_escaped(out, path->name);
    buffer_print(out, "\" " SVG_MARK "kinds=\"");
    for (size_t i = 0; i < path->kind_count; i++) {
        add_escaped(out, i > 0 ? " " : "");
        add_escaped(out, path->kinds[i]);
    }
    buffer_print(out, "\" " SVG_MARK "seats=\"");
    for (unsigned seat = 0, count = 0; seat < SEAT_LIMIT; seat++) {
        if (path->seats >> seat & 1) {
            buffer_print(out, "%s%u", count++ > 0 ? " " : "", seat + 1);
        }
    }
    buffer_print(out, "\"\n       " SVG_MARK "seconds=\"%s\" " SVG_MARK "weight=\"%s\"\n",
                 number_text(path->seconds).text, number_text(path->weight).text);
}

static void add_node_marks(Buffer *out, const Path *path)
{
    buffer_print(out, "       " SVG_NODES "=\"");
    for (size_t i = 0; i < path->node_count; i++) {
        const PathNode *node = &path->nodes[i];
        add_point(out, i > 0 ? "; " : "", node->at);
        buffer_print(out, " %s", NODE_PARTS[NODE_JOINT + node->joint]);
        const float amounts[] = {[NODE_SPEED] = node->speed, [NODE_PAUSE] = node->pause};
        for (size_t part = NODE_SPEED; part <= NODE_PAUSE; part++) {
            /* A speed of 1 and a pause of 0 are the defaults, and are left out. */
            if (amounts[part] != (part == NODE_SPEED ? 1.0F : 0.0F)) {
                buffer_print(out, " %s %s", NODE_PARTS[part], number_text(amounts[part]).text);
            }
        }
    }
    buffer_print(out, "\"\n       sodipodi:nodetypes=\"");
    for (size_t i = 0; i < path->node_count; i++) {
        buffer_add(out, &SVG_JOINT_LETTERS[path->nodes[i].joint], 1);
    }
    buffer_print(out, "\"\n");
}

static void add_path(Buffer *out, const Path *path, size_t index)
{
    static const char *const colours[] = {"#e4572e", "#7b2cbf", "#148a4e", "#d81e78", "#c77700"};
    buffer_print(out, "    <path id=\"path%zu\"", index + 1);
    add_marks(out, path);
    add_node_marks(out, path);
    buffer_print(out, "       style=\"fill:none;stroke:%s;stroke-width:5\"\n",
                 colours[index % COUNT_OF(colours)]);
    for (size_t i = 0; i < path->node_count; i++) {
        if (i > 0) {
            add_point(out, " C ", path->nodes[i - 1].out);
            add_point(out, " ", path->nodes[i].in);
        }
        add_point(out, i > 0 ? " " : "       d=\"M ", path->nodes[i].at);
    }
    /* With no node, the loop has not opened the attribute. */
    buffer_print(out, "%s\"/>\n", path->node_count > 0 ? "" : "       d=\"");
}

void path_set_write_svg(const PathSet *set, SeatPose *seat_pose, Buffer *out)
{
    buffer_print(out,
                 "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                 "<svg xmlns=\"http://www.w3.org/2000/svg\"\n"
                 "     xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\"\n"
                 "     xmlns:sodipodi=\"http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd\"\n"
                 "     width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\">\n"
                 "  <sodipodi:namedview id=\"view\" inkscape:document-units=\"px\" "
                 "inkscape:current-layer=\"paths\"/>\n",
                 STAGE_WIDTH, STAGE_HEIGHT, STAGE_WIDTH, STAGE_HEIGHT);
    add_guide(out, seat_pose);
    buffer_print(out, "  <g id=\"paths\" inkscape:groupmode=\"layer\" inkscape:label=\"Paths\">\n");
    for (size_t i = 0; i < set->count; i++) {
        add_path(out, &set->paths[i], i);
    }
    buffer_print(out, "  </g>\n</svg>\n");
}

static void drop(Buffer *dropped, bool lost, const char *what)
{
    if (lost) {
        buffer_print(dropped, "%s%s", dropped->size > 0 ? ", " : "", what);
    }
}

void path_write_numeric(const Path *path, Buffer *out, Buffer *dropped)
{
    uint32_t kind = 0;
    size_t kinds_kept = 0;
    /* The format has room for one kind, and it must be a number. */
    for (size_t i = 0; kinds_kept == 0 && i < path->kind_count; i++) {
        kinds_kept = number_read_u32(path->kinds[i], 0, UINT32_MAX, &kind, NULL);
    }
    buffer_print(out, "// %s\n%u // the kind of fish\n", path->name, kind);
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        /* The format needs at least one seat, and writes seat 10 as 0. */
        if (path->seats == 0 || path->seats >> seat & 1) {
            buffer_print(out, "%u", (seat + 1) % SEAT_LIMIT);
        }
    }
    /* The format has no pauses, so their time goes into the whole. */
    const float seconds = fminf(path_duration(path), PATH_SECONDS_LIMIT);
    buffer_print(out, " // the seats\n%.0f // updates from start to end\n%d // updates a second\n",
                 fmaxf(1, seconds * UPDATE_RATE), UPDATE_RATE);
    for (size_t i = 0; i < path->node_count; i++) {
        add_point(out, "", path->nodes[i].at);
        add_point(out, "  ", path->nodes[i].in);
        add_point(out, "  ", path->nodes[i].out);
        buffer_print(out, "\n");
    }
    drop(dropped, kinds_kept == 0, "its kinds (it becomes kind 0)");
    drop(dropped, kinds_kept == 1 && path->kind_count > 1, "all its kinds but one");
    drop(dropped, path->seats == 0, "its lack of seats (it passes all)");
    drop(dropped, path->weight != 1, "its weight");
    drop(dropped, path_is_timed(path), "its speeds and pauses");
}
