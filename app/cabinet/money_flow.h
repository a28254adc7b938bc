/* The way of the money through one tick: from the devices and the books, through the till, and back
 * to the books and the devices. Call read, begin_tick, end_tick and write in that order. */
#pragma once

#include "app/cabinet/books_watch.h"
#include "app/cabinet/io_sync.h"

/* What the service menu asks of the devices. */
typedef struct DeviceTest {
    bool on;
    const Device *device; /* that the rest is for, or NULL */
    const void *outputs;  /* as DeviceOutputs.test_outputs */
    TillOutputs lines;    /* its acceptors and lamps */
    TableLights lights;
} DeviceTest;

typedef struct MoneyFlow {
    Books *books; /* NULL in a run that takes no money, whose snapshot is empty and never open */
    const BooksView *snapshot; /* the one look at the books that this tick takes */
    BooksView no_books;
    CommandList commands;
    Till till;
    IoSync syncs[DEVICE_LIMIT]; /* by the devices' places */
    uint16_t dispensers;        /* a mask of the seats that have one */
    TillOutputs outputs;        /* of the last tick */
    bool ready;                 /* a coin put in now would be taken and credited */
    bool door_was_open;
    uint16_t dark_before; /* a mask of the seats whose panel was lost a tick ago */
    TableLights lights;   /* the owner sets them, for the devices that are not under test */
    /* The owner sets it while other books may yet take the place of these. To claim the device
     * would cut those off from the coins that it has counted since their backup. */
    bool is_provisional;
    bool is_simulated; /* the owner sets it if no device's money is to count as real */

    BooksWatch watch;
    bool asked_for_real_books;
} MoneyFlow;

/* It uses the books, and does not own them. With none, call nothing else. */
void money_flow_init(MoneyFlow *flow, Books *books, Micros now);

/* After the devices have been polled. It raises and clears the faults of the books. */
void money_flow_read(MoneyFlow *flow, const Devices *devices, Alarms *alarms, Micros now);

/* Gives the game's input: the panel's buttons beside the till's purses. While `held` by the service
 * menu, games wait and coins are locked out. */
TickInput money_flow_begin_tick(MoneyFlow *flow, const PanelInput *panel, bool held,
                                Alarms *alarms);

/* If the game has had its tick. */
void money_flow_end_tick(MoneyFlow *flow, const TickInput *input, const GameEvents *events);

void money_flow_write(MoneyFlow *flow, const Devices *devices, const TickInput *input,
                      DeviceTest test, Alarms *alarms);

/* Before the device in that place is removed. */
void money_flow_forget_device(MoneyFlow *flow, size_t index, Alarms *alarms);

/* An attendant has seen to the dispensers of a mask, so those that were stopped may try again. */
void money_flow_visit(MoneyFlow *flow, uint16_t seats);

/* Locks coins out and stops the motors. Go on ticking for a moment, so that a coin that is falling
 * is booked. */
void money_flow_close(MoneyFlow *flow, Alarms *alarms);

static inline LedgerView money_flow_ledger(const MoneyFlow *flow)
{
    return (LedgerView){&flow->snapshot->ledger, flow->snapshot->done};
}

/* Whether the books are new, and have yet to learn whether the cabinet is. */
static inline bool money_flow_awaits_price(const MoneyFlow *flow)
{
    return flow->snapshot->open && flow->snapshot->ledger.price == PRICE_UNTRIED;
}

/* Whether the snapshot lacks a command. */
static inline bool money_flow_is_behind(const MoneyFlow *flow)
{
    return flow->snapshot->done < flow->commands.last;
}
