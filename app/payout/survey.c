#include "app/payout/survey.h"

#include "common/base/memory.h"

/* The minutes of all seats together. */
enum { GLANCE_SEAT_MINUTES = 10, CHECK_SEAT_MINUTES = 30 };

typedef struct SurveyRow {
    Skill skill;
    bool alone;
    uint32_t credits; /* that each plays in a row, in one game */
} SurveyRow;

/* A game that is carried on may pay more for each credit. It is slow to play, so only a check has
 * that row. */
static const SurveyRow BEST_PAID[] = {
    {SKILL_STRONG, false, 1}, {SKILL_NO_AIM, false, 1}, {SKILL_STRONG, false, 5}};
static const SurveyRow AVERAGE[SURVEY_SAMPLE_LIMIT] = {
    {SKILL_NOVICE, false, 1}, {SKILL_WEAK, false, 1}, {SKILL_STRONG, false, 1},
    {SKILL_NOVICE, true, 1},  {SKILL_WEAK, true, 1},  {SKILL_STRONG, true, 1}};

static size_t row_count(const SurveyOrder *order)
{
    if (order->kind != SURVEY_AVERAGE) {
        return order->kind == SURVEY_CHECK ? COUNT_OF(BEST_PAID) : COUNT_OF(BEST_PAID) - 1;
    }
    /* A table of one seat is full with one player. */
    return order->game.seat_count > 1 ? COUNT_OF(AVERAGE) : COUNT_OF(AVERAGE) / 2;
}

static uint32_t row_minutes(const SurveyOrder *order)
{
    if (order->kind == SURVEY_AVERAGE) {
        return USUAL_MINUTES;
    }
    if (order->kind == SURVEY_PEEK) {
        return 1;
    }
    const uint32_t seats = order->game.seat_count;
    const uint32_t all = order->kind == SURVEY_GLANCE ? GLANCE_SEAT_MINUTES : CHECK_SEAT_MINUTES;
    return (all + seats - 1) / seats;
}

uint32_t survey_minutes(const SurveyOrder *order)
{
    return (uint32_t)row_count(order) * row_minutes(order);
}

bool survey_take(Survey *survey, const SurveyOrder *order, const Assets *assets, Watcher watcher,
                 Error *error)
{
    /* Prices come in only when a sample is priced, so a survey holds for any. */
    const Settings settings = settings_initial();
    SimulationPlan plan = {.game = order->game,
                           .assets = assets,
                           .settings = &settings,
                           .way = blind_plain_way(),
                           .minutes = row_minutes(order),
                           .seed = USUAL_SEED,
                           .watcher = watcher};
    const SurveyRow *rows = order->kind == SURVEY_AVERAGE ? AVERAGE : BEST_PAID;
    *survey = (Survey){.kind = order->kind};
    bool ok = true;
    for (; ok && survey->count < row_count(order); survey->count++) {
        plan.skill = rows[survey->count].skill;
        plan.coins = rows[survey->count].credits * settings.values[SETTING_COINS_PER_CREDIT];
        plan.alone = rows[survey->count].alone || order->kind == SURVEY_PEEK;
        ok = simulation_play(&plan, &survey->samples[survey->count], error);
    }
    return ok;
}

void survey_free(Survey *survey)
{
    while (survey->count > 0) {
        sample_free(&survey->samples[--survey->count]);
    }
}
