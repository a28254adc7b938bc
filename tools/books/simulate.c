/* The command that tells what the settings will pay. */
#include <inttypes.h>
#include <unistd.h>

#include "app/games/games.h"
#include "assets_packer/format/pack_file.h"
#include "common/base/memory.h"
#include "common/gfx/font_load.h"
#include "tools/books/arguments.h"
#include "tools/books/commands.h"
#include "tools/books/simulation.h"

enum { USUAL_MINUTES = 30, MOST_MINUTES = 24 * 60, MOST_COINS = 1000 };

/* Even the strong one's presses take the time that the IO board's debouncing does. */
static const Skill SKILLS[] = {{"weak", 18, 0.8F}, {"strong", 2, 0}};

typedef struct SimulationRun {
    SimulationPlan plan;
    PackGroups groups;
    Buffer table;
    json_t *results;
} SimulationRun;

static double share(int64_t amount, double count)
{
    return count > 0 ? (double)amount / count : -1;
}

static void add_ratio(Buffer *out, double value)
{
    if (value < 0) {
        buffer_print(out, " %9s", "-");
    } else {
        buffer_print(out, " %9.2f", value);
    }
}

static void add_result(SimulationRun *run, const Totals *totals)
{
    static const char *const names[] = {"tickets_per_coin", "minutes_per_coin", "tickets_per_game",
                                        "minutes_per_game"};
    const SimulationPlan *plan = &run->plan;
    const int64_t coins = totals->tallies[TALLY_COINS];
    const int64_t games = totals->tallies[TALLY_GAMES];
    const int64_t seconds = totals->tallies[TALLY_SECONDS_PLAYED];
    const int64_t tickets = totals_tickets(totals);
    const double ratios[] = {share(tickets, (double)coins), share(seconds, 60.0 * (double)coins),
                             share(tickets, (double)games), share(seconds, 60.0 * (double)games)};
    json_t *result =
        json_pack("{s:s, s:s, s:i, s:I, s:I, s:I}", "game", plan->type->name, "skill",
                  plan->skill.name, "players", plan->players, "coins", (json_int_t)coins, "games",
                  (json_int_t)games, "tickets", (json_int_t)tickets);
    buffer_print(&run->table, "%-9s %-7s %7u %7" PRId64, plan->type->name, plan->skill.name,
                 plan->players, coins);
    for (size_t i = 0; i < COUNT_OF(ratios); i++) {
        add_ratio(&run->table, ratios[i]);
        json_object_set_new(result, names[i], json_ratio(ratios[i]));
    }
    buffer_print(&run->table, "\n");
    json_array_append_new(run->results, result);
}

/* One player has the game to itself, and may win at another rate than a full table's. */
static bool try_game(SimulationRun *run, const GameType *type, Error *error)
{
    SimulationPlan *plan = &run->plan;
    const uint8_t crowds[] = {1, (uint8_t)plan->settings->values[SETTING_SEATS]};
    bool ok = true;
    plan->type = type;
    for (size_t i = 0; ok && i < COUNT_OF(SKILLS) * (crowds[1] > 1 ? 2 : 1); i++) {
        plan->skill = SKILLS[i % COUNT_OF(SKILLS)];
        plan->players = crowds[i / COUNT_OF(SKILLS)];
        if (isatty(STDERR_FILENO)) {
            fprintf(stderr, "%s: %u %s\r", type->name, plan->players, plan->skill.name);
        }
        Totals totals;
        ok = simulation_play(plan, &run->groups, &totals, error);
        if (isatty(STDERR_FILENO)) {
            fputs("\033[K", stderr);
        }
        if (ok) {
            add_result(run, &totals);
        }
    }
    pack_groups_free(&run->groups);
    return ok;
}

/* With no `named` game it is the settings', and every game where players choose. */
static bool try_games(SimulationRun *run, const GameType *named, Error *error)
{
    const GameType *only =
        named ? named : games_find(settings_choice(run->plan.settings, SETTING_GAME), NULL);
    Fonts *fonts = fonts_load(error);
    bool ok = fonts != NULL;
    run->plan.fonts = fonts;
    buffer_print(&run->table,
                 "                                    Tickets   Minutes   Tickets   Minutes\n"
                 "Game      Skill   Players   Coins  per coin  per coin  per game  per game\n");
    for (size_t i = 0; ok && i < games_count(); i++) {
        ok = (only && only != games_at(i)) || try_game(run, games_at(i), error);
    }
    fonts_free(fonts);
    return ok;
}

static int finish(SimulationRun *run, bool json)
{
    const SimulationPlan *plan = &run->plan;
    if (json) {
        buffer_truncate(&run->table, 0);
        add_json(&run->table, json_pack("{s:i, s:i, s:O}", "minutes", plan->minutes,
                                        "coins_at_a_time", plan->coins, "results", run->results));
    } else {
        buffer_print(&run->table,
                     "\nBots only suggest what people will win: check the accounts once open.\n");
    }
    return finish_with_output(&run->table, NULL, OUTPUT_TEXT);
}

int command_simulate(int argc, char **argv)
{
    struct {
        const char *game, *minutes, *coins, *seed, *pack, *keys;
        bool json;
    } typed = {0};
    const Arguments arguments =
        arguments_read(argc, argv,
                       OPTIONS({"game", .value = &typed.game}, {"minutes", .value = &typed.minutes},
                               {"coins", .value = &typed.coins}, {"seed", .value = &typed.seed},
                               {"pack", .value = &typed.pack}, {"keys", .value = &typed.keys},
                               {"json", .given = &typed.json}),
                       ANY_NUMBER);
    Error error;
    const GameType *named = typed.game ? games_find(typed.game, &error) : NULL;
    if (typed.game && !named) {
        cli_usage_error("--game: %s", error.text);
    }
    if (!typed.pack != !typed.keys) {
        cli_usage_error("--pack and --keys go together");
    }
    Settings settings;
    if (!arguments_load_settings(&arguments, &settings, &error) ||
        !arguments_change_settings(&arguments, &settings, &error)) {
        return cli_fail(&error);
    }
    const uint32_t price = settings.values[SETTING_COINS_PER_CREDIT];
    SimulationRun run = {
        .plan = {.settings = &settings,
                 .coins = typed.coins
                              ? (uint32_t)cli_number("--coins", typed.coins, price, MOST_COINS)
                              : price,
                 .minutes = typed.minutes
                                ? (uint32_t)cli_number("--minutes", typed.minutes, 1, MOST_MINUTES)
                                : USUAL_MINUTES,
                 .seed = typed.seed ? cli_number("--seed", typed.seed, 0, UINT64_MAX) : 1},
        .groups = {.pack = typed.pack ? file_path("%s", typed.pack) : file_shipped(DEMO_PACK),
                   .keys = typed.keys ? file_path("%s", typed.keys) : file_shipped(DEMO_KEYS)}};
    run.results = json_array();
    const int status = try_games(&run, named, &error) ? finish(&run, typed.json) : cli_fail(&error);
    buffer_free(&run.table);
    json_decref(run.results);
    return status;
}
