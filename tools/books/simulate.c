/* The command that tells what the settings will pay, and finds the rate for a wanted share. */
#include <string.h>

#include "app/payout/survey.h"
#include "common/base/number.h"
#include "common/base/text.h"
#include "tools/books/arguments.h"
#include "tools/books/commands.h"
#include "tools/books/pack_choice.h"
#include "tools/books/simulate_report.h"
#include "tools/books/simulate_rows.h"

enum { MOST_MINUTES = 24 * 60, MOST_COINS = 1000, MOST_PERCENT = 1000 };

typedef struct SimulateOptions {
    const char *game, *skill, *payout, *minutes, *coins, *seed;
    PackChoice pack;
    bool json;
} SimulateOptions;

typedef struct SimulationRun {
    SimulateOptions typed;
    SimulationPlan plan;
    size_t skill;   /* the only one that plays, or SKILL_COUNT */
    double percent; /* that is wanted, with --payout */
    SimulateReport report;
} SimulationRun;

/* Returns how many rows there are. */
static size_t plan_rows(const SimulationRun *run, SimulationPlan plans[ROW_COUNT])
{
    /* A table of one seat is full with one player. */
    const size_t rows = run->plan.game.seat_count > 1 ? ROW_COUNT : SKILL_COUNT;
    size_t count = 0;
    for (size_t row = 0; row < rows; row++) {
        if (run->skill == SKILL_COUNT || run->skill == row % SKILL_COUNT) {
            plans[count] = run->plan;
            plans[count].skill = (Skill)(row % SKILL_COUNT);
            plans[count++].alone = row < SKILL_COUNT;
        }
    }
    return count;
}

static bool find_rate(Pricing *pricing, const Sample *samples, size_t count, double wanted,
                      Error *error)
{
    const RateResult result = pricing_find_rate(pricing, samples, count, wanted);
    return result == RATE_FOUND ||
           error_set(error, "%s: no rate pays %g%%: %s %.1f%%", pricing->type->name, wanted,
                     result == RATE_MERCY_ABOVE
                         ? "mercy_tickets alone cost"
                         : "even at 1 point a ticket, and within ticket_cap, it pays only",
                     pricing_percent(pricing, samples, count));
}

static bool report_game(SimulationRun *run, const Sample *samples, size_t count, Error *error)
{
    /* The average is of those who aim, unless only one skill has played. */
    Sample averaged[ROW_COUNT];
    size_t averaged_count = 0;
    Deal paid = {0};
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        if (sample->skill != SKILL_NO_AIM || run->skill == SKILL_NO_AIM) {
            averaged[averaged_count++] = *sample;
            paid.coins += sample->tallies[TALLY_COINS];
            paid.credits += sample_credits(sample);
        }
    }
    Pricing pricing = pricing_new(run->plan.settings, run->plan.game.type);
    if (run->typed.coins) {
        pricing.deal = paid;
    }
    if (run->typed.payout && !find_rate(&pricing, averaged, averaged_count, run->percent, error)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        simulate_report_row(&run->report, &pricing, &samples[i]);
    }
    simulate_report_game(&run->report, &pricing, averaged, averaged_count, run->typed.payout);
    return true;
}

static bool try_game(SimulationRun *run, const GameType *type, Error *error)
{
    Assets *assets = pack_choice_load(run->typed.pack, type, error);
    run->plan.game = game_plan_for(type, 0, run->plan.settings);
    run->plan.assets = assets;
    SimulationPlan plans[ROW_COUNT];
    Sample samples[ROW_COUNT] = {0};
    size_t count = plan_rows(run, plans);
    const bool ok = assets && simulate_rows(plans, count, samples, error) &&
                    report_game(run, samples, count, error);
    while (count > 0) {
        sample_free(&samples[--count]);
    }
    assets_free(assets);
    return ok;
}

/* With no `named` game it is the settings', and every game where players choose. */
static bool try_games(SimulationRun *run, const GameType *named, Error *error)
{
    const Settings *settings = run->plan.settings;
    const RateResult obstacle = run->typed.payout ? pricing_can_find_rate(settings) : RATE_FOUND;
    if (obstacle != RATE_FOUND) {
        return error_set(error, "--payout needs %s",
                         obstacle == RATE_NO_VALUE
                             ? "what a ticket costs: set ticket_value, or add ticket_value=0.01"
                             : "tickets=yes and free_play=no");
    }
    const GameType *only =
        named ? named : games_find(settings_choice(settings, SETTING_GAME), NULL);
    bool ok = true;
    for (size_t i = 0; ok && i < games_count(); i++) {
        ok = (only && only != games_at(i)) || try_game(run, games_at(i), error);
    }
    return ok;
}

/* "25" or "25%". A fraction such as 0.25 is refused, since it may be meant as either. */
static double read_percent(const char *typed)
{
    SettingText number;
    text_copy(number.text, sizeof number.text, typed);
    char *sign = strrchr(text_fold(number.text), '%');
    if (sign && sign[1] == '\0') {
        *sign = '\0';
    }
    double percent = 0;
    Error error;
    if (!number_read(number.text, 1, MOST_PERCENT, &percent, &error)) {
        cli_usage_error("--payout is in per cent, such as 25: %s", error.text);
    }
    return percent;
}

/* Returns the game that is named, or NULL. */
static const GameType *read_choices(SimulationRun *run)
{
    const SimulateOptions *typed = &run->typed;
    Error error;
    const GameType *named = typed->game ? games_find(typed->game, &error) : NULL;
    if (typed->game && !named) {
        cli_usage_error("--game: %s", error.text);
    }
    if (typed->skill && !text_choose(typed->skill, SKILL_NAMES, SKILL_COUNT, &run->skill, &error)) {
        cli_usage_error("--skill: %s", error.text);
    }
    if (typed->payout) {
        run->percent = read_percent(typed->payout);
    }
    pack_choice_check(typed->pack);
    return named;
}

static SimulationPlan read_plan(const SimulateOptions *typed, const Settings *settings)
{
    const uint32_t price = settings->values[SETTING_COINS_PER_CREDIT];
    SimulationPlan plan = {
        .settings = settings, .coins = price, .minutes = USUAL_MINUTES, .seed = USUAL_SEED};
    if (typed->coins) {
        plan.coins = (uint32_t)cli_number("--coins", typed->coins, price, MOST_COINS);
    }
    if (typed->minutes) {
        plan.minutes = (uint32_t)cli_number("--minutes", typed->minutes, 1, MOST_MINUTES);
    }
    if (typed->seed) {
        plan.seed = cli_number("--seed", typed->seed, 0, UINT64_MAX);
    }
    return plan;
}

int command_simulate(int argc, char **argv)
{
    SimulationRun run = {.skill = SKILL_COUNT};
    SimulateOptions *typed = &run.typed;
    const Arguments arguments = arguments_read(
        argc, argv,
        OPTIONS({"game", .value = &typed->game}, {"skill", .value = &typed->skill},
                {"payout", .value = &typed->payout}, {"minutes", .value = &typed->minutes},
                {"coins", .value = &typed->coins}, {"seed", .value = &typed->seed},
                PACK_OPTIONS(typed->pack), {"json", .given = &typed->json}),
        ANY_NUMBER);
    const GameType *named = read_choices(&run);
    Settings settings;
    Error error;
    if (!arguments_load_settings(&arguments, &settings, &error) ||
        !arguments_change_settings(&arguments, &settings, &error)) {
        return cli_fail(&error);
    }
    run.plan = read_plan(typed, &settings);
    run.report = simulate_report_new();
    const int status = try_games(&run, named, &error)
                           ? simulate_report_finish(&run.report, &run.plan, typed->json)
                           : cli_fail(&error);
    simulate_report_free(&run.report);
    return status;
}
