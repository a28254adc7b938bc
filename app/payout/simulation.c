#include "app/payout/simulation.h"

#include <stdlib.h>

#include "app/money/readings.h"
#include "common/base/memory.h"
#include "common/base/text.h"

enum {
    MINUTE_TICKS = 60 * TICKS_PER_SECOND,
    OVERTIME_TICKS = 60 * MINUTE_TICKS, /* for a bot whose game would never end */
    PAUSE_TICKS = 2 * TICKS_PER_SECOND,
};

typedef struct SimulatedSeat {
    SimulatedPlayer player;
    uint32_t points;      /* of the present game */
    uint32_t pause_ticks; /* since it had nothing left to play */
    uint32_t idle_ticks;
    uint64_t played_ticks;
} SimulatedSeat;

typedef struct PayoutSimulation {
    const SimulationPlan *plan;
    const GameType *type;
    void *game;
    Sample *sample;
    Ledger ledger;
    SimulatedSeat seats[SEAT_LIMIT];
    uint8_t first_seat; /* those taken are from this one, and before `end_seat` */
    uint8_t end_seat;
    TickInput input;
    GameEvents events;
    uint64_t tick;
} PayoutSimulation;

/* A world depends only on which slots count as loaded, and nothing is drawn, so none is filled. */
static uint8_t wanted_slots(const PayoutSimulation *simulation)
{
    const GameType *type = simulation->type;
    uint8_t slots = 0;
    for (uint8_t slot = 0; type->wanted_group && slot < GAME_SLOTS; slot++) {
        slots |= (uint8_t)((type->wanted_group(simulation->game, slot) ? 1U : 0) << slot);
    }
    return slots;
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
    SimulatedSeat *place = &simulation->seats[seat];
    place->pause_ticks = is_done(&ledger->accounts[seat]) ? place->pause_ticks + 1 : 0;
    if (place->pause_ticks < PAUSE_TICKS || !is_open(simulation)) {
        return;
    }
    place->pause_ticks = 0;
    if (ledger->settings.values[SETTING_FREE_PLAY]) {
        ledger_buy(ledger, seat, simulation->type->shots_per_credit(simulation->game));
        return;
    }
    CounterReading reading = {ledger->devices[0].counts, .allowance = simulation->plan->coins};
    reading.counts.taken[seat] += simulation->plan->coins;
    FaultNote note;
    ledger_read_counters(ledger, &reading, &note);
}

/* Free play is shown as no credit, or a bot would go on for ever: pay() starts each free game. */
static void prepare_seat(PayoutSimulation *simulation, uint8_t seat)
{
    pay(simulation, seat);
    const Ledger *ledger = &simulation->ledger;
    const Account *account = &ledger->accounts[seat];
    const Purse purse = {
        .playing = account->playing,
        .coins_to_credit = (uint8_t)ledger->settings.values[SETTING_COINS_PER_CREDIT],
        .credits = (uint32_t)account_credits(account),
        .shots = (uint32_t)account_shots(account),
        .score = (uint32_t)account_score(account),
        .tickets_won = (uint32_t)ledger_tickets_for(ledger, seat, account_score(account))};
    const PlayerSight sight = {simulation->type, simulation->game, seat, &purse, simulation->tick};
    const uint8_t held = player_buttons(&simulation->seats[seat].player, &sight);
    SeatInput *input = &simulation->input.seats[seat];
    *input = (SeatInput){held, held & (uint8_t)~input->held, purse};
}

static void end_game(PayoutSimulation *simulation, uint8_t seat)
{
    SimulatedSeat *place = &simulation->seats[seat];
    if (simulation->ledger.accounts[seat].playing) {
        buffer_add(&simulation->sample->points, &place->points, sizeof place->points);
        simulation->sample->seats[seat].points += place->points;
        ledger_end_game(&simulation->ledger, seat);
    }
    place->points = 0;
}

static void book_event(PayoutSimulation *simulation, const GameEvent *event)
{
    Ledger *ledger = &simulation->ledger;
    const Account *account = &ledger->accounts[event->seat];
    SimulatedSeat *place = &simulation->seats[event->seat];
    if (event->kind == GAME_BUY && account_credits(account) > 0) {
        ledger_buy(ledger, event->seat, simulation->type->shots_per_credit(simulation->game));
    } else if (event->kind == GAME_SPEND) {
        ledger_play(ledger, event->seat, (Progress){.shots_used = event->amount, .shots_fired = 1});
        player_hear_shot(&place->player);
        place->idle_ticks = 0;
    } else if (event->kind == GAME_SCORE && account->playing) {
        ledger_play(ledger, event->seat, (Progress){.points = event->amount});
        place->points += event->amount;
    } else if (event->kind == GAME_OVER) {
        end_game(simulation, event->seat);
    }
}

static void book_time(PayoutSimulation *simulation, uint8_t seat)
{
    Ledger *ledger = &simulation->ledger;
    SimulatedSeat *place = &simulation->seats[seat];
    const SeatInput *input = &simulation->input.seats[seat];
    if (input->purse.playing && ++place->played_ticks % TICKS_PER_SECOND == 0) {
        ledger_play(ledger, seat, (Progress){.seconds = 1});
    }
    place->idle_ticks = input->pressed || !input->purse.playing ? 0 : place->idle_ticks + 1;
    if (place->idle_ticks >= ledger->settings.values[SETTING_ABANDON_SECONDS] * TICKS_PER_SECOND) {
        end_game(simulation, seat);
    }
}

/* Returns whether there is more to play. */
static bool play_tick(PayoutSimulation *simulation)
{
    simulation->input.loaded = wanted_slots(simulation);
    for (uint8_t seat = simulation->first_seat; seat < simulation->end_seat; seat++) {
        prepare_seat(simulation, seat);
    }
    simulation->events.count = 0;
    simulation->type->tick(simulation->game, &simulation->input, &simulation->events);
    for (uint32_t i = 0; i < simulation->events.count; i++) {
        book_event(simulation, &simulation->events.items[i]);
    }
    bool playing = false;
    for (uint8_t seat = simulation->first_seat; seat < simulation->end_seat; seat++) {
        book_time(simulation, seat);
        playing = playing || !is_done(&simulation->ledger.accounts[seat]);
    }
    simulation->tick++;
    const uint64_t last_tick = (uint64_t)simulation->plan->minutes * MINUTE_TICKS + OVERTIME_TICKS;
    return is_open(simulation) || (playing && simulation->tick < last_tick);
}

/* False if the watcher has ended it. */
static bool play_to_the_end(PayoutSimulation *simulation)
{
    const Watcher *watcher = &simulation->plan->watcher;
    do {
        if (simulation->tick % MINUTE_TICKS == 0 && watcher->go_on &&
            !watcher->go_on(watcher->context, is_open(simulation))) {
            return false;
        }
    } while (play_tick(simulation));
    return true;
}

static void seat_players(PayoutSimulation *simulation)
{
    const SimulationPlan *plan = simulation->plan;
    const Settings *settings = plan->settings;
    simulation->ledger.settings = *settings;
    text_copy(simulation->ledger.game, sizeof simulation->ledger.game, simulation->type->name);
    simulation->input.no_tickets =
        !settings_pay_tickets(settings, settings->values[SETTING_FREE_PLAY]);
    simulation->input.low_quality = true; /* which is quicker, and decides nothing */
    simulation->first_seat = plan->alone ? plan->way.seat : 0;
    simulation->end_seat = (uint8_t)(simulation->first_seat + simulation->sample->players);
    for (uint8_t seat = simulation->first_seat; seat < simulation->end_seat; seat++) {
        simulation->seats[seat].player = player_new(plan->skill, plan->way, plan->seed, seat);
    }
}

bool simulation_play(const SimulationPlan *plan, Sample *sample, Error *error)
{
    *sample = (Sample){plan->way, plan->skill, .players = plan->alone ? 1 : plan->game.seat_count};
    GameSetup setup = game_plan_setup(&plan->game);
    setup.assets = plan->assets;
    setup.seed = plan->seed;
    void *game = plan->game.type->create(&setup, error);
    if (!game) {
        return false;
    }
    PayoutSimulation *simulation = memory_new(1, sizeof *simulation);
    simulation->plan = plan;
    simulation->type = plan->game.type;
    simulation->game = game;
    simulation->sample = sample;
    seat_players(simulation);
    const bool finished = play_to_the_end(simulation);
    for (uint8_t seat = simulation->first_seat; seat < simulation->end_seat; seat++) {
        end_game(simulation, seat);
        const int64_t *tallies = simulation->ledger.accounts[seat].tallies;
        for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
            sample->tallies[tally] += tallies[tally];
        }
        sample->seats[seat].credits = tallies[TALLY_CREDITS_USED] + tallies[TALLY_FREE_PLAYS];
    }
    simulation->type->destroy(game);
    free(simulation);
    return finished || error_set(error, "the simulation was stopped");
}

int64_t sample_credits(const Sample *sample)
{
    return sample->tallies[TALLY_CREDITS_USED] + sample->tallies[TALLY_FREE_PLAYS];
}

void sample_free(Sample *sample)
{
    buffer_free(&sample->points);
}
