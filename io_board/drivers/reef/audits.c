#include "io_board/drivers/reef/audits.h"

#include <stdio.h>

/* An acceptor's pulses wander by less than one part in this. */
enum { MARGIN_PARTS = 8 };

static void describe_refusal(char *text, size_t size, int width_ms, const IoSettings *settings)
{
    const int least_ms = width_ms - width_ms / MARGIN_PARTS;
    const int most_ms = width_ms + width_ms / MARGIN_PARTS;
    if (width_ms > settings->pulse_max_ms) {
        snprintf(text, size, "a pulse of %d ms is too long; raise pulse_max_ms from %u to %d",
                 width_ms, settings->pulse_max_ms,
                 most_ms < IO_PULSE_MOST_MS ? most_ms : IO_PULSE_MOST_MS);
    } else if (width_ms >= IO_PULSE_LEAST_MS) {
        snprintf(text, size, "a pulse of %d ms is too short; lower pulse_min_ms from %u to %d",
                 width_ms, settings->pulse_min_ms,
                 least_ms > IO_PULSE_LEAST_MS ? least_ms : IO_PULSE_LEAST_MS);
    } else {
        snprintf(text, size,
                 "a pulse of %d ms is too short for any pulse_min_ms; set the acceptor slower",
                 width_ms);
    }
}

static void count_tests(ReefAudits *audits, const IoReport *report, const IoControl *control,
                        DeviceStatus *status)
{
    const bool testing = report->heartbeat.test_mode;
    const uint16_t coin_meters = testing ? control->coin_meters : 0;
    const uint16_t ticket_meters = testing ? control->ticket_meters : 0;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        uint32_t *rises = status->unkept_audits[seat];
        const uint32_t tickets = report->test_counts.tickets[seat];
        /* The test counters start again from 0 with each test, and at a reset. */
        const uint32_t before =
            tickets < audits->test_tickets[seat] ? 0 : audits->test_tickets[seat];
        rises[AUDIT_TICKETS_TEST] = tickets - before;
        rises[AUDIT_COIN_METER_TESTS] = (uint32_t)(coin_meters & ~audits->coin_meters) >> seat & 1;
        rises[AUDIT_TICKET_METER_TESTS] =
            (uint32_t)(ticket_meters & ~audits->ticket_meters) >> seat & 1;
        audits->test_tickets[seat] = tickets;
    }
    audits->coin_meters = coin_meters;
    audits->ticket_meters = ticket_meters;
}

void reef_audits_poll(ReefAudits *audits, const IoReport *report, const IoHostOutputs *sent,
                      DeviceStatus *status)
{
    if (!report->heartbeat.guards) {
        count_tests(audits, report, &sent->control, status);
        return;
    }
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const uint16_t width_ms = report->audits.refused_ms[seat];
        /* It is put in words once, by the settings that refused it. */
        if (width_ms != audits->described_ms[seat] && sent->has_settings) {
            audits->described_ms[seat] = width_ms;
            describe_refusal(audits->refusals[seat], sizeof audits->refusals[seat], width_ms,
                             &sent->settings);
        }
        status->refusals[seat] = audits->described_ms[seat] > 0 ? audits->refusals[seat] : NULL;
    }
}

void reef_audits_read(const IoReport *report, const Counts *booked, Counts *counts)
{
    const bool goes_on = report->heartbeat.guards && counts->identity == booked->identity;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        for (Audit audit = 0; audit < AUDIT_COUNT; audit++) {
            /* The board's have fewer bits than the books', so they are carried on from those. */
            const uint32_t from = goes_on ? booked->audits[seat][audit] : 0;
            counts->audits[seat][audit] =
                from + io_audit_since(&report->audits.seats[seat], audit, from);
        }
    }
}
