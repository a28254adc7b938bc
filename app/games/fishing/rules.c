#include "app/games/fishing/rules.h"

#include <stdlib.h>

#include "common/base/memory.h"

#define RULES_FILE "data/rules.ini"
#define LOOKS_FILE "data/looks.ini"

static const DataField TUNING_FIELDS[] = {
    COUNT_FIELD(FishingTuning, shots_per_credit, 1, 10000),
    FIELD(FishingTuning, turn_rate, WITHIN(FIELD_NUMBER, 10, 720)),
    FIELD(FishingTuning, turn_ramp, WITHIN(FIELD_SECONDS, 0.02F, 2)),
    FIELD(FishingTuning, turn_limit, WITHIN(FIELD_NUMBER, 10, 90)),
    FIELD(FishingTuning, pivot, WITHIN(FIELD_NUMBER, 0, 100)),
    FIELD(FishingTuning, barrel, WITHIN(FIELD_NUMBER, 0, 200)),
    FIELD(FishingTuning, bullet_radius, WITHIN(FIELD_NUMBER, 1, 20)),
    FIELD(FishingTuning, bullet_life, WITHIN(FIELD_SECONDS, 0.5F, 30)),
    COUNT_FIELD(FishingTuning, bullet_limit, SEAT_LIMIT, 2000),
    FIELD(FishingTuning, continue_time, WITHIN(FIELD_SECONDS, 2, 60)),
    FIELD(FishingTuning, combo_time, WITHIN(FIELD_SECONDS, 0.1F, 30)),
    COUNT_FIELD(FishingTuning, combo_step, 1, 100),
    COUNT_FIELD(FishingTuning, combo_percent, 0, 100),
    COUNT_FIELD(FishingTuning, combo_limit, 0, 400),
    FIELD(FishingTuning, scatter_reach, WITHIN(FIELD_NUMBER, 0, 500)),
    FIELD(FishingTuning, scatter_time, WITHIN(FIELD_SECONDS, 0, 3)),
    FIELD(FishingTuning, easy_percent, WITHIN(FIELD_COUNT, 25, 100), .optional = true),
    FIELD(FishingTuning, hard_percent, WITHIN(FIELD_COUNT, 100, 400), .optional = true),
    {0},
};

static const DataField CANNON_FIELDS[] = {
    COUNT_FIELD(Cannon, cost, 1, 999),
    COUNT_FIELD(Cannon, damage, 1, 10000),
    FIELD(Cannon, net_radius, WITHIN(FIELD_NUMBER, 40, 500)),
    FIELD(Cannon, reload, WITHIN(FIELD_SECONDS, 0.05F, 1)),
    FIELD(Cannon, speed, WITHIN(FIELD_NUMBER, 100, 2400)),
    SPRITE_FIELD(Cannon, barrel, SEAT_LIMIT),
    FIELD(Cannon, bullet_scale, WITHIN(FIELD_NUMBER, 0.1F, 4)),
    FIELD(Cannon, sound, .kind = FIELD_SOUND),
    {0},
};

static const DataField LASER_FIELDS[] = {
    COUNT_FIELD(Laser, charge, 1, 10000),
    FIELD(Laser, wind_up, WITHIN(FIELD_SECONDS, 0.1F, 5)),
    FIELD(Laser, time, WITHIN(FIELD_SECONDS, 0.1F, 10)),
    FIELD(Laser, pulse, WITHIN(FIELD_SECONDS, 0.02F, 1)),
    COUNT_FIELD(Laser, damage, 1, 10000),
    FIELD(Laser, width, WITHIN(FIELD_NUMBER, 4, 400)),
    {0},
};

static const DataField ART_FIELDS[] = {
    SPRITE_FIELD(FishingArt, panel, SEAT_LIMIT),
    SPRITE_FIELD(FishingArt, bullet, SEAT_LIMIT),
    SPRITE_FIELD(FishingArt, net, SEAT_LIMIT),
    FIELD(FishingArt, flash, .kind = FIELD_SPRITE),
    FIELD(FishingArt, coin, .kind = FIELD_SPRITE),
    FIELD(FishingArt, burst, .kind = FIELD_SPRITE),
    FIELD(FishingArt, numerals, .kind = FIELD_SPRITE, .low = NUMERAL_PLUS + 1),
    FIELD(FishingArt, title, .kind = FIELD_SPRITE),
    FIELD(FishingArt, plaque, .kind = FIELD_SPRITE),
    FIELD(FishingArt, lock, .kind = FIELD_SPRITE),
    FIELD(FishingArt, beam, .kind = FIELD_SPRITE),
    FIELD(FishingArt, bolt, .kind = FIELD_SPRITE),
    FIELD(FishingArt, frost, .kind = FIELD_SPRITE),
    FIELD(FishingArt, splash, .kind = FIELD_EFFECT),
    FIELD(FishingArt, scorch, .kind = FIELD_EFFECT),
    FIELD(FishingArt, spark, .kind = FIELD_EFFECT),
    FIELD(FishingArt, gulp, .kind = FIELD_EFFECT),
    FIELD(FishingArt, burn_in, .kind = FIELD_EFFECT),
    {0},
};

static const DataField SOUND_FIELDS[] = {
    FIELD(FishingSounds, bounce, .kind = FIELD_SOUND),
    FIELD(FishingSounds, net, .kind = FIELD_SOUND),
    FIELD(FishingSounds, coins, .kind = FIELD_SOUND),
    FIELD(FishingSounds, power, .kind = FIELD_SOUND),
    FIELD(FishingSounds, empty, .kind = FIELD_SOUND),
    FIELD(FishingSounds, start, .kind = FIELD_SOUND),
    FIELD(FishingSounds, over, .kind = FIELD_SOUND),
    FIELD(FishingSounds, record, .kind = FIELD_SOUND),
    FIELD(FishingSounds, lock, .kind = FIELD_SOUND),
    FIELD(FishingSounds, combo, .kind = FIELD_SOUND),
    FIELD(FishingSounds, wind_up, .kind = FIELD_SOUND),
    FIELD(FishingSounds, laser, .kind = FIELD_SOUND),
    FIELD(FishingSounds, swell, .kind = FIELD_SOUND),
    FIELD(FishingSounds, gulp, .kind = FIELD_SOUND),
    FIELD(FishingSounds, warning, .kind = FIELD_SOUND),
    {0},
};

static const DataField WATER_FIELDS[] = {
    FIELD(Water, tile, .kind = FIELD_SPRITE),
    FIELD(Water, drift, WITHIN(FIELD_PAIR, -600, 600)),
    {0},
};

static bool load_rules(FishingRules *rules, Error *error)
{
    DataSection sections[] = {
        {"cannon", CANNON_FIELDS, rules->cannons, sizeof(Cannon), .limit = CANNON_LIMIT},
        {"tuning", TUNING_FIELDS, &rules->tuning, sizeof(FishingTuning), .limit = 1},
        {"laser", LASER_FIELDS, &rules->laser, sizeof(Laser), .limit = 1},
    };
    if (!data_read(rules->assets, RULES_FILE, sections, COUNT_OF(sections), NULL, error)) {
        return false;
    }
    rules->cannon_count = sections[0].count;
    if (rules->cannons[0].cost != 1) {
        return error_set(error, RULES_FILE ": the first cannon must cost 1, to use up every shot");
    }
    for (uint32_t i = 1; i < rules->cannon_count; i++) {
        if (rules->cannons[i].cost <= rules->cannons[i - 1].cost) {
            return error_set(error, RULES_FILE ": cannon %u must cost more than cannon %u", i + 1,
                             i);
        }
    }
    return true;
}

static bool load_looks(FishingRules *rules, Error *error)
{
    DataSection sections[] = {
        {"water", WATER_FIELDS, rules->waters, sizeof(Water), .limit = WATER_LIMIT},
        {"art", ART_FIELDS, &rules->art, sizeof(FishingArt), .limit = 1},
        {"sounds", SOUND_FIELDS, &rules->sounds, sizeof(FishingSounds), .limit = 1},
    };
    bool read = data_read(rules->assets, LOOKS_FILE, sections, COUNT_OF(sections), NULL, error);
    rules->water_count = sections[0].count;
    return read;
}

bool fishing_rules_load(FishingRules *rules, const Assets *assets, Error *error)
{
    rules->assets = assets;
    return load_rules(rules, error) && fishing_rules_load_sea(rules, error) &&
           load_looks(rules, error);
}

void fishing_rules_set_difficulty(FishingRules *rules, Difficulty difficulty)
{
    const uint32_t percent = difficulty == DIFFICULTY_EASY   ? rules->tuning.easy_percent
                             : difficulty == DIFFICULTY_HARD ? rules->tuning.hard_percent
                                                             : 0;
    for (uint32_t i = 0; percent > 0 && i < rules->species_count; i++) {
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
