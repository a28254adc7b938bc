#include "app/games/fishing/schema_waves.h"

#include "app/games/fishing/schema_sea.h"
#include "app/games/fishing/waves.h"

#define WAVES_FILE "data/waves.ini"

static const char *const MIRROR_NAMES[] = {"none",     "left_right", "top_bottom",
                                           "opposite", "all",        NULL};

static bool read_scene(const DataReader *reader, char *value, void *out, Error *error)
{
    const FishingRules *rules = reader->rules;
    return index_read(NAMED_ITEMS("scene", rules->scenes, rules->scene_count), value, out, error);
}

static const DataField WAVE_FIELDS[] = {
    FIELD(FishWave, name, AS_TITLE),
    FIELD(FishWave, line, AS_LINE),
    FIELD(FishWave, scene, AS_NAME(read_scene, "scene"), .help = "The scene that sends it."),
    FIELD(FishWave, at, AS_SECONDS(0, 3600),
          .help = "When its first fish comes into sight, from the start of the scene."),
    FIELD(FishWave, species, AS_NAME(schema_read_species, "species"),
          .help = "Who swims. It need not be in the scene's cast, and cannot be a boss."),
    FIELD(FishWave, path, AS_NAME(schema_read_path, "path"),
          .help = "The way that they swim, whatever that path's `kinds` and `weight` say."),
    FIELD(FishWave, count, AS_COUNT(1, 100), .initial = "1",
          .help = "How many swim one behind another."),
    FIELD(FishWave, gap, AS_SECONDS(0.1F, 30), .initial = "0.6", .help = "The time between those."),
    FIELD(FishWave, abreast, AS_COUNT(1, 12), .initial = "1",
          .help = "How many swim side by side."),
    FIELD(FishWave, apart, AS_NUMBER(10, 1000), .initial = "90",
          .help = "The distance between those."),
    FIELD(FishWave, pace, AS_NUMBER(0.2F, 5), .initial = "1",
          .help = "A factor on the species' own pace."),
    FIELD(FishWave, mirror, AS_CHOICE(MIRROR_NAMES), .initial = "none",
          .help = "The mirror images of the path that are swum too. With `all`, no side of the "
                  "table is favoured."),
    FIELD(FishWave, times, AS_COUNT(1, 100), .initial = "1",
          .help = "How often it comes. What is still to come when the scene ends stays away."),
    FIELD(FishWave, every, AS_SECONDS(0.5F, 3600), .initial = "20",
          .help = "The time from the start of one of those to the next."),
    {0},
};

static const DataSection SECTIONS[] = {
    SECTION_LIST("wave", WAVE_FIELDS, FishingRules, fish_waves, fish_wave_count, .optional = true,
                 .help = "Fish that swim a set path at a set time."),
    {0},
};

static bool finish_wave(FishingRules *rules, FishWave *wave, Error *error)
{
    const FishingScene *scene = &rules->scenes[wave->scene];
    Species *species = &rules->species[wave->species];
    if (wave->at >= scene->time) {
        return error_set(error, "'%s' would never come, since the scene '%s' ends after %g s",
                         wave->name, scene->name, (double)scene->time / TICKS_PER_SECOND);
    }
    if (species->size == SIZE_BOSS) {
        return error_set(error, "'%s' is a boss, and enters by a scene's key 'boss'",
                         species->name);
    }
    if (named_item_is_hidden(NAMED_ITEMS("wave", rules->fish_waves, rules->fish_wave_count),
                             (size_t)(wave - rules->fish_waves))) {
        return error_set(error, "'%s' needs a name of its own", wave->name);
    }
    species->is_prop = false;
    return wave_measure(rules, wave) ||
           error_set(error, "the path '%s' never comes onto the stage",
                     rules->paths.paths[wave->path - rules->baked].name);
}

static uint32_t last_line_of(const FishingRules *rules, uint32_t scene)
{
    uint32_t line = 0;
    for (uint32_t i = 0; i < rules->fish_wave_count; i++) {
        line = rules->fish_waves[i].scene == scene ? rules->fish_waves[i].line : line;
    }
    return line;
}

static bool finish_waves(const DataReader *reader, Error *error)
{
    FishingRules *rules = reader->rules;
    for (FishWave *wave = rules->fish_waves; wave < rules->fish_waves + rules->fish_wave_count;
         wave++) {
        if (!finish_wave(rules, wave, error)) {
            return error_wrap(error, WAVES_FILE ":%u", wave->line);
        }
    }
    for (uint32_t scene = 0; scene < rules->scene_count; scene++) {
        const uint32_t room = waves_room(rules, scene);
        if (room > WAVE_ROOM_LIMIT) {
            return error_set(error,
                             WAVES_FILE
                             ":%u: the waves of '%s' would have %u fish in the water at once, and "
                             "the most is %d",
                             last_line_of(rules, scene), rules->scenes[scene].name, room,
                             WAVE_ROOM_LIMIT);
        }
        rules->wave_room = room > rules->wave_room ? room : rules->wave_room;
    }
    return true;
}

const DataFile FISHING_WAVES_FILE = {WAVES_FILE, DATA_INI, SECTIONS, .finish = finish_waves};
