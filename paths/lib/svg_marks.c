#include "paths/lib/svg_marks.h"

#include <complex.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "paths/lib/formats.h"
#include "paths/lib/keywords.h"

/* How many nodes may have been added or removed before one, for it still to be found. */
enum { SEARCH_REACH = 32 };

/* Inkscape rounds what it writes. */
static const double SAME_PLACE = 0.05;

/* Simplifying a path makes new nodes near the old. */
static const double NEAR_PLACE = 40;

static const size_t NONE = SIZE_MAX;

/* A way in which the whole path may have been moved, turned and scaled. */
typedef struct Move {
    double complex factor;
    double complex shift;
} Move;

typedef struct Matching {
    const Path *saved;
    const SvgNode *traced;
    size_t count;    /* of those */
    size_t *matches; /* of each saved node, among the traced */
    bool *taken;     /* for each traced node */
} Matching;

/* As on a line of a .path file, so that it can be written on one. */
static bool read_mark(Path *path, Keyword keyword, const char *given, Error *error)
{
    Text text;
    if (!text_decode(&text, KEYWORDS[keyword], (Bytes){(const uint8_t *)given, strlen(given)},
                     error)) {
        return false;
    }
    for (char *at = text.next; (at = strchr(at, '\n'));) {
        *at = ' ';
    }
    text_cut_comment(text.next, "#");
    const bool ok = path_read_detail(path, keyword, text_trim(text.next), 0, error);
    text_free(&text);
    return ok;
}

bool svg_read_marks(Path *path, const XmlElement *element, Error *error)
{
    bool ok = true;
    for (Keyword keyword = KINDS; ok && keyword <= WEIGHT; keyword++) {
        Buffer name = {0};
        buffer_print(&name, SVG_MARK "%s", KEYWORDS[keyword]);
        const char *given = xml_attribute(element, buffer_text(&name));
        ok = !given || read_mark(path, keyword, given, error);
        buffer_free(&name);
    }
    return ok;
}

static bool read_saved(Path *saved, const char *given, Error *error)
{
    char *copy = memory_copy_string(given ? given : "");
    char *rest = copy;
    bool ok = true;
    for (char *words; ok && (words = strsep(&rest, ";"));) {
        words = text_trim(words);
        ok = !*words || path_read_detail(saved, NODE, words, 0, error);
    }
    free(copy);
    return ok || error_wrap(error, SVG_NODES);
}

static double complex saved_place(const Matching *matching, size_t node)
{
    return matching->saved->nodes[node].at.x + matching->saved->nodes[node].at.y * I;
}

static double complex traced_place(const Matching *matching, size_t node)
{
    return matching->traced[node].at.x + matching->traced[node].at.y * I;
}

/* The move that takes the ends to where they are now. */
static Move move_of_ends(const Matching *matching)
{
    const double complex before =
        saved_place(matching, matching->saved->node_count - 1) - saved_place(matching, 0);
    const double complex after =
        traced_place(matching, matching->count - 1) - traced_place(matching, 0);
    const double complex factor = cabs(before) > 1 ? after / before : 1;
    return (Move){factor, traced_place(matching, 0) - saved_place(matching, 0) * factor};
}

/* The nearest free node within `reach`, of those at about its place in the order from either
 * end. */
static size_t find_match(const Matching *matching, size_t node, Move move, double reach)
{
    const double complex place = saved_place(matching, node) * move.factor + move.shift;
    const size_t mirrored = matching->saved->node_count - 1 - node;
    size_t found = NONE;
    for (size_t step = 0; step <= SEARCH_REACH; step++) {
        /* The mirrored places find the nodes of a path that was reversed. One below 0 wraps out of
         * range. */
        const size_t tries[] = {node + step, node - step, mirrored + step, mirrored - step};
        for (size_t i = 0; i < COUNT_OF(tries); i++) {
            if (tries[i] < matching->count && !matching->taken[tries[i]]) {
                const double gap = cabs(traced_place(matching, tries[i]) - place);
                if (gap < reach) {
                    found = tries[i];
                    reach = gap;
                }
            }
        }
    }
    return found;
}

static void pair_up(const Matching *matching, size_t node, size_t found)
{
    if (found != NONE && !matching->taken[found]) {
        matching->matches[node] = found;
        matching->taken[found] = true;
    }
}

static void pair_up_near(const Matching *matching, Move move, double reach)
{
    for (size_t node = 0; node < matching->saved->node_count; node++) {
        if (matching->matches[node] == NONE) {
            pair_up(matching, node, find_match(matching, node, move, reach));
        }
    }
}

/* Whether the node's neighbours have kept their places in the order, or have not been found. */
static bool is_in_order(const Matching *matching, size_t node)
{
    const size_t *matches = matching->matches;
    return (node == 0 || matches[node - 1] == NONE || matches[node - 1] == node - 1) &&
           (node + 1 == matching->count || matches[node + 1] == NONE ||
            matches[node + 1] == node + 1);
}

/* Nodes that have not moved, then those that moved with the whole path, then the dragged ones. */
static void match(const Matching *matching)
{
    const size_t count = matching->saved->node_count;
    for (size_t node = 0; node < count; node++) {
        matching->matches[node] = NONE;
    }
    pair_up_near(matching, (Move){1, 0}, SAME_PLACE);
    pair_up_near(matching, move_of_ends(matching), SAME_PLACE);
    for (size_t node = 0; count == matching->count && node < count; node++) {
        if (matching->matches[node] == NONE && is_in_order(matching, node)) {
            pair_up(matching, node, node);
        }
    }
    for (size_t node = 1; node + 1 < count; node++) {
        /* One free node between the matches of its neighbours can only be this one. */
        const size_t before = matching->matches[node - 1];
        if (matching->matches[node] == NONE && before != NONE &&
            matching->matches[node + 1] == before + 2) {
            pair_up(matching, node, before + 1);
        }
    }
    pair_up_near(matching, (Move){1, 0}, NEAR_PLACE);
}

/* A new node takes a speed between its neighbours', so that adding it changes little. */
static void fill_speeds(Path *path, const bool *taken)
{
    for (size_t from = 0, to = 1; to < path->node_count; to++) {
        for (size_t node = from + 1; taken[from] && taken[to] && node < to; node++) {
            path->nodes[node].speed = mix(path->nodes[from].speed, path->nodes[to].speed,
                                          (float)(node - from) / (float)(to - from));
        }
        if (taken[to]) {
            from = to;
        }
    }
}

/* Returns how many speeds and pauses were lost. */
static size_t restore(Path *path, const SvgNode *traced, const Path *saved)
{
    const Matching matching = {saved, traced, path->node_count,
                               memory_new(saved->node_count, sizeof(size_t)),
                               memory_new(path->node_count, sizeof(bool))};
    match(&matching);
    size_t lost = 0;
    for (size_t i = 0; i < saved->node_count; i++) {
        const PathNode *old = &saved->nodes[i];
        if (matching.matches[i] == NONE) {
            lost += old->speed != 1 || old->pause > 0;
        } else {
            PathNode *node = &path->nodes[matching.matches[i]];
            *node =
                (PathNode){node->at, node->in, node->out, old->joint, old->speed, old->pause, 0};
        }
    }
    fill_speeds(path, matching.taken);
    free(matching.matches);
    free(matching.taken);
    return lost;
}

bool svg_read_node_marks(Path *path, const SvgNode *traced, const XmlElement *element, size_t *lost,
                         Error *error)
{
    Path saved = {0};
    const bool ok = read_saved(&saved, xml_attribute(element, SVG_NODES), error);
    *lost = ok && saved.node_count > 0 ? restore(path, traced, &saved) : 0;
    free(saved.nodes);

    /* Inkscape keeps this up to date, so it has the last word. Its 'a' is a kind of smooth. */
    const char *letters = xml_attribute(element, "sodipodi:nodetypes");
    const bool fits = letters && strlen(letters) == path->node_count;
    for (size_t i = 0; fits && i < path->node_count; i++) {
        const char *found = strchr(SVG_JOINT_LETTERS, letters[i]);
        path->nodes[i].joint = !found ? JOINT_SMOOTH : (Joint)(JOINT_COUNT - strlen(found));
    }
    return ok;
}
