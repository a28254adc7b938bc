#include "app/cabinet/game_plan.h"

#include "app/games/games.h"
#include "common/base/text.h"

bool game_plan_is_fixed(const Options *options)
{
    return options->record || options->content || !options_take_money(options);
}

const GameType *game_plan_named(const Options *options, const Settings *settings)
{
    if (options->game) {
        return options->game;
    }
    /* No game has the name "choice", so that gives NULL. */
    return games_find(settings_choice(settings, SETTING_GAME), NULL);
}

static bool was_interrupted(const Ledger *ledger)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (ledger->accounts[seat].playing) {
            return true;
        }
    }
    return false;
}

const GameType *game_plan_first(const Options *options, const Ledger *ledger, bool failed)
{
    const GameType *named = game_plan_named(options, &ledger->settings);
    /* After a failure the last game may be what the pack lacks, so it is not tried again. */
    const GameType *last = failed || options->game ? NULL : games_find(ledger->game, NULL);
    if (!named) {
        return last ? last : games_first();
    }
    const bool resumes = last && was_interrupted(ledger) && !game_plan_is_fixed(options);
    return resumes ? last : named;
}

GameChoice game_plan_choice(const GamePlan *plan, uint32_t shots_per_credit)
{
    GameChoice choice = {.shots_per_credit = shots_per_credit, .seat_count = plan->seat_count};
    text_copy(choice.name, sizeof choice.name, plan->type->name);
    return choice;
}
