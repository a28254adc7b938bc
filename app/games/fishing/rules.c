#include "app/games/fishing/rules.h"

#include <stdlib.h>

#include "common/base/memory.h"

#define RULES_FILE "data/rules.ini"
#define LOOKS_FILE "data/looks.ini"

static const Field TUNING_FIELDS[] = {
    COUNT_FIELD(Tuning, shots_per_credit, 1, 10000),
    FIELD(Tuning, turn_rate, WITHIN(FIELD_NUMBER, 10, 720)),
    FIELD(Tuning, turn_ramp, WITHIN(FIELD_SECONDS, 0.02F, 2)),
    FIELD(Tuning, turn_limit, WITHIN(FIELD_NUMBER, 10, 90)),
    FIELD(Tuning, pivot, WITHIN(FIELD_NUMBER, 0, 100)),
    FIELD(Tuning, barrel, WITHIN(FIELD_NUMBER, 0, 200)),
    FIELD(Tuning, bullet_radius, WITHIN(FIELD_NUMBER, 1, 20)),
    FIELD(Tuning, bullet_life, WITHIN(FIELD_SECONDS, 0.5F, 30)),
    COUNT_FIELD(Tuning, bullet_limit, SEAT_LIMIT, 2000),
    FIELD(Tuning, continue_time, WITHIN(FIELD_SECONDS, 2, 60)),
    FIELD(Tuning, combo_time, WITHIN(FIELD_SECONDS, 0.1F, 30)),
    COUNT_FIELD(Tuning, combo_step, 1, 100),
    COUNT_FIELD(Tuning, combo_percent, 0, 100),
    COUNT_FIELD(Tuning, combo_limit, 0, 400),
    FIELD(Tuning, scatter_reach, WITHIN(FIELD_NUMBER, 0, 500)),
    FIELD(Tuning, scatter_time, WITHIN(FIELD_SECONDS, 0, 3)),
    FIELD(Tuning, easy_percent, WITHIN(FIELD_COUNT, 25, 100), .optional = true),
    FIELD(Tuning, hard_percent, WITHIN(FIELD_COUNT, 100, 400), .optional = true),
    {0},
};

static const Field CANNON_FIELDS[] = {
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

static const Field LASER_FIELDS[] = {
    COUNT_FIELD(Laser, charge, 1, 10000),
    FIELD(Laser, wind_up, WITHIN(FIELD_SECONDS, 0.1F, 5)),
    FIELD(Laser, time, WITHIN(FIELD_SECONDS, 0.1F, 10)),
    FIELD(Laser, pulse, WITHIN(FIELD_SECONDS, 0.02F, 1)),
    COUNT_FIELD(Laser, damage, 1, 10000),
    FIELD(Laser, width, WITHIN(FIELD_NUMBER, 4, 400)),
    {0},
};

static const Field ART_FIELDS[] = {
    SPRITE_FIELD(Art, panel, SEAT_LIMIT),
    SPRITE_FIELD(Art, bullet, SEAT_LIMIT),
    SPRITE_FIELD(Art, net, SEAT_LIMIT),
    FIELD(Art, flash, .kind = FIELD_SPRITE),
    FIELD(Art, coin, .kind = FIELD_SPRITE),
    FIELD(Art, burst, .kind = FIELD_SPRITE),
    FIELD(Art, numerals, .kind = FIELD_SPRITE, .low = NUMERAL_PLUS + 1),
    FIELD(Art, title, .kind = FIELD_SPRITE),
    FIELD(Art, plaque, .kind = FIELD_SPRITE),
    FIELD(Art, lock, .kind = FIELD_SPRITE),
    FIELD(Art, beam, .kind = FIELD_SPRITE),
    FIELD(Art, bolt, .kind = FIELD_SPRITE),
    FIELD(Art, frost, .kind = FIELD_SPRITE),
    FIELD(Art, splash, .kind = FIELD_EFFECT),
    FIELD(Art, scorch, .kind = FIELD_EFFECT),
    FIELD(Art, spark, .kind = FIELD_EFFECT),
    FIELD(Art, gulp, .kind = FIELD_EFFECT),
    FIELD(Art, burn_in, .kind = FIELD_EFFECT),
    {0},
};

static const Field SOUND_FIELDS[] = {
    FIELD(Sounds, bounce, .kind = FIELD_SOUND),  FIELD(Sounds, net, .kind = FIELD_SOUND),
    FIELD(Sounds, coins, .kind = FIELD_SOUND),   FIELD(Sounds, power, .kind = FIELD_SOUND),
    FIELD(Sounds, empty, .kind = FIELD_SOUND),   FIELD(Sounds, start, .kind = FIELD_SOUND),
    FIELD(Sounds, over, .kind = FIELD_SOUND),    FIELD(Sounds, record, .kind = FIELD_SOUND),
    FIELD(Sounds, lock, .kind = FIELD_SOUND),    FIELD(Sounds, combo, .kind = FIELD_SOUND),
    FIELD(Sounds, wind_up, .kind = FIELD_SOUND), FIELD(Sounds, laser, .kind = FIELD_SOUND),
    FIELD(Sounds, swell, .kind = FIELD_SOUND),   FIELD(Sounds, gulp, .kind = FIELD_SOUND),
    FIELD(Sounds, warning, .kind = FIELD_SOUND), {0},
};

static const Field WATER_FIELDS[] = {
    FIELD(Water, tile, .kind = FIELD_SPRITE),
    FIELD(Water, drift, WITHIN(FIELD_PAIR, -600, 600)),
    {0},
};

static bool load_rules(FishingRules *rules, Error *error)
{
    Section sections[] = {
        {"cannon", CANNON_FIELDS, rules->cannons, sizeof(Cannon), .limit = CANNON_LIMIT},
        {"tuning", TUNING_FIELDS, &rules->tuning, sizeof(Tuning), .limit = 1},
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
    Section sections[] = {
        {"water", WATER_FIELDS, rules->waters, sizeof(Water), .limit = WATER_LIMIT},
        {"art", ART_FIELDS, &rules->art, sizeof(Art), .limit = 1},
        {"sounds", SOUND_FIELDS, &rules->sounds, sizeof(Sounds), .limit = 1},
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
