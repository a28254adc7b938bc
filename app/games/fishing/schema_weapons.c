#include "app/games/fishing/schema_weapons.h"

#include "app/games/fishing/rules.h"
#include "app/games/fishing/schema_sea.h"
#include "common/base/text.h"

#define WEAPONS_FILE "data/weapons.ini"

static const char *const KIND_NAMES[] = {"beam",      "drill",  "bomb", "harpoon",
                                         "whirlpool", "spread", NULL};

static const DataField WEAPON_FIELDS[] = {
    FIELD(Weapon, name, AS_TITLE),
    FIELD(Weapon, line, AS_LINE),
    FIELD(Weapon, kind, AS_CHOICE(KIND_NAMES), .help = "How it is aimed, and what it does."),
    FIELD(Weapon, carriers, AS_NAMES(schema_read_species_list, "species", "species"),
          .optional = true,
          .help = "The species that may carry it. It needs this key or the next."),
    FIELD(Weapon, charge, AS_COUNT(1, 10000), .optional = true,
          .help = "The catches that earn it. Only one weapon may have this key."),
    FIELD(Weapon, damage, AS_COUNT(1, 10000),
          .help = "The hit points that each of its hits takes."),
    FIELD(Weapon, time, AS_SECONDS(0.1F, 15),
          .help = "How long it lasts. For a bomb and a harpoon, the time of flight."),
    FIELD(Weapon, width, AS_NUMBER(4, 800),
          .help = "The width of what it hits. For a spread, the angle of its fan."),
    FIELD(Weapon, wind_up, AS_SECONDS(0.1F, 5), .optional = true,
          .help = "How long a beam winds up."),
    FIELD(Weapon, pulse, AS_SECONDS(0.02F, 3), .optional = true,
          .help = "The time from one hit, pull or volley to the next. All but a bomb need it."),
    FIELD(Weapon, speed, AS_NUMBER(10, 2400), .optional = true,
          .help = "The speed of a drill, a harpoon or a spread's bullets, and of a whirlpool's "
                  "pull. They need it."),
    FIELD(Weapon, count, AS_COUNT(1, FAN_LIMIT), .optional = true,
          .help =
              "A drill's ricochets, a harpoon's pulls, or the bullets of a volley. They need it."),
    FIELD(Weapon, icon, AS_SPRITE(1), .help = "What its carrier and its owner's seat show."),
    FIELD(Weapon, picture, AS_SPRITE(1), .help = "The weapon at work."),
    FIELD(Weapon, effect, AS_EFFECT, .help = "Where it hits."),
    FIELD(Weapon, sound, AS_SOUND, .help = "The sound of its launch."),
    FIELD(Weapon, hit_sound, AS_SOUND,
          .help = "The sound of its beam, ricochet, blast, pull, swirl or volley."),
    {0},
};

static const DataField CARRIERS_FIELDS[] = {
    FIELD(Carriers, rest, AS_SECONDS(1, 3600),
          .help = "The mean time between carriers at six seats. The weapons take turns."),
    FIELD(Carriers, patience, AS_SECONDS(1, 30),
          .help = "How long a weapon waits to be aimed, before it fires by itself."),
    {0},
};

static const DataSection SECTIONS[] = {
    SECTION("carriers", CARRIERS_FIELDS, FishingRules, carriers, .since = 2,
            .help = "The creatures that bring weapons."),
    SECTION_LIST("weapon", WEAPON_FIELDS, FishingRules, weapons, weapon_count, .since = 2,
                 .help = "One weapon."),
    {0},
};

/* What the weapon needs and does not have, or NULL. */
static const char *lack_of(const FishingRules *rules, const Weapon *weapon)
{
    const bool flies = weapon->kind == WEAPON_DRILL || weapon->kind == WEAPON_HARPOON ||
                       weapon->kind == WEAPON_SPREAD;
    if (weapon->kind != WEAPON_BOMB && weapon->pulse == 0) {
        return "a pulse";
    }
    if ((flies || weapon->kind == WEAPON_WHIRLPOOL) && weapon->speed == 0) {
        return "a speed";
    }
    if (flies && weapon->count == 0) {
        return "a count";
    }
    if (weapon->kind == WEAPON_HARPOON && weapon->pulse < TICKS_PER_SECOND / 2) {
        return "a pulse of at least 0.5 s, for a player to time a pull by";
    }
    if (weapon->charge == 0 && weapon->carriers.count == 0) {
        return "carriers or a charge, or nobody can earn it";
    }
    if (weapon->charge > 0 && fishing_rules_charged_weapon(rules) != weapon) {
        return "to do without its charge, since a weapon above has one";
    }
    for (uint32_t i = 0; i < weapon->carriers.count; i++) {
        if (rules->species[weapon->carriers.items[i]].size == SIZE_BOSS) {
            return "carriers that are not bosses";
        }
    }
    const NamedItems named = NAMED_ITEMS("weapon", rules->weapons, rules->weapon_count);
    return named_item_is_hidden(named, (size_t)(weapon - rules->weapons)) ? "a name of its own"
                                                                          : NULL;
}

static bool finish_weapons(const DataReader *reader, Error *error)
{
    FishingRules *rules = reader->rules;
    /* The first rules have one weapon, which their [laser] has filled in. */
    if (reader->rules_version == 1) {
        text_copy(rules->weapons[0].name, DATA_NAME_SIZE, "laser");
        rules->weapon_count = 1;
    }
    for (const Weapon *weapon = rules->weapons; weapon < rules->weapons + rules->weapon_count;
         weapon++) {
        const char *lack = lack_of(rules, weapon);
        if (lack) {
            return error_set(error, WEAPONS_FILE ":%u: '%s' needs %s", weapon->line, weapon->name,
                             lack);
        }
    }
    return true;
}

const DataFile FISHING_WEAPONS_FILE = {WEAPONS_FILE, DATA_INI, SECTIONS, .finish = finish_weapons};
