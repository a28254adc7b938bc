#include "tools/editors/studio/wave_edits.h"

#include <stdio.h>

#include "common/base/number.h"
#include "common/base/text.h"
#include "paths/lib/read.h"
#include "paths/lib/write.h"
#include "tools/editors/paths/coverage.h"
#include "tools/editors/paths/shape.h"
#include "tools/editors/studio/creature_edits.h"

#define PATH_FILE "paths/waves.path"

enum {
    LEAST_STEP = 6,
    TOLERANCE = 22, /* from the stroke to the line through the nodes: a hand shakes by less */
    OUT_OF_SIGHT = 160,
    SPEED = 130, /* pixels a second */
};

void stroke_add(Stroke *stroke, Vec2 point)
{
    const float step = stroke->count > 0
                           ? vec2_length(vec2_subtract(point, stroke->points[stroke->count - 1]))
                           : 0;
    if (stroke->count < STROKE_LIMIT && (stroke->count == 0 || step >= LEAST_STEP)) {
        stroke->points[stroke->count++] = point;
        stroke->length += step;
    }
}

static float distance_to_line(Vec2 point, Vec2 from, Vec2 to)
{
    const Vec2 line = vec2_subtract(to, from);
    const float share = vec2_dot(vec2_subtract(point, from), line) / fmaxf(vec2_dot(line, line), 1);
    return vec2_length(vec2_subtract(point, vec2_mix(from, to, clamp(share, 0, 1))));
}

static void add_node(Path *path, Vec2 point)
{
    const Vec2 at = {roundf(point.x), roundf(point.y)};
    path_add_node(path, path_node(at, at, at), NULL);
}

/* Douglas and Peucker's method: adds the nodes that are needed after `first`, up to `last`. */
static void add_nodes(Path *path, const Vec2 *first, const Vec2 *last)
{
    const Vec2 *furthest = NULL;
    float most = TOLERANCE;
    for (const Vec2 *point = first + 1; point < last; point++) {
        const float distance = distance_to_line(*point, *first, *last);
        if (distance > most) {
            most = distance;
            furthest = point;
        }
    }
    if (furthest) {
        add_nodes(path, first, furthest);
        add_nodes(path, furthest, last);
    } else {
        add_node(path, *last);
    }
}

/* An end that is on the stage goes straight on until it is out of sight. */
static void lead_off(Path *path)
{
    const Vec2 end = path->nodes[path->node_count - 1].at;
    const Vec2 way = vec2_subtract(end, path->nodes[path->node_count - 2].at);
    Vec2 at = end;
    while (vec2_length(way) > 0 && stage_holds(at, OUT_OF_SIGHT)) {
        at = vec2_add(at, vec2_scale(way, LEAST_STEP / vec2_length(way)));
    }
    if (vec2_length(vec2_subtract(at, end)) > TOLERANCE) {
        add_node(path, at);
    }
}

static void trace(Path *path, const Stroke *stroke, const Species *species)
{
    add_node(path, stroke->points[0]);
    add_nodes(path, stroke->points, &stroke->points[stroke->count - 1]);
    for (int end = 0; end < 2; end++) {
        lead_off(path);
        shape_reverse(path);
    }
    float length = 0;
    for (size_t i = 0; i < path->node_count; i++) {
        shape_round(path, i);
        length += i > 0 ? vec2_length(vec2_subtract(path->nodes[i].at, path->nodes[i - 1].at)) : 0;
    }
    path->seconds = clamp(roundf(length / SPEED), 1, PATH_SECONDS_LIMIT);
    path_add_kind(path, SIZE_NAMES[species->size], NULL);
    /* So that no other fish takes it by chance. */
    path->weight = 0;
}

static bool add_path(Studio *studio, const FishingRules *rules, const Stroke *stroke,
                     const Species *species, PathName *name, Error *error)
{
    Document *document = workspace_document(&studio->workspace, "fishing/" PATH_FILE, error);
    if (!document) {
        return false;
    }
    /* The project's file takes the place of any that the base has, so it starts as a copy. */
    const Assets *base = live_pack_base_group(&studio->pack, "fishing");
    const Bytes *inherited =
        base && assets_data(rules->assets, PATH_FILE) ? assets_data(base, PATH_FILE) : NULL;
    Buffer old = {0};
    buffer_print(&old, "%s", buffer_text(&document->text));
    if (old.size == 0 && inherited) {
        buffer_add(&old, inherited->data, inherited->size);
    } else if (old.size == 0) {
        buffer_print(&old, "# The paths that were drawn on the page Waves.\n" PATH_FILE_START);
    }
    PathSet set = {0};
    Buffer text = {0};
    const bool is_read = path_set_read(&set, PATH_FILE, buffer_bytes(&old), error);
    unsigned number = 0;
    do {
        snprintf(name->text, sizeof name->text, "drawn-%u", ++number);
    } while (path_set_find(&set, name->text) || path_set_find(&rules->paths, name->text));
    Path *path = is_read ? path_set_add(&set, name->text, error) : NULL;
    if (path) {
        trace(path, stroke, species);
        seats_suggest(&(PathSet){path, .count = 1});
        path_set_rewrite(&set, buffer_text(&old), &text);
        workspace_edit(&studio->workspace, document, buffer_bytes(&text));
    }
    buffer_free(&text);
    buffer_free(&old);
    path_set_free(&set);
    return path != NULL;
}

static bool has_wave(const FishingRules *rules, const Species *species)
{
    bool found = false;
    for (uint32_t i = 0; i < rules->fish_wave_count; i++) {
        found |= &rules->species[rules->fish_waves[i].species] == species;
    }
    return found;
}

/* The newest, if it is the project's own and has no wave yet; or else that of the chosen wave, or a
 * small one. */
static const Species *choose_species(Studio *studio, const FishingRules *rules, const Item *chosen)
{
    const Species *best = rules->species;
    int most = -1;
    for (const Species *kind = rules->species; kind < rules->species + rules->species_count;
         kind++) {
        const Item item = item_named(&SPECIES_ITEM, kind->name);
        const IniSection *section = item_section(&studio->data, &item);
        const bool is_own = section && section->base_line == 0;
        const bool is_new = is_own && !kind->is_prop &&
                            kind + 1 == rules->species + rules->species_count &&
                            !has_wave(rules, kind);
        const int merit = 8 * is_new +
                          4 * text_is(item_value(&studio->data, chosen, "species"), kind->name) +
                          2 * (is_own && !kind->is_prop) + (kind->size == SIZE_SMALL);
        if (kind->size != SIZE_BOSS && (merit > most || (merit == most && is_own))) {
            best = kind;
            most = merit;
        }
    }
    return best;
}

bool wave_add(Studio *studio, const Preview *preview, uint32_t tick, const Stroke *stroke,
              Item *wave, Error *error)
{
    DataFiles *data = &studio->data;
    const FishingRules *rules = preview_rules(preview);
    const FishingScene *scene = &rules->scenes[preview_scene(preview)];
    const Species *species = choose_species(studio, rules, wave);
    Item item = item_with_free_name(data, &WAVE_ITEM, species->name);
    PathName path;
    const char *chosen_path = item_value(data, wave, "path");
    text_copy(path.text, sizeof path.text, *chosen_path ? chosen_path : rules->paths.paths[0].name);
    if (!item_add(data, &item, NULL, error) ||
        (stroke && !add_path(studio, rules, stroke, species, &path, error))) {
        return false;
    }
    /* Nose to tail, with a little room between. */
    const float gap =
        1.15F * species->art.items[0].length * species->scale / (SPEED * species->pace);
    const float at = fminf((float)tick, (float)scene->time - TICKS_PER_SECOND) / TICKS_PER_SECOND;
    const NumberText at_text = number_text(floorf(at * 10) / 10);
    const NumberText gap_text = number_text(clamp(roundf(gap * 10) / 10, 0.1F, 30));
    const char *const keys[][2] = {{"scene", scene->name},
                                   {"at", at_text.text},
                                   {"species", species->name},
                                   {"path", path.text},
                                   {"count", species->size == SIZE_SMALL ? "6" : "3"},
                                   {"gap", gap_text.text},
                                   {"mirror", "opposite"}};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        item_set(data, &item, keys[i][0], keys[i][1], NULL);
    }
    *wave = item;
    return true;
}
