#include "tools/editors/paths/analysis.h"

#include <stdlib.h>

#include "common/base/memory.h"

static float turn_needed(const FishingRules *rules, const Path *path)
{
    float radius = path_turn_needed(path);
    /* The largest fish that may take the path needs the widest turn. */
    for (uint32_t i = 0; rules && i < rules->species_count; i++) {
        if (path_suits(path, rules->species[i].name)) {
            radius = fmaxf(radius, path_turn_of_kind(SIZE_NAMES[rules->species[i].size]));
        }
    }
    return radius;
}

static uint64_t digest_of(const Path *path, float radius)
{
    Hash hash = {0};
    hash_add_float(&hash, radius);
    hash_add_float(&hash, path->seconds);
    for (const PathNode *node = path->nodes; node < path->nodes + path->node_count; node++) {
        const float values[] = {node->at.x,  node->at.y,  node->in.x,  node->in.y,
                                node->out.x, node->out.y, node->speed, node->pause};
        for (size_t i = 0; i < COUNT_OF(values); i++) {
            hash_add_float(&hash, values[i]);
        }
    }
    return hash.value;
}

void analysis_update(PathAnalysis *analysis, const Path *path, const FishingRules *rules)
{
    const float radius = turn_needed(rules, path);
    const uint64_t digest = digest_of(path, radius);
    /* Baking is slow, and an edit to one path has every path of its file read again. */
    if (analysis->baked.segments && analysis->digest == digest) {
        return;
    }
    analysis->digest = digest;
    path_free_baked(&analysis->baked);
    analysis->baked = path_bake(path);
    track_make(&analysis->track, &analysis->baked);
    analysis->seats = track_seats(&analysis->track);
    analysis->advice = path_advise(&analysis->baked, radius);
    analysis->bounds = rect_between(path->nodes[0].at, path->nodes[path->node_count - 1].at);
    for (size_t i = 0; i < TRACK_POINTS; i++) {
        analysis->bounds = rect_take_in(analysis->bounds, analysis->track.points[i]);
    }
}

void analysis_free(PathAnalysis *analysis)
{
    path_free_baked(&analysis->baked);
    free(analysis->held);
}
