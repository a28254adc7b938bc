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

static const char *const POSE_NAMES[] = {"swim", "hit", "death", NULL};

static const char *const FACING_NAMES[] = {"right", "left", "up", "down", NULL};

static const Sprite *pose_of(const Assets *assets, const char *folder, const char *pose)
{
    char name[INI_LINE_LIMIT + 8];
    snprintf(name, sizeof name, "%s/%s", folder, pose);
    return assets_sprite(assets, name);
}

static bool has_fish_art(const void *assets, const char *name)
{
    return pose_of(assets, name, "swim") || assets_sprite(assets, name);
}

/* `name` is a folder of poses, or a sprite that stands for them all. */
static bool read_fish_art(const Assets *assets, const char *name, FishArt *art, Error *error)
{
    const Sprite *swim = pose_of(assets, name, "swim");
    const Sprite *hit = pose_of(assets, name, "hit");
    const Sprite *death = pose_of(assets, name, "death");
    art->swim = swim ? swim : assets_sprite(assets, name);
    if (!art->swim) {
        return error_set(error, "the pack has no sprite '%s/swim'", name);
    }
    art->hit = hit ? hit : art->swim;
    art->death = death ? death : art->hit;
    art->hitbox = hitbox_fit(art->swim);
    art->reach = fmaxf(sprite_reach(art->swim), sprite_reach(art->hit));
    return art->hitbox.count > 0 ||
           error_set(error, "'%s%s' has nothing to hit", name, swim ? "/swim" : "");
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

bool schema_read_path(const DataReader *reader, char *value, void *out, Error *error)
{
    const FishingRules *rules = reader->rules;
    uint32_t path = 0;
    if (!index_read(NAMED_ITEMS("path", rules->paths.paths, rules->paths.count), value, &path,
                    error)) {
        return false;
    }
    *(const BakedPath **)out = &rules->baked[path];
    return true;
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

static const DataField SPECIES_FIELDS[] = {
    FIELD(Species, name, AS_TITLE),
    FIELD(Species, line, AS_LINE),
    FIELD(Species, size, AS_CHOICE(SIZE_NAMES),
          .help = "Larger fish swim higher, and are caught with more show."),
    FIELD(Species, hit_points, AS_COUNT(1, 100000), .help = "What it takes to catch it."),
    FIELD(Species, points, AS_COUNT(1, 100000), .help = "What it pays."),
    FIELD(Species, art, AS_CUSTOM(read_fish_art_list, "1 to 8 folders of sprites"),
          .parts = POSE_NAMES,
          .help = "The folder with its sprites `swim`, `hit` and `death`, of which only the first "
                  "is needed; or one sprite. A fish that grows may have several, from the smallest "
                  "drawn size up."),
    FIELD(Species, scale, AS_NUMBER(0.05F, 4), .initial = "1",
          .help = "A factor on the size of its pictures. They are sharpest at 1."),
    FIELD(Species, facing, AS_CHOICE(FACING_NAMES), .initial = "right",
          .help = "Where its head is in its pictures."),
    FIELD(Species, stroke, AS_NUMBER(10, 2000),
          .help = "How far it swims in one round of its frames."),
    FIELD(Species, pace, AS_NUMBER(0.1F, 5), .help = "A factor on its path's speed."),
    FIELD(Species, paths, AS_NAMES(read_paths, "path", "paths"), .optional = true,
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

/* Turns the circles as fish_art_placement() turns the pictures. */
static void face_right(FishArt *art, Facing facing)
{
    art->facing = facing;
    art->length =
        facing == FACING_UP || facing == FACING_DOWN ? art->swim->height : art->swim->width;
    for (Circle *circle = art->hitbox.circles; circle < art->hitbox.circles + art->hitbox.count;
         circle++) {
        const Vec2 at = circle->at;
        const Vec2 turned[] = {[FACING_RIGHT] = at,
                               [FACING_LEFT] = {-at.x, at.y},
                               [FACING_UP] = {-at.y, at.x},
                               [FACING_DOWN] = {at.y, -at.x}};
        circle->at = turned[facing];
    }
}

/* Fits the disc's circles, and checks the keys that depend on each other. */
static bool finish_species(const DataReader *reader, Error *error)
{
    FishingRules *rules = reader->rules;
    rules->disc.hitbox = hitbox_fit(rules->disc.picture);
    rules->disc.reach = sprite_reach(rules->disc.picture);
    for (Species *kind = rules->species; kind < rules->species + rules->species_count; kind++) {
        for (uint32_t i = 0; i < kind->art.count; i++) {
            face_right(&kind->art.items[i], kind->facing);
        }
        const char *lack = lack_of(rules, kind);
        if (lack) {
            return error_set(error, SPECIES_FILE ":%u: '%s' needs %s", kind->line, kind->name,
                             lack);
        }
    }
    return true;
}

const DataFile FISHING_SPECIES_FILE = {SPECIES_FILE, DATA_INI, SPECIES_SECTIONS, load_paths,
                                       finish_species};
