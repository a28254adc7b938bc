#include "app/games/fishing/design.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "paths/lib/read.h"

#define RULES_FILE "data/rules.ini"
#define SPECIES_FILE "data/species.ini"
#define SCENE_FILE "data/scene.ini"
#define PATH_FOLDER "paths/"

/* A field whose key is its member's name. */
#define FIELD(type, member, ...)                                                                   \
    {                                                                                              \
        .key = #member, .offset = offsetof(type, member), __VA_ARGS__                              \
    }
#define WITHIN(field_kind, least, most) .kind = (field_kind), .low = (least), .high = (most)

static const char *const SIZE_NAMES[SIZE_COUNT + 1] = {"small", "medium", "large", "boss"};

static const Field TUNING_FIELDS[] = {
    FIELD(Tuning, shots_per_credit, WITHIN(FIELD_COUNT, 1, 10000)),
    FIELD(Tuning, turn_rate, WITHIN(FIELD_NUMBER, 10, 720)),
    FIELD(Tuning, turn_ramp, WITHIN(FIELD_SECONDS, 0.02F, 2)),
    FIELD(Tuning, turn_limit, WITHIN(FIELD_NUMBER, 10, 90)),
    FIELD(Tuning, pivot, WITHIN(FIELD_NUMBER, 0, 100)),
    FIELD(Tuning, barrel, WITHIN(FIELD_NUMBER, 0, 200)),
    FIELD(Tuning, bullet_radius, WITHIN(FIELD_NUMBER, 1, 50)),
    FIELD(Tuning, bullet_life, WITHIN(FIELD_SECONDS, 0.5F, 30)),
    FIELD(Tuning, continue_time, WITHIN(FIELD_SECONDS, 2, 60)),
    {0},
};

static const Field CANNON_FIELDS[] = {
    FIELD(Cannon, cost, WITHIN(FIELD_COUNT, 1, 999)),
    FIELD(Cannon, damage, WITHIN(FIELD_COUNT, 1, 10000)),
    FIELD(Cannon, net_radius, WITHIN(FIELD_NUMBER, 1, 500)),
    FIELD(Cannon, reload, WITHIN(FIELD_SECONDS, 0.05F, 1)),
    FIELD(Cannon, speed, WITHIN(FIELD_NUMBER, 100, 2400)),
    FIELD(Cannon, barrel, .kind = FIELD_SPRITE, .low = SEAT_LIMIT),
    FIELD(Cannon, bullet_scale, WITHIN(FIELD_NUMBER, 0.1F, 4)),
    FIELD(Cannon, sound, .kind = FIELD_SOUND),
    {0},
};

static const Field SPECIES_FIELDS[] = {
    FIELD(Species, name, .kind = FIELD_TITLE),
    FIELD(Species, size, .kind = FIELD_CHOICE, .choices = SIZE_NAMES),
    FIELD(Species, hit_points, WITHIN(FIELD_COUNT, 1, 100000)),
    FIELD(Species, points, WITHIN(FIELD_COUNT, 1, 100000)),
    FIELD(Species, body, WITHIN(FIELD_PAIR, 4, 1500)),
    FIELD(Species, reach, WITHIN(FIELD_NUMBER, 10, 1000)),
    FIELD(Species, pace, WITHIN(FIELD_NUMBER, 0.1F, 5)),
    FIELD(Species, group, WITHIN(FIELD_COUNT, 1, 50)),
    FIELD(Species, keep, WITHIN(FIELD_COUNT, 1, 200)),
    FIELD(Species, rest, WITHIN(FIELD_SECONDS, 0.1F, 600)),
    FIELD(Species, swim, .kind = FIELD_SPRITE),
    FIELD(Species, stroke, WITHIN(FIELD_NUMBER, 10, 2000)),
    FIELD(Species, coins, WITHIN(FIELD_COUNT, 0, 40)),
    FIELD(Species, effect, .kind = FIELD_EFFECT),
    FIELD(Species, sound, .kind = FIELD_SOUND),
    {0},
};

static const Field ART_FIELDS[] = {
    FIELD(Art, seabed, .kind = FIELD_SPRITE),
    FIELD(Art, panel, .kind = FIELD_SPRITE, .low = SEAT_LIMIT),
    FIELD(Art, bullet, .kind = FIELD_SPRITE, .low = SEAT_LIMIT),
    FIELD(Art, net, .kind = FIELD_SPRITE, .low = SEAT_LIMIT),
    FIELD(Art, flash, .kind = FIELD_SPRITE),
    FIELD(Art, coin, .kind = FIELD_SPRITE),
    FIELD(Art, burst, .kind = FIELD_SPRITE),
    FIELD(Art, numerals, .kind = FIELD_SPRITE, .low = NUMERAL_PLUS + 1),
    FIELD(Art, title, .kind = FIELD_SPRITE),
    FIELD(Art, plaque, .kind = FIELD_SPRITE),
    FIELD(Art, splash, .kind = FIELD_EFFECT),
    FIELD(Art, burn_in, .kind = FIELD_EFFECT),
    {0},
};

static const Field SOUND_FIELDS[] = {
    FIELD(Sounds, bounce, .kind = FIELD_SOUND),
    FIELD(Sounds, net, .kind = FIELD_SOUND),
    FIELD(Sounds, coins, .kind = FIELD_SOUND),
    FIELD(Sounds, power, .kind = FIELD_SOUND),
    FIELD(Sounds, empty, .kind = FIELD_SOUND),
    FIELD(Sounds, start, .kind = FIELD_SOUND),
    FIELD(Sounds, over, .kind = FIELD_SOUND),
    FIELD(Sounds, music, .kind = FIELD_SOUND),
    {0},
};

static const Field WATER_FIELDS[] = {
    FIELD(Water, tile, .kind = FIELD_SPRITE),
    FIELD(Water, drift, WITHIN(FIELD_PAIR, -600, 600)),
    {0},
};

static const Field VENT_FIELDS[] = {
    FIELD(Vent, at, WITHIN(FIELD_PAIR, 0, STAGE_WIDTH)),
    FIELD(Vent, effect, .kind = FIELD_EFFECT),
    {0},
};

static bool load_rules(Design *design, const Assets *assets, Error *error)
{
    Section sections[] = {
        {"cannon", CANNON_FIELDS, design->cannons, sizeof(Cannon), .limit = CANNON_LIMIT},
        {"tuning", TUNING_FIELDS, &design->tuning, sizeof(Tuning), .limit = 1},
    };
    if (!data_read(assets, RULES_FILE, sections, COUNT_OF(sections), error)) {
        return false;
    }
    design->cannon_count = sections[0].count;
    if (design->cannons[0].cost != 1) {
        return error_set(error, RULES_FILE ": the first cannon must cost 1, to use up every shot");
    }
    for (uint32_t i = 1; i < design->cannon_count; i++) {
        if (design->cannons[i].cost <= design->cannons[i - 1].cost) {
            return error_set(error, RULES_FILE ": cannon %u must cost more than cannon %u", i + 1,
                             i);
        }
    }
    return true;
}

/* The rules take a fish's reach from the data, so that retouching its picture changes no game. */
static bool check_reach(const Species *species, Error *error)
{
    float furthest = 0;
    for (uint32_t i = 0; i < species->swim->frame_count; i++) {
        const Frame *frame = &species->swim->frames[i];
        Vec2 corner = {fmaxf(-frame->corner.x, frame->corner.x + frame->width),
                       fmaxf(-frame->corner.y, frame->corner.y + frame->height)};
        furthest = fmaxf(furthest, vec2_length(corner));
    }
    float needed = ceilf(furthest) + SHADOW_REACH;
    return species->reach >= needed ||
           error_set(error, SPECIES_FILE ": '%s' would pop into view: it needs a reach of %.0f",
                     species->name, needed);
}

static bool load_species(Design *design, const Assets *assets, Error *error)
{
    Section section = {"species", SPECIES_FIELDS, design->species, sizeof(Species),
                       .limit = SPECIES_LIMIT};
    bool read = data_read(assets, SPECIES_FILE, &section, 1, error);
    design->species_count = section.count;
    for (uint32_t i = 0; read && i < design->species_count; i++) {
        read = check_reach(&design->species[i], error);
    }
    return read;
}

static bool load_scene(Design *design, const Assets *assets, Error *error)
{
    Section sections[] = {
        {"water", WATER_FIELDS, design->waters, sizeof(Water), .limit = WATER_LIMIT},
        {"vent", VENT_FIELDS, design->vents, sizeof(Vent), .limit = VENT_LIMIT},
        {"art", ART_FIELDS, &design->art, sizeof(Art), .limit = 1},
        {"sounds", SOUND_FIELDS, &design->sounds, sizeof(Sounds), .limit = 1},
    };
    bool read = data_read(assets, SCENE_FILE, sections, COUNT_OF(sections), error);
    design->water_count = sections[0].count;
    design->vent_count = sections[1].count;
    return read;
}

static bool load_paths(Design *design, const Assets *assets, Error *error)
{
    for (size_t i = 0; i < assets_count(assets); i++) {
        const Asset *asset = assets_at(assets, i);
        if (asset->kind == ASSET_DATA && !strncmp(asset->name, PATH_FOLDER, strlen(PATH_FOLDER)) &&
            !path_set_read(&design->paths, asset->name, asset->data, error)) {
            return false;
        }
    }
    for (uint32_t i = 0; i < design->species_count; i++) {
        float weight = 0;
        for (size_t path = 0; path < design->paths.count; path++) {
            weight += design_path_weight(design, path, &design->species[i]);
        }
        if (weight == 0) {
            return error_set(error, SPECIES_FILE ": no path in " PATH_FOLDER " suits '%s'",
                             design->species[i].name);
        }
    }
    design->baked = memory_new(design->paths.count, sizeof(BakedPath));
    for (size_t path = 0; path < design->paths.count; path++) {
        design->baked[path] = path_bake(&design->paths.paths[path]);
    }
    return true;
}

bool design_load(Design *design, const Assets *assets, Error *error)
{
    return load_rules(design, assets, error) && load_species(design, assets, error) &&
           load_scene(design, assets, error) && load_paths(design, assets, error);
}

void design_free(Design *design)
{
    for (size_t path = 0; design->baked && path < design->paths.count; path++) {
        path_free_baked(&design->baked[path]);
    }
    free(design->baked);
    path_set_free(&design->paths);
}

float design_path_weight(const Design *design, size_t path, const Species *species)
{
    const Path *marks = &design->paths.paths[path];
    bool suits = path_suits(marks, species->name) || path_suits(marks, SIZE_NAMES[species->size]);
    return suits ? marks->weight : 0;
}
