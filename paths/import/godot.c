#include "paths/import/godot.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "paths/lib/drawn.h"

/* A heading such as [node name="a" parent="."], and the lines up to the next. */
typedef struct Section {
    const char *heading;
    const char *body; /* which starts with a line end */
    unsigned line;
} Section;

typedef struct Scene {
    Drawing drawing;
    json_t *curves; /* by id: the text of each one's points, and whether a node shows it */
    json_t *places; /* by path: each node's matrix, to the stage */
} Scene;

typedef struct Word {
    char text[1024];
} Word;

/* Follows the quotes, since a script or a label may hold any text over many lines. */
static char *find_next_heading(char *at, unsigned *line)
{
    for (bool is_quoted = false; *at; at++) {
        if (is_quoted && at[0] == '\\' && (at[1] == '"' || at[1] == '\\')) {
            at++;
            continue;
        }
        is_quoted ^= *at == '"';
        *line += *at == '\n';
        if (!is_quoted && at[0] == '\n' && at[1] == '[' && at[2] >= 'a' && at[2] <= 'z') {
            *at = '\0';
            return at + 1;
        }
    }
    return NULL;
}

/* A string's text, or else what stands before a space or a bracket. Empty for NULL. */
static Word word_at(const char *at)
{
    Word word = {""};
    at = at ? at + strspn(at, " ") : "";
    const bool is_quoted = *at == '"';
    const size_t size = strcspn(at + is_quoted, is_quoted ? "\"\n" : " ])\n");
    text_copy(word.text, size < sizeof word.text ? size + 1 : sizeof word.text, at + is_quoted);
    return word;
}

/* What follows `start`, or NULL. */
static const char *after(const char *text, const char *start)
{
    const char *found = strstr(text, start);
    return found ? found + strlen(start) : NULL;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Of a property such as "\nscale = Vector2(2, 2)", if it is there. */
static bool read_numbers(const Section *section, const char *start, double *out, size_t count,
                         Error *error)
{
    const char *at = after(section->body, start);
    for (size_t i = 0; at && i < count; i++) {
        at += strspn(at, " ");
        if (!svg_take_number(&at, &out[i])) {
            return error_set(error, "'%.*s' needs %zu number%s", (int)strcspn(start + 1, " "),
                             start + 1, count, count == 1 ? "" : "s");
        }
    }
    return true;
}

static bool read_transform(const Section *node, SvgMatrix *out, Error *error)
{
    double at[2] = {0, 0};
    double scale[2] = {1, 1};
    double angle = 0;
    double skew = 0;
    /* A control is placed by its edges, which Godot 3 calls margins. */
    const bool ok = read_numbers(node, "\noffset_left = ", &at[0], 1, error) &&
                    read_numbers(node, "\noffset_top = ", &at[1], 1, error) &&
                    read_numbers(node, "\nmargin_left = ", &at[0], 1, error) &&
                    read_numbers(node, "\nmargin_top = ", &at[1], 1, error) &&
                    read_numbers(node, "\nposition = Vector2(", at, 2, error) &&
                    read_numbers(node, "\noffset = Vector2(", at,
                                 strstr(node->heading, "\"CanvasLayer\"") ? 2 : 0, error) &&
                    read_numbers(node, "\nscale = Vector2(", scale, 2, error) &&
                    (strstr(node->body, "\nrotation = Vector3") ||
                     read_numbers(node, "\nrotation = ", &angle, 1, error)) &&
                    read_numbers(node, "\nskew = ", &skew, 1, error);
    *out = (SvgMatrix){cos(angle) * scale[0],
                       sin(angle) * scale[0],
                       -sin(angle + skew) * scale[1],
                       cos(angle + skew) * scale[1],
                       at[0],
                       at[1]};
    return ok;
}

/* For each node: the handle that leads in, the one that leads out, and the point that they are
 * measured from. */
static bool add_curve(Scene *scene, const char *points, SvgMatrix matrix, const char *name,
                      Error *error)
{
    Path path = {0};
    bool ok = true;
    for (const char *at = points + strspn(points, " "); ok && *at != ')';) {
        double v[6] = {0};
        for (size_t i = 0; ok && i < COUNT_OF(v); i++) {
            ok = svg_take_number(&at, &v[i]) ||
                 error_set(error, "a curve's points need six numbers for each node");
        }
        const SvgNode node = {
            {v[4], v[5]}, {v[4] + v[0], v[5] + v[1]}, .out = {v[4] + v[2], v[5] + v[3]}};
        ok = ok && drawn_add_node(&path, &node, matrix, error);
    }
    if (!ok) {
        free(path.nodes);
        return error_wrap(error, "the curve '%.60s'", name);
    }
    return drawing_take(&scene->drawing, &path, name, error);
}

static void keep_curve(Scene *scene, const Section *section)
{
    const char *array = after(section->body, "\"points\":");
    const char *points = array ? after(array, "(") : NULL;
    points = points ? points : ")";
    const char *end = strchr(points, ')');
    json_object_set_new_nocheck(
        scene->curves, word_at(after(section->heading, " id=")).text,
        json_pack("{so si}", "points",
                  json_stringn_nocheck(points, end ? (size_t)(end + 1 - points) : strlen(points)),
                  "line", (int)section->line));
}

/* A node that the file does not list is part of another scene, and is taken to add nothing. */
static SvgMatrix place_of(const Scene *scene, Word path)
{
    const json_t *place = json_object_get(scene->places, path.text);
    for (char *slash; !place && (slash = strrchr(path.text, '/'));) {
        *slash = '\0';
        place = json_object_get(scene->places, path.text);
    }
    place = place ? place : json_object_get(scene->places, ".");
    SvgMatrix matrix = svg_shift(0, 0);
    if (place) {
        memcpy(&matrix, json_string_value(place), sizeof matrix);
    }
    return matrix;
}

static bool moves_with_parent(const Section *node)
{
    static const char *const apart[] = {"Node",        "CanvasLayer", "ParallaxBackground",
                                        "SubViewport", "Viewport",    "Timer"};
    size_t index = 0;
    return !strstr(node->body, "\ntop_level = true") &&
           !text_choose(word_at(after(node->heading, " type=")).text, apart, COUNT_OF(apart),
                        &index, NULL);
}

static bool read_node(Scene *scene, const Section *node, Error *error)
{
    const Word name = word_at(after(node->heading, " name="));
    const Word parent = word_at(after(node->heading, " parent="));
    SvgMatrix matrix;
    if (!read_transform(node, &matrix, error)) {
        return error_wrap(error, "the node '%.60s'", name.text);
    }
    if (parent.text[0] && moves_with_parent(node)) {
        matrix = svg_multiply(place_of(scene, parent), matrix);
    }
    const bool is_under_root = strcmp(parent.text, ".") == 0;
    Buffer path = {0};
    buffer_print(&path, "%s%s%s", is_under_root ? "" : parent.text,
                 is_under_root || !parent.text[0] ? "" : "/", parent.text[0] ? name.text : ".");
    json_object_set_new_nocheck(scene->places, buffer_text(&path),
                                json_stringn_nocheck((const char *)&matrix, sizeof matrix));
    buffer_free(&path);
    if (strstr(node->body, "\ncurve = ExtResource(") && strstr(node->heading, "\"Path2D\"")) {
        drawing_warn(&scene->drawing, "import the .tres file that holds the curve of", name.text);
    }
    const char *id = after(node->body, "\ncurve = SubResource(");
    json_t *curve = id ? json_object_get(scene->curves, word_at(id).text) : NULL;
    if (!curve) {
        return true;
    }
    json_object_set_new(curve, "is_shown", json_true());
    return add_curve(scene, json_string_value(json_object_get(curve, "points")), matrix, name.text,
                     error);
}

static bool read_sections(Scene *scene, char *text, Error *error)
{
    const bool is_curve = strstr(text, "[gd_resource type=\"Curve2D\"") != NULL;
    bool ok = true;
    unsigned line = 1;
    for (char *start = text, *next; ok && start; start = next) {
        scene->drawing.line = line;
        next = find_next_heading(start, &line);
        char *heading = memory_new(strcspn(start, "\n") + 1, 1);
        memcpy(heading, start, strcspn(start, "\n"));
        const Section section = {heading, start + strlen(heading), scene->drawing.line};
        if (starts_with(heading, "[node ")) {
            ok = read_node(scene, &section, error);
        } else if (starts_with(heading, "[sub_resource type=\"Curve2D\"") ||
                   (is_curve && starts_with(heading, "[resource]"))) {
            keep_curve(scene, &section);
        }
        free(heading);
    }
    return ok;
}

/* Such as a .tres file's, or one that a script is given. */
static bool add_unshown_curves(Scene *scene, Error *error)
{
    bool ok = true;
    for (void *at = json_object_iter(scene->curves); ok && at;
         at = json_object_iter_next(scene->curves, at)) {
        const json_t *curve = json_object_iter_value(at);
        scene->drawing.line = (unsigned)json_integer_value(json_object_get(curve, "line"));
        ok = json_object_get(curve, "is_shown") ||
             add_curve(scene, json_string_value(json_object_get(curve, "points")), svg_shift(0, 0),
                       "", error);
    }
    return ok;
}

bool godot_read(PathSet *set, const PathSource *source, Text *text, Error *error)
{
    if (source->options->fit) {
        return error_set(error, "a scene has no page to fit; give its size with --from-size");
    }
    if (!text_check(text->next, error)) {
        text->line = text_line_of(text->next, text_find_bad_byte(text->next));
        return false;
    }
    Scene scene = {drawing_begin(set, source), json_object(), json_object()};
    const bool ok = read_sections(&scene, text->next, error) && add_unshown_curves(&scene, error) &&
                    drawing_finish(&scene.drawing, "Curve2D with two points or more", error);
    text->line = scene.drawing.line;
    json_decref(scene.curves);
    json_decref(scene.places);
    return ok;
}
