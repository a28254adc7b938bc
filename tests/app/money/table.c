#include "tests/app/money/table.h"

#include "common/link/faulty.h"

static void run_board(void *context, Micros now)
{
    Table *table = context;
    for (; table->board_now + MILLISECONDS(1) <= now; table->board_now += MILLISECONDS(1)) {
        if (table->mega) {
            mega_run_ms(table->mega);
        } else {
            first_release_run_ms(table->first_release);
        }
    }
}

static Table *begin(void)
{
    Table *table = memory_new(1, sizeof *table);
    table->money = fixture_new(0);
    return table;
}

static Table *boot(Table *table)
{
    if (table->mega || table->first_release) {
        table->money->run_other_board = run_board;
        table->money->other_board = table;
    }
    fixture_boot(table->money);
    return table;
}

Table *table_with_simulator(void)
{
    return boot(begin());
}

Table *table_with_firmware(const char *elf)
{
    Table *table = begin();
    table->mega = mega_new(&table->money->board_plug.transport, elf);
    return boot(table);
}

Table *table_with_first_release(const char *elf)
{
    Table *table = begin();
    Transport *cable = &table->money->board_plug.transport;
    if (elf) {
        table->mega = mega_new(cable, elf);
    } else {
        table->first_release = first_release_new(cable);
    }
    table_act(table, (SimAction){SIM_SET_ENABLE, .bits = SIM_ENABLE_STUCK_ON});
    return boot(table);
}

void table_free(Table *table)
{
    if (table->mega) {
        mega_free(table->mega);
    } else if (table->first_release) {
        first_release_free(table->first_release);
    }
    fixture_free(table->money);
    free(table);
}

/* NULL for the simulated board, which keeps its own. */
static SimPanel *own_panel(const Table *table)
{
    if (table->first_release) {
        return &table->first_release->panel;
    }
    return table->mega ? &table->mega->panel : NULL;
}

void table_act(Table *table, SimAction action)
{
    if (own_panel(table)) {
        sim_panel_act(own_panel(table), action);
    } else {
        assert_true(sim_board_act(table->money->board, action));
    }
}

const SimPanel *table_panel(const Table *table)
{
    return own_panel(table) ? own_panel(table) : sim_board_panel(table->money->board);
}

void table_cycle_board_power(Table *table)
{
    if (table->mega) {
        mega_cycle_power(table->mega);
    } else if (table->first_release) {
        first_release_restart(table->first_release);
    } else {
        table_act(table, (SimAction){.verb = SIM_POWER_LOSS});
    }
}

void table_visit(Table *table)
{
    table_act(table, (SimAction){SIM_PRESS, IO_SWITCH_GROUP, SWITCH_DOOR, 0});
    fixture_run(table->money, MILLISECONDS(150));
    table_act(table, (SimAction){SIM_RELEASE, IO_SWITCH_GROUP, SWITCH_DOOR, 0});
    fixture_run(table->money, MILLISECONDS(150));
}

void table_set(Table *table, const char *name, const char *value)
{
    MoneyFlow *flow = &table->money->flow;
    LedgerCommand change = {COMMAND_CHANGE_SETTINGS, .settings = flow->snapshot->ledger.settings};
    Error error;
    assert_done(settings_set(&change.settings, name, value, &error), error);
    assert_true(commands_add(&flow->commands, &change));
    fixture_run(table->money, MILLISECONDS(200));
}

void table_win(Table *table, uint8_t seat, uint32_t tickets)
{
    MoneyFixture *money = table->money;
    const uint32_t points = tickets * ledger_points_per_ticket(&money->flow.snapshot->ledger);
    const LedgerCommand game[] = {{.kind = COMMAND_SERVICE_CREDIT, .seat = seat},
                                  {COMMAND_BUY, seat, .shots = 1},
                                  {COMMAND_PLAY, seat, .progress = {1, 1, points, 1}},
                                  {.kind = COMMAND_END_GAME, .seat = seat}};
    for (size_t i = 0; i < COUNT_OF(game); i++) {
        assert_true(commands_add(&money->flow.commands, &game[i]));
    }
    fixture_tick(money);
}

void table_pay_up(Table *table)
{
    const Micros limit = table->money->now + SECONDS(60);
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        while (account_tickets_owed(fixture_account(table->money, seat)) > 0) {
            if (table->money->now > limit) {
                fail_test("seat %d is still owed tickets", seat + 1);
            }
            fixture_tick(table->money);
        }
    }
    fixture_run(table->money, MILLISECONDS(400));
}

int64_t table_tally(Table *table, uint8_t seat, Tally tally)
{
    return fixture_account(table->money, seat)->tallies[tally];
}

int64_t table_tickets_out(const Table *table, uint8_t seat)
{
    return (int64_t)table_panel(table)->totals.tickets_out[seat];
}

int64_t table_astray(Table *table)
{
    int64_t astray = 0;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        astray +=
            llabs(table_tickets_out(table, seat) - table_tally(table, seat, TALLY_TICKETS_PAID));
    }
    return astray;
}

const char *table_first_release_elf;

int table_set_up_present(void **state)
{
    *state = table_with_simulator();
    return 0;
}

int table_set_up_first_release(void **state)
{
    *state = table_with_first_release(table_first_release_elf);
    return 0;
}

int table_tear_down(void **state)
{
    table_free(*state);
    return 0;
}

void table_spoil(Table *table, uint8_t seat, SimFlaw flaw)
{
    table_act(table, (SimAction){SIM_BREAK, seat, (uint8_t)flaw, 0});
}

bool table_stands(const Table *table, Fault fault, uint8_t seat)
{
    return alarms_stand_at(&table->money->alarms, fault, seat);
}

void table_restart(Table *table, unsigned what)
{
    MoneyFixture *money = table->money;
    if (what & OF_HOST) {
        fixture_crash(money);
    }
    if (what & OF_BOARD) {
        table_cycle_board_power(table);
    }
    faulty_set(money->cable, (LinkFaults){.unplugged = what & OF_CABLE});
    fixture_run(money, what & (OF_HOST | OF_CABLE) ? MILLISECONDS(1200) : MILLISECONDS(20));
    faulty_set(money->cable, (LinkFaults){0});
    if (what & OF_HOST) {
        fixture_boot(money);
    }
}
