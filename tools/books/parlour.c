#include "tools/books/parlour.h"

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

typedef struct Player {
    BotState mind;
    Random hands;
    uint8_t meant[RECALL_TICKS]; /* the bot's buttons, by tick */
    uint8_t lapse;
    uint32_t lapse_ticks;
    uint32_t pause_ticks; /* since it had nothing left to play */
    uint32_t idle_ticks;
    uint64_t played_ticks;
} Player;

typedef struct Parlour {
    const Trial *trial;
    void *game;
    const Assets *handed[GAME_SLOTS];
    Ledger ledger;
    Player players[SEAT_LIMIT];
    TickInput input;
    GameEvents events;
    uint64_t tick;
} Parlour;

static const Assets *stock_open(Stock *stock, const char *name, Error *error)
{
    for (size_t i = 0; i < stock->count; i++) {
        if (strcmp(stock->groups[i].name, name) == 0) {
            return stock->groups[i].assets;
        }
    }
    if (stock->count == STOCK_LIMIT) {
        error_write(error, "%s: the game wants over %d groups", stock->pack.text, STOCK_LIMIT);
        return NULL;
    }
    Assets *assets = pack_load_group(stock->pack.text, stock->keys.text, name, error);
    if (assets) {
        text_copy(stock->groups[stock->count].name, sizeof stock->groups[0].name, name);
        stock->groups[stock->count++].assets = assets;
    }
    return assets;
}

void stock_free(Stock *stock)
{
    while (stock->count > 0) {
        assets_free(stock->groups[--stock->count].assets);
    }
}

static bool fill_slots(Parlour *parlour, Stock *stock, Error *error)
{
    const GameType *type = parlour->trial->type;
    parlour->input.loaded = 0;
    for (uint8_t slot = 0; type->wanted_group && slot < GAME_SLOTS; slot++) {
        const char *name = type->wanted_group(parlour->game, slot);
        const Assets *group = name ? stock_open(stock, name, error) : NULL;
        if (name && !group) {
            return false;
        }
        if (group != parlour->handed[slot]) {
            parlour->handed[slot] = group;
            type->hand_over(parlour->game, slot, group);
        }
        parlour->input.loaded |= (uint8_t)((group ? 1U : 0) << slot);
    }
    return true;
}

static bool is_open(const Parlour *parlour)
{
    return parlour->tick < (uint64_t)parlour->trial->minutes * MINUTE_TICKS;
}

static bool is_done(const Account *account)
{
    return !account->playing && account_credits(account) == 0;
}

/* Coins reach the ledger as they do in a cabinet, by the IO board's count. */
static void pay(Parlour *parlour, uint8_t seat)
{
    Ledger *ledger = &parlour->ledger;
    Player *player = &parlour->players[seat];
    player->pause_ticks = is_done(&ledger->accounts[seat]) ? player->pause_ticks + 1 : 0;
    if (player->pause_ticks < PAUSE_TICKS || !is_open(parlour)) {
        return;
    }
    player->pause_ticks = 0;
    if (ledger->settings.values[SETTING_FREE_PLAY]) {
        ledger_buy(ledger, seat, parlour->trial->type->shots_per_credit(parlour->game));
        return;
    }
    CounterReading reading = {ledger->counts, .allowance = parlour->trial->coins};
    reading.counts.coins[seat] += parlour->trial->coins;
    FaultNote note;
    ledger_read_counters(ledger, &reading, &note);
}

static uint8_t choose_buttons(Parlour *parlour, uint8_t seat, const Purse *purse)
{
    const Skill *skill = &parlour->trial->skill;
    Player *player = &parlour->players[seat];
    player->meant[parlour->tick % RECALL_TICKS] =
        parlour->trial->type->bot(parlour->game, seat, &player->mind);
    uint8_t held = player->meant[(parlour->tick - skill->delay_ticks) % RECALL_TICKS];
    if (player->lapse_ticks > 0) {
        player->lapse_ticks--;
        held = player->lapse;
    } else if (random_chance(&player->hands, skill->lapses_a_second / TICKS_PER_SECOND)) {
        player->lapse = (uint8_t)(BUTTON_FIRE | 1U << random_below(&player->hands, 4));
        player->lapse_ticks = random_below(&player->hands, TICKS_PER_SECOND);
    }
    if (purse->shots == 0 && purse->credits > 0) {
        held = parlour->tick / TAP_TICKS % 2 ? held | BUTTON_FIRE : held & (uint8_t)~BUTTON_FIRE;
    }
    return held;
}

/* Free play is shown as no credit, or a bot would go on for ever: pay() starts each free game. */
static void prepare_seat(Parlour *parlour, uint8_t seat)
{
    pay(parlour, seat);
    const Account *account = &parlour->ledger.accounts[seat];
    const Settings *settings = &parlour->ledger.settings;
    const Purse purse = {
        .playing = account->playing,
        .coins_to_credit = (uint8_t)settings->values[SETTING_COINS_PER_CREDIT],
        .credits = (uint32_t)account_credits(account),
        .shots = (uint32_t)account_shots(account),
        .score = (uint32_t)account_score(account),
        .tickets_won = (uint32_t)account_tickets_for(account, settings, account_score(account))};
    SeatInput *input = &parlour->input.seats[seat];
    const uint8_t held = choose_buttons(parlour, seat, &purse);
    *input = (SeatInput){held, held & (uint8_t)~input->held, purse};
}

static void book_event(Parlour *parlour, const GameEvent *event)
{
    Ledger *ledger = &parlour->ledger;
    if (event->kind == GAME_BUY && account_credits(&ledger->accounts[event->seat]) > 0) {
        ledger_buy(ledger, event->seat, parlour->trial->type->shots_per_credit(parlour->game));
    } else if (event->kind == GAME_SPEND) {
        ledger_play(ledger, event->seat, (Progress){.shots_used = event->amount, .shots_fired = 1});
        parlour->players[event->seat].idle_ticks = 0;
    } else if (event->kind == GAME_SCORE) {
        ledger_play(ledger, event->seat, (Progress){.points = event->amount});
    } else if (event->kind == GAME_OVER) {
        ledger_end_game(ledger, event->seat);
    }
}

static void book_time(Parlour *parlour, uint8_t seat)
{
    Ledger *ledger = &parlour->ledger;
    Player *player = &parlour->players[seat];
    const SeatInput *input = &parlour->input.seats[seat];
    if (input->purse.playing && ++player->played_ticks % TICKS_PER_SECOND == 0) {
        ledger_play(ledger, seat, (Progress){.seconds = 1});
    }
    player->idle_ticks = input->pressed || !input->purse.playing ? 0 : player->idle_ticks + 1;
    if (player->idle_ticks >= ledger->settings.values[SETTING_ABANDON_SECONDS] * TICKS_PER_SECOND) {
        ledger_end_game(ledger, seat);
    }
}

/* Returns whether there is more to play. */
static bool play_tick(Parlour *parlour)
{
    const Trial *trial = parlour->trial;
    for (uint8_t seat = 0; seat < trial->players; seat++) {
        prepare_seat(parlour, seat);
    }
    parlour->events.count = 0;
    trial->type->tick(parlour->game, &parlour->input, &parlour->events);
    for (uint32_t i = 0; i < parlour->events.count; i++) {
        book_event(parlour, &parlour->events.items[i]);
    }
    bool playing = false;
    for (uint8_t seat = 0; seat < trial->players; seat++) {
        book_time(parlour, seat);
        playing = playing || !is_done(&parlour->ledger.accounts[seat]);
    }
    parlour->tick++;
    return is_open(parlour) ||
           (playing && parlour->tick < (uint64_t)trial->minutes * MINUTE_TICKS + OVERTIME_TICKS);
}

static void seat_players(Parlour *parlour, const Trial *trial, void *game)
{
    const Settings *settings = trial->settings;
    parlour->trial = trial;
    parlour->game = game;
    parlour->ledger.settings = *settings;
    parlour->input.no_tickets =
        !settings_pay_tickets(settings, settings->values[SETTING_FREE_PLAY]);
    for (uint8_t seat = 0; seat < trial->players; seat++) {
        parlour->players[seat].mind.random = random_seeded(trial->seed, seat);
        parlour->players[seat].hands = random_seeded(trial->seed, SEAT_LIMIT + seat);
    }
}

bool parlour_play(const Trial *trial, Stock *stock, Totals *totals, Error *error)
{
    const GamePlan plan = game_plan_for(trial->type, 0, trial->settings);
    GameSetup setup = game_plan_setup(&plan);
    setup.assets = stock_open(stock, trial->type->name, error);
    setup.fonts = trial->fonts;
    setup.seed = trial->seed;
    void *game = setup.assets ? trial->type->create(&setup, error) : NULL;
    if (!game) {
        return false;
    }
    Parlour *parlour = memory_new(1, sizeof *parlour);
    seat_players(parlour, trial, game);
    bool ok = true;
    while ((ok = fill_slots(parlour, stock, error)) && play_tick(parlour)) {
    }
    *totals = (Totals){0};
    for (uint8_t seat = 0; seat < trial->players; seat++) {
        ledger_end_game(&parlour->ledger, seat);
        Totals own;
        memcpy(own.tallies, parlour->ledger.accounts[seat].tallies, sizeof own.tallies);
        totals_add(totals, &own);
    }
    trial->type->destroy(game);
    free(parlour);
    return ok;
}
