/* The part of the design that swims: paths, species, formations and scenes. */
#include <stdio.h>
#include <string.h>

#include "app/games/fishing/rules.h"
#include "common/base/ini.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "paths/lib/read.h"

#define SPECIES_FILE "data/species.ini"
#define PATH_FOLDER "paths/"

static const char *const GROWTH_NAMES[] = {"never", "hits", "eating", NULL};
static const char *const POWER_NAMES[] = {"none", "bomb", "lightning", "freeze", NULL};
static const char *const PATTERN_NAMES[] = {"ring",  "spiral",   "star",     "wedge",
                                            "braid", "crossing", "curtains", NULL};

static bool read_fish_art(const Assets *assets, const char *folder, FishArt *art, Error *error)
{
    static const char *const names[] = {"swim", "hit", "death"};
    const Sprite **sprites[] = {&art->swim, &art->hit, &art->death};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char name[INI_LINE_LIMIT + 8];
        snprintf(name, sizeof name, "%s/%s", folder, names[i]);
        if (!data_find_sprite(assets, name, 1, sprites[i], error)) {
            return false;
        }
    }
    art->hitbox = hitbox_fit(art->swim);
    art->reach = fmaxf(sprite_reach(art->swim), sprite_reach(art->hit));
    return art->hitbox.count > 0 || error_set(error, "'%s/swim' has nothing to hit", folder);
}

static bool read_fish_art_list(const void *context, char *value, void *out, Error *error)
{
    const FishingRules *rules = context;
    FishArtList *list = out;
    for (const char *folder; (folder = text_next_word(&value)); list->count++) {
        if (list->count == FISH_ART_LIMIT) {
            return error_set(error, "there can be at most %d sizes", FISH_ART_LIMIT);
        }
        FishArt *art = &list->items[list->count];
        if (!read_fish_art(rules->assets, folder, art, error)) {
            return false;
        }
        if (list->count > 0 && art->swim->width <= art[-1].swim->width) {
            return error_set(error, "'%s' must be longer than the size before it", folder);
        }
    }
    return list->count > 0 || error_set(error, "needs a folder of sprites");
}

/* Things of which each starts with its name. */
typedef struct Named {
    const char *what;
    const void *items;
    size_t item_size;
    size_t count;
} Named;

static bool read_choices(Named named, char *value, IndexList *choices, Error *error)
{
    for (const char *word; (word = text_next_word(&value));) {
        uint32_t index = 0;
        while (index < named.count &&
               !text_is(word, (const char *)named.items + index * named.item_size)) {
            index++;
        }
        if (index == named.count) {
            return error_set(error, "there is no %s '%s'", named.what, word);
        }
        if (choices->count == SCENE_LIST_LIMIT) {
            return error_set(error, "there can be at most %d", SCENE_LIST_LIMIT);
        }
        choices->items[choices->count++] = index;
    }
    return choices->count > 0 || error_set(error, "needs the name of a %s", named.what);
}

static bool read_paths(const void *context, char *value, void *out, Error *error)
{
    const PathSet *set = &((const FishingRules *)context)->paths;
    return read_choices((Named){"path", set->paths, sizeof(Path), set->count}, value, out, error);
}

static bool read_species(const void *context, char *value, void *out, Error *error)
{
    const FishingRules *rules = context;
    Named named = {"species", rules->species, sizeof(Species), rules->species_count};
    return read_choices(named, value, out, error);
}

/* Only those above the scene have been read, and the others have no name yet. */
static bool read_formations(const void *context, char *value, void *out, Error *error)
{
    const FishingRules *rules = context;
    Named named = {"formation", rules->formations, sizeof(Formation), FORMATION_LIMIT};
    return read_choices(named, value, out, error);
}

static const DataField SPECIES_FIELDS[] = {
    FIELD(Species, name, .kind = FIELD_TITLE),
    FIELD(Species, line, .kind = FIELD_LINE),
    FIELD(Species, size, .kind = FIELD_CHOICE, .choices = SIZE_NAMES),
    COUNT_FIELD(Species, hit_points, 1, 100000),
    COUNT_FIELD(Species, points, 1, 100000),
    FIELD(Species, art, .kind = FIELD_CUSTOM, .read = read_fish_art_list),
    FIELD(Species, stroke, WITHIN(FIELD_NUMBER, 10, 2000)),
    FIELD(Species, pace, WITHIN(FIELD_NUMBER, 0.1F, 5)),
    FIELD(Species, paths, .kind = FIELD_CUSTOM, .read = read_paths, .optional = true),
    COUNT_FIELD(Species, group, 1, GROUP_LIMIT),
    COUNT_FIELD(Species, keep, 1, 200),
    FIELD(Species, rest, WITHIN(FIELD_SECONDS, 0.1F, 600)),
    FIELD(Species, grows, .kind = FIELD_CHOICE, .choices = GROWTH_NAMES, .optional = true),
    FIELD(Species, growth, WITHIN(FIELD_NUMBER, 0.01F, 1), .optional = true),
    FIELD(Species, growth_limit, WITHIN(FIELD_NUMBER, 1, 4), .optional = true),
    FIELD(Species, power, .kind = FIELD_CHOICE, .choices = POWER_NAMES, .optional = true),
    FIELD(Species, power_reach, WITHIN(FIELD_NUMBER, 10, 3000), .optional = true),
    FIELD(Species, power_damage, WITHIN(FIELD_COUNT, 1, 100000), .optional = true),
    FIELD(Species, power_jumps, WITHIN(FIELD_COUNT, 1, 40), .optional = true),
    FIELD(Species, power_time, WITHIN(FIELD_SECONDS, 0.5F, 30), .optional = true),
    COUNT_FIELD(Species, coins, 0, 40),
    FIELD(Species, effect, .kind = FIELD_EFFECT),
    FIELD(Species, sound, .kind = FIELD_SOUND),
    {0},
};

static const DataField DISC_FIELDS[] = {
    FIELD(Disc, picture, .kind = FIELD_SPRITE),
    FIELD(Disc, rider, WITHIN(FIELD_NUMBER, 10, 500)),
    FIELD(Disc, spin, WITHIN(FIELD_NUMBER, -720, 720)),
    COUNT_FIELD(Disc, multiple, 1, 100),
    FIELD(Disc, rest, WITHIN(FIELD_SECONDS, 1, 3600)),
    FIELD(Disc, effect, .kind = FIELD_EFFECT),
    FIELD(Disc, sound, .kind = FIELD_SOUND),
    {0},
};

static const DataField FORMATION_FIELDS[] = {
    FIELD(Formation, name, .kind = FIELD_TITLE),
    FIELD(Formation, pattern, .kind = FIELD_CHOICE, .choices = PATTERN_NAMES),
    COUNT_FIELD(Formation, count, 4, 200),
    COUNT_FIELD(Formation, strands, 1, 12),
    FIELD(Formation, radius, WITHIN(FIELD_NUMBER, 50, 1000)),
    FIELD(Formation, spin, WITHIN(FIELD_NUMBER, -90, 90), .optional = true),
    FIELD(Formation, time, WITHIN(FIELD_SECONDS, 8, 120)),
    {0},
};

static const DataField SCENE_FIELDS[] = {
    FIELD(FishingScene, name, .kind = FIELD_TITLE),
    FIELD(FishingScene, line, .kind = FIELD_LINE),
    FIELD(FishingScene, group, .kind = FIELD_WORD),
    FIELD(FishingScene, time, WITHIN(FIELD_SECONDS, 10, 3600)),
    FIELD(FishingScene, species, .kind = FIELD_CUSTOM, .read = read_species),
    FIELD(FishingScene, formations, .kind = FIELD_CUSTOM, .read = read_formations),
    FIELD(FishingScene, marchers, .kind = FIELD_CUSTOM, .read = read_species),
    FIELD(FishingScene, boss, .kind = FIELD_CUSTOM, .read = read_species, .optional = true),
    FIELD(FishingScene, boss_time, WITHIN(FIELD_SECONDS, 5, 3600), .optional = true),
    FIELD(FishingScene, light, .kind = FIELD_COLOUR),
    FIELD(FishingScene, ambience, .kind = FIELD_EFFECT),
    {0},
};

static const DataField WAVE_FIELDS[] = {
    FIELD(Wave, line, .kind = FIELD_LINE),           FIELD(Wave, group, .kind = FIELD_WORD),
    FIELD(Wave, time, WITHIN(FIELD_SECONDS, 3, 20)), FIELD(Wave, foam, .kind = FIELD_EFFECT),
    FIELD(Wave, sound, .kind = FIELD_SOUND),         {0},
};

float species_path_weight(const FishingRules *rules, uint32_t path, const Species *species)
{
    const Path *marks = &rules->paths.paths[path];
    for (uint32_t i = 0; i < species->paths.count; i++) {
        if (species->paths.items[i] == path) {
            return 1;
        }
    }
    bool suits = path_suits(marks, species->name) || path_suits(marks, SIZE_NAMES[species->size]);
    return suits && species->paths.count == 0 ? marks->weight : 0;
}

static bool load_paths(FishingRules *rules, Error *error)
{
    for (size_t i = 0; i < assets_count(rules->assets); i++) {
        const Asset *asset = assets_at(rules->assets, i);
        if (asset->kind == ASSET_DATA && !strncmp(asset->name, PATH_FOLDER, strlen(PATH_FOLDER)) &&
            !path_set_read(&rules->paths, asset->name, asset->data, error)) {
            return false;
        }
    }
    rules->baked = memory_new(rules->paths.count, sizeof(BakedPath));
    for (size_t path = 0; path < rules->paths.count; path++) {
        rules->baked[path] = path_bake(&rules->paths.paths[path]);
    }
    return true;
}

/* What the species needs and does not have, or NULL. */
static const char *lack_of(const FishingRules *rules, const Species *species)
{
    const bool strikes = species->power == POWER_BOMB || species->power == POWER_LIGHTNING;
    if (species->grows != GROWS_NEVER && (species->growth == 0 || species->growth_limit == 0)) {
        return "a growth and a growth_limit";
    }
    if (strikes && (species->power_reach == 0 || species->power_damage == 0)) {
        return "a power_reach and a power_damage";
    }
    if (species->power == POWER_LIGHTNING && species->power_jumps == 0) {
        return "power_jumps";
    }
    if (species->power == POWER_FREEZE && species->power_time == 0) {
        return "a power_time";
    }
    for (const Species *other = rules->species; other < species; other++) {
        if (text_is(other->name, species->name)) {
            return "a name of its own";
        }
    }
    for (uint32_t path = 0; path < rules->paths.count; path++) {
        if (species_path_weight(rules, path, species) > 0) {
            return NULL;
        }
    }
    return "a path in " PATH_FOLDER " that suits it";
}

static bool load_species(FishingRules *rules, Error *error)
{
    DataSection sections[] = {
        {"species", SPECIES_FIELDS, rules->species, sizeof(Species), .limit = SPECIES_LIMIT},
        {"disc", DISC_FIELDS, &rules->disc, sizeof(Disc), .limit = 1},
    };
    if (!data_read(rules->assets, SPECIES_FILE, sections, COUNT_OF(sections), rules, error)) {
        return false;
    }
    rules->species_count = sections[0].count;
    rules->disc.hitbox = hitbox_fit(rules->disc.picture);
    rules->disc.reach = sprite_reach(rules->disc.picture);
    for (const Species *kind = rules->species; kind < rules->species + rules->species_count;
         kind++) {
        const char *lack = lack_of(rules, kind);
        if (lack) {
            return error_set(error, SPECIES_FILE ":%u: '%s' needs %s", kind->line, kind->name,
                             lack);
        }
    }
    return true;
}

static bool load_scenes(FishingRules *rules, Error *error)
{
    DataSection sections[] = {
        {"scene", SCENE_FIELDS, rules->scenes, sizeof(FishingScene), .limit = SCENE_LIMIT},
        {"formation", FORMATION_FIELDS, rules->formations, sizeof(Formation),
         .limit = FORMATION_LIMIT},
        {"wave", WAVE_FIELDS, &rules->wave, sizeof(Wave), .limit = 1},
    };
    if (!data_read(rules->assets, SCENES_FILE, sections, COUNT_OF(sections), rules, error)) {
        return false;
    }
    rules->scene_count = sections[0].count;
    rules->formation_count = sections[1].count;
    for (const FishingScene *scene = rules->scenes; scene < rules->scenes + rules->scene_count;
         scene++) {
        if (scene->boss.count > 1 || (scene->boss.count == 1 &&
                                      (rules->species[scene->boss.items[0]].size != SIZE_BOSS ||
                                       scene->boss_time == 0 || scene->boss_time >= scene->time))) {
            return error_set(
                error,
                SCENES_FILE
                ":%u: a scene takes one boss, of that size and with a boss_time within its time",
                scene->line);
        }
    }
    return true;
}

bool fishing_rules_load_sea(FishingRules *rules, Error *error)
{
    return load_paths(rules, error) && load_species(rules, error) && load_scenes(rules, error);
}
