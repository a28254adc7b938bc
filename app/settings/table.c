#include "app/settings/table.h"

#include <assert.h>
#include <pthread.h>
#include <stdio.h>

#include "common/base/text.h"
#include "io_board/drivers/drivers.h"

enum { NAME_SIZE = 64 };

const char *const SETTING_GROUP_NAMES[SETTING_GROUP_COUNT] = {
    "game", "pricing", "tickets", "sound", "screen", "machine", "timing", "wiring", "sharing"};

static const char *const DIFFICULTIES[] = {"easy", "normal", "hard", NULL};

/* All of these are completed once, at the first use, and never change afterwards. */
static SettingInfo table[SETTING_LIMIT] = {
#define SETTING(constant, ...) [constant] = {__VA_ARGS__},
#define SETTINGS_OF_GAMES
#define RATES_OF_GAMES
#include "app/settings/list.def"
};
static const char *game_choices[SETTING_GAME_LIMIT + 2];
static char game_setting_names[SETTING_GAME_LIMIT * SETTINGS_OF_A_GAME][NAME_SIZE];
static char rate_names[SETTING_GAME_LIMIT][NAME_SIZE];

static void add_game_setting(Setting setting, const GameType *type, const GameSetting *own)
{
    char *name = game_setting_names[setting - SETTING_OF_GAMES_FIRST];
    snprintf(name, NAME_SIZE, "%s_%s", type->name, own->key);
    table[setting] = (SettingInfo){.name = name,
                                   .group = GROUP_GAME,
                                   .kind = own->choices ? SETTING_CHOICE : SETTING_NUMBER,
                                   .initial = own->initial,
                                   .low = own->low,
                                   .high = own->high,
                                   .help = own->help,
                                   .choices = own->choices};
}

static void add_rate(const GameType *type)
{
    char *name = rate_names[games_index(type)];
    snprintf(name, NAME_SIZE, "%s_points_per_ticket", type->name);
    table[setting_of_rate(type)] =
        (SettingInfo){name, GROUP_TICKETS, AS_NUMBER(0, 0, table[SETTING_POINTS_PER_TICKET].high),
                      .help = "Points for one ticket in this game; 0 for the common rate"};
}

static void add_games(void)
{
    assert(games_count() <= SETTING_GAME_LIMIT);
    for (size_t index = 0; index < games_count(); index++) {
        const GameType *type = games_at(index);
        const Setting first = setting_of_game(type);
        add_game_setting(
            first, type,
            &(GameSetting){"difficulty", type->difficulty_help, "normal", .choices = DIFFICULTIES});
        for (unsigned i = 0; i < GAME_SETTING_LIMIT && type->settings[i].key; i++) {
            add_game_setting(first + 1 + i, type, &type->settings[i]);
        }
        add_rate(type);
        game_choices[index] = type->name;
    }
    game_choices[games_count()] = "choice";
    table[SETTING_GAME].choices = game_choices;
    table[SETTING_GAME].initial = game_choices[0];
}

static void add_drivers(void)
{
    for (const Driver *const *driver = DRIVERS; *driver; driver++) {
        const size_t first = setting_of_driver(*driver);
        assert(first + (*driver)->setting_count <= SETTING_LIMIT);
        for (size_t i = 0; i < (*driver)->setting_count; i++) {
            table[first + i] = (*driver)->settings[i];
        }
    }
}

static void complete_table(void)
{
    add_games();
    add_drivers();
    /* The books would store two settings of one name as one. */
    for (size_t i = 0; i < SETTING_LIMIT; i++) {
        for (size_t earlier = 0; table[i].name && earlier < i; earlier++) {
            assert(!table[earlier].name || !text_is(table[earlier].name, table[i].name));
        }
    }
}

const SettingInfo *setting_info(Setting setting)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, complete_table);
    return &table[setting];
}

Setting setting_next(Setting setting)
{
    do {
        setting++;
    } while (setting < SETTING_LIMIT && !setting_info(setting)->name);
    return setting;
}

Setting setting_find(const char *name)
{
    Setting setting = 0;
    while (setting < SETTING_LIMIT && !text_is(name, setting_info(setting)->name)) {
        setting = setting_next(setting);
    }
    return setting;
}

bool setting_is_text(Setting setting)
{
    const SettingKind kind = setting_info(setting)->kind;
    return kind == SETTING_WORDS || kind == SETTING_ZONE || kind == SETTING_ADDRESS;
}

size_t setting_text_index(Setting setting)
{
    size_t index = 0;
    for (Setting earlier = 0; earlier < setting; earlier = setting_next(earlier)) {
        index += setting_is_text(earlier);
    }
    assert(index < TEXT_SETTING_LIMIT);
    return index;
}

Setting setting_of_game(const GameType *type)
{
    return (Setting)(SETTING_OF_GAMES_FIRST + games_index(type) * SETTINGS_OF_A_GAME);
}

Setting setting_of_driver(const Driver *driver)
{
    size_t first = SETTING_OF_DRIVERS_FIRST;
    for (const Driver *const *earlier = DRIVERS; *earlier != driver; earlier++) {
        first += (*earlier)->setting_count;
    }
    return (Setting)first;
}

Setting setting_of_rate(const GameType *type)
{
    return (Setting)(SETTING_OF_RATES_FIRST + games_index(type));
}

const GameType *setting_rated_game(Setting setting)
{
    const bool is_rate =
        setting >= SETTING_OF_RATES_FIRST && setting < SETTING_OF_RATES_FIRST + games_count();
    return is_rate ? games_at(setting - SETTING_OF_RATES_FIRST) : NULL;
}
