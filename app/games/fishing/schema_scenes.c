#include "app/games/fishing/schema_scenes.h"

#include "app/games/fishing/formation.h"
#include "app/games/fishing/schema_sea.h"

static const char *const PATTERN_NAMES[] = {"ring",     "spiral",   "star",    "wedge", "braid",
                                            "crossing", "curtains", "outline", NULL};

/* Only those above the scene have been read yet. */
static bool read_formations(const DataReader *reader, char *value, void *out, Error *error)
{
    const FishingRules *rules = reader->rules;
    return index_list_read(NAMED_ITEMS("formation", rules->formations, rules->formation_count),
                           value, out, error);
}

static const DataField FORMATION_FIELDS[] = {
    FIELD(Formation, name, AS_TITLE),
    FIELD(Formation, line, AS_LINE),
    FIELD(Formation, pattern, AS_CHOICE(PATTERN_NAMES), .help = "Its shape."),
    FIELD(Formation, path, AS_NAME(schema_read_path, "path"), .optional = true,
          .help = "The drawing along which the fish of an `outline` stand. An outline needs it."),
    FIELD(Formation, count, AS_COUNT(4, 200), .help = "How many fish it has."),
    FIELD(Formation, strands, AS_COUNT(1, 12), .help = "Its rings, arms, points or rows."),
    FIELD(Formation, radius, AS_NUMBER(50, 1000), .help = "Its size."),
    FIELD(Formation, spin, AS_NUMBER(-90, 90), .initial = "0",
          .help = "How fast a ring, spiral, star or outline turns, in degrees a second."),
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
    FIELD(FishingScene, species, AS_NAMES(schema_read_species_list, "species", "species"),
          .optional = true,
          .help = "Its cast, which arrives by itself. Without one it has only its waves."),
    FIELD(FishingScene, formations, AS_NAMES(read_formations, "formation", "formations"),
          .optional = true, .help = "One of these opens it."),
    FIELD(FishingScene, marchers, AS_NAMES(schema_read_species_list, "species", "species"),
          .optional = true,
          .help = "The species of the formation's strands, in turn. A formation needs them."),
    FIELD(FishingScene, boss, AS_NAME(schema_read_species_list, "species"), .optional = true,
          .help = "Its boss, which must be of the size `boss`."),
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
        "formation", FORMATION_FIELDS, FishingRules, formations, formation_count, .optional = true,
        .help =
            "A pattern of fish that opens a scene. It must stand above the scenes that name it."),
    SECTION_LIST("scene", SCENE_FIELDS, FishingRules, scenes, scene_count,
                 .help =
                     "A seabed and its fish. Scenes follow each other in the order of the file."),
    SECTION("wave", WAVE_FIELDS, FishingRules, wave, .help = "The wave that sweeps a scene away."),
    {0},
};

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
    for (Formation *formation = rules->formations;
         formation < rules->formations + rules->formation_count; formation++) {
        if (formation->pattern == PATTERN_OUTLINE && !formation_measure_outline(formation)) {
            return error_set(error, SCENES_FILE ":%u: '%s' is an outline, and needs a path",
                             formation->line, formation->name);
        }
    }
    for (uint32_t i = 0; i < rules->scene_count; i++) {
        if (rules->scenes[i].formations.count > 0 && rules->scenes[i].marchers.count == 0) {
            return error_set(error, SCENES_FILE ":%u: a scene with formations needs marchers",
                             rules->scenes[i].line);
        }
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

const DataFile FISHING_SCENES_FILE = {SCENES_FILE, DATA_INI, SCENE_SECTIONS,
                                      .finish = check_scenes};
