#include "app/games/ski/rules.h"

#include <stdio.h>

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"

#define LEVELS_FILE "data/levels.ini"

/* With the ranges of the paces and the boost, these keep the stream's threshold within its size. */
enum { LEAST_SPEED = 120, GREATEST_SPEED = 800, GREATEST_METRES = 1000000 };

#define SHARE(type, member) FIELD(type, member, WITHIN(FIELD_NUMBER, 0, 1))
#define EFFECT(member) FIELD(SkiArt, member, .kind = FIELD_EFFECT)
#define SOUND(member) FIELD(SkiSounds, member, .kind = FIELD_SOUND)

static bool read_courses(const void *context, char *value, void *out, Error *error)
{
    LevelCourses *courses = out;
    for (const char *word; (word = text_next_word(&value)); courses->count++) {
        if (courses->count == LEVEL_COURSE_LIMIT) {
            return error_set(error, "a level has at most %d courses", LEVEL_COURSE_LIMIT);
        }
        char *name = courses->names[courses->count];
        snprintf(name, sizeof courses->names[0], "courses/%.30s.course", word);
        if (!assets_data(context, name)) {
            return error_set(error, "the pack has no file '%s'", name);
        }
    }
    return true;
}

static bool read_rivals(const void *context, char *value, void *out, Error *error)
{
    (void)context;
    LevelRivals *rivals = out;
    for (const char *word; (word = text_next_word(&value));) {
        if (rivals->count == LEVEL_RIVAL_LIMIT) {
            return error_set(error, "a level has at most %d rivals", LEVEL_RIVAL_LIMIT);
        }
        if (!number_read_u32(word, 1, GREATEST_METRES, &rivals->metres[rivals->count++], error)) {
            return false;
        }
    }
    return true;
}

static const DataField TUNING_FIELDS[] = {
    COUNT_FIELD(SkiTuning, tries_per_credit, 1, 9),
    COUNT_FIELD(SkiTuning, points_per_cell, 0, 1000),
    FIELD(SkiTuning, rocket_time, WITHIN(FIELD_SECONDS, 1, 60)),
    COUNT_FIELD(SkiTuning, rocket_percent, 100, 250),
    FIELD(SkiTuning, shield_time, WITHIN(FIELD_SECONDS, 1, 10)),
    FIELD(SkiTuning, smoke_time, WITHIN(FIELD_SECONDS, 1, 10)),
    COUNT_FIELD(SkiTuning, easy_percent, 50, 100),
    COUNT_FIELD(SkiTuning, hard_percent, 100, 125),
    {0},
};

static const DataField LEVEL_FIELDS[] = {
    FIELD(SkiLevel, name, .kind = FIELD_TITLE),
    FIELD(SkiLevel, line, .kind = FIELD_LINE),
    COUNT_FIELD(SkiLevel, speed, LEAST_SPEED, GREATEST_SPEED),
    FIELD(SkiLevel, top_speed, WITHIN(FIELD_COUNT, LEAST_SPEED, GREATEST_SPEED), .optional = true),
    COUNT_FIELD(SkiLevel, metres, 600, GREATEST_METRES),
    SHARE(SkiLevel, rock_density),
    SHARE(SkiLevel, gift_density),
    SHARE(SkiLevel, rocket_density),
    COUNT_FIELD(SkiLevel, firework, 0, 1000),
    COUNT_FIELD(SkiLevel, badge, 0, 1000),
    COUNT_FIELD(SkiLevel, outfit, 0, 1000),
    COUNT_FIELD(SkiLevel, smoke, 0, 1000),
    COUNT_FIELD(SkiLevel, revive, 0, 1000),
    COUNT_FIELD(SkiLevel, nothing, 1, 1000),
    FIELD(SkiLevel, courses, .kind = FIELD_CUSTOM, .read = read_courses, .optional = true),
    FIELD(SkiLevel, rivals, .kind = FIELD_CUSTOM, .read = read_rivals, .optional = true),
    FIELD(SkiLevel, light, .kind = FIELD_COLOUR),
    {0},
};

static const DataField OUTFIT_FIELDS[] = {
    SPRITE_FIELD(SkiOutfit, ahead, SEAT_LIMIT),
    SPRITE_FIELD(SkiOutfit, rocket, SEAT_LIMIT),
    SPRITE_FIELD(SkiOutfit, turn, SEAT_LIMIT),
    SPRITE_FIELD(SkiOutfit, fall, SEAT_LIMIT),
    {0},
};

static const DataField ART_FIELDS[] = {
    SPRITE_FIELD(SkiArt, backdrop, 1),
    SPRITE_FIELD(SkiArt, slope, SLOPE_TILES),
    SPRITE_FIELD(SkiArt, header, SEAT_LIMIT),
    SPRITE_FIELD(SkiArt, footer, 1),
    SPRITE_FIELD(SkiArt, panel, SEAT_LIMIT),
    SPRITE_FIELD(SkiArt, card, 1),
    SPRITE_FIELD(SkiArt, sky, 1),
    SPRITE_FIELD(SkiArt, title, 1),
    SPRITE_FIELD(SkiArt, finish, 1),
    SPRITE_FIELD(SkiArt, rock, 1),
    SPRITE_FIELD(SkiArt, gift, 1),
    SPRITE_FIELD(SkiArt, rocket, 1),
    SPRITE_FIELD(SkiArt, ring, 1),
    SPRITE_FIELD(SkiArt, prizes, PRIZE_COUNT),
    SPRITE_FIELD(SkiArt, rivals, 2),
    SPRITE_FIELD(SkiArt, player, SEAT_LIMIT),
    SPRITE_FIELD(SkiArt, cloud, 1),
    SPRITE_FIELD(SkiArt, star, 1),
    SPRITE_FIELD(SkiArt, flake, 1),
    SPRITE_FIELD(SkiArt, heart, 1),
    EFFECT(spray),
    EFFECT(flame),
    EFFECT(opening),
    EFFECT(rubble),
    EFFECT(tumble),
    EFFECT(firework),
    EFFECT(confetti),
    {0},
};

static const DataField SOUND_FIELDS[] = {
    SOUND(music),   SOUND(count),    SOUND(go),    SOUND(turn),   SOUND(gift), SOUND(empty),
    SOUND(rocket),  SOUND(smash),    SOUND(crash), SOUND(revive), SOUND(pass), SOUND(smoke),
    SOUND(cleared), SOUND(firework), SOUND(over),  SOUND(choose), {0},
};

uint32_t ski_pace(const SkiRules *rules, Difficulty difficulty)
{
    return difficulty == DIFFICULTY_EASY   ? rules->tuning.easy_percent
           : difficulty == DIFFICULTY_HARD ? rules->tuning.hard_percent
                                           : 100;
}

uint32_t ski_level_speed(const SkiLevel *level, uint32_t pace, int64_t cell)
{
    const int64_t metres = cell < level->metres / CELL_METRES ? cell * CELL_METRES : level->metres;
    const int64_t gain =
        level->top_speed ? (level->top_speed - level->speed) * metres / level->metres : 0;
    return (uint32_t)((level->speed + gain) * pace / 100);
}

static bool load_level(const SkiRules *rules, SkiLevel *level, const Assets *assets, Error *error)
{
    if (level->top_speed && level->top_speed < level->speed) {
        return error_set(error, LEVELS_FILE ":%u: its top_speed is below its speed", level->line);
    }
    const uint32_t speed = ski_level_speed(level, rules->tuning.hard_percent, INT32_MAX);
    LevelCourses *courses = &level->courses;
    for (uint32_t i = 0; i < courses->count; i++) {
        const char *name = courses->names[i];
        if (!segment_read(&courses->segments[i], name, *assets_data(assets, name), error)) {
            return false;
        }
        if (!segment_check(&courses->segments[i], speed, error)) {
            return error_wrap(error, "%s: in level %s, on hard", name, level->name);
        }
    }
    return true;
}

static bool check_tiles(const Sprite *slope, Error *error)
{
    for (uint32_t i = 0; i < SLOPE_TILES; i++) {
        if (slope->frames[i].width != SLOPE_WIDTH || slope->frames[i].height != TILE_UNITS) {
            return error_set(error, "data/looks.ini: each frame of the slope must be %d by %d",
                             SLOPE_WIDTH, TILE_UNITS);
        }
    }
    return true;
}

bool ski_rules_load(SkiRules *rules, const Assets *assets, Error *error)
{
    DataSection sections[] = {
        {"rules", TUNING_FIELDS, &rules->tuning, sizeof(SkiTuning), .limit = 1},
        {"level", LEVEL_FIELDS, rules->levels, sizeof(SkiLevel), .limit = SKI_LEVEL_LIMIT}};
    DataSection presentation[] = {
        {"outfit", OUTFIT_FIELDS, rules->outfits, sizeof(SkiOutfit), .limit = OUTFIT_COUNT},
        {"art", ART_FIELDS, &rules->art, sizeof(SkiArt), .limit = 1},
        {"sounds", SOUND_FIELDS, &rules->sounds, sizeof(SkiSounds), .limit = 1}};
    bool ok =
        data_read(assets, LEVELS_FILE, sections, COUNT_OF(sections), assets, error) &&
        data_read(assets, "data/looks.ini", presentation, COUNT_OF(presentation), NULL, error) &&
        check_tiles(rules->art.slope, error) &&
        (presentation[0].count == OUTFIT_COUNT ||
         error_set(error, "data/looks.ini: there must be two of [outfit]"));
    rules->level_count = sections[1].count;
    for (uint32_t i = 0; ok && i < rules->level_count; i++) {
        ok = load_level(rules, &rules->levels[i], assets, error);
    }
    return ok;
}
