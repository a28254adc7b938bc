#include "app/cabinet/game_table.h"

#include <assert.h>

#include "app/games/games.h"
#include "common/base/log.h"
#include "common/base/text.h"

static_assert((int)GAME_SAVE_LIMIT <= (int)SAVE_SIZE_LIMIT, "the books must hold a game's save");

bool game_table_open(GameTable *table, const Options *options, Error *error)
{
    if (options->replay) {
        return game_run_load_replay(&table->run, options->replay, error);
    }
    if (options->record) {
        table->run.recorder =
            recorder_open(options->record, !options_use_virtual_clock(options), error);
        return table->run.recorder != NULL;
    }
    return true;
}

bool game_table_close(GameTable *table, Error *error)
{
    game_host_close(&table->host);
    return game_run_end(&table->run, error);
}

/* NULL while it depends on books that are not open yet. */
static const GameType *first_game(const GameTable *table, const MoneyFlow *money)
{
    const GameHost *host = &table->host;
    /* Loose files are for one game. */
    if (host->content) {
        return host->running.plan.type;
    }
    if (money->books && !money->snapshot->open && !host->parts.options->game) {
        return NULL;
    }
    return game_plan_first(host->parts.options, &money->snapshot->ledger, host->has_failed);
}

static GamePlan next_plan(const GameTable *table, const Settings *settings)
{
    const Options *options = table->host.parts.options;
    const GamePlan *running = &table->host.running.plan;
    const GameType *type = game_plan_named(options, settings);
    if (!type) {
        type = chooser_wanted(&table->chooser, running->type);
    }
    /* In place of a game that cannot be loaded, the running one may still change its seats. */
    if (!chooser_lists(&table->chooser, type)) {
        type = running->type;
    }
    if (!chooser_lists(&table->chooser, type)) {
        return *running;
    }
    return game_plan_for(type, options->seat_count, settings);
}

static GameRequest request_for(const GameTable *table, const MoneyFlow *money, bool may_change)
{
    if (table->run.replay_path) {
        return table->run.replay_request;
    }
    const Options *options = table->host.parts.options;
    const Settings *settings = &money->snapshot->ledger.settings;
    /* With the ticks in its seed, a game that comes on again does not repeat itself. */
    GameRequest request = {.complete = !money->books || money->snapshot->open,
                           .seed = options->seed + table->run.ticks,
                           .load = options->load,
                           .start = options->start};
    if (table->games_started == 0) {
        const GameType *type = first_game(table, money);
        if (type) {
            request.plan = game_plan_for(type, options->seat_count, settings);
        }
    } else if (may_change && game_table_is_at_rest(table) && !game_plan_is_fixed(options)) {
        request.plan = next_plan(table, settings);
    } else {
        request.plan = table->host.running.plan;
    }
    if (request.plan.type && money->snapshot->open) {
        request.save_data = books_load_game(money->books, request.plan.type->name);
    }
    return request;
}

void game_table_begin(GameTable *table, HostParts parts, const MoneyFlow *money, Alarms *alarms,
                      Micros now)
{
    game_host_init(&table->host, parts);
    const GameRequest request = request_for(table, money, false);
    game_host_update(&table->host, &request, alarms, now);
}

/* False if it must be tried again. */
static bool tell_till(const GameHost *host, MoneyFlow *money)
{
    const HostedGame *incoming = &host->incoming;
    const uint32_t shots = incoming->plan.type->shots_per_credit(incoming->game);
    /* A new choice would count the games in play as cut short. */
    if (!money->books || host->is_reload) {
        money->till.choice.shots_per_credit = shots;
        return true;
    }
    return till_choose_game(&money->till, game_plan_choice(&incoming->plan, shots),
                            &money->commands);
}

static bool start_game(GameTable *table, const GameRequest *request, Error *error)
{
    GameHost *host = &table->host;
    const GamePlan *plan = &host->running.plan;
    const bool is_change = host->running.game != NULL;
    game_host_start(host);
    if (is_change) {
        /* Attract mode's round of the games would fill the log. */
        if (!table->chooser.offered) {
            log_info("now running %s for %u", plan->type->name, plan->seat_count);
        }
        chooser_follow(&table->chooser, plan->type);
    }
    /* A recording or a replay is of one game, so only the first concerns them. */
    return table->games_started++ > 0 ||
           game_run_begin(&table->run, &host->running, request, game_host_digest(host), error);
}

bool game_table_update(GameTable *table, MoneyFlow *money, bool may_change, Alarms *alarms,
                       Micros now, Error *error)
{
    const HostedGame *running = &table->host.running;
    const bool is_busy =
        running->game && running->plan.type->is_busy && running->plan.type->is_busy(running->game);
    if (is_busy || !till_is_idle(&money->till, money_flow_ledger(money))) {
        table->busy_ticks = TABLE_REST_TICKS;
    } else if (table->busy_ticks > 0) {
        table->busy_ticks--;
    }
    GameHost *host = &table->host;
    /* Before the request, or a game that has only just failed to load would be asked for again. */
    table->chooser.lacking = host->unavailable;
    const GameRequest request = request_for(table, money, may_change);
    game_host_update(host, &request, alarms, now);
    if (host->state == HOST_READY && tell_till(host, money)) {
        return start_game(table, &request, error);
    }
    return true;
}

static bool offers_choice(const GameTable *table, const Settings *settings)
{
    const Options *options = table->host.parts.options;
    return games_count() > 1 && game_table_is_at_rest(table) && !game_plan_is_fixed(options) &&
           !game_plan_named(options, settings);
}

static void save_if_asked(const HostedGame *hosted, const GameEvents *events, Books *books)
{
    bool asked = false;
    for (uint32_t i = 0; i < events->count; i++) {
        asked = asked || events->items[i].kind == GAME_SAVE;
    }
    if (!asked) {
        return;
    }
    GameSave save = {.size = 0};
    text_copy(save.game, sizeof save.game, hosted->plan.type->name);
    ByteWriter writer = bytes_writer(save.bytes, GAME_SAVE_LIMIT);
    hosted->plan.type->save(hosted->game, &writer);
    assert(!writer.failed);
    save.size = (uint16_t)writer.at;
    books_save_game(books, &save);
}

bool game_table_tick(GameTable *table, MoneyFlow *money, const TickInput *input, Error *error)
{
    const HostedGame *running = &table->host.running;
    GameRun *run = &table->run;
    if (run->replay_path) {
        run->events.count = 0;
        return input->paused || game_run_replay_tick(run, running, error);
    }
    TickInput passed = *input;
    passed.loaded = running->slots.loaded;
    passed.day = (uint32_t)money->snapshot->time.day;
    chooser_tick(&table->chooser, offers_choice(table, &money->snapshot->ledger.settings),
                 running->plan.type, &passed);
    game_run_tick(run, running, &passed);
    if (money->books) {
        /* The till gets the buttons as they were pressed, whatever the chooser held back. */
        money_flow_end_tick(money, input, &run->events);
        save_if_asked(running, &run->events, money->books);
    }
    return true;
}

bool game_table_is_burn_in(const GameTable *table)
{
    return table->host.parts.options->load > 0 || table->run.replay_request.load > 0;
}

bool game_table_is_played(const GameTable *table)
{
    bool played = game_table_is_burn_in(table);
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        played = played || table->run.last.input.seats[seat].purse.playing;
    }
    return played;
}
