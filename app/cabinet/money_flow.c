#include "app/cabinet/money_flow.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void money_flow_init(MoneyFlow *flow, Books *books, Micros now)
{
    memset(flow, 0, sizeof *flow);
    flow->books = books;
    flow->no_books.ledger = ledger_empty();
    flow->snapshot = &flow->no_books;
    flow->watch.moved_at = now;
}

static BooksKind kind_of(const MoneyFlow *flow, const Device *device)
{
    return flow->is_simulated || device->status.simulated ? BOOKS_SIMULATED : BOOKS_REAL;
}

/* True while the books are a simulated board's, and are making way for those of this real one. */
static bool awaits_real_books(MoneyFlow *flow, const Device *counter)
{
    if (counter->status.state != DEVICE_PRESENT || kind_of(flow, counter) == BOOKS_SIMULATED ||
        flow->snapshot->ledger.kind != BOOKS_SIMULATED) {
        return false;
    }
    if (!flow->asked_for_real_books && flow->commands.count + 2 <= COMMAND_LIST_LIMIT) {
        flow->asked_for_real_books = true;
        commands_add(&flow->commands, &(LedgerCommand){.kind = COMMAND_START_REAL_BOOKS});
        /* The till starts afresh with them, and they have yet to hear of the game. */
        const Till old = flow->till;
        flow->till = (Till){0};
        if (old.first_choice != 0) {
            till_choose_game(&flow->till, old.choice, &flow->commands);
        }
    }
    return true;
}

/* Only a device that remembers can tell new books that the cabinet has been used, and so has lost
 * its price. */
static bool must_wait(const Devices *devices, const Device *device, const Ledger *ledger)
{
    bool another_remembers = false;
    for (const Device *other = devices->items; other < devices->items + devices->count; other++) {
        another_remembers |= other->driver->recall_settings != NULL;
    }
    return ledger->price == PRICE_UNTRIED && another_remembers && !device->driver->recall_settings;
}

static void read_devices(MoneyFlow *flow, const Devices *devices, Alarms *alarms, Micros now)
{
    const BooksView *books = flow->snapshot;
    bool all_present = true;
    bool one_is_simulated = false;
    for (size_t i = 0; i < devices->count; i++) {
        const Device *device = &devices->items[i];
        if (!device_counts(device) || must_wait(devices, device, &books->ledger) ||
            awaits_real_books(flow, device)) {
            continue;
        }
        const bool is_present = device->status.state == DEVICE_PRESENT;
        all_present = all_present && is_present;
        one_is_simulated |= is_present && kind_of(flow, device) == BOOKS_SIMULATED;
        io_sync_read(&flow->syncs[i], device, kind_of(flow, device), books, &flow->commands, alarms,
                     now);
    }
    if (books->open && (all_present || one_is_simulated)) {
        alarms_set(alarms, FAULT_IO_KIND, NO_SEAT,
                   one_is_simulated && books->ledger.kind == BOOKS_REAL,
                   "these are a real board's books, and the one on this port is simulated");
    }
}

void money_flow_read(MoneyFlow *flow, const Devices *devices, Alarms *alarms, Micros now)
{
    flow->snapshot = books_view(flow->books);
    books_watch(&flow->watch, flow->books, flow->snapshot, flow->commands.last, alarms, now);
    devices_watch_fit(devices, flow->till.choice.seat_count, alarms);
    flow->till.stopped = devices->dark_seats;
    flow->dispensers = devices_seats(devices, ROLE_DISPENSER);
    if (!flow->is_provisional) {
        read_devices(flow, devices, alarms, now);
    }
}

void money_flow_forget_device(MoneyFlow *flow, size_t index, Alarms *alarms)
{
    IoSync *sync = &flow->syncs[index];
    seat_faults_clear(&sync->faults, alarms);
    memmove(sync, sync + 1, (DEVICE_LIMIT - 1 - index) * sizeof *sync);
    flow->syncs[DEVICE_LIMIT - 1] = (IoSync){0};
}

void money_flow_visit(MoneyFlow *flow, uint16_t seats)
{
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (seats >> seat & 1) {
            commands_add(&flow->commands, &(LedgerCommand){.kind = COMMAND_VISIT, .seat = seat});
        }
    }
    for (size_t i = 0; seats != 0 && i < DEVICE_LIMIT; i++) {
        io_sync_visit(&flow->syncs[i], seats);
    }
}

/* Whoever closes the door has had a key, and the dispensers before them. A panel that is lost reads
 * as a closed door too. */
static void watch_door(MoneyFlow *flow, bool is_open, Alarms *alarms)
{
    if (flow->door_was_open && !is_open && !(flow->till.stopped & ~flow->dark_before)) {
        money_flow_visit(flow, alarms_dispensers_to_visit(alarms));
    }
    flow->door_was_open = is_open;
    flow->dark_before = flow->till.stopped;
    alarms_set(alarms, FAULT_DOOR, NO_SEAT, is_open, "");
}

static void tell_of_tickets(Alarms *alarms, Fault fault, uint8_t seat, int64_t waiting)
{
    char detail[32] = "";
    if (waiting > 0) {
        snprintf(detail, sizeof detail, "%" PRId64 " tickets", waiting);
    }
    alarms_set(alarms, fault, seat, waiting > 0, detail);
}

TickInput money_flow_begin_tick(MoneyFlow *flow, const PanelInput *panel, bool held, Alarms *alarms)
{
    Till *till = &flow->till;
    const LedgerView view = money_flow_ledger(flow);
    const Settings *settings = &view.ledger->settings;
    /* In the menu, a technician presses the switches only to test them. */
    till_begin_tick(till, view, held ? 0 : panel->pressed.switches);
    alarms_set(alarms, FAULT_TILT, NO_SEAT, till->tilt_ticks > 0, "");
    watch_door(flow, panel->held.switches & SWITCH_DOOR, alarms);

    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const Account *account = &view.ledger->accounts[seat];
        const bool by_hand = !(flow->dispensers >> seat & 1);
        tell_of_tickets(alarms, FAULT_WIN_HELD, seat, by_hand ? 0 : account_tickets_held(account));
        tell_of_tickets(alarms, FAULT_NO_DISPENSER, seat,
                        by_hand ? account_tickets_owed(account) : 0);
    }

    TickInput input = {.paused = !till->open || held || alarms_halt_play(alarms),
                       .no_tickets =
                           !settings_pay_tickets(settings, settings->values[SETTING_FREE_PLAY])};
    input.paid_by_hand = (uint16_t)~flow->dispensers;
    input.points_per_ticket = input.no_tickets ? 0 : ledger_points_per_ticket(view.ledger);
    for (uint8_t seat = 0; seat < till->choice.seat_count; seat++) {
        input.seats[seat].purse = till_purse(till, view, seat);
        if (!input.paused) {
            input.seats[seat].held = panel->held.seats[seat];
            input.seats[seat].pressed = panel->pressed.seats[seat];
        }
    }
    return input;
}

void money_flow_end_tick(MoneyFlow *flow, const TickInput *input, const GameEvents *events)
{
    till_end_tick(&flow->till, money_flow_ledger(flow), input, events, &flow->commands);
}

static void write_books(MoneyFlow *flow, Alarms *alarms)
{
    /* Were the list full, the program's log would be the only record of these. */
    for (size_t i = 0; i < alarms->unbooked_count; i++) {
        commands_add(&flow->commands,
                     &(LedgerCommand){COMMAND_LOG_FAULT, .note = alarms->unbooked[i]});
    }
    alarms->unbooked_count = 0;
    books_submit(flow->books, &flow->commands);
}

/* Whether it does as it was told. A stuck coin line takes nothing whatever it is told. */
static bool follows(const Device *device, uint16_t accept)
{
    const DeviceStatus *status = &device->status;
    accept &= device_seats(device->driver, device->config, ROLE_MONEY_SOURCE);
    return status->ready &&
           (status->accepting | status->coin_stuck) == (accept | status->coin_stuck);
}

static void write_device(MoneyFlow *flow, const Device *device, IoSync *sync, TillOutputs wanted,
                         const DeviceTest *test)
{
    const bool counts = device_counts(device);
    const Ledger *ledger = &flow->snapshot->ledger;
    DeviceOutputs outputs = {.seat_count = flow->till.choice.seat_count, .lights = flow->lights};
    outputs.test_mode = test->on;
    if (test->on && device == test->device) {
        outputs.test_outputs = test->outputs;
        outputs.lamps = test->lines.lamps;
        outputs.lights = test->lights;
        /* A device that keeps its own count would later give the books what it took now. */
        outputs.accept = sync->in_step ? test->lines.accept : 0;
    } else if (!test->on && counts) {
        io_sync_fill_outputs(sync, device, ledger, wanted, &outputs);
    } else if (!test->on) {
        outputs.lamps = flow->outputs.lamps;
    }
    /* A device that these books are not for must not be given their settings. */
    const bool gets_settings = counts ? sync->suits : flow->snapshot->open;
    device_set_outputs(device, outputs, gets_settings ? &ledger->settings : NULL);
}

void money_flow_write(MoneyFlow *flow, const Devices *devices, const TickInput *input,
                      DeviceTest test, Alarms *alarms)
{
    write_books(flow, alarms);
    flow->outputs = till_outputs(&flow->till, &flow->snapshot->ledger.settings, input);
    flow->ready = flow->till.open;
    for (size_t i = 0; i < devices->count; i++) {
        const Device *device = &devices->items[i];
        /* While a coin line chatters, its seat's credits are in doubt, whoever took the money. */
        TillOutputs wanted = flow->outputs;
        wanted.accept &=
            (uint16_t)(~alarms->places[FAULT_COIN_CHATTER] | device->status.troubles.coin_chatters);
        write_device(flow, device, &flow->syncs[i], wanted, &test);
        /* The other seats need not wait for a device that is lost, or needs an attendant. */
        if (device_counts(device) && !device->status.needs_care &&
            !(device->is_lost && !alarms_halt_play(alarms))) {
            flow->ready = flow->ready && flow->syncs[i].in_step && follows(device, wanted.accept);
        }
    }
}

void money_flow_close(MoneyFlow *flow, Alarms *alarms)
{
    alarms->frozen = true;
    till_close(&flow->till, &flow->commands);
    /* The last metrics give only what is on the disk. */
    if (flow->snapshot->unstored && !money_flow_is_behind(flow)) {
        commands_add(&flow->commands, &(LedgerCommand){.kind = COMMAND_STORE});
    }
}
