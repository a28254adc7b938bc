#include "app/games/fishing/rules.h"

#include <stdlib.h>

void fishing_rules_set_difficulty(FishingRules *rules, Difficulty difficulty)
{
    const FishingTuning *tuning = &rules->tuning;
    const uint32_t percent =
        difficulty_percent(difficulty, tuning->easy_percent, tuning->hard_percent);
    for (uint32_t i = 0; i < rules->species_count; i++) {
        /* To the nearest whole one. A fish with none would count as caught. */
        const uint32_t scaled = (rules->species[i].hit_points * percent + 50) / 100;
        rules->species[i].hit_points = scaled > 0 ? scaled : 1;
    }
}

void fishing_rules_free(FishingRules *rules)
{
    for (size_t path = 0; rules->baked && path < rules->paths.count; path++) {
        path_free_baked(&rules->baked[path]);
    }
    free(rules->baked);
    path_set_free(&rules->paths);
}

const Weapon *fishing_rules_charged_weapon(const FishingRules *rules)
{
    for (uint32_t i = 0; i < rules->weapon_count; i++) {
        if (rules->weapons[i].charge > 0) {
            return &rules->weapons[i];
        }
    }
    return NULL;
}

const Boss *fishing_rules_boss(const FishingRules *rules, uint32_t species)
{
    for (uint32_t i = 0; i < rules->boss_count; i++) {
        if (rules->bosses[i].species == species) {
            return &rules->bosses[i];
        }
    }
    return NULL;
}

float species_path_weight(const FishingRules *rules, uint32_t path, const Species *species)
{
    /* A species that lists its paths takes those alike, whatever they say of themselves. */
    for (uint32_t i = 0; i < species->paths.count; i++) {
        if (species->paths.items[i] == path) {
            return 1;
        }
    }
    const Path *source = &rules->paths.paths[path];
    const bool suits =
        path_suits(source, species->name) || path_suits(source, SIZE_NAMES[species->size]);
    return suits && species->paths.count == 0 ? source->weight : 0;
}

Placement fish_art_placement(const FishArt *art, Pose pose, float scale)
{
    Placement placement = {pose.at, pose.angle, {scale, scale}, WHITE, BLEND_OVER};
    /* One that faces left is mirrored and not turned, so that a side view keeps its back up. */
    if (art->facing == FACING_LEFT) {
        placement.scale.x = -scale;
    } else if (art->facing != FACING_RIGHT) {
        placement.angle += art->facing == FACING_UP ? PI / 2 : -PI / 2;
    }
    return placement;
}
