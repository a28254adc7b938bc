#include "app/games/fishing/schema.h"

#include "app/games/fishing/schema_bosses.h"
#include "app/games/fishing/schema_goals.h"
#include "app/games/fishing/schema_scenes.h"
#include "app/games/fishing/schema_sea.h"
#include "app/games/fishing/schema_waves.h"
#include "app/games/fishing/schema_weapons.h"
#include "app/games/shared/data.h"

#define RULES_FILE "data/rules.ini"
#define LOOKS_FILE "data/looks.ini"

enum { NEWEST_RULES_VERSION = 2 };

static const char *const NO_OR_YES[] = {"no", "yes", NULL};

static const DataField TUNING_FIELDS[] = {
    FIELD(FishingTuning, shots_per_credit, AS_COUNT(1, 10000),
          .help = "The shots that one credit buys."),
    FIELD(FishingTuning, turn_rate, AS_NUMBER(10, 720),
          .help = "The cannon's top speed, in degrees a second."),
    FIELD(FishingTuning, turn_ramp, AS_SECONDS(0.02F, 2),
          .help = "How long the cannon takes to reach that speed."),
    FIELD(FishingTuning, turn_limit, AS_NUMBER(10, 90),
          .help = "How far it turns to each side, in degrees."),
    FIELD(FishingTuning, pivot, AS_NUMBER(0, 100),
          .help = "The distance from the table's edge to the cannon's pivot."),
    FIELD(FishingTuning, barrel, AS_NUMBER(0, 200),
          .help = "The distance from the pivot to the muzzle."),
    FIELD(FishingTuning, bullet_radius, AS_NUMBER(1, 20),
          .help = "The radius with which a bullet touches a fish."),
    FIELD(FishingTuning, bullet_life, AS_SECONDS(0.5F, 30),
          .help = "How long a bullet flies, at most."),
    FIELD(FishingTuning, bullet_limit, AS_COUNT(SEAT_LIMIT, 2000),
          .help = "The most bullets in flight, for the whole table."),
    FIELD(FishingTuning, bounces, AS_COUNT(0, 1000), .since = 2, .legacy = "1000",
          .help = "How often a bullet may bounce off the edges."),
    FIELD(FishingTuning, net_percent, AS_COUNT(1, 100), .since = 2, .legacy = "100",
          .help = "The share of a bullet's damage that its net does to the other fish under it. "
                  "That is at least 1."),
    FIELD(FishingTuning, spent_net, AS_CHOICE(NO_OR_YES), .since = 2, .legacy = "yes",
          .help = "Whether a bullet that has met no fish still opens into a net."),
    FIELD(FishingTuning, initials, AS_CHOICE(NO_OR_YES), .since = 2, .legacy = "no",
          .help = "Whether a player signs a record."),
    FIELD(FishingTuning, continue_time, AS_SECONDS(2, 60),
          .help = "How long a player with no shots has to continue."),
    FIELD(FishingTuning, combo_time, AS_SECONDS(0.1F, 30),
          .help = "The longest gap between two catches of a combo."),
    FIELD(FishingTuning, combo_step, AS_COUNT(1, 100),
          .help = "The catches for each rise of the combo's bonus."),
    FIELD(FishingTuning, combo_percent, AS_COUNT(0, 100),
          .help = "What each rise adds to the points, in per cent."),
    FIELD(FishingTuning, combo_limit, AS_COUNT(0, 400), .help = "The greatest bonus, in per cent."),
    FIELD(FishingTuning, scatter_reach, AS_NUMBER(0, 500),
          .help = "How far beyond a net the schools take fright."),
    FIELD(FishingTuning, scatter_time, AS_SECONDS(0, 3), .help = "How long they dart away."),
    FIELD(FishingTuning, easy_percent, AS_COUNT(25, 100), .initial = "100",
          .help = "The share of its hit points that each species has on easy."),
    FIELD(FishingTuning, hard_percent, AS_COUNT(100, 400), .initial = "100",
          .help = "The same on hard."),
    {0},
};

static const DataField MARK_FIELDS[] = {
    FIELD(MarkRules, multiplier, AS_COUNT(1, 9), .help = "The greatest multiplier."),
    FIELD(MarkRules, hits, AS_COUNT(1, 10), .help = "The aimed hits that raise it by one."),
    FIELD(MarkRules, misses, AS_COUNT(1, 100),
          .help = "The other firings in a row that lower it by one."),
    FIELD(MarkRules, sights, AS_NUMBER(0.5F, 20),
          .help = "How far to either side of the cannon's line a mark is in the sights."),
    FIELD(MarkRules, first_sights, AS_NUMBER(0, 45),
          .help = "While the multiplier is 1, a shot this far off still bends to a marked fish. "
                  "That is no aimed hit."),
    FIELD(MarkRules, least_turn, AS_NUMBER(0, 45),
          .help = "How far from that line a new mark is, at least."),
    FIELD(MarkRules, reach, AS_NUMBER(400, 2200), .help = "How far from the seat it is, at most."),
    FIELD(MarkRules, time, AS_SECONDS(1, 60), .help = "How long one fish stays the mark, at most."),
    {0},
};

static const DataField LASER_FIELDS[] = {
    FIELD(Weapon, charge, AS_COUNT(1, 10000), .help = "The catches that earn it."),
    FIELD(Weapon, wind_up, AS_SECONDS(0.1F, 5), .help = "How long it winds up."),
    FIELD(Weapon, time, AS_SECONDS(0.1F, 10), .help = "How long it then burns."),
    FIELD(Weapon, pulse, AS_SECONDS(0.02F, 1), .help = "The time from one hit to the next."),
    FIELD(Weapon, damage, AS_COUNT(1, 10000), .help = "The hit points that each hit takes."),
    FIELD(Weapon, width, AS_NUMBER(4, 400), .help = "The width of the beam."),
    {0},
};

static const DataField CANNON_FIELDS[] = {
    FIELD(Cannon, cost, AS_COUNT(1, 999), .help = "The shots that one firing uses."),
    FIELD(Cannon, damage, AS_COUNT(1, 10000),
          .help = "The hit points that it takes from the fish that it meets."),
    FIELD(Cannon, net_radius, AS_NUMBER(40, 500), .help = "The radius of the net."),
    FIELD(Cannon, reload, AS_SECONDS(0.05F, 1), .help = "The time between two firings."),
    FIELD(Cannon, speed, AS_NUMBER(100, 2400), .help = "The bullet's speed, in pixels a second."),
    FIELD(Cannon, barrel, AS_SPRITE(SEAT_LIMIT), .help = "The cannon, with a frame for each seat."),
    FIELD(Cannon, bullet_scale, AS_NUMBER(0.1F, 4),
          .help = "The scale at which the bullet and the muzzle's flash are drawn."),
    FIELD(Cannon, sound, AS_SOUND, .help = "The sound of a firing."),
    {0},
};

static const DataSection RULES_SECTIONS[] = {
    SECTION("tuning", TUNING_FIELDS, FishingRules, tuning,
            .help = "What holds for every seat and cannon."),
    SECTION("mark", MARK_FIELDS, FishingRules, mark, .since = 2,
            .help =
                "The fish that is ringed for each seat, and the multiplier that hitting it earns."),
    SECTION("laser", LASER_FIELDS, FishingRules, weapons, .until = 1,
            .help = "The one weapon of rules version 1. Later rules have it in `weapons.ini`."),
    SECTION_LIST(
        "cannon", CANNON_FIELDS, FishingRules, cannons, cannon_count,
        .help =
            "One level of power. The first must cost 1, and each must cost more than the last."),
    {0},
};

static bool check_cannons(const DataReader *reader, Error *error)
{
    const FishingRules *rules = reader->rules;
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

static const DataField ART_FIELDS[] = {
    FIELD(FishingArt, panel, AS_SPRITE(SEAT_LIMIT),
          .help = "A seat's panel, with a frame for each seat."),
    FIELD(FishingArt, bullet, AS_SPRITE(SEAT_LIMIT),
          .help = "A bullet, with a frame for each seat."),
    FIELD(FishingArt, net, AS_SPRITE(SEAT_LIMIT),
          .help = "An open net, with a frame for each seat."),
    FIELD(FishingArt, flash, AS_SPRITE(1), .help = "The flash at the muzzle."),
    FIELD(FishingArt, coin, AS_SPRITE(1), .help = "A coin that flies from a catch."),
    FIELD(FishingArt, burst, AS_SPRITE(1),
          .help = "The rays round a catch, and at the laser's muzzle."),
    FIELD(FishingArt, numerals, AS_SPRITE(NUMERAL_PLUS + 1),
          .help = "The digits 0 to 9 and a plus sign, for the points of a catch."),
    FIELD(FishingArt, title, AS_SPRITE(1), .help = "The title in attract mode."),
    FIELD(FishingArt, plaque, AS_SPRITE(1), .help = "What lies behind a prompt."),
    FIELD(FishingArt, lock, AS_SPRITE(1), .help = "The reticle on a fish that is locked on to."),
    FIELD(FishingArt, beam, AS_SPRITE(1), .help = "The laser's beam."),
    FIELD(FishingArt, bolt, AS_SPRITE(1), .help = "A bolt of lightning."),
    FIELD(FishingArt, frost, AS_SPRITE(1), .help = "The ice on a frozen fish."),
    FIELD(FishingArt, splash, AS_EFFECT, .help = "Where a net opens."),
    FIELD(FishingArt, scorch, AS_EFFECT, .help = "Where the laser hits."),
    FIELD(FishingArt, spark, AS_EFFECT, .help = "Where lightning strikes."),
    FIELD(FishingArt, gulp, AS_EFFECT, .help = "Where a fish is eaten."),
    FIELD(FishingArt, burn_in, AS_EFFECT, .help = "What fills the stage in a burn-in."),
    FIELD(FishingArt, ring, AS_SPRITE(1), .since = 2,
          .help = "The ring round a seat's mark. It is tinted."),
    FIELD(FishingArt, weak_point, AS_SPRITE(1), .since = 2,
          .help = "A weak point, and a chest's lock."),
    FIELD(FishingArt, swish, AS_SPRITE(1), .since = 2, .help = "The streak of a near miss."),
    FIELD(FishingArt, landing, AS_SPRITE(1), .since = 2,
          .help = "Where a bomb will land, or a whirlpool open. It is tinted."),
    FIELD(FishingArt, bubble, AS_SPRITE(1), .since = 2,
          .help = "What a carrier holds a weapon's icon in."),
    FIELD(FishingArt, ink, AS_SPRITE(1), .since = 2, .help = "The ink in front of a seat."),
    FIELD(FishingArt, stars, AS_SPRITE(1), .since = 2,
          .help = "What circles over a stunned cannon."),
    FIELD(FishingArt, stick, AS_SPRITE(3), .since = 2,
          .help = "The stick, pushed left, at rest and pushed right."),
    FIELD(FishingArt, button, AS_SPRITE(2), .since = 2, .help = "The fire button, up and pressed."),
    FIELD(FishingArt, flag, AS_SPRITE(1), .since = 2, .help = "The finish of a race."),
    FIELD(FishingArt, crown, AS_SPRITE(1), .since = 2, .help = "What marks a winner."),
    FIELD(FishingArt, fizzle, AS_EFFECT, .since = 2, .help = "Where a bullet is spent."),
    FIELD(FishingArt, aimed_hit, AS_EFFECT, .since = 2, .help = "Where a shot hits a mark."),
    FIELD(FishingArt, weak_hit, AS_EFFECT, .since = 2, .help = "Where it hits a weak point."),
    FIELD(FishingArt, step_up, AS_EFFECT, .since = 2,
          .help = "At a seat whose multiplier rises, or whose mission is done."),
    FIELD(FishingArt, firework, AS_EFFECT, .since = 2,
          .help = "Round a big win, and in the show of a defeat."),
    FIELD(FishingArt, card, AS_SPRITE(1), .optional = true,
          .help = "What lies behind a page or a sign, stretched to fit. Without it, a plain card "
                  "is drawn."),
    FIELD(FishingArt, banner, AS_SPRITE(1), .optional = true,
          .help = "The band that warns of a boss, stretched to 1920 by 128. Without it, a plain "
                  "band is drawn."),
    FIELD(FishingArt, arrow, AS_SPRITE(1), .optional = true,
          .help =
              "An arrowhead that points right, drawn 40 wide. Without it, two strokes are drawn."),
    {0},
};

#define SOUND(member, when) FIELD(FishingSounds, member, AS_SOUND, .help = (when))
#define SOUND_SINCE_2(member, when)                                                                \
    FIELD(FishingSounds, member, AS_SOUND, .since = 2, .help = (when))

static const DataField SOUND_FIELDS[] = {
    SOUND(bounce, "A bullet bounces."),
    SOUND(net, "A net opens."),
    SOUND(coins, "Coins reach the score."),
    SOUND(power, "The level of power changes."),
    SOUND(empty, "Fire is pressed with neither shots nor credit."),
    SOUND(start, "Shots have been bought."),
    SOUND(over, "A game ends."),
    SOUND(record, "It has made a high score."),
    SOUND(lock, "The cannon locks on."),
    SOUND(combo, "The combo's bonus rises."),
    SOUND(wind_up, "The laser winds up."),
    SOUND(laser, "The laser fires."),
    SOUND(swell, "A fish swells."),
    SOUND(gulp, "A fish is eaten."),
    SOUND(warning, "A boss is announced."),
    SOUND_SINCE_2(sighted, "A mark comes into the sights."),
    SOUND_SINCE_2(aimed_hit, "A shot hits a mark. Its pitch rises with the multiplier."),
    SOUND_SINCE_2(weak_hit, "It hits a weak point."),
    SOUND_SINCE_2(near_miss, "It just misses a mark."),
    SOUND_SINCE_2(step_up, "The multiplier rises."),
    SOUND_SINCE_2(step_down, "It falls."),
    SOUND_SINCE_2(mission, "A mission is done."),
    SOUND_SINCE_2(armed, "A weapon is won."),
    SOUND_SINCE_2(hook, "A harpoon takes hold."),
    SOUND_SINCE_2(slip, "It misses, or a pull is badly timed."),
    SOUND_SINCE_2(big_win, "A win of the first tier."),
    SOUND_SINCE_2(huge_win, "A win of the second."),
    SOUND_SINCE_2(mega_win, "A win of the third."),
    SOUND_SINCE_2(roll, "The counter of such a win rolls on."),
    SOUND_SINCE_2(letter, "A letter of the initials changes."),
    SOUND_SINCE_2(victory, "A boss is beaten."),
    SOUND_SINCE_2(escape, "A boss gets away."),
    SOUND_SINCE_2(bonus_call, "A bonus round is called."),
    SOUND_SINCE_2(bonus_won, "The players win it."),
    SOUND_SINCE_2(bonus_lost, "They do not."),
    {0},
};

#define LIGHT(member, usual, when) FIELD(FishingLights, member, AS_LIGHT(usual), .help = (when))

static const DataField LIGHT_FIELDS[] = {
    LIGHT(start, "fill seat 1", "Shots are bought."),
    LIGHT(catch_fish, "fade #ffffff 0.4", "A fish is caught."),
    LIGHT(big_catch, "chase #ffc020 2", "A large fish is caught, or one on a disc."),
    LIGHT(armed, "fill #40ffd0 1.5", "A weapon is won."),
    LIGHT(launch, "sweep #40ffd0 0.8", "It is fired."),
    LIGHT(mission, "chase #60ff60 2.5", "A mission is done."),
    LIGHT(struck, "fade #ff2010 1.5", "A boss's attack strikes the seat."),
    LIGHT(over, "fade #2040ff 2", "The seat's game ends."),
    LIGHT(warning, "pulse #ff2010 3", "At the whole table: a wave or a boss is coming."),
    LIGHT(entrance, "pulse #a030ff 3", "At the whole table: a boss enters."),
    LIGHT(victory, "chase #ffc020 5",
          "At the whole table: a boss is defeated, or a bonus round won."),
    LIGHT(bonus, "chase #ffffff 3", "At the whole table: a bonus round is called."),
    {0},
};

static const DataField TIER_FIELDS[] = {
    FIELD(WinTiers, line, AS_LINE),
    FIELD(WinTiers, big, AS_COUNT(1, 1000000), .help = "The points that make a big win."),
    FIELD(WinTiers, huge, AS_COUNT(1, 1000000), .help = "Those of a huge win, which must be more."),
    FIELD(WinTiers, mega, AS_COUNT(1, 1000000),
          .help = "Those of a mega win, which must be more again."),
    {0},
};

static bool check_tiers(const DataReader *reader, Error *error)
{
    const WinTiers *tiers = &((const FishingRules *)reader->rules)->tiers;
    return (tiers->big < tiers->huge && tiers->huge < tiers->mega) ||
           error_set(error, LOOKS_FILE ":%u: each tier must be above the last", tiers->line);
}

static const DataField WATER_FIELDS[] = {
    FIELD(Water, tile, AS_SPRITE(1), .help = "A tile of light, which is repeated over the stage."),
    FIELD(Water, drift, AS_PAIR(-600, 600),
          .help = "Its speed to the right and down, in pixels a second."),
    {0},
};

static const DataField COLOUR_FIELDS[] = {
#define COLOUR_KEY(...) COLOUR_FIELD(FishingColours, __VA_ARGS__)
#include "app/games/fishing/colours.def"
#undef COLOUR_KEY
    {0},
};

static const DataSection LOOKS_SECTIONS[] = {
    SECTION("art", ART_FIELDS, FishingRules, art,
            .help = "The sprites and effects of the seats, prizes and weapons."),
    SECTION("sounds", SOUND_FIELDS, FishingRules, sounds, .help = "What is heard, and when."),
    SECTION("lights", LIGHT_FIELDS, FishingRules, lights, .implied = true,
            .help = "What the LED strip shows, and when. It may be left out."),
    SECTION("colours", COLOUR_FIELDS, FishingRules, colours, .implied = true,
            .help = "The game's own colours, beside [those that all games share](looks.md#keys). "
                    "It may be left out."),
    SECTION("tiers", TIER_FIELDS, FishingRules, tiers, .since = 2,
            .legacy = "[tiers]\nbig = 800\nhuge = 2000\nmega = 5000\n",
            .help =
                "When points that a seat wins within half a second get a counter of their own."),
    SECTION_LIST("water", WATER_FIELDS, FishingRules, waters, water_count,
                 .help = "A layer of light that drifts over the seabed. Each costs a pass over the "
                         "whole stage."),
    {0},
};

static const DataFile RULES = {RULES_FILE, DATA_INI, RULES_SECTIONS, .finish = check_cannons};
static const DataFile LOOKS = {LOOKS_FILE, DATA_INI, LOOKS_SECTIONS, .finish = check_tiers};
static const DataFile *const FILES[] = {&RULES,
                                        &FISHING_SPECIES_FILE,
                                        &FISHING_WEAPONS_FILE,
                                        &FISHING_BOSSES_FILE,
                                        &FISHING_GOALS_FILE,
                                        &FISHING_SCENES_FILE,
                                        &FISHING_WAVES_FILE,
                                        &LOOKS,
                                        NULL};

const DataSchema FISHING_SCHEMA = SCHEMA(FishingRules, FILES, NEWEST_RULES_VERSION);

bool fishing_rules_load(FishingRules *rules, const Assets *assets, Error *error)
{
    rules->assets = assets;
    return data_load(&FISHING_SCHEMA, assets, rules, error);
}
