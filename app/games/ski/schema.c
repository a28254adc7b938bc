#include "app/games/ski/schema.h"

#include <stdio.h>
#include <string.h>

#include "app/games/shared/lane.h"
#include "app/games/ski/line.h"
#include "app/games/ski/rules.h"
#include "common/base/number.h"
#include "common/base/text.h"

enum { NEWEST_RULES_VERSION = 2 };

/* With the ranges of the paces and the boost, these keep the stream's threshold within its size. */
enum { LEAST_SPEED = 120, GREATEST_SPEED = 800, GREATEST_METRES = 1000000 };

static bool has_course(const void *assets, const char *word)
{
    char name[64];
    snprintf(name, sizeof name, COURSE_FILE, word);
    return assets_data(assets, name) != NULL;
}

/* Only the names: the files are read once the level's speed is known. */
static bool read_courses(const DataReader *reader, char *value, void *out, Error *error)
{
    LevelCourses *courses = out;
    for (const char *word; (word = text_next_name(&value, has_course, reader->assets));
         courses->count++) {
        if (courses->count == LEVEL_COURSE_LIMIT) {
            return error_set(error, "a level has at most %d courses", LEVEL_COURSE_LIMIT);
        }
        char *name = courses->names[courses->count];
        snprintf(name, sizeof courses->names[0], COURSE_FILE, word);
        if (!assets_data(reader->assets, name)) {
            return error_set(error, "the pack has no file '%s'", name);
        }
    }
    return true;
}

static bool read_rivals(const DataReader *reader, char *value, void *out, Error *error)
{
    (void)reader;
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

static const char *const AFTER_FALL_NAMES[] = {"get-up", "choose", NULL};
static const char *const HAZARD_NAMES[HAZARD_COUNT + 1] = {"drift", "snowfall", "gust",
                                                           "ice",   "thief",    "whirl"};

/* A key of version 2, with its default and what an older pack gets. */
#define NEW_KEY(usual, old) .initial = (usual), .since = 2, .legacy = (old)

static const DataField TUNING_FIELDS[] = {
    FIELD(SkiTuning, lanes, AS_COUNT(1, LANE_LIMIT), NEW_KEY("10", "4"),
          .help = "How many can play at once."),
    FIELD(SkiTuning, tries_per_credit, AS_COUNT(1, 9), .help = "The tries that one credit buys."),
    FIELD(SkiTuning, after_fall, AS_CHOICE(AFTER_FALL_NAMES), NEW_KEY("get-up", "choose"),
          .help = "Whether a player with a try left gets up on the spot, or chooses between the "
                  "level's start and paying to go on."),
    FIELD(SkiTuning, points_per_cell, AS_COUNT(0, 1000), .help = "The points for every 30 m."),
    FIELD(SkiTuning, points_per_try, AS_COUNT(0, 10000), .initial = "0", .since = 2, .legacy = "0",
          .help = "The points for each try, which come as it ends."),
    FIELD(SkiTuning, points_per_gift, AS_COUNT(0, 1000), NEW_KEY("0", "0"),
          .help = "The points in every gift. A badge has three times as many."),
    FIELD(SkiTuning, points_per_gate, AS_COUNT(0, 1000), NEW_KEY("0", "0"),
          .help = "The points for a gate, times the gates in a row, up to five."),
    FIELD(SkiTuning, points_per_jump, AS_COUNT(0, 1000), NEW_KEY("0", "0"),
          .help = "The points for a jump."),
    FIELD(SkiTuning, points_per_win, AS_COUNT(0, 10000), NEW_KEY("0", "0"),
          .help = "The points for winning a race. Another place gets the share of its rivals that "
                  "it beat."),
    FIELD(SkiTuning, race_wait, AS_SECONDS(0, 15), NEW_KEY("10", "0"),
          .help = "The longest wait for others at a common start. With 0 there are no races."),
    FIELD(SkiTuning, ghost_percent, AS_COUNT(50, 100), .initial = "90", .since = 2,
          .help = "The ghost's speed until a level has a record, in per cent of the level's."),
    FIELD(SkiTuning, last_metres, AS_COUNT(0, GREATEST_METRES), NEW_KEY("48000", "0"),
          .help = "Where the endless level ends the game after all. With 0 it never does."),
    FIELD(SkiTuning, hazard_time, AS_SECONDS(0, 5), .initial = "1", .since = 2,
          .help = "How long a hazard, or a missed gate, troubles the skier."),
    FIELD(SkiTuning, fanning_time, AS_SECONDS(0, 10), NEW_KEY("0.5", "0"),
          .help = "What each press of fire takes off the smoke."),
    FIELD(SkiTuning, tuck_percent, AS_COUNT(100, 125), NEW_KEY("115", "100"),
          .help = "The speed in a full tuck, in per cent of the level's."),
    FIELD(SkiTuning, rocket_time, AS_SECONDS(1, 60), .help = "How long a rocket lasts."),
    FIELD(SkiTuning, rocket_percent, AS_COUNT(100, 250),
          .help = "The speed with a rocket, in per cent of the level's."),
    FIELD(SkiTuning, shield_time, AS_SECONDS(1, 10),
          .help = "How long the shield lasts, after a rocket or a revival."),
    FIELD(SkiTuning, smoke_time, AS_SECONDS(1, 10),
          .help = "How long a smoke bomb clouds a slope."),
    FIELD(SkiTuning, easy_percent, AS_COUNT(50, 100),
          .help = "The speeds on easy, in per cent of the levels'."),
    FIELD(SkiTuning, hard_percent, AS_COUNT(100, 125), .help = "The same on hard."),
    {0},
};

static const DataField LEVEL_FIELDS[] = {
    FIELD(SkiLevel, name, AS_TITLE),
    FIELD(SkiLevel, line, AS_LINE),
    FIELD(SkiLevel, speed, AS_COUNT(LEAST_SPEED, GREATEST_SPEED),
          .help = "The speed, in units a second."),
    FIELD(SkiLevel, top_speed, AS_COUNT(LEAST_SPEED, GREATEST_SPEED), .optional = true,
          .help = "The speed rises evenly to this at `metres`. It must not be below `speed`."),
    FIELD(SkiLevel, metres, AS_COUNT(600, GREATEST_METRES),
          .help = "The distance to the finish, or on the endless level to the top speed."),
    FIELD(SkiLevel, rock_density, AS_NUMBER(0, 1),
          .help = "The generator's chance of a rock, in a cell that has room for one."),
    FIELD(SkiLevel, gift_density, AS_NUMBER(0, 1), .help = "The same for a gift."),
    FIELD(SkiLevel, rocket_density, AS_NUMBER(0, 1), .help = "The same for a rocket."),
    FIELD(SkiLevel, gate_density, AS_NUMBER(0, 1), NEW_KEY("0", "0"),
          .help = "The same for a gate."),
    FIELD(SkiLevel, ramp_density, AS_NUMBER(0, 1), NEW_KEY("0", "0"),
          .help = "The same for a jump."),
    FIELD(SkiLevel, hazard_share, AS_NUMBER(0, 1), NEW_KEY("0", "0"),
          .help = "The share of the generator's rocks that are hazards instead."),
    FIELD(SkiLevel, hazard, AS_CHOICE(HAZARD_NAMES), .initial = "drift", .since = 2,
          .help = "Its [hazard](#rules)."),
    FIELD(SkiLevel, firework, AS_COUNT(0, 1000), .help = "The odds that a gift holds a firework."),
    FIELD(SkiLevel, badge, AS_COUNT(0, 1000), .help = "The odds of a badge."),
    FIELD(SkiLevel, outfit, AS_COUNT(0, 1000), .help = "The odds of a piece of the second outfit."),
    FIELD(SkiLevel, smoke, AS_COUNT(0, 1000), .help = "The odds of a smoke bomb."),
    FIELD(SkiLevel, revive, AS_COUNT(0, 1000), .help = "The odds of a revive card."),
    FIELD(SkiLevel, nothing, AS_COUNT(0, 1000), .help = "The odds of an empty box."),
    FIELD(SkiLevel, courses, AS_CUSTOM(read_courses, "up to 8 names of courses"), .optional = true,
          .help = "Its authored courses, which are the files `courses/NAME.course`."),
    FIELD(SkiLevel, rivals, AS_CUSTOM(read_rivals, "up to 16 distances"), .optional = true,
          .help = "Where rivals stand beside the slope, in metres."),
    FIELD(SkiLevel, light, AS_COLOUR, .help = "The tint of the snow."),
    FIELD(SkiLevel, scenery, AS_SPRITE(SLOPE_TILES), .width = SLOPE_WIDTH, .height = TILE_UNITS,
          .optional = true, .since = 2, .help = "Its own snow, in place of the art's `slope`."),
    FIELD(SkiLevel, rocks, AS_SPRITE(1), .optional = true, .since = 2,
          .help = "Its own rocks, in place of the art's `rock`."),
    {0},
};

static const DataSection LEVELS_SECTIONS[] = {
    SECTION("rules", TUNING_FIELDS, SkiRules, tuning, .help = "What holds on every level."),
    SECTION_LIST("level", LEVEL_FIELDS, SkiRules, levels, level_count,
                 .help = "One level. The last is endless. Its title is the word `ski.level.NAME`."),
    {0},
};

static bool check_version(const SkiRules *rules, const Segment *segment, Error *error)
{
    for (uint32_t cell = 0; rules->version < 2 && cell < segment->count; cell++) {
        const uint8_t *kinds = segment->cells[cell].kinds;
        if (kinds[0] >= ITEM_GATE || kinds[1] >= ITEM_GATE) {
            return error_set(error, "cell %u: gates, ramps and hazards need rules_version 2",
                             cell + 1);
        }
    }
    return true;
}

bool ski_load_course(const SkiRules *rules, const SkiLevel *level, const Assets *assets,
                     const char *file, Segment *segment, Error *error)
{
    const Bytes *content = assets_data(assets, file);
    if (!content) {
        return error_set(error, "the pack has no file '%s'", file);
    }
    if (!segment_read(segment, file, *content, error)) {
        return false;
    }
    if (!check_version(rules, segment, error)) {
        return error_wrap(error, "%s", file);
    }
    /* A course that can be passed at the highest speed that it will meet can be passed at any. */
    const uint32_t speed = ski_level_speed(level, rules->tuning.hard_percent, INT32_MAX);
    return line_check(segment, speed, error) ||
           error_wrap(error, "%s: in level %s, on hard", file, level->name);
}

static bool load_level(const SkiRules *rules, SkiLevel *level, const Assets *assets, Error *error)
{
    if (level->top_speed && level->top_speed < level->speed) {
        return error_set(error, SKI_LEVELS_FILE ":%u: its top_speed is below its speed",
                         level->line);
    }
    if (level->firework + level->badge + level->outfit + level->smoke + level->revive +
            level->nothing ==
        0) {
        return error_set(error, SKI_LEVELS_FILE ":%u: the odds of its gifts are all 0",
                         level->line);
    }
    LevelCourses *courses = &level->courses;
    for (uint32_t i = 0; i < courses->count; i++) {
        if (!ski_load_course(rules, level, assets, courses->names[i], &courses->segments[i],
                             error)) {
            return false;
        }
    }
    return true;
}

bool ski_is_course_file(const char *file)
{
    const char *extension = strrchr(file, '.');
    return strncmp(file, COURSE_FOLDER, strlen(COURSE_FOLDER)) == 0 && extension &&
           text_is(extension, COURSE_EXTENSION);
}

/* One that no level has yet must at least be fit for the slowest. */
static bool check_all_courses(const SkiRules *rules, const Assets *assets, Error *error)
{
    const SkiLevel *slowest = rules->levels;
    for (const SkiLevel *level = slowest; level < rules->levels + rules->level_count; level++) {
        if (ski_level_speed(level, 100, INT32_MAX) < ski_level_speed(slowest, 100, INT32_MAX)) {
            slowest = level;
        }
    }
    for (size_t i = 0; i < assets_count(assets); i++) {
        const char *file = assets_at(assets, i)->name;
        if (ski_is_course_file(file) &&
            !ski_load_course(rules, slowest, assets, file, &(Segment){0}, error)) {
            return false;
        }
    }
    return true;
}

static bool load_levels(const DataReader *reader, Error *error)
{
    SkiRules *rules = reader->rules;
    /* The courses are checked against it, before the reader would have stored it. */
    rules->version = reader->rules_version;
    for (uint32_t i = 0; i < rules->level_count; i++) {
        if (!load_level(rules, &rules->levels[i], reader->assets, error)) {
            return false;
        }
    }
    return rules->version < 2 || check_all_courses(rules, reader->assets, error);
}

static const DataField OUTFIT_FIELDS[] = {
    FIELD(SkiOutfit, ahead, AS_SPRITE(SEAT_LIMIT), .help = "Going straight ahead."),
    FIELD(SkiOutfit, rocket, AS_SPRITE(SEAT_LIMIT), .help = "With a rocket."),
    FIELD(SkiOutfit, turn, AS_SPRITE(SEAT_LIMIT),
          .help = "Turning to the right. It is mirrored for the left."),
    FIELD(SkiOutfit, fall, AS_SPRITE(SEAT_LIMIT),
          .help = "Falling to the right. It is mirrored too."),
    {0},
};

static const DataField ART_FIELDS[] = {
    FIELD(SkiArt, backdrop, AS_SPRITE(1), .help = "What lies behind the lanes."),
    FIELD(SkiArt, slope, AS_SPRITE(SLOPE_TILES), .width = SLOPE_WIDTH, .height = TILE_UNITS,
          .help = "The snow, whose frames join in a loop."),
    FIELD(SkiArt, header, AS_SPRITE(SEAT_LIMIT),
          .help = "The top of a lane, with a frame for each seat."),
    FIELD(SkiArt, footer, AS_SPRITE(1), .help = "The bottom of a lane."),
    FIELD(SkiArt, panel, AS_SPRITE(SEAT_LIMIT),
          .help = "A seat's panel, with a frame for each seat."),
    FIELD(SkiArt, card, AS_SPRITE(1), .help = "What lies behind a menu or a page."),
    FIELD(SkiArt, sky, AS_SPRITE(1), .help = "The night sky."),
    FIELD(SkiArt, title, AS_SPRITE(1), .help = "The title in attract mode."),
    FIELD(SkiArt, finish, AS_SPRITE(1), .help = "The finish line."),
    FIELD(SkiArt, rock, AS_SPRITE(1), .help = "A rock. Several frames give several looks."),
    FIELD(SkiArt, gift, AS_SPRITE(1), .help = "A gift box, likewise."),
    FIELD(SkiArt, rocket, AS_SPRITE(1), .help = "A rocket that lies on the slope, likewise."),
    FIELD(SkiArt, gate, AS_SPRITE(3), .since = 2, .help = "A gate: ahead, taken and missed."),
    FIELD(SkiArt, ramp, AS_SPRITE(1), .since = 2, .help = "The ramp of a jump."),
    FIELD(SkiArt, hazards, AS_SPRITE(HAZARD_COUNT), .since = 2,
          .help = "A drift, a snowfall, a gust, ice, a thief and a whirl."),
    FIELD(SkiArt, podium, AS_SPRITE(1), .since = 2,
          .help = "The podium. Its steps are 110 apart, and 100, 70 and 50 above its pivot."),
    FIELD(SkiArt, ring, AS_SPRITE(1), .help = "The ring round a gift or a rocket, and the shield."),
    FIELD(SkiArt, prizes, AS_SPRITE(PRIZE_COUNT),
          .help = "Four fireworks, three badges, a piece of the outfit, a smoke bomb, a revive "
                  "card and an empty box."),
    FIELD(SkiArt, rivals, AS_SPRITE(2),
          .help = "Those who stand beside the slope. The last frame is a record holder."),
    FIELD(SkiArt, player, AS_SPRITE(SEAT_LIMIT),
          .help = "The marker of a player, with a frame for each seat."),
    FIELD(SkiArt, cloud, AS_SPRITE(1), .help = "A cloud of smoke."),
    FIELD(SkiArt, star, AS_SPRITE(1), .help = "A star of the night sky."),
    FIELD(SkiArt, flake, AS_SPRITE(1), .help = "A snowflake."),
    FIELD(SkiArt, heart, AS_SPRITE(1), .help = "One try."),
    FIELD(SkiArt, spray, AS_EFFECT, .help = "The snow behind the skier."),
    FIELD(SkiArt, flame, AS_EFFECT, .help = "The flame of a rocket."),
    FIELD(SkiArt, opening, AS_EFFECT, .help = "A gift opens."),
    FIELD(SkiArt, rubble, AS_EFFECT, .help = "A rock breaks."),
    FIELD(SkiArt, tumble, AS_EFFECT, .help = "The skier falls."),
    FIELD(SkiArt, firework, AS_EFFECT, .help = "A new star goes up."),
    FIELD(SkiArt, confetti, AS_EFFECT, .help = "Someone is passed, or a level cleared."),
    {0},
};

#define SOUND(member, when) FIELD(SkiSounds, member, AS_SOUND, .help = (when))

static const DataField SOUND_FIELDS[] = {
    SOUND(music, "It plays all the time."),
    SOUND(count, "Each step of the countdown."),
    SOUND(go, "A run starts."),
    SOUND(turn, "The skier turns, or throws a smoke bomb."),
    SOUND(gift, "A gift holds a prize."),
    SOUND(empty, "A gift is empty."),
    SOUND(rocket, "A rocket is picked up."),
    SOUND(gate, "A gate is taken. It rises with each in a row."),
    SOUND(miss, "A gate is missed."),
    SOUND(jump, "The skier leaves a ramp."),
    SOUND(hazard, "The skier meets a hazard."),
    SOUND(smash, "A rock is smashed."),
    SOUND(crash, "The skier falls."),
    SOUND(revive, "A revive card is used."),
    SOUND(pass, "Someone is passed, or a lane is held for the next in the queue."),
    SOUND(smoke, "The slope is clouded."),
    SOUND(cleared, "A level is cleared."),
    SOUND(firework, "A new star goes up."),
    SOUND(over, "A game ends."),
    SOUND(choose, "A choice or a letter changes."),
    {0},
};

#define LIGHT(member, usual, when) FIELD(SkiLights, member, AS_LIGHT(usual), .help = (when))

static const DataField LIGHT_FIELDS[] = {
    LIGHT(call, "pulse seat 1.5", "A lane is offered to the seat."),
    LIGHT(count, "fade #ff2010 0.6", "Each step of the countdown."),
    LIGHT(go, "fill #30ff50 1", "The run starts."),
    LIGHT(gift, "sweep #ffc020 0.7", "A gift is picked up."),
    LIGHT(crash, "fade #ff2010 1.5", "The skier crashes."),
    LIGHT(cleared, "chase #ffc020 3", "A level is cleared."),
    LIGHT(over, "fade #2040ff 2", "The game ends."),
    {0},
};

static const DataField COLOUR_FIELDS[] = {
#define COLOUR_KEY(...) COLOUR_FIELD(SkiColours, __VA_ARGS__)
#include "app/games/ski/colours.def"
#undef COLOUR_KEY
    {0},
};

static const DataSection LOOKS_SECTIONS[] = {
    SECTION_LIST("outfit", OUTFIT_FIELDS, SkiRules, outfits, outfit_count, .least = OUTFIT_COUNT,
                 .help = "The skier's first outfit, and the one that is won. Each sprite has a "
                         "frame for each seat."),
    SECTION("art", ART_FIELDS, SkiRules, art, .help = "The other sprites, and the effects."),
    SECTION("sounds", SOUND_FIELDS, SkiRules, sounds, .help = "What is heard, and when."),
    SECTION("lights", LIGHT_FIELDS, SkiRules, lights, .implied = true,
            .help = "What the LED strip shows, and when. It may be left out."),
    SECTION("colours", COLOUR_FIELDS, SkiRules, colours, .implied = true,
            .help = "The game's own colours, beside [those that all games share](looks.md#keys). "
                    "It may be left out."),
    {0},
};

static const DataFile LEVELS = {SKI_LEVELS_FILE, DATA_INI, LEVELS_SECTIONS, .finish = load_levels};
static const DataFile LOOKS = {"data/looks.ini", DATA_INI, .sections = LOOKS_SECTIONS};
static const DataFile *const FILES[] = {&LEVELS, &LOOKS, NULL};

const DataSchema SKI_SCHEMA = SCHEMA(SkiRules, FILES, NEWEST_RULES_VERSION);
