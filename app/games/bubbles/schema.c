#include "app/games/bubbles/schema.h"

#include <stdlib.h>

#include "app/games/bubbles/rules.h"
#include "app/games/shared/lane.h"

enum { NEWEST_RULES_VERSION = 2 };

static const char *const RIVALRIES[] = {"duel", "neighbours", NULL};

static const DataField TUNING_FIELDS[] = {
    FIELD(BubblesTuning, lanes, AS_COUNT(1, LANE_LIMIT), .initial = "10", .since = 2, .legacy = "4",
          .help = "The most boards on the table."),
    FIELD(BubblesTuning, shots_per_credit, AS_COUNT(1, 10000),
          .help = "The bubbles that one credit buys."),
    FIELD(BubblesTuning, idle_shots, AS_COUNT(0, 10000), .initial = "15", .since = 2, .legacy = "0",
          .help =
              "The shots in each credit that may fire by themselves for free; 0 for any number."),
    FIELD(BubblesTuning, safe_shots, AS_COUNT(0, 10000), .initial = "0",
          .help = "For how many of them crossing the line is forgiven."),
    FIELD(BubblesTuning, points_per_shot, AS_COUNT(0, 1000), .initial = "0",
          .help = "The cabinet's points that each paid shot earns."),
    FIELD(BubblesTuning, safe_shot_points, AS_COUNT(0, 1000), .initial = "0", .since = 2,
          .legacy = "0", .help = "The points that a safe shot earns on top of those."),
    FIELD(BubblesTuning, score_per_point, AS_COUNT(1, 10000),
          .help = "The score that earns one more of those points."),
    FIELD(BubblesTuning, speed, AS_NUMBER(300, 100000),
          .help = "A shot's speed, in board units a second."),
    FIELD(BubblesTuning, hurry_time, AS_SECONDS(1, 9),
          .help = "The warning before a shot fires by itself."),
    FIELD(BubblesTuning, pop_score, AS_COUNT(1, 1000), .help = "The score of a popped bubble."),
    FIELD(BubblesTuning, drop_score, AS_COUNT(1, 1000),
          .help = "The Nth bubble of a drop scores N times this."),
    FIELD(BubblesTuning, drop_limit, AS_COUNT(1, 100), .help = "The most that N can be."),
    FIELD(BubblesTuning, combo_limit, AS_COUNT(1, 100),
          .help = "The most that a combo multiplies the score of pops by."),
    FIELD(BubblesTuning, combo_gift, AS_COUNT(1, 100),
          .help = "The pops in a row that win a special."),
    FIELD(BubblesTuning, clear_score, AS_COUNT(0, 100000), .help = "The bonus for a level."),
    FIELD(BubblesTuning, spare_shot_score, AS_COUNT(0, 10000),
          .help = "The bonus for each shot under a level's limit."),
    FIELD(BubblesTuning, win_score, AS_COUNT(0, 100000), .initial = "0",
          .help = "The bonus for winning a duel. Neighbours get none."),
    FIELD(BubblesTuning, freeze_shots, AS_COUNT(1, 100),
          .help = "For how many shots a freeze lasts."),
    FIELD(BubblesTuning, opening_rows, AS_COUNT(1, 10),
          .help = "The rows with which Endless and Versus start."),
    FIELD(BubblesTuning, endless_patience, AS_COUNT(2, 99),
          .help = "The lanterns with which they start."),
    FIELD(BubblesTuning, endless_stage, AS_COUNT(1, 1000),
          .help = "Their new rows for each stage."),
    FIELD(BubblesTuning, endless_factor, AS_COUNT(1, 10), .help = "A factor on their score."),
    FIELD(BubblesTuning, rivalry, AS_CHOICE(RIVALRIES), .initial = "neighbours", .since = 2,
          .legacy = "duel",
          .help = "Who meets in Versus: pairs on a fresh board, or each player and those on either "
                  "side."),
    FIELD(BubblesTuning, least_attack, AS_COUNT(1, 100),
          .help = "The smallest drop that is sent to a rival."),
    FIELD(BubblesTuning, attack_warning, AS_COUNT(0, 10), .initial = "2", .since = 2, .legacy = "0",
          .help = "The shots that a player has to answer an attack. With 0 there is no answer."),
    FIELD(BubblesTuning, mercy_rows, AS_COUNT(1, 10),
          .help = "The rows that fall away for a player who is forgiven, or who continues."),
    FIELD(BubblesTuning, festival_rows, AS_COUNT(0, 10), .initial = "2", .since = 2, .legacy = "0",
          .help = "The rows that each player adds to the festival's board; 0 for no festival."),
    FIELD(BubblesTuning, festival_pops, AS_COUNT(20, 10000), .initial = "150", .since = 2,
          .help = "The bubbles that the table must clear for each player, to call a festival."),
    FIELD(BubblesTuning, festival_time, AS_SECONDS(5, 60), .initial = "30", .since = 2,
          .help = "The time to clear its board."),
    FIELD(BubblesTuning, festival_score, AS_COUNT(0, 100000), .initial = "500", .since = 2,
          .help = "The bonus for each who helps to clear it."),
    {0},
};

static const DataField DIFFICULTY_FIELDS[] = {
    FIELD(DifficultyTuning, guide, AS_NUMBER(0, 10000), .help = "The length of the dotted guide."),
    FIELD(DifficultyTuning, turn_time, AS_SECONDS(2, 60),
          .help = "The time before a shot fires by itself."),
    FIELD(DifficultyTuning, patience, AS_COUNT(0, 20),
          .help = "The lanterns that are added to each level's."),
    {0},
};

static const DataSection RULES_SECTIONS[] = {
    SECTION("tuning", TUNING_FIELDS, BubblesRules, tuning,
            .help = "What holds at every difficulty."),
    SECTION("easy", DIFFICULTY_FIELDS, BubblesRules, difficulties[DIFFICULTY_EASY],
            .help = "What holds when the setting `bubbles_difficulty` is `easy`."),
    SECTION("normal", DIFFICULTY_FIELDS, BubblesRules, difficulties[DIFFICULTY_NORMAL],
            .help = "What holds when it is `normal`."),
    SECTION("hard", DIFFICULTY_FIELDS, BubblesRules, difficulties[DIFFICULTY_HARD],
            .help = "What holds when it is `hard`."),
    {0},
};

static const DataSection LEVEL_SECTIONS[] = {
    SECTION_LIST("level", LEVEL_FIELDS, BubblesRules, levels, level_count,
                 .help = "Each file is one level. They are played in the order of the numbers that "
                         "their names begin with."),
    {0},
};

static const DataField ART_FIELDS[] = {
    FIELD(BubblesArt, sky, AS_SPRITE(1), .help = "What lies behind the lanes."),
    FIELD(BubblesArt, worlds, AS_SPRITE(THEME_COUNT),
          .help = "A lane's backdrop, with a frame for each world."),
    FIELD(BubblesArt, roof, AS_SPRITE(SEAT_LIMIT),
          .help = "The top of a lane, with a frame for each seat."),
    FIELD(BubblesArt, beam, AS_SPRITE(SEAT_LIMIT), .optional = true, .since = 2,
          .help = "The top of a compact lane, with a frame for each seat."),
    FIELD(BubblesArt, desk, AS_SPRITE(SEAT_LIMIT), .optional = true, .since = 2,
          .help = "Its foot, likewise. Without both, lanes are never compact."),
    FIELD(BubblesArt, panel, AS_SPRITE(SEAT_LIMIT),
          .help = "A seat's panel, with a frame for each seat."),
    FIELD(BubblesArt, card, AS_SPRITE(1), .help = "What lies behind a menu or a page."),
    FIELD(BubblesArt, ribbon, AS_SPRITE(1), .help = "What lies behind a heading."),
    FIELD(BubblesArt, title, AS_SPRITE(LANGUAGE_COUNT),
          .help = "The title, with a frame for each language."),
    FIELD(BubblesArt, bubbles, AS_SPRITE(BUBBLE_KINDS - 1),
          .help = "The six colours, then the bomb, the rainbow and the freeze."),
    FIELD(BubblesArt, ghost, AS_SPRITE(1), .help = "The mark where a shot will land."),
    FIELD(BubblesArt, dot, AS_SPRITE(1), .help = "A dot of the guide."),
    FIELD(BubblesArt, ring, AS_SPRITE(1), .help = "The mark of a bounce, and the skin of a pop."),
    FIELD(BubblesArt, glow, AS_SPRITE(1), .help = "The light round a special, and a shot's trail."),
    FIELD(BubblesArt, bumper, AS_SPRITE(1), .help = "The bar of a bumper."),
    FIELD(BubblesArt, knob, AS_SPRITE(1), .help = "Each end of a bumper."),
    FIELD(BubblesArt, spring, AS_SPRITE(1), .help = "A tile of a ceiling that bounces."),
    FIELD(BubblesArt, frost, AS_SPRITE(1), .help = "A tile of a frozen ceiling."),
    FIELD(BubblesArt, launcher, AS_SPRITE(1), .help = "The part of the launcher that turns."),
    FIELD(BubblesArt, stand, AS_SPRITE(1), .help = "The part that stays."),
    FIELD(BubblesArt, rabbit, AS_SPRITE(6),
          .help = "The rabbit: calm, blinking, throwing, cheering, worried and sad."),
    FIELD(BubblesArt, lantern, AS_SPRITE(2), .help = "A lantern, lit and out."),
    {0},
};

#define EFFECT(member, when) FIELD(BubblesEffects, member, AS_EFFECT, .help = (when))

static const DataField EFFECT_FIELDS[] = {
    EFFECT(pop, "A bubble pops, or a shot is lost."),
    EFFECT(blast, "A bomb goes off."),
    EFFECT(freeze, "A freeze goes off."),
    EFFECT(bounce, "A shot bounces."),
    EFFECT(splash, "A fallen bubble lands."),
    EFFECT(fireworks, "A level is cleared, or a high score made."),
    EFFECT(fireflies, "It plays behind the lanes all the time."),
    {0},
};

#define SOUND(member, when) FIELD(BubblesSounds, member, AS_SOUND, .help = (when))

static const DataField SOUND_FIELDS[] = {
    SOUND(start, "Bubbles have been bought."),
    SOUND(choose, "A choice or a letter changes."),
    SOUND(ready, "A round is about to begin."),
    SOUND(shot, "A shot is fired."),
    SOUND(bounce, "It bounces."),
    SOUND(stick, "It lands."),
    SOUND(swap, "The two bubbles are swapped."),
    SOUND(pop, "A bubble pops. The pitch climbs with each."),
    SOUND(drop, "Bubbles fall."),
    SOUND(blast, "A bomb goes off."),
    SOUND(freeze, "A freeze goes off."),
    SOUND(gift, "A special is won, or a crossing of the line forgiven."),
    SOUND(hurry, "A shot is about to fire by itself."),
    SOUND(warning, "The next miss will push in a row."),
    SOUND(push, "A row pushes in."),
    SOUND(lost, "A shot comes back to the floor."),
    SOUND(attack, "Bubbles are sent to the rival."),
    FIELD(BubblesSounds, threat, AS_SOUND, .since = 2,
          .help = "A rival's bubbles are on their way."),
    FIELD(BubblesSounds, block, AS_SOUND, .since = 2, .help = "A pop has stopped some of them."),
    FIELD(BubblesSounds, festival, AS_SOUND, .since = 2, .help = "A festival is called."),
    SOUND(cleared, "A round is won, or a high score made."),
    SOUND(failed, "A round is lost."),
    SOUND(over, "A game ends."),
    SOUND(call, "A lane is held for the next in the queue."),
    SOUND(music_1, "The music of the first world."),
    SOUND(music_2, "The music of the second world."),
    SOUND(music_3, "The music of the third world."),
    {0},
};

#define LIGHT(member, usual, when) FIELD(BubblesLights, member, AS_LIGHT(usual), .help = (when))

static const DataField LIGHT_FIELDS[] = {
    LIGHT(call, "pulse seat 1.5", "A lane is offered to the seat."),
    LIGHT(start, "fill seat 1", "A game starts."),
    LIGHT(pop, "fade #ffffff 0.4", "Bubbles pop."),
    LIGHT(drop, "sweep #ffc020 0.7", "Bubbles drop."),
    LIGHT(warning, "pulse #ff2010 1.5", "The ceiling is about to come down."),
    LIGHT(threat, "pulse #ff8010 1", "A rival's bubbles are on their way."),
    LIGHT(festival, "chase #fff0a0 3", "A festival is called."),
    LIGHT(cleared, "chase #ffc020 3", "A level is cleared."),
    LIGHT(over, "fade #2040ff 2", "A level is failed, or the game ends."),
    {0},
};

static const DataField COLOUR_FIELDS[] = {
#define COLOUR_KEY(...) COLOUR_FIELD(BubblesColours, __VA_ARGS__)
#include "app/games/bubbles/colours.def"
#undef COLOUR_KEY
    {0},
};

static const DataSection LOOKS_SECTIONS[] = {
    SECTION("art", ART_FIELDS, BubblesRules, art, .help = "The sprites."),
    SECTION("effects", EFFECT_FIELDS, BubblesRules, effects,
            .help = "The effects, and when they play."),
    SECTION("sounds", SOUND_FIELDS, BubblesRules, sounds, .help = "What is heard, and when."),
    SECTION("lights", LIGHT_FIELDS, BubblesRules, lights, .implied = true,
            .help = "What the LED strip shows, and when. It may be left out."),
    SECTION("colours", COLOUR_FIELDS, BubblesRules, colours, .implied = true,
            .help = "The game's own colours, beside [those that all games share](looks.md#keys). "
                    "It may be left out."),
    {0},
};

static int compare_levels(const void *one, const void *other)
{
    return level_compare_names(((const BubblesLevel *)one)->name,
                               ((const BubblesLevel *)other)->name);
}

/* They come in the order of their names' bytes, which version 1 keeps. */
static bool sort_levels(const DataReader *reader, Error *error)
{
    (void)error;
    BubblesRules *rules = reader->rules;
    if (reader->rules_version > 1) {
        qsort(rules->levels, rules->level_count, sizeof *rules->levels, compare_levels);
    }
    return true;
}

static const DataFile RULES = {"data/rules.ini", DATA_INI, .sections = RULES_SECTIONS};
static const DataFile LEVELS = {LEVEL_FOLDER, DATA_JSON, .sections = LEVEL_SECTIONS,
                                .finish = sort_levels};
static const DataFile LOOKS = {"data/looks.ini", DATA_INI, .sections = LOOKS_SECTIONS};
static const DataFile *const FILES[] = {&RULES, &LEVELS, &LOOKS, NULL};

const DataSchema BUBBLES_SCHEMA = SCHEMA(BubblesRules, FILES, NEWEST_RULES_VERSION);
