#include "tests/app/money/fixture.h"

#include <stdio.h>

#include "app/books/verify.h"
#include "common/link/faulty.h"
#include "common/link/wire.h"

int64_t fixture_wall_seconds;

static int64_t wall_clock(void)
{
    return fixture_wall_seconds;
}

static Transport *end_of(const Transport *plug)
{
    return ((const Plug *)plug)->end;
}

static bool plug_open(Transport *self, Error *error)
{
    return end_of(self)->open(end_of(self), error);
}

static void plug_close(Transport *self)
{
    end_of(self)->close(end_of(self));
}

static ptrdiff_t plug_read(Transport *self, uint8_t *out, size_t capacity)
{
    return end_of(self)->read(end_of(self), out, capacity);
}

static ptrdiff_t plug_write(Transport *self, Bytes bytes)
{
    return end_of(self)->write(end_of(self), bytes);
}

static const char *plug_name(const Transport *self)
{
    return end_of(self)->name(end_of(self));
}

static void plug_give_back(Transport *self)
{
    (void)self;
}

static bool plug_set_baud(Transport *self, uint32_t baud)
{
    return end_of(self)->set_baud(end_of(self), baud);
}

static Plug plug_for(Transport *end)
{
    return (Plug){{plug_open, plug_close, plug_read, plug_write, NULL, plug_name, plug_give_back,
                   plug_set_baud},
                  end};
}

MoneyFixture *fixture_new(Micros origin)
{
    static unsigned made;
    disk_reset();
    fixture_wall_seconds = 1798200000;
    MoneyFixture *fixture = memory_new(1, sizeof *fixture);
    fixture->folder = test_scratch(file_path("fixture-%u", ++made).text);
    Error error;
    assert_done(file_make_folders(fixture->folder.text, &error), error);
    fixture->origin = fixture->now = origin;
    fixture->board_seats = ALL_SEATS;
    fixture->choice = (GameChoice){"trial", FIXTURE_SHOTS, 6};
    Wire wire = wire_new("cable", 4096);
    fixture->cable = faulty_new(wire.host, 1);
    fixture->host_plug = plug_for(fixture->cable);
    fixture->board_plug = plug_for(wire.board);
    fixture_swap_board(fixture, sim_memory_open(NULL, &error));
    return fixture;
}

void fixture_free(MoneyFixture *fixture)
{
    fixture_crash(fixture);
    sim_board_free(fixture->board);
    sim_memory_close(fixture->memory);
    fixture->cable->destroy(fixture->cable);
    fixture->board_plug.end->destroy(fixture->board_plug.end);
    free(fixture);
}

void fixture_set(const MoneyFixture *fixture, Setting setting, uint32_t value)
{
    Database database;
    books_file_open(&database, file_path("%s/" BOOKS_FILE, fixture->folder.text).text);
    Ledger ledger = books_file_load(&database).ledger;
    ledger.settings.values[setting] = value;
    books_file_commit(&database, &ledger, (LogAddition){0}, fixture_wall_seconds);
    database_close(&database);
    assert_done(database_ok(&database), database.error);
}

void fixture_switch_on(MoneyFixture *fixture)
{
    Random random = random_seeded(++fixture->starts, (uint64_t)fixture->ticks);
    fixture->config = (DeviceConfig){.kind = "reef", .seats = fixture->board_seats};
    DeviceSetup setup = {&fixture->config, .virtual_clock = true, .entropy = random_u32(&random),
                         .simulated_line = &fixture->host_plug.transport};
    setup.entropy = setup.entropy << 32 | random_u32(&random);
    Error error;
    assert_done(devices_add(&fixture->devices, &setup, &error), error);
    if (fixture->beside.config) {
        assert_done(devices_add(&fixture->devices, &fixture->beside, &error), error);
    }
    fixture->devices.seat_count = fixture->choice.seat_count;
    devices_begin(&fixture->devices, fixture->now);
    fixture->books = books_new(fixture->folder.text, wall_clock);
    fixture->alarms = (Alarms){.silent = true};
    money_flow_init(&fixture->flow, fixture->books, fixture->now);
    fixture->flow.is_simulated = fixture->is_simulated;
    till_choose_game(&fixture->flow.till, fixture->choice, &fixture->flow.commands);
    devices_poll(&fixture->devices, &fixture->alarms, fixture->now);
}

void fixture_boot(MoneyFixture *fixture)
{
    fixture_switch_on(fixture);
    for (unsigned ticks = 0; !fixture->flow.ready; ticks++) {
        assert_true(ticks < 10 * TICKS_PER_SECOND);
        fixture_tick(fixture);
    }
}

void fixture_crash(MoneyFixture *fixture)
{
    if (fixture->books) {
        /* A process that dies gets no last word with the disk. */
        const DiskState state = disk.state;
        disk.state = DISK_OFF;
        books_abandon(fixture->books);
        disk.state = state;
        devices_close(&fixture->devices);
    }
    fixture->books = NULL;
    fixture->input = (TickInput){0};
}

void fixture_stop(MoneyFixture *fixture)
{
    Error error;
    assert_done(books_close(fixture->books, &error), error);
    devices_close(&fixture->devices);
    fixture->books = NULL;
}

FilePath fixture_file(const MoneyFixture *fixture, const char *name)
{
    return file_path("%s/%s", fixture->folder.text, name);
}

SimMemory *fixture_swap_board(MoneyFixture *fixture, SimMemory *memory)
{
    SimMemory *old = fixture->memory;
    sim_board_free(fixture->board);
    faulty_set(fixture->cable, (LinkFaults){.unplugged = true});
    faulty_set(fixture->cable, (LinkFaults){0});
    fixture->memory = memory;
    fixture->board = sim_board_new(&fixture->board_plug.transport, memory, fixture->now);
    return old;
}

void fixture_tick(MoneyFixture *fixture)
{
    fixture->now = fixture->origin + ++fixture->ticks * SECONDS(1) / TICKS_PER_SECOND;
    MoneyFlow *flow = &fixture->flow;
    /* The test has had the game's turn since the last call. */
    if (fixture->books) {
        money_flow_end_tick(flow, &fixture->input, &fixture->events);
        money_flow_write(flow, &fixture->devices, &fixture->input, fixture->test, &fixture->alarms);
    }
    fixture->events.count = 0;
    if (fixture->other_board) {
        fixture->run_other_board(fixture->other_board, fixture->now);
    } else {
        sim_board_run_until(fixture->board, fixture->now);
    }
    if (fixture->run_beside) {
        fixture->run_beside(fixture->far_end, fixture->now);
    }
    if (fixture->books) {
        devices_step(&fixture->devices, fixture->now);
        books_step(fixture->books, fixture->now);
        fixture->devices.books_are_new = money_flow_awaits_price(flow);
        devices_poll(&fixture->devices, &fixture->alarms, fixture->now);
        money_flow_read(flow, &fixture->devices, &fixture->alarms, fixture->now);
        fixture->input =
            money_flow_begin_tick(flow, &fixture->devices.panel, false, &fixture->alarms);
    }
}

void fixture_run(MoneyFixture *fixture, Micros span)
{
    for (Micros end = fixture->now + span; fixture->now < end;) {
        fixture_tick(fixture);
    }
}

void fixture_insert(MoneyFixture *fixture, uint8_t seat, unsigned coins)
{
    for (; coins > 0; coins--) {
        sim_board_act(fixture->board, (SimAction){SIM_PULSE, seat, 0, SIM_COIN_MS});
        fixture_run(fixture, MILLISECONDS(300));
    }
}

void fixture_tap(MoneyFixture *fixture, uint8_t group, uint8_t bits)
{
    sim_board_act(fixture->board, (SimAction){SIM_PRESS, group, bits, 40});
    sim_board_act(fixture->board, (SimAction){SIM_RELEASE, group, bits, 0});
    fixture_run(fixture, MILLISECONDS(150));
}

void fixture_queue(MoneyFixture *fixture, GameEventKind kind, uint8_t seat, uint32_t amount)
{
    fixture->events.items[fixture->events.count++] =
        (GameEvent){.kind = kind, .seat = seat, .amount = amount};
}

void fixture_send(MoneyFixture *fixture, GameEventKind kind, uint8_t seat, uint32_t amount)
{
    fixture_queue(fixture, kind, seat, amount);
    fixture_run(fixture, MILLISECONDS(150));
}

const Account *fixture_account(MoneyFixture *fixture, uint8_t seat)
{
    return &books_view(fixture->books)->ledger.accounts[seat];
}

int64_t fixture_total(MoneyFixture *fixture, Tally tally)
{
    int64_t total = 0;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        total += fixture_account(fixture, seat)->tallies[tally];
    }
    return total;
}

SimTotals fixture_physical(const MoneyFixture *fixture)
{
    return sim_memory_totals(fixture->memory);
}

Ledger fixture_verify(const MoneyFixture *fixture)
{
    Database database;
    books_file_open_snapshot(&database, fixture->folder.text);
    Stored stored = books_verify(&database);
    database_close(&database);
    assert_done(database_ok(&database), database.error);
    return stored.ledger;
}

void fixture_expect_balance(MoneyFixture *fixture)
{
    fixture_run(fixture, SECONDS(2));
    const Ledger ledger = fixture_verify(fixture);
    const SimTotals physical = fixture_physical(fixture);
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const int64_t *tallies = ledger.accounts[seat].tallies;
        assert_int_equal(tallies[TALLY_COINS], physical.coins_in[seat]);
        assert_int_equal(tallies[TALLY_TICKETS_PAID], physical.tickets_out[seat]);
    }
}

int64_t fixture_logged(const MoneyFixture *fixture, Fault fault)
{
    char sql[80];
    snprintf(sql, sizeof sql, "SELECT count(*) FROM faults WHERE code = '%s'", FAULTS[fault].code);
    Database database;
    books_file_open_snapshot(&database, fixture->folder.text);
    int64_t count = database_number(&database, sql);
    database_close(&database);
    assert_done(database_ok(&database), database.error);
    return count;
}
