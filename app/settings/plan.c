#include "app/settings/plan.h"

#include <string.h>

#include "common/base/text.h"

static Difficulty difficulty_of(const char *word)
{
    if (text_is(word, "easy")) {
        return DIFFICULTY_EASY;
    }
    return text_is(word, "hard") ? DIFFICULTY_HARD : DIFFICULTY_NORMAL;
}

GamePlan game_plan_for(const GameType *type, uint8_t seat_count, const Settings *settings)
{
    const Setting difficulty = setting_of_game(type);
    GamePlan plan = {type, seat_count ? seat_count : (uint8_t)settings->values[SETTING_SEATS],
                     .difficulty = difficulty_of(settings_choice(settings, difficulty))};
    memcpy(plan.settings, &settings->values[difficulty + 1], sizeof plan.settings);
    return plan;
}

bool game_plans_are_equal(const GamePlan *a, const GamePlan *b)
{
    return a->type == b->type && a->seat_count == b->seat_count && a->difficulty == b->difficulty &&
           memcmp(a->settings, b->settings, sizeof a->settings) == 0;
}

GameSetup game_plan_setup(const GamePlan *plan)
{
    GameSetup setup = {.seat_count = plan->seat_count, .difficulty = plan->difficulty};
    memcpy(setup.settings, plan->settings, sizeof setup.settings);
    return setup;
}
