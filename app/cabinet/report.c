#include "app/cabinet/report.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

void frame_times_add(FrameTimes *times, Micros time)
{
    Micros bin = time / FRAME_TIME_STEP;
    times->bins[bin < FRAME_TIME_BINS ? bin : FRAME_TIME_BINS - 1]++;
    times->count++;
    times->longest = time > times->longest ? time : times->longest;
}

void frame_times_note_press(FrameTimes *times, Micros shown_at)
{
    if (times->press_count < PRESSES_TIMED) {
        times->presses_shown_at[times->press_count++] = shown_at;
    }
}

static json_t *list_presses(const FrameTimes *times)
{
    json_t *list = json_array();
    for (size_t i = 0; i < times->press_count; i++) {
        json_array_append_new(list, json_integer(times->presses_shown_at[i]));
    }
    return list;
}

static double milliseconds_at(const FrameTimes *times, uint64_t percent)
{
    uint64_t seen = 0;
    for (Micros bin = 0; bin < FRAME_TIME_BINS - 1; bin++) {
        seen += times->bins[bin];
        if (seen * 100 >= times->count * percent) {
            return (double)(bin * FRAME_TIME_STEP) / 1000;
        }
    }
    return (double)times->longest / 1000;
}

static const char *mode_of(const Cabinet *cabinet)
{
    if (menu_is_open(cabinet->menu)) {
        return "service";
    }
    if (alarms_halting(&cabinet->alarms) != FAULT_COUNT) {
        return "fault";
    }
    return session_is_played(&cabinet->session) ? "play" : "attract";
}

static json_t *list_faults(const Alarms *alarms, bool ever)
{
    json_t *codes = json_array();
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        if (ever ? alarms->seen[fault] : alarms->places[fault] != 0) {
            json_array_append_new(codes, json_string(FAULTS[fault].code));
        }
    }
    return codes;
}

static json_t *describe_io(IoHost *io)
{
    IoReport report = io ? *io_host_report(io) : (IoReport){0};
    uint32_t connections = report.link.connections;
    return json_pack("{s:I, s:I, s:I}", "frames_ok", (json_int_t)report.frames.frames_ok,
                     "frames_bad", (json_int_t)report.frames.frames_bad, "reconnects",
                     (json_int_t)(connections > 0 ? connections - 1 : 0));
}

static json_t *list_seats(const Session *session, const Ledger *ledger)
{
    json_t *seats = json_array();
    for (int seat = 0; seat < ledger_seats_used(ledger, session->head.seat_count); seat++) {
        const Account *account = &ledger->accounts[seat];
        json_array_append_new(seats,
                              json_pack("{s:i, s:I, s:I, s:I, s:I, s:I, s:I}", "seat", seat + 1,
                                        "coins", (json_int_t)account->tallies[TALLY_COINS],
                                        "credits", (json_int_t)account_credits(account),
                                        "shots_fired", (json_int_t)session->shots_fired[seat],
                                        "score", (json_int_t)session->points[seat], "tickets_owed",
                                        (json_int_t)account_tickets_owed(account), "tickets_paid",
                                        (json_int_t)account->tallies[TALLY_TICKETS_PAID]));
    }
    return seats;
}

Report *report_new(Cabinet *cabinet, const char *renderer, const FrameTimes *times)
{
    const Session *session = &cabinet->session;
    Ledger ledger = cabinet->rig.books ? books_view(cabinet->rig.books)->ledger : ledger_empty();
    return json_pack(
        "{s:s, s:s, s:I, s:o, s:s, s:I, s:{s:f, s:f, s:f}, s:o, s:o, s:o, s:o, s:b, s:o}", "game",
        session->type->name, "mode", mode_of(cabinet), "ticks", (json_int_t)cabinet->ticks,
        "state_hash", json_sprintf("%016" PRIx64, session->hash.value), "renderer", renderer,
        "frames", (json_int_t)times->count, "frame_ms", "p50", milliseconds_at(times, 50), "p99",
        milliseconds_at(times, 99), "max", (double)times->longest / 1000, "faults",
        list_faults(&cabinet->alarms, false), "faults_seen", list_faults(&cabinet->alarms, true),
        "io", describe_io(cabinet->rig.io), "seats", list_seats(session, &ledger), "low_quality",
        session->last.input.low_quality, "presses_shown_us", list_presses(times));
}

static json_int_t sum_of(const uint64_t *counts)
{
    uint64_t sum = 0;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        sum += counts[seat];
    }
    return (json_int_t)sum;
}

bool report_save(Report *report, const SimTotals *totals, const char *path, Error *error)
{
    json_object_set_new(report, "sim",
                        json_pack("{s:I, s:I, s:I, s:I}", "coins_in", sum_of(totals->coins_in),
                                  "tickets_out", sum_of(totals->tickets_out), "coin_meters",
                                  sum_of(totals->coin_meters), "ticket_meters",
                                  sum_of(totals->ticket_meters)));
    char *text = json_dumps(report, JSON_INDENT(2) | JSON_REAL_PRECISION(8));
    Buffer content = {0};
    buffer_print(&content, "%s\n", text);
    bool ok = file_save(path, buffer_bytes(&content), error);
    buffer_free(&content);
    free(text);
    json_decref(report);
    return ok;
}
