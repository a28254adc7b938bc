#include "app/games/fishing/schema_sea.h"

#include <stdio.h>
#include <string.h>

#include "app/games/fishing/rules.h"
#include "app/games/shared/data_value.h"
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

static const char *const POSE_NAMES[] = {"swim", "hit", "death", NULL};

static bool read_fish_art(const Assets *assets, const char *folder, FishArt *art, Error *error)
{
    const Sprite **sprites[] = {&art->swim, &art->hit, &art->death};
    for (size_t i = 0; i < COUNT_OF(sprites); i++) {
        char name[INI_LINE_LIMIT + 8];
        snprintf(name, sizeof name, "%s/%s", folder, POSE_NAMES[i]);
        if (!data_find_sprite(assets, name, 1, sprites[i], error)) {
            return false;
        }
    }
    art->hitbox = hitbox_fit(art->swim);
    art->reach = fmaxf(sprite_reach(art->swim), sprite_reach(art->hit));
    return art->hitbox.count > 0 || error_set(error, "'%s/swim' has nothing to hit", folder);
}

static bool has_fish_art(const void *assets, const char *folder)
{
    char name[INI_LINE_LIMIT + 8];
    snprintf(name, sizeof name, "%s/%s", folder, POSE_NAMES[0]);
    return assets_sprite(assets, name) != NULL;
}

static bool read_fish_art_list(const DataReader *reader, char *value, void *out, Error *error)
{
    FishArtList *list = out;
    for (const char *folder; (folder = text_next_name(&value, has_fish_art, reader->assets));
         list->count++) {
        if (list->count == FISH_ART_LIMIT) {
            return error_set(error, "there can be at most %d sizes", FISH_ART_LIMIT);
        }
        FishArt *art = &list->items[list->count];
        if (!read_fish_art(reader->assets, folder, art, error)) {
            return false;
        }
        /* A growing fish picks its drawing by length, and relies on this order. */
        if (list->count > 0 && art->swim->width <= art[-1].swim->width) {
            return error_set(error, "'%s' must be longer than the size before it", folder);
        }
    }
    return list->count > 0 || error_set(error, "needs a folder of sprites");
}

static bool read_paths(const DataReader *reader, char *value, void *out, Error *error)
{
    const PathSet *set = &((const FishingRules *)reader->rules)->paths;
    return index_list_read(NAMED_ITEMS("path", set->paths, set->count), value, out, error);
}

bool schema_read_species(const DataReader *reader, char *value, void *out, Error *error)
{
    const FishingRules *rules = reader->rules;
    return index_read(NAMED_ITEMS("species", rules->species, rules->species_count), value, out,
                      error);
}

bool schema_read_species_list(const DataReader *reader, char *value, void *out, Error *error)
{
    const FishingRules *rules = reader->rules;
    return index_list_read(NAMED_ITEMS("species", rules->species, rules->species_count), value, out,
                           error);
}

/* Only those above the scene have been read yet. */
static bool read_formations(const DataReader *reader, char *value, void *out, Error *error)
{
    const FishingRules *rules = reader->rules;
    return index_list_read(NAMED_ITEMS("formation", rules->formations, rules->formation_count),
                           value, out, error);
}

static const DataField SPECIES_FIELDS[] = {
    FIELD(Species, name, AS_TITLE),
    FIELD(Species, line, AS_LINE),
    FIELD(Species, size, AS_CHOICE(SIZE_NAMES),
          .help = "Larger fish swim higher, and are caught with more show."),
    FIELD(Species, hit_points, AS_COUNT(1, 100000), .help = "What it takes to catch it."),
    FIELD(Species, points, AS_COUNT(1, 100000), .help = "What it pays."),
    FIELD(Species, art, AS_CUSTOM(read_fish_art_list, "1 to 8 folders of sprites"),
          .parts = POSE_NAMES,
          .help = "The folder with its sprites `swim`, `hit` and `death`. A fish that grows may "
                  "have several, from the smallest drawn size up."),
    FIELD(Species, stroke, AS_NUMBER(10, 2000),
          .help = "How far it swims in one round of its frames."),
    FIELD(Species, pace, AS_NUMBER(0.1F, 5), .help = "A factor on its path's speed."),
    FIELD(Species, paths, AS_CUSTOM(read_paths, "1 to 64 names of paths"), .optional = true,
          .help = "The only paths that it takes. Without this, it takes those whose `kinds` are "
                  "empty, or hold its name or its size."),
    FIELD(Species, group, AS_COUNT(1, GROUP_LIMIT),
          .help = "How many arrive together. Three or more are a school."),
    FIELD(Species, keep, AS_COUNT(1, 200), .help = "No more arrive while this many are swimming."),
    FIELD(Species, rest, AS_SECONDS(0.1F, 600),
          .help = "The mean time between arrivals at six seats. It is shorter at more."),
    FIELD(Species, grows, AS_CHOICE(GROWTH_NAMES), .initial = "never",
          .help = "What makes it grow. One that grows needs the next two keys."),
    FIELD(Species, growth, AS_NUMBER(0.01F, 1), .optional = true,
          .help = "What each hit or meal adds to its scale."),
    FIELD(Species, growth_limit, AS_NUMBER(1, 4), .optional = true, .help = "Its greatest scale."),
    FIELD(Species, power, AS_CHOICE(POWER_NAMES), .initial = "none",
          .help = "What catching it sets off."),
    FIELD(Species, power_reach, AS_NUMBER(10, 3000), .optional = true,
          .help = "How far a bomb reaches, or lightning jumps. Both need it."),
    FIELD(Species, power_damage, AS_COUNT(1, 100000), .optional = true,
          .help = "The hit points that a bomb or lightning takes. Both need it."),
    FIELD(Species, power_jumps, AS_COUNT(1, 40), .optional = true,
          .help = "How often lightning jumps. Lightning needs it."),
    FIELD(Species, power_time, AS_SECONDS(0.5F, 30), .optional = true,
          .help = "How long a freeze lasts. A freeze needs it."),
    FIELD(Species, coins, AS_COUNT(0, 40), .help = "The coins that are drawn for its catch."),
    FIELD(Species, effect, AS_EFFECT, .help = "The effect of its catch."),
    FIELD(Species, sound, AS_SOUND, .help = "The sound of its catch."),
    {0},
};

static const DataField DISC_FIELDS[] = {
    FIELD(Disc, picture, AS_SPRITE(1), .help = "The disc itself."),
    FIELD(Disc, rider, AS_NUMBER(10, 500), .help = "The greatest length of the fish on it."),
    FIELD(Disc, spin, AS_NUMBER(-720, 720), .help = "How fast it turns, in degrees a second."),
    FIELD(Disc, multiple, AS_COUNT(1, 100),
          .help = "A factor on the species' hit points and points."),
    FIELD(Disc, rest, AS_SECONDS(1, 3600), .help = "The mean time between discs at six seats."),
    FIELD(Disc, effect, AS_EFFECT, .help = "The effect of its catch."),
    FIELD(Disc, sound, AS_SOUND, .help = "The sound of its catch."),
    {0},
};

static const DataSection SPECIES_SECTIONS[] = {
    SECTION_LIST("species", SPECIES_FIELDS, FishingRules, species, species_count,
                 .help = "One kind of creature."),
    SECTION("disc", DISC_FIELDS, FishingRules, disc, .help = "The disc that a fish may ride on."),
    {0},
};

static const DataField FORMATION_FIELDS[] = {
    FIELD(Formation, name, AS_TITLE),
    FIELD(Formation, pattern, AS_CHOICE(PATTERN_NAMES), .help = "Its shape."),
    FIELD(Formation, count, AS_COUNT(4, 200), .help = "How many fish it has."),
    FIELD(Formation, strands, AS_COUNT(1, 12), .help = "Its rings, arms, points or rows."),
    FIELD(Formation, radius, AS_NUMBER(50, 1000), .help = "Its size."),
    FIELD(Formation, spin, AS_NUMBER(-90, 90), .initial = "0",
          .help = "How fast a ring, spiral or star turns, in degrees a second."),
    FIELD(Formation, time, AS_SECONDS(8, 120), .help = "How long it takes to cross the table."),
    {0},
};

static const DataField SCENE_FIELDS[] = {
    FIELD(FishingScene, name, AS_TITLE),
    FIELD(FishingScene, line, AS_LINE),
    FIELD(FishingScene, group, AS_TEXT(DATA_NAME_SIZE),
          .help =
              "The pack's group with its sprite `seabed`, of 1920 by 1080, and its sound `music`."),
    FIELD(FishingScene, time, AS_SECONDS(10, 3600), .help = "How long it lasts."),
    FIELD(FishingScene, species, AS_CUSTOM(schema_read_species_list, "1 to 64 names of species"),
          .help = "What swims in it."),
    FIELD(FishingScene, formations, AS_CUSTOM(read_formations, "1 to 64 names of formations"),
          .help = "One of these opens it."),
    FIELD(FishingScene, marchers, AS_CUSTOM(schema_read_species_list, "1 to 64 names of species"),
          .help = "The species of the formation's strands, in turn."),
    FIELD(FishingScene, boss, AS_CUSTOM(schema_read_species_list, "the name of a species"),
          .optional = true, .help = "Its boss, which must be of the size `boss`."),
    FIELD(FishingScene, boss_time, AS_SECONDS(5, 3600), .optional = true,
          .help = "When the boss enters. A boss needs it, and it must be less than `time`."),
    FIELD(FishingScene, light, AS_COLOUR, .help = "The colour of its moving light."),
    FIELD(FishingScene, ambience, AS_EFFECT, .help = "What plays beneath the fish."),
    {0},
};

static const DataField WAVE_FIELDS[] = {
    FIELD(Wave, line, AS_LINE),
    FIELD(Wave, group, AS_TEXT(DATA_NAME_SIZE), .help = "The pack's group with the sprite `wave`."),
    FIELD(Wave, time, AS_SECONDS(3, 20), .help = "How long it runs."),
    FIELD(Wave, foam, AS_EFFECT, .help = "What plays at its crest."),
    FIELD(Wave, sound, AS_SOUND, .help = "The sound with which it sets out."),
    {0},
};

static const DataSection SCENE_SECTIONS[] = {
    SECTION_LIST(
        "formation", FORMATION_FIELDS, FishingRules, formations, formation_count,
        .help =
            "A pattern of fish that opens a scene. It must stand above the scenes that name it."),
    SECTION_LIST("scene", SCENE_FIELDS, FishingRules, scenes, scene_count,
                 .help =
                     "A seabed and its fish. Scenes follow each other in the order of the file."),
    SECTION("wave", WAVE_FIELDS, FishingRules, wave, .help = "The wave that sweeps a scene away."),
    {0},
};

/* Before the species, which name them. Each is baked into the form that fish follow. */
static bool load_paths(const DataReader *reader, Error *error)
{
    FishingRules *rules = reader->rules;
    for (size_t i = 0; i < assets_count(reader->assets); i++) {
        const Asset *asset = assets_at(reader->assets, i);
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
    /* Scenes find a species by name, and would never reach a second of that name. */
    if (named_item_is_hidden(NAMED_ITEMS("species", rules->species, rules->species_count),
                             (size_t)(species - rules->species))) {
        return "a name of its own";
    }
    for (uint32_t path = 0; path < rules->paths.count; path++) {
        if (species_path_weight(rules, path, species) > 0) {
            return NULL;
        }
    }
    return "a path in " PATH_FOLDER " that suits it";
}

/* Fits the disc's circles, and checks the keys that depend on each other. */
static bool finish_species(const DataReader *reader, Error *error)
{
    FishingRules *rules = reader->rules;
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

static bool boss_is_right(const FishingRules *rules, const FishingScene *scene)
{
    if (scene->boss.count == 0) {
        return true;
    }
    return scene->boss.count == 1 && rules->species[scene->boss.items[0]].size == SIZE_BOSS &&
           scene->boss_time > 0 && scene->boss_time < scene->time;
}

static void find_props(FishingRules *rules)
{
    for (uint32_t i = 0; i < rules->species_count; i++) {
        rules->species[i].is_prop = true;
    }
    for (const FishingScene *scene = rules->scenes; scene < rules->scenes + rules->scene_count;
         scene++) {
        const IndexList *const lists[] = {&scene->species, &scene->marchers, &scene->boss};
        for (size_t list = 0; list < COUNT_OF(lists); list++) {
            for (uint32_t i = 0; i < lists[list]->count; i++) {
                rules->species[lists[list]->items[i]].is_prop = false;
            }
        }
    }
}

static bool check_scenes(const DataReader *reader, Error *error)
{
    FishingRules *rules = reader->rules;
    if (reader->rules_version > 1) {
        find_props(rules);
    }
    for (uint32_t i = 0; i < rules->scene_count; i++) {
        if (!boss_is_right(rules, &rules->scenes[i])) {
            return error_set(
                error,
                SCENES_FILE
                ":%u: a scene takes one boss, of that size and with a boss_time within its time",
                rules->scenes[i].line);
        }
    }
    return true;
}

const DataFile FISHING_SPECIES_FILE = {SPECIES_FILE, DATA_INI, SPECIES_SECTIONS, load_paths,
                                       finish_species};
const DataFile FISHING_SCENES_FILE = {SCENES_FILE, DATA_INI, SCENE_SECTIONS,
                                      .finish = check_scenes};
