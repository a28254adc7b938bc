#include "app/games/fishing/schema_bosses.h"

#include "app/games/fishing/rules.h"
#include "app/games/fishing/schema_sea.h"

#define BOSSES_FILE "data/bosses.ini"

static const char *const ATTACK_NAMES[] = {"ink", "stun", "shield", NULL};
static const char *const ROUTE_NAMES[] = {"eight", "oval", "sweep", "weave", "path", NULL};
static const char *const MOTION_NAMES[] = {"slide", "orbit", "hop", NULL};
static const char *const ENTRANCE_NAMES[] = {"charge", "rise", "spiral", "drop", NULL};

static bool read_attacks(const DataReader *reader, char *value, void *out, Error *error)
{
    const FishingRules *rules = reader->rules;
    return index_list_read(NAMED_ITEMS("attack", rules->attacks, rules->attack_count), value, out,
                           error);
}

static bool read_phases(const DataReader *reader, char *value, void *out, Error *error)
{
    const FishingRules *rules = reader->rules;
    const IndexList *list = out;
    if (!index_list_read(NAMED_ITEMS("phase", rules->phases, rules->phase_count), value, out,
                         error)) {
        return false;
    }
    for (uint32_t i = 0; i < list->count; i++) {
        const BossPhase *phase = &rules->phases[list->items[i]];
        if (i == 0 ? phase->health != 100
                   : phase->health >= rules->phases[list->items[i - 1]].health) {
            return error_set(error,
                             "'%s' begins at a health of %u, but the first must begin at 100, and "
                             "each further one lower",
                             phase->name, phase->health);
        }
    }
    return true;
}

static const DataField ATTACK_FIELDS[] = {
    FIELD(Attack, name, AS_TITLE),
    FIELD(Attack, line, AS_LINE),
    FIELD(Attack, kind, AS_CHOICE(ATTACK_NAMES),
          .help = "Ink or a stun is thrown at seats. A shield is a ring of guards, which closes "
                  "the weak points."),
    FIELD(Attack, species, AS_NAME(schema_read_species, "species"),
          .help = "What is thrown, or the guards. Catching it is the answer."),
    FIELD(Attack, time, AS_SECONDS(0.5F, 30),
          .help = "The longest that the ink, the stun or the shield lasts."),
    FIELD(Attack, speed, AS_NUMBER(20, 400),
          .help = "The speed of what is thrown, or of the guards."),
    FIELD(Attack, count, AS_COUNT(3, GUARD_LIMIT), .optional = true,
          .help = "How many guards there are. A shield needs it."),
    FIELD(Attack, sound, AS_SOUND, .help = "The sound of its start."),
    FIELD(Attack, hit_sound, AS_SOUND,
          .help = "The sound with which it reaches a seat, or a shield breaks."),
    {0},
};

static const DataField PHASE_FIELDS[] = {
    FIELD(BossPhase, name, AS_TITLE),
    FIELD(BossPhase, line, AS_LINE),
    FIELD(BossPhase, health, AS_COUNT(1, 100),
          .help = "The boss's health at which it begins, in per cent."),
    FIELD(BossPhase, route, AS_CHOICE(ROUTE_NAMES), .help = "The figure that the boss swims."),
    FIELD(BossPhase, path, AS_NAME(schema_read_path, "path"), .optional = true,
          .help = "What it swims round, if the route is `path`. It should end where it begins."),
    FIELD(BossPhase, lap, AS_SECONDS(6, 120), .help = "How long one round of that takes."),
    FIELD(BossPhase, weak_points, AS_COUNT(1, WEAK_POINT_LIMIT),
          .help = "How many weak points it has."),
    FIELD(BossPhase, weak_motion, AS_CHOICE(MOTION_NAMES),
          .help = "They slide along its body, go round it, or hop from place to place."),
    FIELD(BossPhase, weak_time, AS_SECONDS(1, 60),
          .help = "How long one round of that takes, or the time between two hops."),
    FIELD(BossPhase, attacks, AS_NAMES(read_attacks, "attack", "attacks"),
          .help = "Its attacks, in turn."),
    FIELD(BossPhase, attack_rest, AS_SECONDS(2, 120), .help = "The time between two attacks."),
    {0},
};

static const DataField BOSS_FIELDS[] = {
    FIELD(Boss, name, AS_TITLE),
    FIELD(Boss, line, AS_LINE),
    FIELD(Boss, entrance, AS_CHOICE(ENTRANCE_NAMES),
          .help = "It charges in, rises from the deep, spirals in, or drops from above."),
    FIELD(Boss, entrance_time, AS_SECONDS(1, 10), .help = "How long that takes."),
    FIELD(Boss, facing, AS_NUMBER(-180, 180), .initial = "0",
          .help = "The angle between its head and its way. A crab has 90."),
    FIELD(Boss, phases, AS_NAMES(read_phases, "phase", "phases"),
          .help = "Its phases, from full health down."),
    FIELD(Boss, weak_area, AS_PAIR(0, 600),
          .help = "How far its weak points go from its middle, along its body and across it."),
    FIELD(Boss, weak_multiple, AS_COUNT(1, 100),
          .help = "A factor on the damage of a hit on a weak point."),
    FIELD(
        Boss, company_percent, AS_COUNT(0, 200),
        .help =
            "What each player after the first adds to its hit points and its points, in per cent."),
    FIELD(Boss, time, AS_SECONDS(10, 600), .help = "How long it fights, before it gets away."),
    FIELD(Boss, show_time, AS_SECONDS(2, 15), .help = "How long the show of its defeat lasts."),
    FIELD(Boss, colour, AS_COLOUR, .help = "The colour of its warning and its show."),
    FIELD(Boss, entrance_effect, AS_EFFECT,
          .help = "What plays as it arrives, and at each new phase."),
    FIELD(Boss, roar, AS_SOUND, .help = "What is heard then."),
    FIELD(Boss, music, AS_SOUND, .help = "What takes the place of the scene's music."),
    {0},
};

static const DataSection SECTIONS[] = {
    SECTION_LIST("attack", ATTACK_FIELDS, FishingRules, attacks, attack_count, .since = 2,
                 .optional = true,
                 .help = "Something that a boss does to the players. It must stand above the "
                         "phases that name it."),
    SECTION_LIST("phase", PHASE_FIELDS, FishingRules, phases, phase_count, .since = 2,
                 .optional = true,
                 .help = "A stage of a fight. It must stand above the bosses that name it."),
    SECTION_LIST(
        "boss", BOSS_FIELDS, FishingRules, bosses, boss_count, .since = 2, .optional = true,
        .help =
            "Makes the species of this name fight. A boss with no such section only swims past."),
    {0},
};

static bool check_attacks(FishingRules *rules, Error *error)
{
    for (uint32_t i = 0; i < rules->attack_count; i++) {
        const Attack *attack = &rules->attacks[i];
        const char *lack = NULL;
        if (attack->kind == ATTACK_SHIELD && attack->count == 0) {
            lack = "a count";
        } else if (rules->species[attack->species].size == SIZE_BOSS) {
            lack = "a species that is not a boss";
        } else if (named_item_is_hidden(NAMED_ITEMS("attack", rules->attacks, rules->attack_count),
                                        i)) {
            lack = "a name of its own";
        }
        if (lack) {
            return error_set(error, BOSSES_FILE ":%u: '%s' needs %s", attack->line, attack->name,
                             lack);
        }
    }
    return true;
}

static bool link_boss(FishingRules *rules, Boss *boss, Error *error)
{
    if (!index_read(NAMED_ITEMS("species", rules->species, rules->species_count), boss->name,
                    &boss->species, error)) {
        return false;
    }
    if (rules->species[boss->species].size != SIZE_BOSS) {
        return error_set(error, "the species '%s' must be of the size boss", boss->name);
    }
    return fishing_rules_boss(rules, boss->species) == boss ||
           error_set(error, "'%s' has a [boss] above already", boss->name);
}

static bool finish_bosses(const DataReader *reader, Error *error)
{
    FishingRules *rules = reader->rules;
    for (uint32_t i = 0; i < rules->phase_count; i++) {
        if (rules->phases[i].route == ROUTE_PATH && !rules->phases[i].path) {
            return error_set(error, BOSSES_FILE ":%u: '%s' needs a path", rules->phases[i].line,
                             rules->phases[i].name);
        }
        if (named_item_is_hidden(NAMED_ITEMS("phase", rules->phases, rules->phase_count), i)) {
            return error_set(error, BOSSES_FILE ":%u: '%s' needs a name of its own",
                             rules->phases[i].line, rules->phases[i].name);
        }
    }
    for (Boss *boss = rules->bosses; boss < rules->bosses + rules->boss_count; boss++) {
        if (!link_boss(rules, boss, error)) {
            return error_wrap(error, BOSSES_FILE ":%u", boss->line);
        }
    }
    return check_attacks(rules, error);
}

const DataFile FISHING_BOSSES_FILE = {BOSSES_FILE, DATA_INI, SECTIONS, .finish = finish_bosses};
