#include "app/games/bubbles/programme.h"

#include <string.h>

#include "app/games/shared/data.h"
#include "common/base/memory.h"

#define LEVEL_FOLDER "data/levels/"
#define EFFECT(member) FIELD(Effects, member, .kind = FIELD_EFFECT)
#define SOUND(member) FIELD(Sounds, member, .kind = FIELD_SOUND)
#define SECTION(name, fields, item)                                                                \
    {                                                                                              \
        name, fields, &(item), sizeof(item), 1, 0                                                  \
    }

static const Field TUNING[] = {
    COUNT_FIELD(Tuning, shots_per_credit, 1, 10000),
    FIELD(Tuning, safe_shots, WITHIN(FIELD_COUNT, 0, 10000), .optional = true),
    FIELD(Tuning, points_per_shot, WITHIN(FIELD_COUNT, 0, 1000), .optional = true),
    COUNT_FIELD(Tuning, score_per_point, 1, 10000),
    FIELD(Tuning, speed, WITHIN(FIELD_NUMBER, 300, 100000)),
    FIELD(Tuning, hurry_time, WITHIN(FIELD_SECONDS, 1, 9)),
    COUNT_FIELD(Tuning, pop_score, 1, 1000),
    COUNT_FIELD(Tuning, drop_score, 1, 1000),
    COUNT_FIELD(Tuning, drop_limit, 1, 100),
    COUNT_FIELD(Tuning, combo_limit, 1, 100),
    COUNT_FIELD(Tuning, combo_gift, 1, 100),
    COUNT_FIELD(Tuning, clear_score, 0, 100000),
    COUNT_FIELD(Tuning, spare_shot_score, 0, 10000),
    COUNT_FIELD(Tuning, win_score, 0, 100000),
    COUNT_FIELD(Tuning, freeze_shots, 1, 100),
    COUNT_FIELD(Tuning, opening_rows, 1, 10),
    COUNT_FIELD(Tuning, endless_patience, 2, 99),
    COUNT_FIELD(Tuning, endless_stage, 1, 1000),
    COUNT_FIELD(Tuning, endless_factor, 1, 10),
    COUNT_FIELD(Tuning, least_attack, 1, 100),
    COUNT_FIELD(Tuning, mercy_rows, 1, 10),
    {0},
};

static const Field HANDICAP[] = {
    FIELD(Handicap, guide, WITHIN(FIELD_NUMBER, 0, 10000)),
    FIELD(Handicap, turn_time, WITHIN(FIELD_SECONDS, 2, 60)),
    COUNT_FIELD(Handicap, patience, 0, 20),
    {0},
};

static const Field ART[] = {
    SPRITE_FIELD(Art, sky, 1),
    SPRITE_FIELD(Art, worlds, WORLD_COUNT),
    SPRITE_FIELD(Art, roof, SEAT_LIMIT),
    SPRITE_FIELD(Art, panel, SEAT_LIMIT),
    SPRITE_FIELD(Art, card, 1),
    SPRITE_FIELD(Art, ribbon, 1),
    SPRITE_FIELD(Art, title, LANGUAGE_COUNT),
    SPRITE_FIELD(Art, bubbles, BUBBLE_KINDS - 1),
    SPRITE_FIELD(Art, ghost, 1),
    SPRITE_FIELD(Art, dot, 1),
    SPRITE_FIELD(Art, ring, 1),
    SPRITE_FIELD(Art, glow, 1),
    SPRITE_FIELD(Art, bumper, 1),
    SPRITE_FIELD(Art, knob, 1),
    SPRITE_FIELD(Art, spring, 1),
    SPRITE_FIELD(Art, frost, 1),
    SPRITE_FIELD(Art, launcher, 1),
    SPRITE_FIELD(Art, stand, 1),
    SPRITE_FIELD(Art, rabbit, 6),
    SPRITE_FIELD(Art, lantern, 2),
    {0},
};

static const Field EFFECTS[] = {
    EFFECT(pop),    EFFECT(blast),     EFFECT(freeze),    EFFECT(bounce),
    EFFECT(splash), EFFECT(fireworks), EFFECT(fireflies), {0},
};

static const Field SOUNDS[] = {
    SOUND(start),  SOUND(choose),  SOUND(ready),   SOUND(shot),    SOUND(bounce),
    SOUND(stick),  SOUND(swap),    SOUND(pop),     SOUND(drop),    SOUND(blast),
    SOUND(freeze), SOUND(gift),    SOUND(hurry),   SOUND(warning), SOUND(push),
    SOUND(lost),   SOUND(attack),  SOUND(cleared), SOUND(failed),  SOUND(over),
    SOUND(call),   SOUND(music_1), SOUND(music_2), SOUND(music_3), {0},
};

static bool load_levels(Programme *programme, const Assets *assets, Error *error)
{
    for (size_t i = 0; i < assets_count(assets); i++) {
        const Asset *asset = assets_at(assets, i);
        if (asset->kind != ASSET_DATA ||
            strncmp(asset->name, LEVEL_FOLDER, strlen(LEVEL_FOLDER)) != 0) {
            continue;
        }
        if (programme->level_count == LEVEL_LIMIT) {
            return error_set(error, "%s:1: there can be at most %d levels", asset->name,
                             LEVEL_LIMIT);
        }
        if (!level_read(&programme->levels[programme->level_count++], asset->name, asset->data,
                        error)) {
            return false;
        }
    }
    return programme->level_count > 0 || error_set(error, LEVEL_FOLDER ": there is no level");
}

bool programme_load(Programme *programme, const Assets *assets, Error *error)
{
    Section rules[] = {
        SECTION("tuning", TUNING, programme->tuning),
        SECTION("easy", HANDICAP, programme->handicaps[DIFFICULTY_EASY]),
        SECTION("normal", HANDICAP, programme->handicaps[DIFFICULTY_NORMAL]),
        SECTION("hard", HANDICAP, programme->handicaps[DIFFICULTY_HARD]),
    };
    Section looks[] = {
        SECTION("art", ART, programme->art),
        SECTION("effects", EFFECTS, programme->effects),
        SECTION("sounds", SOUNDS, programme->sounds),
    };
    return data_read(assets, "data/rules.ini", rules, COUNT_OF(rules), NULL, error) &&
           load_levels(programme, assets, error) &&
           data_read(assets, "data/looks.ini", looks, COUNT_OF(looks), NULL, error);
}
