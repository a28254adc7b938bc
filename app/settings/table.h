/* Every setting that there is: the cabinet's own, each game's and each driver's. The service menu,
 * the command line and docs/settings.md all follow this table. */
#pragma once

#include "app/games/games.h"
#include "common/base/setting_info.h"
#include "io_board/device.h"

enum {
    SETTING_TEXT_SIZE = 48,
    TEXT_SETTING_LIMIT = 5,
    SETTING_GAME_LIMIT = 8,
    SETTINGS_OF_A_GAME = 1 + GAME_SETTING_LIMIT, /* its difficulty, and then its others */
    DRIVER_SETTING_LIMIT = 64,                   /* of all drivers together */
};

/* In the order in which they are shown. Room that no game or driver uses has no setting, so go
 * through them with setting_next(). The books store names, and never these numbers. */
typedef enum Setting {
#define SETTING(constant, ...) constant,
#define SETTINGS_OF_GAMES                                                                          \
    SETTING_OF_GAMES_FIRST,                                                                        \
        SETTING_OF_GAMES_LAST =                                                                    \
            SETTING_OF_GAMES_FIRST + SETTING_GAME_LIMIT * SETTINGS_OF_A_GAME - 1,
#define RATES_OF_GAMES                                                                             \
    SETTING_OF_RATES_FIRST, SETTING_OF_RATES_LAST = SETTING_OF_RATES_FIRST + SETTING_GAME_LIMIT - 1,
#include "app/settings/list.def"
#undef SETTING
#undef SETTINGS_OF_GAMES
#undef RATES_OF_GAMES
    SETTING_OF_DRIVERS_FIRST,
    SETTING_LIMIT = SETTING_OF_DRIVERS_FIRST + DRIVER_SETTING_LIMIT,
} Setting;

extern const char *const SETTING_GROUP_NAMES[SETTING_GROUP_COUNT];

const SettingInfo *setting_info(Setting setting);

/* for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) */
Setting setting_next(Setting setting);

/* SETTING_LIMIT if there is none of that name. */
Setting setting_find(const char *name);

bool setting_is_text(Setting setting);

/* Which of the texts of a set of values is this setting's. */
size_t setting_text_index(Setting setting);

/* The first of a game's settings, which is its difficulty, and the first of a driver's. */
Setting setting_of_game(const GameType *type);
Setting setting_of_driver(const Driver *driver);

/* A game's NAME_points_per_ticket, and the game whose rate a setting is, or NULL. */
Setting setting_of_rate(const GameType *type);
const GameType *setting_rated_game(Setting setting);
