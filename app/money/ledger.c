#include "app/money/ledger.h"

#include <string.h>

#include "app/games/shared/game.h"

const char *const TALLY_NAMES[TALLY_COUNT] = {
    [TALLY_COINS] = "coins",
    [TALLY_COINS_RECOVERED] = "coins_recovered",
    [TALLY_CREDITS_BOUGHT] = "credits_bought",
    [TALLY_CREDITS_BONUS] = "credits_bonus",
    [TALLY_CREDITS_SERVICE] = "credits_service",
    [TALLY_CREDITS_REFUNDED] = "credits_refunded",
    [TALLY_CREDITS_USED] = "credits_used",
    [TALLY_CREDITS_UNSETTLED] = "credits_unsettled",
    [TALLY_GAMES] = "games",
    [TALLY_FREE_PLAYS] = "free_plays",
    [TALLY_SHOTS_BOUGHT] = "shots_bought",
    [TALLY_SHOTS_USED] = "shots_used",
    [TALLY_SHOTS_FORFEITED] = "shots_forfeited",
    [TALLY_SHOTS_FIRED] = "shots_fired",
    [TALLY_POINTS_WON] = "points_won",
    [TALLY_POINTS_CASHED] = "points_cashed",
    [TALLY_TICKETS_WON] = "tickets_won",
    [TALLY_TICKETS_MERCY] = "tickets_mercy",
    [TALLY_TICKETS_PAID] = "tickets_paid",
    [TALLY_TICKETS_EXTRA] = "tickets_extra",
    [TALLY_TICKETS_UNSETTLED] = "tickets_unsettled",
    [TALLY_TICKETS_BY_HAND] = "tickets_by_hand",
    [TALLY_INCOME] = "income_hundredths",
    [TALLY_SECONDS_PLAYED] = "seconds_played",
    [TALLY_TICKETS_HELD] = "tickets_held",
    [TALLY_TICKETS_RELEASED] = "tickets_released",
    [TALLY_TICKETS_APPROVED] = "tickets_approved",
    [TALLY_TICKETS_UNASKED] = "tickets_unasked",
    [TALLY_TICKETS_ESTIMATED] = "tickets_estimated",
    [TALLY_TICKETS_TEST] = "tickets_test",
    [TALLY_COIN_METER_TESTS] = "coin_meter_tests",
    [TALLY_TICKET_METER_TESTS] = "ticket_meter_tests",
    [TALLY_PULSES_REFUSED] = "pulses_refused",
    [TALLY_TICKET_COST] = "ticket_cost_ten_thousandths",
    [TALLY_TICKETS_COSTED] = "tickets_costed",
    [TALLY_NOTES] = "banknotes",
    [TALLY_NOTE_INCOME] = "banknote_income_hundredths",
    [TALLY_CARD_PAYMENTS] = "card_payments",
    [TALLY_CARD_INCOME] = "card_income_hundredths",
    [TALLY_COINS_UNMETERED] = "coins_unmetered",
};

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

int64_t tallies_payments(const int64_t *tallies)
{
    return tallies[TALLY_COINS] + tallies[TALLY_NOTES] + tallies[TALLY_CARD_PAYMENTS];
}

int64_t account_credits(const Account *account)
{
    const int64_t *tallies = account->tallies;
    return tallies[TALLY_CREDITS_BOUGHT] + tallies[TALLY_CREDITS_BONUS] +
           tallies[TALLY_CREDITS_SERVICE] + tallies[TALLY_CREDITS_REFUNDED] -
           tallies[TALLY_CREDITS_USED] - tallies[TALLY_CREDITS_UNSETTLED];
}

int64_t account_shots(const Account *account)
{
    const int64_t *tallies = account->tallies;
    return tallies[TALLY_SHOTS_BOUGHT] - tallies[TALLY_SHOTS_USED] - tallies[TALLY_SHOTS_FORFEITED];
}

int64_t account_score(const Account *account)
{
    return account->tallies[TALLY_POINTS_WON] - account->tallies[TALLY_POINTS_CASHED];
}

int64_t account_tickets_owed(const Account *account)
{
    const int64_t *tallies = account->tallies;
    return tallies[TALLY_TICKETS_WON] + tallies[TALLY_TICKETS_MERCY] +
           tallies[TALLY_TICKETS_EXTRA] - tallies[TALLY_TICKETS_PAID] -
           tallies[TALLY_TICKETS_UNSETTLED] - tallies[TALLY_TICKETS_BY_HAND];
}

int64_t account_tickets_held(const Account *account)
{
    return account->tallies[TALLY_TICKETS_HELD] - account->tallies[TALLY_TICKETS_RELEASED];
}

int64_t account_tickets_due(const Account *account)
{
    return account_tickets_owed(account) - account_tickets_held(account);
}

uint32_t ledger_points_per_ticket(const Ledger *ledger)
{
    return settings_points_per_ticket(&ledger->settings, ledger->game);
}

int64_t ledger_tickets_for(const Ledger *ledger, uint8_t seat, int64_t score)
{
    const Account *account = &ledger->accounts[seat];
    const Settings *settings = &ledger->settings;
    const int64_t cap = settings->values[SETTING_TICKET_CAP];
    if (!settings_pay_tickets(settings, account->free_game) ||
        (cap > 0 && account->game_tickets >= cap)) {
        return 0;
    }
    int64_t tickets = score / ledger_points_per_ticket(ledger);
    return cap > 0 ? smaller(tickets, cap - account->game_tickets) : tickets;
}

Ledger ledger_empty(void)
{
    return (Ledger){.settings = settings_initial()};
}

const DeviceBook *ledger_device(const Ledger *ledger, const char *name)
{
    static const DeviceBook blank;
    for (size_t i = 0; i < ledger->device_count; i++) {
        if (strcmp(ledger->devices[i].name, name) == 0) {
            return &ledger->devices[i];
        }
    }
    return &blank;
}

static void credit_coin(Account *account, const Settings *settings)
{
    const int64_t price = settings->values[SETTING_COINS_PER_CREDIT];
    account->part_coins++;
    account->tallies[TALLY_CREDITS_BOUGHT] += account->part_coins / price;
    account->part_coins %= price;

    /* The run of coins starts again once it has passed the highest tier. */
    account->run_coins++;
    bool more_to_reach = false;
    for (int tier = 0; tier < BONUS_TIERS; tier++) {
        int64_t coins = settings->values[SETTING_BONUS_1_COINS + 2 * tier];
        if (account->run_coins == coins) {
            account->tallies[TALLY_CREDITS_BONUS] +=
                settings->values[SETTING_BONUS_1_CREDITS + 2 * tier];
        }
        more_to_reach = more_to_reach || account->run_coins < coins;
    }
    if (!more_to_reach) {
        account->run_coins = 0;
    }
}

/* Money counts as so many coins, so that a bonus is the same however it is paid for. */
void ledger_credit_money(Ledger *ledger, uint8_t seat, int64_t value)
{
    const int64_t coin = ledger->settings.values[SETTING_COIN_VALUE];
    Account *account = &ledger->accounts[seat];
    for (account->part_money += value; account->part_money >= coin; account->part_money -= coin) {
        credit_coin(account, &ledger->settings);
    }
}

int64_t ledger_unclaimed(const Ledger *ledger, uint8_t seat)
{
    int64_t sum = 0;
    for (size_t i = 0; i < ledger->device_count; i++) {
        sum += ledger->devices[i].claimants >> seat & 1 ? ledger->devices[i].unclaimed : 0;
    }
    return sum;
}

void ledger_claim(Ledger *ledger, uint8_t seat)
{
    for (DeviceBook *book = ledger->devices; book < ledger->devices + ledger->device_count;
         book++) {
        if (book->claimants >> seat & 1) {
            ledger_credit_money(ledger, seat, book->unclaimed);
            book->unclaimed = book->claimants = 0;
        }
    }
}

bool prices_differ(const Settings *a, const Settings *b)
{
    return a->values[SETTING_COINS_PER_CREDIT] != b->values[SETTING_COINS_PER_CREDIT] ||
           a->values[SETTING_FREE_PLAY] != b->values[SETTING_FREE_PLAY];
}

void ledger_change_settings(Ledger *ledger, const Settings *settings)
{
    if (prices_differ(&ledger->settings, settings)) {
        ledger->price = PRICE_CHOSEN;
    }
    /* A new value is mostly a new currency's, in which an old remainder could be a fortune. */
    for (Account *account = ledger->accounts; account < ledger->accounts + SEAT_LIMIT; account++) {
        account->part_money = account->part_money * settings->values[SETTING_COIN_VALUE] /
                              ledger->settings.values[SETTING_COIN_VALUE];
    }
    ledger->settings = *settings;
}

void ledger_give_service_credit(Ledger *ledger, uint8_t seat)
{
    ledger->accounts[seat].tallies[TALLY_CREDITS_SERVICE]++;
}

void ledger_buy(Ledger *ledger, uint8_t seat, uint32_t shots)
{
    Account *account = &ledger->accounts[seat];
    bool is_free = ledger->settings.values[SETTING_FREE_PLAY];
    if (!is_free && account_credits(account) == 0) {
        return;
    }
    /* Free play was switched during this game: its points go by the terms they were won on. */
    if (account->playing && account->free_game != is_free) {
        ledger_collect(ledger, seat);
        account->tallies[TALLY_POINTS_CASHED] += account_score(account);
    }
    account->tallies[is_free ? TALLY_FREE_PLAYS : TALLY_CREDITS_USED]++;
    account->tallies[TALLY_SHOTS_BOUGHT] += shots;
    account->tallies[TALLY_GAMES] += !account->playing;
    account->playing = true;
    account->credit_shots = shots;
    account->free_game = is_free;
    account->run_coins = 0;
}

void ledger_play(Ledger *ledger, uint8_t seat, Progress progress)
{
    Account *account = &ledger->accounts[seat];
    if (account->playing) {
        account->tallies[TALLY_SHOTS_USED] += smaller(progress.shots_used, account_shots(account));
        account->tallies[TALLY_SHOTS_FIRED] += progress.shots_fired;
        account->tallies[TALLY_POINTS_WON] += progress.points;
        account->tallies[TALLY_SECONDS_PLAYED] += progress.seconds;
        account->bookmark = progress.has_bookmark ? progress.bookmark : account->bookmark;
    }
}

/* How many multiples of `limit` lie below `tickets`. */
static int64_t times_above(int64_t tickets, int64_t limit)
{
    return tickets > 0 ? (tickets - 1) / limit : 0;
}

/* The limit is on a game's tickets together, so collecting often does not get round it. */
static void award(Account *account, const Settings *settings, Tally kind, int64_t tickets)
{
    const int64_t limit = settings->values[SETTING_HOLD_TICKETS_ABOVE];
    const int64_t before = account->game_tickets;
    account->game_tickets += tickets;
    account->tallies[kind] += tickets;
    if (settings->values[SETTING_TICKET_VALUE] > 0) {
        account->tallies[TALLY_TICKET_COST] += tickets * settings->values[SETTING_TICKET_VALUE];
        account->tallies[TALLY_TICKETS_COSTED] += tickets;
    }
    /* Otherwise a player could cross each multiple with one ticket, and be paid all the rest. */
    const bool awaits_attendant = before > limit && account_tickets_held(account) > 0;
    if (limit > 0 && (awaits_attendant ||
                      times_above(account->game_tickets, limit) > times_above(before, limit))) {
        account->tallies[TALLY_TICKETS_HELD] += tickets;
    }
}

void ledger_collect(Ledger *ledger, uint8_t seat)
{
    Account *account = &ledger->accounts[seat];
    int64_t tickets = ledger_tickets_for(ledger, seat, account_score(account));
    award(account, &ledger->settings, TALLY_TICKETS_WON, tickets);
    account->tallies[TALLY_POINTS_CASHED] += tickets * ledger_points_per_ticket(ledger);
}

static void close_game(Ledger *ledger, uint8_t seat, int64_t least_tickets)
{
    Account *account = &ledger->accounts[seat];
    ledger_collect(ledger, seat);
    if (account->game_tickets < least_tickets &&
        settings_pay_tickets(&ledger->settings, account->free_game)) {
        award(account, &ledger->settings, TALLY_TICKETS_MERCY,
              least_tickets - account->game_tickets);
    }
    account->tallies[TALLY_SHOTS_FORFEITED] += account_shots(account);
    account->tallies[TALLY_POINTS_CASHED] += account_score(account);
    account->playing = account->free_game = false;
    account->game_tickets = account->credit_shots = account->bookmark = 0;
}

void ledger_end_game(Ledger *ledger, uint8_t seat)
{
    if (ledger->accounts[seat].playing) {
        close_game(ledger, seat, ledger->settings.values[SETTING_MERCY_TICKETS]);
    }
}

static int64_t release_tickets(Account *account)
{
    const int64_t held = account_tickets_held(account);
    account->tallies[TALLY_TICKETS_RELEASED] += held;
    return held;
}

int64_t ledger_approve_tickets(Ledger *ledger, uint8_t seat)
{
    const int64_t held = release_tickets(&ledger->accounts[seat]);
    ledger->accounts[seat].tallies[TALLY_TICKETS_APPROVED] += held;
    return held;
}

int64_t ledger_pay_by_hand(Ledger *ledger, uint8_t seat)
{
    release_tickets(&ledger->accounts[seat]);
    const int64_t owed = account_tickets_owed(&ledger->accounts[seat]);
    ledger->accounts[seat].tallies[TALLY_TICKETS_BY_HAND] += owed;
    return owed;
}

/* Points are paid at the rate of the game that they were won in, and only what was not played is
 * given again. */
static void change_game(Ledger *ledger, uint8_t seat, const GameChoice *choice)
{
    Account *account = &ledger->accounts[seat];
    const int64_t shots = account->free_game ? 0 : account_shots(account);
    /* Old books do not say what a credit bought, so there the player has the benefit of the doubt.
     */
    const int64_t credit_shots =
        account->credit_shots > 0 ? account->credit_shots : account_shots(account);
    const int64_t carried = shots % credit_shots * choice->shots_per_credit / credit_shots;
    account->tallies[TALLY_CREDITS_REFUNDED] += shots / credit_shots;
    if (carried == 0 || seat >= choice->seat_count) {
        /* No mercy tickets: the game was not played to its end. */
        close_game(ledger, seat, 0);
        return;
    }
    ledger_collect(ledger, seat);
    account->tallies[TALLY_POINTS_CASHED] += account_score(account);
    account->tallies[TALLY_SHOTS_FORFEITED] += shots;
    account->tallies[TALLY_SHOTS_BOUGHT] += carried;
    account->credit_shots = choice->shots_per_credit;
    account->bookmark = 0;
}

static void resume_game(Ledger *ledger, uint8_t seat, const GameChoice *choice)
{
    Account *account = &ledger->accounts[seat];
    if (account->bookmark & BOOKMARK_SHOT_BEGUN) {
        account->bookmark &= ~BOOKMARK_SHOT_BEGUN;
        ledger_play(ledger, seat, (Progress){.shots_used = 1, .shots_fired = 1});
    }
    if (account_shots(account) == 0) {
        ledger_end_game(ledger, seat);
    } else if (strcmp(ledger->game, choice->name) != 0 || seat >= choice->seat_count) {
        change_game(ledger, seat, choice);
    }
}

void ledger_choose_game(Ledger *ledger, const GameChoice *choice)
{
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (ledger->accounts[seat].playing) {
            resume_game(ledger, seat, choice);
        }
    }
    memcpy(ledger->game, choice->name, sizeof ledger->game);
}

void ledger_mark_restored(Ledger *ledger)
{
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        Account *account = &ledger->accounts[seat];
        ledger_claim(ledger, seat);
        account->tallies[TALLY_CREDITS_REFUNDED] += account->playing && !account->free_game;
        close_game(ledger, seat, 0);
        account->tallies[TALLY_CREDITS_UNSETTLED] += account_credits(account);
        release_tickets(account);
        account->tallies[TALLY_TICKETS_UNSETTLED] += account_tickets_owed(account);
        account->part_coins = account->part_money = account->run_coins = 0;
    }
    for (size_t i = 0; i < ledger->device_count; i++) {
        ledger->devices[i].restored = true;
    }
    ledger->restored = true;
}

uint8_t ledger_seats_used(const Ledger *ledger, uint8_t seat_count)
{
    static const int64_t untouched[TALLY_COUNT];
    const uint32_t least = seat_count ? seat_count : ledger->settings.values[SETTING_SEATS];
    uint8_t count = SEAT_LIMIT;
    while (count > least &&
           memcmp(ledger->accounts[count - 1].tallies, untouched, sizeof untouched) == 0) {
        count--;
    }
    return count;
}
