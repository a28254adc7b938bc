#include "tests/app/till/arcade.h"

#include <stdio.h>

#include "app/books/verify.h"
#include "common/link/faulty.h"
#include "common/link/wire.h"

int64_t arcade_wall_seconds;

static int64_t wall_clock(void)
{
    return arcade_wall_seconds;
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

static Plug plug_for(Transport *end)
{
    return (Plug){{plug_open, plug_close, plug_read, plug_write, NULL, plug_name, plug_give_back},
                  end};
}

Arcade *arcade_new(Micros origin)
{
    static unsigned made;
    disk_reset();
    arcade_wall_seconds = 1798200000;
    Arcade *arcade = memory_new(1, sizeof *arcade);
    arcade->folder = test_scratch(file_path("arcade-%u", ++made).text);
    Error error;
    assert_done(file_make_folders(arcade->folder.text, &error), error);
    arcade->origin = arcade->now = origin;
    arcade->choice = (GameChoice){"trial", true, 6};
    Wire wire = wire_new("cable", 4096);
    arcade->cable = faulty_new(wire.host, 1);
    arcade->host_plug = plug_for(arcade->cable);
    arcade->board_plug = plug_for(wire.board);
    arcade_swap_board(arcade, sim_memory_open(NULL, &error));
    return arcade;
}

void arcade_free(Arcade *arcade)
{
    arcade_crash(arcade);
    sim_board_free(arcade->board);
    sim_memory_close(arcade->memory);
    arcade->cable->destroy(arcade->cable);
    arcade->board_plug.end->destroy(arcade->board_plug.end);
    free(arcade);
}

void arcade_set(const Arcade *arcade, Setting setting, uint32_t value)
{
    Database database;
    books_file_open(&database, file_path("%s/" BOOKS_FILE, arcade->folder.text).text);
    Ledger ledger = books_file_load(&database).ledger;
    ledger.settings.values[setting] = value;
    books_file_commit(&database, &ledger, (LogAddition){0}, arcade_wall_seconds);
    database_close(&database);
    assert_done(database_ok(&database), database.error);
}

void arcade_switch_on(Arcade *arcade)
{
    Random random = random_seeded(++arcade->starts, (uint64_t)arcade->ticks);
    arcade->config = (DeviceConfig){.kind = "reef", .seats = ALL_SEATS};
    DeviceSetup setup = {&arcade->config, .virtual_clock = true, .entropy = random_u32(&random),
                         .simulated_line = &arcade->host_plug.transport};
    setup.entropy = setup.entropy << 32 | random_u32(&random);
    Error error;
    assert_done(devices_add(&arcade->devices, &setup, &error), error);
    devices_begin(&arcade->devices, arcade->now);
    arcade->books = books_new(arcade->folder.text, wall_clock);
    arcade->alarms = (Alarms){.silent = true};
    money_flow_init(&arcade->flow, arcade->books, arcade->now);
    till_choose_game(&arcade->flow.till, arcade->choice, ARCADE_SHOTS, &arcade->flow.commands);
    devices_poll(&arcade->devices, &arcade->alarms, arcade->now);
}

void arcade_boot(Arcade *arcade)
{
    arcade_switch_on(arcade);
    for (unsigned ticks = 0; !arcade->flow.ready; ticks++) {
        assert_true(ticks < 10 * TICKS_PER_SECOND);
        arcade_tick(arcade);
    }
}

void arcade_crash(Arcade *arcade)
{
    if (arcade->books) {
        /* A process that dies gets no last word with the disk. */
        const DiskState state = disk.state;
        disk.state = DISK_OFF;
        books_abandon(arcade->books);
        disk.state = state;
        devices_close(&arcade->devices);
    }
    arcade->books = NULL;
    arcade->input = (TickInput){0};
}

void arcade_stop(Arcade *arcade)
{
    Error error;
    assert_done(books_close(arcade->books, &error), error);
    devices_close(&arcade->devices);
    arcade->books = NULL;
}

FilePath arcade_file(const Arcade *arcade, const char *name)
{
    return file_path("%s/%s", arcade->folder.text, name);
}

SimMemory *arcade_swap_board(Arcade *arcade, SimMemory *memory)
{
    SimMemory *old = arcade->memory;
    sim_board_free(arcade->board);
    faulty_set(arcade->cable, (LinkFaults){.unplugged = true});
    faulty_set(arcade->cable, (LinkFaults){0});
    arcade->memory = memory;
    arcade->board = sim_board_new(&arcade->board_plug.transport, memory, arcade->now);
    return old;
}

void arcade_tick(Arcade *arcade)
{
    arcade->now = arcade->origin + ++arcade->ticks * SECONDS(1) / TICKS_PER_SECOND;
    MoneyFlow *flow = &arcade->flow;
    /* The test has had the game's turn since the last call. */
    if (arcade->books) {
        money_flow_end_tick(flow, &arcade->input, &arcade->events);
        money_flow_write(flow, &arcade->devices, &arcade->input, (DeviceTest){0}, &arcade->alarms);
    }
    arcade->events.count = 0;
    sim_board_run_until(arcade->board, arcade->now);
    if (arcade->books) {
        devices_step(&arcade->devices, arcade->now);
        books_step(arcade->books, arcade->now);
        devices_poll(&arcade->devices, &arcade->alarms, arcade->now);
        money_flow_read(flow, &arcade->devices, &arcade->alarms, arcade->now);
        arcade->input = money_flow_begin_tick(flow, &arcade->devices.panel, false, &arcade->alarms);
    }
}

void arcade_run(Arcade *arcade, Micros span)
{
    for (Micros end = arcade->now + span; arcade->now < end;) {
        arcade_tick(arcade);
    }
}

void arcade_insert(Arcade *arcade, uint8_t seat, unsigned coins)
{
    for (; coins > 0; coins--) {
        sim_board_act(arcade->board, (SimAction){SIM_PULSE, seat, 0, SIM_COIN_MS});
        arcade_run(arcade, MILLISECONDS(300));
    }
}

void arcade_tap(Arcade *arcade, uint8_t group, uint8_t bits)
{
    sim_board_act(arcade->board, (SimAction){SIM_PRESS, group, bits, 40});
    sim_board_act(arcade->board, (SimAction){SIM_RELEASE, group, bits, 0});
    arcade_run(arcade, MILLISECONDS(150));
}

void arcade_queue(Arcade *arcade, GameEventKind kind, uint8_t seat, uint32_t amount)
{
    arcade->events.items[arcade->events.count++] =
        (GameEvent){.kind = kind, .seat = seat, .amount = amount};
}

void arcade_send(Arcade *arcade, GameEventKind kind, uint8_t seat, uint32_t amount)
{
    arcade_queue(arcade, kind, seat, amount);
    arcade_run(arcade, MILLISECONDS(150));
}

const Account *arcade_account(Arcade *arcade, uint8_t seat)
{
    return &books_view(arcade->books)->ledger.accounts[seat];
}

int64_t arcade_total(Arcade *arcade, Tally tally)
{
    int64_t total = 0;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        total += arcade_account(arcade, seat)->tallies[tally];
    }
    return total;
}

SimTotals arcade_physical(const Arcade *arcade)
{
    return sim_memory_totals(arcade->memory);
}

Ledger arcade_verify(const Arcade *arcade)
{
    Database database;
    books_file_open_snapshot(&database, arcade->folder.text);
    Stored stored = books_verify(&database);
    database_close(&database);
    assert_done(database_ok(&database), database.error);
    return stored.ledger;
}

void arcade_expect_balance(Arcade *arcade)
{
    arcade_run(arcade, SECONDS(2));
    const Ledger ledger = arcade_verify(arcade);
    const SimTotals physical = arcade_physical(arcade);
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const int64_t *tallies = ledger.accounts[seat].tallies;
        assert_int_equal(tallies[TALLY_COINS], physical.coins_in[seat]);
        assert_int_equal(tallies[TALLY_TICKETS_PAID], physical.tickets_out[seat]);
    }
}

int64_t arcade_logged(const Arcade *arcade, Fault fault)
{
    char sql[80];
    snprintf(sql, sizeof sql, "SELECT count(*) FROM faults WHERE code = '%s'", FAULTS[fault].code);
    Database database;
    books_file_open_snapshot(&database, arcade->folder.text);
    int64_t count = database_number(&database, sql);
    database_close(&database);
    assert_done(database_ok(&database), database.error);
    return count;
}
