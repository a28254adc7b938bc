/* Every single fault of a seat's parts, at every stage of a payout, from the mechanism to the
 * books. Usage: test_astray [MOMENTS], to give the real firmware that many moments for each fault,
 * and the simulated board five times as many.
 */
#include "tests/app/money/table.h"

#include <inttypes.h>

#include "common/base/cli.h"

enum { SEAT = 1, NEXT_SEAT = 2, BYSTANDER = 4, WIN = 50, READER_TICKET_MS = 10 };

#define FLAW(flaw, chatter_ms)                                                                     \
    {                                                                                              \
        SIM_BREAK, SEAT, flaw, chatter_ms                                                          \
    }

typedef struct Breakage {
    const char *name;
    SimAction action;
    Fault faults[3];   /* one of which must name the seat; up to a 0 */
    bool counts_truly; /* every ticket shows at its sensor, and nothing else does */
    bool needs_payout; /* until which nothing is amiss */
    bool is_at_next_seat;
    bool needs_players; /* who try in vain, since nothing else shows it */
} Breakage;

/* A sensor that chatters at about the pace of tickets looks like a motor that will not stop. */
#define CHATTER_FAULTS                                                                             \
    {                                                                                              \
        FAULT_NOTCH_CHATTER, FAULT_MASTER_ENABLE                                                   \
    }

#define SILENCE .faults = {FAULT_COIN_SILENT}, .counts_truly = true, .needs_players = true

static const Breakage BREAKAGES[] = {
    {"motor stuck on", FLAW(SIM_MOTOR_RUNAWAY, 0), {FAULT_TICKETS_UNASKED}, .counts_truly = true},
    {"motor stuck off",
     {SIM_JAM, SEAT, 0, 0},
     {FAULT_TICKET_JAM},
     .counts_truly = true,
     .needs_payout = true},
    {"motor chatters", FLAW(SIM_MOTOR_CHATTERS, 0), {FAULT_TICKETS_UNASKED}, .counts_truly = true},
    {"motor reversed", FLAW(SIM_MOTOR_REVERSED, 0), {FAULT_TICKETS_UNASKED}, .counts_truly = true},
    {"motors swapped",
     FLAW(SIM_MOTOR_SWAPPED, 0),
     {FAULT_TICKETS_UNASKED},
     .counts_truly = true,
     .needs_payout = true,
     .is_at_next_seat = true},
    {"notch stuck off", FLAW(SIM_NOTCH_BLIND, 0), {FAULT_TICKET_JAM}, .needs_payout = true},
    {"notch stuck on", FLAW(SIM_NOTCH_STUCK_ON, 0), {FAULT_TICKET_JAM}, .needs_payout = true},
    {"notch chatters at random", FLAW(SIM_NOTCH_CHATTERS, 0), .faults = CHATTER_FAULTS},
    {"notch chatters at 125 Hz", FLAW(SIM_NOTCH_CHATTERS, 4), .faults = CHATTER_FAULTS},
    {"notch chatters at 14 Hz", FLAW(SIM_NOTCH_CHATTERS, 35), .faults = CHATTER_FAULTS},
    {"notch chatters at 6 Hz", FLAW(SIM_NOTCH_CHATTERS, 83), .faults = CHATTER_FAULTS},
    {"notch chatters at 3.5 Hz", FLAW(SIM_NOTCH_CHATTERS, 145), .faults = CHATTER_FAULTS},
    {"notch chatters at 2 Hz", FLAW(SIM_NOTCH_CHATTERS, 250), .faults = CHATTER_FAULTS},
    {"notch reversed", FLAW(SIM_NOTCH_REVERSED, 0), {FAULT_NOTCH_INVERTED}, .needs_payout = true},
    {"coin line stuck on", {SIM_PULSE, SEAT, 0, 4000}, {FAULT_COIN_STUCK}, .counts_truly = true},
    {"coin line reversed", FLAW(SIM_COIN_REVERSED, 0), {FAULT_COIN_STUCK}, .counts_truly = true},
    {"coin line chatters at random",
     FLAW(SIM_COIN_CHATTERS, 0),
     {FAULT_COIN_CHATTER},
     .counts_truly = true},
    {"coin line chatters at 20 Hz",
     FLAW(SIM_COIN_CHATTERS, 25),
     {FAULT_COIN_CHATTER},
     .counts_truly = true},
    {"coin line stuck off", FLAW(SIM_COIN_DEAD, 0), SILENCE},
    {"acceptor stuck off", FLAW(SIM_ACCEPTOR_STUCK_OFF, 0), SILENCE},
    {"acceptor reversed", FLAW(SIM_ACCEPTOR_REVERSED, 0), SILENCE},
};

typedef struct Trial {
    const Breakage *breakage;
    int64_t moment_ms; /* since the payout began; negative for before it */
    bool is_used;      /* the board has paid before, and so knows its dispensers' pace */
    bool is_reader;    /* a card reader stands in for the dispenser */
    bool is_brief;     /* it ends soon after the fault is named */
} Trial;

static uint64_t moments;

static bool is_named(const Table *table, const Breakage *breakage)
{
    const Alarms *alarms = &table->money->alarms;
    const uint8_t seat = breakage->is_at_next_seat ? NEXT_SEAT : SEAT;
    for (const Fault *fault = breakage->faults; *fault != 0; fault++) {
        if (alarms->seen[*fault] && alarms->newest[*fault].seat == seat) {
            return true;
        }
    }
    return false;
}

static void expect(const Trial *trial, bool holds, const char *what, int64_t figure)
{
    if (!holds) {
        fail_test("%s at %" PRId64 " ms, %s %s: %s (%" PRId64 ")", trial->breakage->name,
                  trial->moment_ms, trial->is_used ? "used" : "new",
                  trial->is_reader ? "reader" : "dispenser", what, figure);
    }
}

/* Whatever came out is in the books, as paid, as unasked or within the estimate. */
static void expect_booked(Table *table, const Trial *trial)
{
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const int64_t unbooked = table_tickets_out(table, seat) -
                                 table_tally(table, seat, TALLY_TICKETS_PAID) -
                                 table_tally(table, seat, TALLY_TICKETS_UNASKED);
        if (trial->breakage->counts_truly || seat != SEAT) {
            expect(trial, llabs(unbooked) <= 1, "tickets are not booked", unbooked);
        }
        expect(trial, table_tally(table, seat, TALLY_TICKETS_EXTRA) == 0, "too many paid at", seat);
    }
    if (trial->breakage->needs_payout) {
        const int64_t beyond = table_tickets_out(table, SEAT) -
                               table_tally(table, SEAT, TALLY_TICKETS_PAID) -
                               table_tally(table, SEAT, TALLY_TICKETS_ESTIMATED);
        expect(trial, beyond <= 3, "tickets are beyond the estimate", beyond);
    }
}

/* The last of the people whom it takes. Those before are booked as the till would have, because
 * their minutes would be slow under simavr. test_audits has them all. */
static void try_to_play(Table *table)
{
    MoneyFixture *money = table->money;
    for (int person = 1; person < VAIN_TRIES_A_NOTICE; person++) {
        commands_add(&money->flow.commands,
                     &(LedgerCommand){.kind = COMMAND_TRY_IN_VAIN, .seat = SEAT});
    }
    table_act(table, (SimAction){SIM_PULSE, SEAT, 0, SIM_COIN_MS});
    fixture_run(money, MILLISECONDS(300));
    table_act(table, (SimAction){SIM_PRESS, SEAT, BUTTON_FIRE, 50});
    table_act(table, (SimAction){SIM_RELEASE, SEAT, BUTTON_FIRE, 0});
}

static void break_during_payout(Table *table, const Trial *trial)
{
    MoneyFixture *money = table->money;
    if (trial->is_reader) {
        table_act(table, (SimAction){SIM_SET_PACE, SEAT, 0, READER_TICKET_MS});
    }
    if (trial->is_used) {
        table_win(table, SEAT, 4);
        table_pay_up(table);
    }
    if (trial->moment_ms < 0) {
        table_act(table, trial->breakage->action);
        fixture_run(money, MILLISECONDS(-trial->moment_ms));
    }
    table_win(table, SEAT, WIN);
    table_win(table, BYSTANDER, WIN);
    if (trial->moment_ms >= 0) {
        fixture_run(money, MILLISECONDS(trial->moment_ms));
        table_act(table, trial->breakage->action);
    }
    /* A break that comes with the last tickets shows at the next win. */
    if (trial->breakage->needs_payout) {
        table_win(table, SEAT, 10);
    }
    if (trial->breakage->needs_players) {
        try_to_play(table);
    }
    for (int ticks = 0; !is_named(table, trial->breakage); ticks++) {
        expect(trial, ticks < 20 * TICKS_PER_SECOND, "no fault names it", 0);
        fixture_tick(money);
    }
}

/* Returns how many tickets went astray. */
static int64_t try_breakage(Table *table, Trial trial)
{
    MoneyFixture *money = table->money;
    break_during_payout(table, &trial);
    fixture_run(money, trial.is_brief ? MILLISECONDS(700) : SECONDS(16));
    const int64_t astray = table_astray(table);
    expect(&trial, astray <= ASTRAY_LIMIT, "too many went astray", astray);
    expect(&trial, account_credits(fixture_account(money, SEAT)) == 0, "it gave credits", 0);
    if (!trial.is_brief) {
        expect_booked(table, &trial);
        /* Once it is mended, everybody gets what they are owed. */
        table_act(table, (SimAction){.verb = SIM_REFILL, .group = SEAT});
        table_visit(table);
        table_pay_up(table);
        fixture_run(money, SECONDS(3));
        expect(&trial, table_astray(table) <= astray + 1, "more went astray", table_astray(table));
        expect(&trial, table_tickets_out(table, BYSTANDER) == WIN, "the next player lost by it", 0);
        expect(&trial, money->flow.ready && !money->alarms.places[FAULT_TICKET_JAM], "it stays", 0);
    }
    table_free(table);
    return astray;
}

/* The first is before the payout, and the others are spread over it and just beyond its end. */
static int64_t moment_of(uint64_t index, uint64_t count, int64_t payout_ms)
{
    return index == 0 ? -500 : (int64_t)(index - 1) * (payout_ms + 3) / (int64_t)(count - 1);
}

static Table *table_with_mega(void)
{
    return table_with_firmware(MEGA_FIRMWARE);
}

static void try_every_breakage(Table *(*new_table)(void), uint64_t count)
{
    for (const Breakage *breakage = BREAKAGES; breakage < BREAKAGES + COUNT_OF(BREAKAGES);
         breakage++) {
        int64_t worst = 0;
        for (uint64_t i = 0; i < count; i++) {
            const Trial trial = {breakage, moment_of(i, count, 6000), .is_used = i % 2 == 0};
            const int64_t astray = try_breakage(new_table(), trial);
            worst = astray > worst ? astray : worst;
        }
        print_message("%s: at most %" PRId64 " astray\n", breakage->name, worst);
    }
}

static void test_the_simulated_board(void **state)
{
    (void)state;
    try_every_breakage(table_with_simulator, moments > 0 ? 5 * moments : 3);
}

/* It gives a hundred tickets a second, so limits in time alone would be ten times too wide. */
static void test_a_card_reader(void **state)
{
    (void)state;
    for (const Breakage *breakage = BREAKAGES; breakage < BREAKAGES + COUNT_OF(BREAKAGES);
         breakage++) {
        const bool is_stuck_or_reversed_motor =
            breakage->counts_truly && breakage->action.verb != SIM_PULSE;
        if (is_stuck_or_reversed_motor || breakage->faults[0] == FAULT_TICKET_JAM) {
            try_breakage(table_with_simulator(),
                         (Trial){breakage, 200, .is_used = true, .is_reader = true});
        }
    }
}

static void test_the_real_firmware(void **state)
{
    (void)state;
    if (moments > 0) {
        try_every_breakage(table_with_mega, moments);
    }
    for (const Breakage *breakage = BREAKAGES; breakage < BREAKAGES + COUNT_OF(BREAKAGES);
         breakage++) {
        /* One way of chattering will do here. */
        if (breakage->action.verb != SIM_BREAK || breakage->action.ms == 0) {
            try_breakage(table_with_mega(), (Trial){breakage, 450, .is_brief = true});
        }
    }
}

int main(int argc, char **argv)
{
    moments = argc > 1 ? cli_number("MOMENTS", argv[1], 2, 1000) : 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_simulated_board),
        cmocka_unit_test(test_a_card_reader),
        cmocka_unit_test(test_the_real_firmware),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
