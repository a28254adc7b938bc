#include "tools/editors/paths/study.h"

#include <stdlib.h>

#include "common/base/memory.h"

static float turn_needed(const FishingRules *rules, const Path *path)
{
    float radius = path_turn_needed(path);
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

void study_update(Study *study, const Path *path, const FishingRules *rules)
{
    const float radius = turn_needed(rules, path);
    const uint64_t digest = digest_of(path, radius);
    if (study->baked.segments && study->digest == digest) {
        return;
    }
    study->digest = digest;
    path_free_baked(&study->baked);
    study->baked = path_bake(path);
    track_make(&study->track, &study->baked);
    study->seats = track_seats(&study->track);
    study->advice = path_advise(&study->baked, radius);
    study->bounds = rect_between(path->nodes[0].at, path->nodes[path->node_count - 1].at);
    for (size_t i = 0; i < TRACK_POINTS; i++) {
        study->bounds = rect_take_in(study->bounds, study->track.points[i]);
    }
}

void study_free(Study *study)
{
    path_free_baked(&study->baked);
    free(study->held);
}
