#include "app/cabinet/plan.h"

#include <stdio.h>
#include <string.h>

#include "app/games/games.h"
#include "app/money/ledger.h"

bool plan_is_fixed(const Options *options)
{
    return options->record || options->content || !options_take_money(options);
}

const GameType *plan_named_game(const Options *options, const Settings *settings)
{
    return options->game ? options->game
                         : games_find(settings_choice(settings, SETTING_GAME), NULL);
}

static Difficulty difficulty_of(const GameType *type, const Settings *settings)
{
    char name[GAME_NAME_SIZE + sizeof "_difficulty"];
    snprintf(name, sizeof name, "%s_difficulty", type->name);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (strcmp(SETTINGS[setting].name, name) == 0) {
            const char *word = settings_choice(settings, setting);
            return strcmp(word, "easy") == 0   ? DIFFICULTY_EASY
                   : strcmp(word, "hard") == 0 ? DIFFICULTY_HARD
                                               : DIFFICULTY_NORMAL;
        }
    }
    return DIFFICULTY_NORMAL;
}

Plan plan_for(const GameType *type, const Options *options, const Settings *settings)
{
    const uint8_t seats = (uint8_t)settings->values[SETTING_SEATS];
    return (Plan){type, options->seat_count ? options->seat_count : seats,
                  difficulty_of(type, settings)};
}
