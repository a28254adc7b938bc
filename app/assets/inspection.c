#include "app/assets/inspection.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/link/wrapper.h"

/* A line that someone else has opened, and will close. */
typedef struct Loan {
    TransportWrapper relay;
    bool usable;
    Error problem;
} Loan;

static bool loan_open(Transport *self, Error *error)
{
    const Loan *loan = (const Loan *)self;
    return loan->usable || error_set(error, "%s", loan->problem.text);
}

static void loan_close(Transport *self)
{
    (void)self;
}

static ptrdiff_t note_loss(Loan *loan, ptrdiff_t moved)
{
    if (moved == TRANSPORT_GONE) {
        loan->usable = error_set(&loan->problem, "%s: the port has gone",
                                 loan->relay.inner->name(loan->relay.inner));
    }
    return moved;
}

static ptrdiff_t loan_read(Transport *self, uint8_t *out, size_t capacity)
{
    Loan *loan = (Loan *)self;
    return note_loss(loan, loan->relay.inner->read(loan->relay.inner, out, capacity));
}

static ptrdiff_t loan_write(Transport *self, Bytes bytes)
{
    Loan *loan = (Loan *)self;
    return note_loss(loan, loan->relay.inner->write(loan->relay.inner, bytes));
}

static void loan_destroy(Transport *self)
{
    free(self);
}

void inspection_begin(Inspection *inspection, Transport *line, const CryptoHost *host,
                      CryptoTestPlan plan, Micros now)
{
    const CryptoHostStatus *status = crypto_host_status(host);
    Loan *loan = memory_new(1, sizeof *loan);
    *loan = (Loan){wrapper_around(line), status->state >= CRYPTO_GREETING, status->problem};
    Transport *transport = &loan->relay.transport;
    transport->open = loan_open;
    transport->close = loan_close;
    transport->read = loan_read;
    transport->write = loan_write;
    transport->destroy = loan_destroy;
    *inspection = (Inspection){admin_client_new(transport), crypto_selftest_begin(plan, now)};
}

bool inspection_step(Inspection *inspection, Micros now, InspectionReport *report)
{
    CryptoSelftest *test = &inspection->test;
    const bool busy = admin_client_run(inspection->client, now);
    crypto_selftest_step(test, inspection->client, now);
    report->progress = test->bytes_total ? (float)test->bytes_read / (float)test->bytes_total : 0;
    report->done = test->phase == CRYPTO_PHASE_DONE;
    if (report->done) {
        crypto_selftest_judge(test, inspection->client, &report->findings);
        inspection_end(inspection);
    }
    return busy;
}

void inspection_end(Inspection *inspection)
{
    if (inspection->client) {
        crypto_selftest_abandon(&inspection->test);
        admin_client_free(inspection->client);
        inspection->client = NULL;
    }
}
