#include "app/games/fishing/schema_goals.h"

#include "app/games/fishing/rules.h"
#include "app/games/fishing/schema_sea.h"

#define GOALS_FILE "data/goals.ini"

static const char *const BONUS_NAMES[] = {"shoal", "chest", "race", NULL};
static const char *const DEED_NAMES[] = {"missions", "hits", "bosses", NULL};

static const DataField MISSION_FIELDS[] = {
    FIELD(Mission, name, AS_TITLE),
    FIELD(Mission, line, AS_LINE),
    FIELD(Mission, kind, AS_CHOICE(MISSION_KIND_NAMES),
          .help = "What counts: any catches, catches of one size, aimed hits, the multiplier, or "
                  "the length of a combo."),
    FIELD(Mission, count, AS_COUNT(1, 999), .help = "What that must reach."),
    FIELD(Mission, points, AS_COUNT(1, 100000), .help = "What it pays."),
    FIELD(Mission, icon, AS_SPRITE(1), .help = "What the seat shows of it."),
    {0},
};

static const DataField ROUND_FIELDS[] = {
    FIELD(BonusRound, name, AS_TITLE),
    FIELD(BonusRound, line, AS_LINE),
    FIELD(BonusRound, kind, AS_CHOICE(BONUS_NAMES), .help = "How it is played."),
    FIELD(BonusRound, started_by, AS_CHOICE(DEED_NAMES),
          .help = "What starts it: missions done, aimed hits, or bosses beaten."),
    FIELD(BonusRound, after, AS_COUNT(1, 10000),
          .help = "How many of those it takes. Missions and hits are needed from each player, on "
                  "average."),
    FIELD(BonusRound, time, AS_SECONDS(5, 120), .help = "How long it lasts."),
    FIELD(BonusRound, species, AS_NAME(schema_read_species, "species"),
          .help = "The fish of a shoal, the chest, or what the sides race with."),
    FIELD(BonusRound, count, AS_COUNT(1, 100),
          .help = "The groups of a shoal at six seats, the factor on a hit on a chest's lock, or "
                  "the aimed hits that each player needs in a race."),
    FIELD(BonusRound, points, AS_COUNT(1, 100000), .optional = true,
          .help = "What each winner of a race gets, on average. A race needs it."),
    FIELD(BonusRound, icon, AS_SPRITE(1), .help = "What stands for it."),
    FIELD(BonusRound, music, AS_SOUND, .help = "What takes the place of the scene's music."),
    {0},
};

static const DataSection SECTIONS[] = {
    SECTION_LIST(
        "mission", MISSION_FIELDS, FishingRules, missions, mission_count, .since = 2,
        .help = "One mission. Each game takes them in the order of the file, round and round."),
    SECTION_LIST("round", ROUND_FIELDS, FishingRules, rounds, round_count, .since = 2,
                 .optional = true, .help = "One bonus round."),
    {0},
};

static bool check_missions(const FishingRules *rules, Error *error)
{
    bool adds_up = false;
    for (const Mission *mission = rules->missions; mission < rules->missions + rules->mission_count;
         mission++) {
        if (mission->kind == MISSION_MULTIPLIER && mission->count > rules->mark.multiplier) {
            return error_set(
                error, GOALS_FILE ":%u: '%s' can never be done, since the multiplier stops at %u",
                mission->line, mission->name, rules->mark.multiplier);
        }
        if (mission->kind == MISSION_MULTIPLIER && mission->count == 1) {
            return error_set(error,
                             GOALS_FILE
                             ":%u: '%s' would pay for nothing, since the multiplier starts at 1",
                             mission->line, mission->name);
        }
        adds_up |= mission->kind != MISSION_MULTIPLIER && mission->kind != MISSION_COMBO;
    }
    /* A seat that has reached every height would do one mission in each tick. */
    return adds_up || rules->mission_count == 0 ||
           error_set(
               error,
               GOALS_FILE
               ":%u: the missions would pay without end, unless one of them counts catches or hits",
               rules->missions[0].line);
}

/* What the round needs and does not have, or NULL. */
static const char *lack_of(const FishingRules *rules, const BonusRound *round)
{
    if (round->kind == BONUS_RACE && round->points == 0) {
        return "points";
    }
    if (rules->species[round->species].size == SIZE_BOSS) {
        return "a species that is not a boss";
    }
    if (round->started_by == DEED_BOSSES && rules->boss_count == 0) {
        return "a boss that fights, or it can never start";
    }
    const NamedItems named = NAMED_ITEMS("round", rules->rounds, rules->round_count);
    return named_item_is_hidden(named, (size_t)(round - rules->rounds)) ? "a name of its own"
                                                                        : NULL;
}

static bool finish_goals(const DataReader *reader, Error *error)
{
    const FishingRules *rules = reader->rules;
    for (const BonusRound *round = rules->rounds; round < rules->rounds + rules->round_count;
         round++) {
        const char *lack = lack_of(rules, round);
        if (lack) {
            return error_set(error, GOALS_FILE ":%u: '%s' needs %s", round->line, round->name,
                             lack);
        }
    }
    return check_missions(rules, error);
}

const DataFile FISHING_GOALS_FILE = {GOALS_FILE, DATA_INI, SECTIONS, .finish = finish_goals};
