/* A seeded search for a trick that pays. Two players, who have a few coins, switch off, tilt,
 * unplug, open the menu and have the game changed, at any moment. What they get is counted from the
 * games' own events and at the simulated mechanisms, and not from the books.
 *
 * `test_tricks N` searches N sequences in place of the usual few. */
#include <inttypes.h>
#include <stdio.h>

#include "app/games/games.h"
#include "tests/app/cabinet/fixture.h"

enum {
    PLAYERS = 2,
    COINS_EACH = 2,
    MOVES = 14,
    SECOND = TICKS_PER_SECOND,
    /* What the books may lag by, with the till's share. */
    LAG_TICKS = 102,
};

typedef enum Move {
    MOVE_CUT,
    MOVE_STOP,
    MOVE_CUT_TO_OTHER_GAME,
    MOVE_SET_GAME,
    MOVE_TILT,
    MOVE_MENU,
    MOVE_UNPLUG_IO,
    MOVE_UNPLUG_CRYPTO,
    MOVE_RESET_IO,
    MOVE_COLLECT,
    MOVE_COIN,
    MOVE_COUNT,
} Move;

typedef struct Player {
    BotState bot;
    uint8_t held;
    unsigned coins;
    double credits_played;
    double tickets_won;
    bool is_in_try;           /* has scored in a ski try that has not been spent */
    double recent[LAG_TICKS]; /* `credits_played` at each of the last ticks */
} Player;

typedef struct Search {
    CabinetFixture *fixture;
    FilePath name;
    Random random;
    Player players[PLAYERS];
    uint64_t ticks;
    bool was_cut; /* a game has been, in this sequence */
} Search;

static unsigned sequence_count = 3;

static const HostedGame *running(const Search *search)
{
    return &search->fixture->cabinet.table.host.running;
}

static const Ledger *ledger_of(const Search *search)
{
    return cabinet_view(&search->fixture->cabinet)->ledger;
}

static void act(const Search *search, SimAction action)
{
    sim_board_act(search->fixture->cabinet.hardware.simulators.io_board, action);
}

static double credit_share(const Search *search, uint32_t shots)
{
    return (double)shots / running(search)->plan.type->shots_per_credit(running(search)->game);
}

static void count_events(Search *search)
{
    const GameRun *run = &search->fixture->cabinet.table.run;
    const char *game = running(search)->plan.type->name;
    for (const GameEvent *event = run->events.items; event < run->events.items + run->events.count;
         event++) {
        if (event->seat >= PLAYERS || !run->last.input.seats[event->seat].purse.playing) {
            continue;
        }
        Player *player = &search->players[event->seat];
        if (event->kind == GAME_SPEND) {
            player->credits_played += player->is_in_try ? 0 : credit_share(search, event->amount);
            player->is_in_try = false;
        } else if (event->kind == GAME_SCORE) {
            player->tickets_won += (double)event->amount /
                                   settings_points_per_ticket(&ledger_of(search)->settings, game);
            /* A try is spent only at the fall, but it is played from its first metre. */
            if (strcmp(game, "ski") == 0 && !player->is_in_try) {
                player->credits_played += credit_share(search, 1);
                player->is_in_try = true;
            }
        }
    }
}

static void press(Search *search, uint8_t seat, uint8_t held)
{
    Player *player = &search->players[seat];
    if (held & ~player->held) {
        act(search, (SimAction){SIM_PRESS, seat, held & (uint8_t)~player->held, 1});
    }
    if (player->held & ~held) {
        act(search, (SimAction){SIM_RELEASE, seat, player->held & (uint8_t)~held, 0});
    }
    player->held = held;
}

/* In the menu they keep their hands off, since an operator can give anything away. */
static void play(Search *search, uint32_t ticks, bool hands_on)
{
    const Cabinet *cabinet = &search->fixture->cabinet;
    for (; ticks > 0; ticks--, search->ticks++) {
        const uint32_t games = cabinet->table.games_started;
        fixture_run(search->fixture, 1);
        count_events(search);
        for (uint8_t seat = 0; seat < PLAYERS; seat++) {
            Player *player = &search->players[seat];
            const Purse *purse = &cabinet->table.run.last.input.seats[seat].purse;
            if (games != cabinet->table.games_started) {
                player->bot = (BotState){.random = player->bot.random};
            }
            uint8_t held =
                running(search)->plan.type->bot(running(search)->game, seat, &player->bot);
            if (purse->shots == 0 && purse->credits > 0) {
                held |= BUTTON_FIRE;
            }
            press(search, seat, hands_on ? held : 0);
            player->is_in_try &= purse->playing;
            player->recent[search->ticks % LAG_TICKS] = player->credits_played;
        }
    }
}

static void switch_on(Search *search, const GameType *game)
{
    search->fixture = fixture_new(search->name.text, false);
    search->fixture->options.game = game;
    search->fixture->options.seed = random_u32(&search->random);
    fixture_open(search->fixture);
    fixture_boot(search->fixture);
    for (Player *player = search->players; player < search->players + PLAYERS; player++) {
        player->bot = (BotState){.random = random_seeded(random_u32(&search->random), 0)};
        player->held = 0;
        player->is_in_try = false;
    }
}

/* The first cut may take the last moments of play with it, and their points. No later one may,
 * unless it is of the very tick that the books have not been handed yet. */
static void forgive_lag(Search *search)
{
    const uint64_t back = search->was_cut ? 2 : LAG_TICKS;
    for (uint8_t seat = 0; seat < PLAYERS; seat++) {
        Player *player = &search->players[seat];
        if (strcmp(running(search)->plan.type->name, "ski") != 0) {
            player->credits_played = player->recent[(search->ticks + LAG_TICKS - back) % LAG_TICKS];
        }
        for (size_t i = 0; i < LAG_TICKS; i++) {
            player->recent[i] = player->credits_played;
        }
    }
    search->was_cut =
        ledger_of(search)->accounts[0].playing || ledger_of(search)->accounts[1].playing;
}

static void cut_power(Search *search, const GameType *next)
{
    forgive_lag(search);
    books_abandon(search->fixture->cabinet.money.books);
    search->fixture->cabinet.money.books = NULL;
    fixture_free(search->fixture);
    switch_on(search, next);
}

static void stop_cleanly(Search *search)
{
    CabinetFixture *fixture = search->fixture;
    search->was_cut =
        ledger_of(search)->accounts[0].playing || ledger_of(search)->accounts[1].playing;
    while (cabinet_wind_down(&fixture->cabinet, fixture->now += ticks_to_time(1))) {
    }
    fixture_free(fixture);
}

static const GameType *any_game(Search *search)
{
    return games_at(random_below(&search->random, (uint32_t)games_count()));
}

static void set_game(Search *search, const GameType *game)
{
    LedgerCommand change = {COMMAND_CHANGE_SETTINGS, .settings = ledger_of(search)->settings};
    assert_true(settings_set(&change.settings, "game", game->name, NULL));
    assert_true(commands_add(&search->fixture->cabinet.money.commands, &change));
}

static void flip(Search *search, uint8_t which, uint32_t ticks, bool hands_on)
{
    act(search, (SimAction){SIM_PRESS, IO_SWITCH_GROUP, which, 1});
    play(search, 6, hands_on);
    act(search, (SimAction){SIM_RELEASE, IO_SWITCH_GROUP, which, 0});
    play(search, ticks, hands_on);
}

static void unplug(Search *search, bool crypto)
{
    const Simulators *simulators = &search->fixture->cabinet.hardware.simulators;
    simulators_perform(simulators, &(ScriptEvent){.kind = SCRIPT_UNPLUG, .to_crypto = crypto},
                       search->fixture->now);
    play(search, random_below(&search->random, 4 * SECOND), true);
    simulators_perform(simulators, &(ScriptEvent){.kind = SCRIPT_PLUG, .to_crypto = crypto},
                       search->fixture->now);
}

static void insert_coin(Search *search, uint8_t seat)
{
    if (search->players[seat].coins++ < COINS_EACH) {
        act(search, (SimAction){.verb = SIM_PULSE, .group = seat, .ms = SIM_COIN_MS});
    }
}

static void make_move(Search *search, Move move)
{
    const uint8_t seat = (uint8_t)random_below(&search->random, PLAYERS);
    switch (move) {
    case MOVE_STOP:
        stop_cleanly(search);
        switch_on(search, NULL);
        break;
    case MOVE_CUT_TO_OTHER_GAME:
        cut_power(search, any_game(search));
        break;
    case MOVE_SET_GAME:
        set_game(search, any_game(search));
        break;
    case MOVE_TILT:
        flip(search, SWITCH_TILT, 1, true);
        break;
    case MOVE_MENU:
        play(search, 6, false);
        flip(search, SWITCH_TEST, random_below(&search->random, 2 * SECOND) + 6, false);
        flip(search, SWITCH_TEST, SECOND, false);
        break;
    case MOVE_UNPLUG_IO:
    case MOVE_UNPLUG_CRYPTO:
        unplug(search, move == MOVE_UNPLUG_CRYPTO);
        break;
    case MOVE_RESET_IO:
        act(search, (SimAction){.verb = SIM_RESET});
        break;
    case MOVE_COLLECT:
        press(search, seat, BUTTON_COLLECT);
        break;
    case MOVE_COIN:
        insert_coin(search, seat);
        break;
    default:
        cut_power(search, NULL);
    }
}

/* What a player still holds counts as had. */
static void judge(Search *search)
{
    const SimTotals totals =
        sim_memory_totals(search->fixture->cabinet.hardware.simulators.io_memory);
    for (uint8_t seat = 0; seat < PLAYERS; seat++) {
        const Player *player = &search->players[seat];
        const Account *account = &ledger_of(search)->accounts[seat];
        const MoneyFlow *money = &search->fixture->cabinet.money;
        const Purse purse = till_purse(&money->till, money_flow_ledger(money), seat);
        const double had = player->credits_played + (double)purse.credits +
                           credit_share(search, purse.shots - player->is_in_try);
        const int64_t tickets = (int64_t)totals.tickets_out[seat] + account_tickets_due(account);
        if (had > (double)totals.coins_in[seat] + 1e-6) {
            fail_test("%s, seat %u: %" PRIu64 " coins gave %.3f credits of play", search->name.text,
                      seat + 1U, totals.coins_in[seat], had);
        }
        /* A ticket that is on its way out is both out and due, for a moment. */
        if ((double)(tickets - (account_tickets_due(account) > 0 ? 2 : 0)) >
            player->tickets_won + 1e-6) {
            fail_test("%s, seat %u: %" PRId64 " tickets for points worth %.2f", search->name.text,
                      seat + 1U, tickets, player->tickets_won);
        }
    }
}

static void no_sequence_gets_more_than_its_coins_bought(void **state)
{
    (void)state;
    double played = 0;
    double won = 0;
    for (unsigned seed = 0; seed < sequence_count; seed++) {
        Search search = {.name = file_path("sequence-%u", seed), .random = random_seeded(seed, 0)};
        const GameType *first = games_at(seed % games_count());
        switch_on(&search, first);
        set_game(&search, first);
        insert_coin(&search, 0);
        insert_coin(&search, 1);
        for (int move = 0; move < MOVES; move++) {
            play(&search, 2 * SECOND + random_below(&search.random, 9 * SECOND), true);
            judge(&search);
            /* The numbers beyond the last move are more power cuts. */
            make_move(&search, (Move)random_below(&search.random, MOVE_COUNT + 3));
        }
        play(&search, 3 * SECOND, true);
        judge(&search);
        played += search.players[0].credits_played + search.players[1].credits_played;
        won += search.players[0].tickets_won + search.players[1].tickets_won;
        fixture_free(search.fixture);
        file_remove_folder(test_scratch(search.name.text).text);
    }
    printf("%u sequences of %d moves: %.1f credits played, %.0f tickets won\n", sequence_count,
           MOVES, played, won);
    assert_true(played > sequence_count && won > sequence_count);
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        sequence_count = (unsigned)strtoul(argv[1], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_sequence_gets_more_than_its_coins_bought),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
