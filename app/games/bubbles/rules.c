#include "app/games/bubbles/rules.h"

#include <string.h>

#include "app/games/shared/data.h"
#include "common/base/memory.h"

#define LEVEL_FOLDER "data/levels/"
#define EFFECT(member) FIELD(BubblesEffects, member, .kind = FIELD_EFFECT)
#define SOUND(member) FIELD(BubblesSounds, member, .kind = FIELD_SOUND)
#define SECTION(name, fields, item)                                                                \
    {                                                                                              \
        name, fields, &(item), sizeof(item), 1, 0                                                  \
    }

static const DataField TUNING[] = {
    COUNT_FIELD(BubblesTuning, shots_per_credit, 1, 10000),
    FIELD(BubblesTuning, safe_shots, WITHIN(FIELD_COUNT, 0, 10000), .optional = true),
    FIELD(BubblesTuning, points_per_shot, WITHIN(FIELD_COUNT, 0, 1000), .optional = true),
    COUNT_FIELD(BubblesTuning, score_per_point, 1, 10000),
    FIELD(BubblesTuning, speed, WITHIN(FIELD_NUMBER, 300, 100000)),
    FIELD(BubblesTuning, hurry_time, WITHIN(FIELD_SECONDS, 1, 9)),
    COUNT_FIELD(BubblesTuning, pop_score, 1, 1000),
    COUNT_FIELD(BubblesTuning, drop_score, 1, 1000),
    COUNT_FIELD(BubblesTuning, drop_limit, 1, 100),
    COUNT_FIELD(BubblesTuning, combo_limit, 1, 100),
    COUNT_FIELD(BubblesTuning, combo_gift, 1, 100),
    COUNT_FIELD(BubblesTuning, clear_score, 0, 100000),
    COUNT_FIELD(BubblesTuning, spare_shot_score, 0, 10000),
    COUNT_FIELD(BubblesTuning, win_score, 0, 100000),
    COUNT_FIELD(BubblesTuning, freeze_shots, 1, 100),
    COUNT_FIELD(BubblesTuning, opening_rows, 1, 10),
    COUNT_FIELD(BubblesTuning, endless_patience, 2, 99),
    COUNT_FIELD(BubblesTuning, endless_stage, 1, 1000),
    COUNT_FIELD(BubblesTuning, endless_factor, 1, 10),
    COUNT_FIELD(BubblesTuning, least_attack, 1, 100),
    COUNT_FIELD(BubblesTuning, mercy_rows, 1, 10),
    {0},
};

static const DataField HANDICAP[] = {
    FIELD(DifficultyTuning, guide, WITHIN(FIELD_NUMBER, 0, 10000)),
    FIELD(DifficultyTuning, turn_time, WITHIN(FIELD_SECONDS, 2, 60)),
    COUNT_FIELD(DifficultyTuning, patience, 0, 20),
    {0},
};

static const DataField ART[] = {
    SPRITE_FIELD(BubblesArt, sky, 1),
    SPRITE_FIELD(BubblesArt, worlds, THEME_COUNT),
    SPRITE_FIELD(BubblesArt, roof, SEAT_LIMIT),
    SPRITE_FIELD(BubblesArt, panel, SEAT_LIMIT),
    SPRITE_FIELD(BubblesArt, card, 1),
    SPRITE_FIELD(BubblesArt, ribbon, 1),
    SPRITE_FIELD(BubblesArt, title, LANGUAGE_COUNT),
    SPRITE_FIELD(BubblesArt, bubbles, BUBBLE_KINDS - 1),
    SPRITE_FIELD(BubblesArt, ghost, 1),
    SPRITE_FIELD(BubblesArt, dot, 1),
    SPRITE_FIELD(BubblesArt, ring, 1),
    SPRITE_FIELD(BubblesArt, glow, 1),
    SPRITE_FIELD(BubblesArt, bumper, 1),
    SPRITE_FIELD(BubblesArt, knob, 1),
    SPRITE_FIELD(BubblesArt, spring, 1),
    SPRITE_FIELD(BubblesArt, frost, 1),
    SPRITE_FIELD(BubblesArt, launcher, 1),
    SPRITE_FIELD(BubblesArt, stand, 1),
    SPRITE_FIELD(BubblesArt, rabbit, 6),
    SPRITE_FIELD(BubblesArt, lantern, 2),
    {0},
};

static const DataField EFFECTS[] = {
    EFFECT(pop),    EFFECT(blast),     EFFECT(freeze),    EFFECT(bounce),
    EFFECT(splash), EFFECT(fireworks), EFFECT(fireflies), {0},
};

static const DataField SOUNDS[] = {
    SOUND(start),  SOUND(choose),  SOUND(ready),   SOUND(shot),    SOUND(bounce),
    SOUND(stick),  SOUND(swap),    SOUND(pop),     SOUND(drop),    SOUND(blast),
    SOUND(freeze), SOUND(gift),    SOUND(hurry),   SOUND(warning), SOUND(push),
    SOUND(lost),   SOUND(attack),  SOUND(cleared), SOUND(failed),  SOUND(over),
    SOUND(call),   SOUND(music_1), SOUND(music_2), SOUND(music_3), {0},
};

static bool load_levels(BubblesRules *rules, const Assets *assets, Error *error)
{
    for (size_t i = 0; i < assets_count(assets); i++) {
        const Asset *asset = assets_at(assets, i);
        if (asset->kind != ASSET_DATA ||
            strncmp(asset->name, LEVEL_FOLDER, strlen(LEVEL_FOLDER)) != 0) {
            continue;
        }
        if (rules->level_count == LEVEL_LIMIT) {
            return error_set(error, "%s:1: there can be at most %d levels", asset->name,
                             LEVEL_LIMIT);
        }
        if (!level_read(&rules->levels[rules->level_count++], asset->name, asset->data, error)) {
            return false;
        }
    }
    return rules->level_count > 0 || error_set(error, LEVEL_FOLDER ": there is no level");
}

bool bubbles_rules_load(BubblesRules *rules, const Assets *assets, Error *error)
{
    DataSection sections[] = {
        SECTION("tuning", TUNING, rules->tuning),
        SECTION("easy", HANDICAP, rules->difficulties[DIFFICULTY_EASY]),
        SECTION("normal", HANDICAP, rules->difficulties[DIFFICULTY_NORMAL]),
        SECTION("hard", HANDICAP, rules->difficulties[DIFFICULTY_HARD]),
    };
    DataSection looks[] = {
        SECTION("art", ART, rules->art),
        SECTION("effects", EFFECTS, rules->effects),
        SECTION("sounds", SOUNDS, rules->sounds),
    };
    return data_read(assets, "data/rules.ini", sections, COUNT_OF(sections), NULL, error) &&
           load_levels(rules, assets, error) &&
           data_read(assets, "data/looks.ini", looks, COUNT_OF(looks), NULL, error);
}
