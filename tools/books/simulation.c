#include "tools/books/simulation.h"

#include <stdlib.h>
#include <string.h>

#include "app/cabinet/game_plan.h"
#include "assets_packer/format/pack_file.h"
#include "common/base/memory.h"
#include "common/base/text.h"

enum {
    MINUTE_TICKS = 60 * TICKS_PER_SECOND,
    OVERTIME_TICKS = 60 * MINUTE_TICKS, /* for a bot whose game would never end */
    PAUSE_TICKS = 2 * TICKS_PER_SECOND,
    TAP_TICKS = 6,
    RECALL_TICKS = UINT8_MAX + 1,
};

typedef struct SimulatedPlayer {
    BotState mind;
    Random hands;
    uint8_t meant[RECALL_TICKS]; /* the bot's buttons, by tick */
    uint8_t lapse;
    uint32_t lapse_ticks;
    uint32_t pause_ticks; /* since it had nothing left to play */
    uint32_t idle_ticks;
    uint64_t played_ticks;
} SimulatedPlayer;

typedef struct PayoutSimulation {
    const SimulationPlan *plan;
    void *game;
    const Assets *handed[GAME_SLOTS];
    Ledger ledger;
    SimulatedPlayer players[SEAT_LIMIT];
    TickInput input;
    GameEvents events;
    uint64_t tick;
} PayoutSimulation;

static const Assets *pack_groups_open(PackGroups *groups, const char *name, Error *error)
{
    for (size_t i = 0; i < groups->count; i++) {
        if (strcmp(groups->items[i].name, name) == 0) {
            return groups->items[i].assets;
        }
    }
    if (groups->count == PACK_GROUP_CACHE_LIMIT) {
        error_write(error, "%s: the game wants over %d groups", groups->pack.text,
                    PACK_GROUP_CACHE_LIMIT);
        return NULL;
    }
    Assets *assets = pack_load_group(groups->pack.text, groups->keys.text, name, error);
    if (assets) {
        text_copy(groups->items[groups->count].name, sizeof groups->items[0].name, name);
        groups->items[groups->count++].assets = assets;
    }
    return assets;
}

void pack_groups_free(PackGroups *groups)
{
    while (groups->count > 0) {
        assets_free(groups->items[--groups->count].assets);
    }
}

static bool fill_slots(PayoutSimulation *simulation, PackGroups *groups, Error *error)
{
    const GameType *type = simulation->plan->type;
    simulation->input.loaded = 0;
    for (uint8_t slot = 0; type->wanted_group && slot < GAME_SLOTS; slot++) {
        const char *name = type->wanted_group(simulation->game, slot);
        const Assets *group = name ? pack_groups_open(groups, name, error) : NULL;
        if (name && !group) {
            return false;
        }
        if (group != simulation->handed[slot]) {
            simulation->handed[slot] = group;
            type->hand_over(simulation->game, slot, group);
        }
        simulation->input.loaded |= (uint8_t)((group ? 1U : 0) << slot);
    }
    return true;
}

static bool is_open(const PayoutSimulation *simulation)
{
    return simulation->tick < (uint64_t)simulation->plan->minutes * MINUTE_TICKS;
}

static bool is_done(const Account *account)
{
    return !account->playing && account_credits(account) == 0;
}

/* Coins reach the ledger as they do in a cabinet, by the IO board's count. */
static void pay(PayoutSimulation *simulation, uint8_t seat)
{
    Ledger *ledger = &simulation->ledger;
    SimulatedPlayer *player = &simulation->players[seat];
    player->pause_ticks = is_done(&ledger->accounts[seat]) ? player->pause_ticks + 1 : 0;
    if (player->pause_ticks < PAUSE_TICKS || !is_open(simulation)) {
        return;
    }
    player->pause_ticks = 0;
    if (ledger->settings.values[SETTING_FREE_PLAY]) {
        ledger_buy(ledger, seat, simulation->plan->type->shots_per_credit(simulation->game));
        return;
    }
    CounterReading reading = {ledger->counts, .allowance = simulation->plan->coins};
    reading.counts.coins[seat] += simulation->plan->coins;
    FaultNote note;
    ledger_read_counters(ledger, &reading, &note);
}

static uint8_t choose_buttons(PayoutSimulation *simulation, uint8_t seat, const Purse *purse)
{
    const Skill *skill = &simulation->plan->skill;
    SimulatedPlayer *player = &simulation->players[seat];
    player->meant[simulation->tick % RECALL_TICKS] =
        simulation->plan->type->bot(simulation->game, seat, &player->mind);
    uint8_t held = player->meant[(simulation->tick - skill->delay_ticks) % RECALL_TICKS];
    if (player->lapse_ticks > 0) {
        player->lapse_ticks--;
        held = player->lapse;
    } else if (random_chance(&player->hands, skill->lapses_a_second / TICKS_PER_SECOND)) {
        player->lapse = (uint8_t)(BUTTON_FIRE | 1U << random_below(&player->hands, 4));
        player->lapse_ticks = random_below(&player->hands, TICKS_PER_SECOND);
    }
    if (purse->shots == 0 && purse->credits > 0) {
        held = simulation->tick / TAP_TICKS % 2 ? held | BUTTON_FIRE : held & (uint8_t)~BUTTON_FIRE;
    }
    return held;
}

/* Free play is shown as no credit, or a bot would go on for ever: pay() starts each free game. */
static void prepare_seat(PayoutSimulation *simulation, uint8_t seat)
{
    pay(simulation, seat);
    const Account *account = &simulation->ledger.accounts[seat];
    const Settings *settings = &simulation->ledger.settings;
    const Purse purse = {.playing = account->playing,
                         .coins_to_credit = (uint8_t)settings->values[SETTING_COINS_PER_CREDIT],
                         .credits = (uint32_t)account_credits(account),
                         .shots = (uint32_t)account_shots(account),
                         .score = (uint32_t)account_score(account),
                         .tickets_won = (uint32_t)ledger_tickets_for(&simulation->ledger, seat,
                                                                     account_score(account))};
    SeatInput *input = &simulation->input.seats[seat];
    const uint8_t held = choose_buttons(simulation, seat, &purse);
    *input = (SeatInput){held, held & (uint8_t)~input->held, purse};
}

static void book_event(PayoutSimulation *simulation, const GameEvent *event)
{
    Ledger *ledger = &simulation->ledger;
    if (event->kind == GAME_BUY && account_credits(&ledger->accounts[event->seat]) > 0) {
        ledger_buy(ledger, event->seat, simulation->plan->type->shots_per_credit(simulation->game));
    } else if (event->kind == GAME_SPEND) {
        ledger_play(ledger, event->seat, (Progress){.shots_used = event->amount, .shots_fired = 1});
        simulation->players[event->seat].idle_ticks = 0;
    } else if (event->kind == GAME_SCORE) {
        ledger_play(ledger, event->seat, (Progress){.points = event->amount});
    } else if (event->kind == GAME_OVER) {
        ledger_end_game(ledger, event->seat);
    }
}

static void book_time(PayoutSimulation *simulation, uint8_t seat)
{
    Ledger *ledger = &simulation->ledger;
    SimulatedPlayer *player = &simulation->players[seat];
    const SeatInput *input = &simulation->input.seats[seat];
    if (input->purse.playing && ++player->played_ticks % TICKS_PER_SECOND == 0) {
        ledger_play(ledger, seat, (Progress){.seconds = 1});
    }
    player->idle_ticks = input->pressed || !input->purse.playing ? 0 : player->idle_ticks + 1;
    if (player->idle_ticks >= ledger->settings.values[SETTING_ABANDON_SECONDS] * TICKS_PER_SECOND) {
        ledger_end_game(ledger, seat);
    }
}

/* Returns whether there is more to play. */
static bool play_tick(PayoutSimulation *simulation)
{
    const SimulationPlan *plan = simulation->plan;
    for (uint8_t seat = 0; seat < plan->players; seat++) {
        prepare_seat(simulation, seat);
    }
    simulation->events.count = 0;
    plan->type->tick(simulation->game, &simulation->input, &simulation->events);
    for (uint32_t i = 0; i < simulation->events.count; i++) {
        book_event(simulation, &simulation->events.items[i]);
    }
    bool playing = false;
    for (uint8_t seat = 0; seat < plan->players; seat++) {
        book_time(simulation, seat);
        playing = playing || !is_done(&simulation->ledger.accounts[seat]);
    }
    simulation->tick++;
    return is_open(simulation) ||
           (playing && simulation->tick < (uint64_t)plan->minutes * MINUTE_TICKS + OVERTIME_TICKS);
}

static void seat_players(PayoutSimulation *simulation, const SimulationPlan *plan, void *game)
{
    const Settings *settings = plan->settings;
    simulation->plan = plan;
    simulation->game = game;
    simulation->ledger.settings = *settings;
    text_copy(simulation->ledger.game, GAME_NAME_SIZE, plan->type->name);
    simulation->input.no_tickets =
        !settings_pay_tickets(settings, settings->values[SETTING_FREE_PLAY]);
    for (uint8_t seat = 0; seat < plan->players; seat++) {
        simulation->players[seat].mind.random = random_seeded(plan->seed, seat);
        simulation->players[seat].hands = random_seeded(plan->seed, SEAT_LIMIT + seat);
    }
}

bool simulation_play(const SimulationPlan *plan, PackGroups *groups, Totals *totals, Error *error)
{
    const GamePlan game_plan = game_plan_for(plan->type, 0, plan->settings);
    GameSetup setup = game_plan_setup(&game_plan);
    setup.assets = pack_groups_open(groups, plan->type->name, error);
    setup.fonts = plan->fonts;
    setup.seed = plan->seed;
    void *game = setup.assets ? plan->type->create(&setup, error) : NULL;
    if (!game) {
        return false;
    }
    PayoutSimulation *simulation = memory_new(1, sizeof *simulation);
    seat_players(simulation, plan, game);
    bool ok = true;
    while ((ok = fill_slots(simulation, groups, error)) && play_tick(simulation)) {
    }
    *totals = (Totals){0};
    for (uint8_t seat = 0; seat < plan->players; seat++) {
        ledger_end_game(&simulation->ledger, seat);
        Totals own;
        memcpy(own.tallies, simulation->ledger.accounts[seat].tallies, sizeof own.tallies);
        totals_add(totals, &own);
    }
    plan->type->destroy(game);
    free(simulation);
    return ok;
}
