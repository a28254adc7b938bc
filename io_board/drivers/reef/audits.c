#include "io_board/drivers/reef/audits.h"

#include <stdio.h>

#include "io_board/drivers/reef/settings.h"

/* An acceptor's pulses wander by less than one part in this. */
enum { MARGIN_PARTS = 8 };

static void describe_refusal(char *text, size_t size, uint16_t refusal, const IoSettings *settings)
{
    const bool is_second = refusal & IO_REFUSED_ON_LINE_2;
    const IoPulseLimits limits = io_pulse_limits(settings, is_second ? IO_LINE_2 : 0);
    const char *least = REEF_SETTINGS[is_second ? REEF_LINE_2_MIN_MS : REEF_PULSE_MIN_MS].name;
    const char *most = REEF_SETTINGS[is_second ? REEF_LINE_2_MAX_MS : REEF_PULSE_MAX_MS].name;
    const int width_ms = refusal & ~IO_REFUSED_ON_LINE_2;
    const int least_ms = width_ms - width_ms / MARGIN_PARTS;
    const int most_ms = width_ms + width_ms / MARGIN_PARTS;
    if (!limits.in_use) {
        snprintf(text, size, "a pulse came on the second money line; set line_2_kind");
    } else if (width_ms > limits.max_ms) {
        snprintf(text, size, "a pulse of %d ms is too long; raise %s from %u to %d", width_ms, most,
                 limits.max_ms, most_ms < IO_PULSE_MOST_MS ? most_ms : IO_PULSE_MOST_MS);
    } else if (width_ms >= IO_PULSE_LEAST_MS) {
        snprintf(text, size, "a pulse of %d ms is too short; lower %s from %u to %d", width_ms,
                 least, limits.min_ms, least_ms > IO_PULSE_LEAST_MS ? least_ms : IO_PULSE_LEAST_MS);
    } else {
        snprintf(text, size, "a pulse of %d ms is too short for any %s; set the acceptor slower",
                 width_ms, least);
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
        const uint16_t refusal = report->audits.refused_ms[seat];
        /* It is put in words once, by the settings that refused it. */
        if (refusal != audits->described_ms[seat] && sent->has_settings) {
            audits->described_ms[seat] = refusal;
            describe_refusal(audits->refusals[seat], sizeof audits->refusals[seat], refusal,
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
