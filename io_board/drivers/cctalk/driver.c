/* A ccTalk coin acceptor or note validator as a money source. docs/cctalk.md is its page. */
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "io_board/drivers/cctalk/bus.h"
#include "io_board/drivers/cctalk/probe.h"

/* The counts are the books' own and never start afresh, so one identity serves for good. It is the
 * cursor that tells one device from another. */
enum { CCTALK_IDENTITY = 0x63635431, UNACCOUNTED_LIMIT = 32 };

_Static_assert((int)CCTALK_CHANNELS <= (int)MONEY_CHANNEL_LIMIT, "each channel is booked apart");

typedef struct Cctalk {
    const char *port;
    uint8_t first_seat;
    CctalkPost post;
    CctalkAcceptor *acceptor; /* the bus's thread works it */
    CctalkBus *bus;

    CctalkOrders orders;
    CctalkState state;
    uint32_t restarts_told;
    char unaccounted[CCTALK_TEXT_SIZE];
    Counts start;      /* what the books had */
    CctalkTally tally; /* what they have been given since */
} Cctalk;

static void free_cctalk(Cctalk *cctalk)
{
    cctalk_acceptor_free(cctalk->acceptor);
    mailbox_free(cctalk->post.orders);
    mailbox_free(cctalk->post.states);
    queue_free(cctalk->post.unaccounted);
    free(cctalk);
}

static void *open_cctalk(const DeviceSetup *setup, Error *error)
{
    CctalkConfig config;
    if (!cctalk_config_read(setup->config, &config, error)) {
        return NULL;
    }
    Cctalk *cctalk = memory_new(1, sizeof *cctalk);
    cctalk->port = config.port;
    cctalk->first_seat = (uint8_t)__builtin_ctz(config.seats);
    cctalk->post = (CctalkPost){mailbox_new(sizeof(CctalkOrders)), mailbox_new(sizeof(CctalkState)),
                                queue_new(UNACCOUNTED_LIMIT, CCTALK_TEXT_SIZE)};
    cctalk->acceptor = cctalk_acceptor_new(&config, cctalk->post);
    cctalk->bus = cctalk_bus_join(cctalk->acceptor, setup, error);
    if (!cctalk->bus) {
        free_cctalk(cctalk);
        return NULL;
    }
    return cctalk;
}

static void close_cctalk(void *device)
{
    Cctalk *cctalk = device;
    cctalk_bus_leave(cctalk->bus, cctalk->acceptor);
    free_cctalk(cctalk);
}

static void step(void *device, Micros now)
{
    cctalk_bus_step(((Cctalk *)device)->bus, now);
}

static void poll_cctalk(void *device, DeviceStatus *status)
{
    Cctalk *cctalk = device;
    const CctalkState *state = &cctalk->state;
    mailbox_take(cctalk->post.states, &cctalk->state);
    text_copy(status->port, sizeof status->port, cctalk->port);
    status->traffic = state->traffic;
    status->state = state->state;
    if (state->state != DEVICE_PRESENT) {
        status->problem = state->problem;
        return;
    }
    status->ready = state->ready && !cctalk->orders.test_mode;
    status->accepting = state->accepting;
    status->test_money[cctalk->first_seat] = state->tally.tested;
    status->test_value = state->tally.tested_value;
    status->needs_care = state->care[0] ? state->care : NULL;
    status->restarted = state->restarts != cctalk->restarts_told ? "by a reset" : NULL;
    cctalk->restarts_told = state->restarts;
    if (queue_pop(cctalk->post.unaccounted, cctalk->unaccounted)) {
        status->unaccounted = cctalk->unaccounted;
    }
}

static bool read_counts(void *device, const Counts *booked, Counts *counts)
{
    Cctalk *cctalk = device;
    const CctalkTally *tally = &cctalk->tally;
    const bool are_ours = booked->identity == CCTALK_IDENTITY;
    if (!cctalk->orders.has_books) {
        cctalk->start = are_ours ? *booked : (Counts){.identity = CCTALK_IDENTITY};
        cctalk->orders.has_books = true;
    }
    cctalk->orders.booked_cursor = are_ours ? booked->cursor : 0;
    /* What follows a first reading waits until the books have that: they would credit none of it.
     */
    if (are_ours || tally->cursor == 0) {
        cctalk->tally = cctalk->state.tally;
    }
    *counts = cctalk->start;
    counts->cursor = tally->cursor;
    for (size_t i = 0; i < CCTALK_CHANNELS; i++) {
        counts->taken[i] += tally->taken[i];
        /* Money that is not yet booked keeps its value, whatever the channel holds by now. */
        const bool is_booked = !are_ours || counts->taken[i] == booked->taken[i];
        if (is_booked && tally->offered[i].seats != 0) {
            counts->channels[i] = tally->offered[i];
        } else if (tally->taken[i] > 0) {
            counts->channels[i] = tally->credited[i];
        }
    }
    /* Not before the device has been read: restored books must get its old events all at once. */
    return counts->cursor != 0;
}

static void set_outputs(void *device, const DeviceOutputs *outputs)
{
    Cctalk *cctalk = device;
    CctalkOrders *orders = &cctalk->orders;
    orders->accept = outputs->accept;
    orders->test_mode = outputs->test_mode;
    if (outputs->currency) {
        text_copy(orders->currency, sizeof orders->currency, outputs->currency);
    }
    mailbox_post(cctalk->post.orders, orders);
}

const Driver cctalk_driver = {
    .kind = "cctalk",
    .roles = ROLE_MONEY_SOURCE,
    .keys = CCTALK_KEYS,
    .check_key = cctalk_config_check_key,
    .probe_port = cctalk_probe,
    .open = open_cctalk,
    .close = close_cctalk,
    .step = step,
    .poll = poll_cctalk,
    .read_counts = read_counts,
    .set_outputs = set_outputs,
};
