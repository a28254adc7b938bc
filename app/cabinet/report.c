#include "app/cabinet/report.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/file.h"
#include "common/base/output.h"

/* NULL in ordinary play, and for kinds beyond OCCASIONS_TIMED. */
static OccasionTimes *find_occasion(FrameTimes *times, const GameView *game)
{
    const char *name = game->game && game->type->occasion ? game->type->occasion(game->game) : NULL;
    for (size_t i = 0; name && i < OCCASIONS_TIMED; i++) {
        OccasionTimes *occasion = &times->occasions[i];
        if (!occasion->name || strcmp(occasion->name, name) == 0) {
            occasion->name = name;
            return occasion;
        }
    }
    return NULL;
}

void frame_times_add(FrameTimes *times, Micros time, const GameView *game)
{
    OccasionTimes *occasion = find_occasion(times, game);
    if (occasion) {
        occasion->count += occasion != times->occasion;
        occasion->longest = time > occasion->longest ? time : occasion->longest;
    }
    times->occasion = occasion;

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

static double milliseconds_at(const FrameTimes *times, uint64_t per_mille)
{
    uint64_t seen = 0;
    for (Micros bin = 0; bin < FRAME_TIME_BINS - 1; bin++) {
        seen += times->bins[bin];
        if (seen * 1000 >= times->count * per_mille) {
            return (double)(bin * FRAME_TIME_STEP) / 1000;
        }
    }
    return (double)times->longest / 1000;
}

static const char *mode_of(const CabinetView *view)
{
    if (view->menu) {
        return "service";
    }
    if (alarms_halt_play(view->alarms)) {
        return "fault";
    }
    return view->game.is_played ? "play" : "attract";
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

static json_t *describe_io(const DeviceTraffic *traffic)
{
    return json_pack("{s:I, s:I, s:I}", "frames_ok", (json_int_t)traffic->frames_ok, "frames_bad",
                     (json_int_t)traffic->frames_bad, "reconnects",
                     (json_int_t)traffic->reconnects);
}

static json_t *list_seats(const GameView *game, const Ledger *ledger)
{
    json_t *seats = json_array();
    for (int seat = 0; seat < ledger_seats_used(ledger, game->seat_count); seat++) {
        const Account *account = &ledger->accounts[seat];
        json_array_append_new(
            seats,
            json_pack("{s:i, s:I, s:I, s:I, s:I, s:I, s:I, s:I, s:I}", "seat", seat + 1, "coins",
                      (json_int_t)account->tallies[TALLY_COINS], "credits",
                      (json_int_t)account_credits(account), "shots_fired",
                      (json_int_t)game->shots_fired[seat], "score", (json_int_t)game->points[seat],
                      "tickets_owed", (json_int_t)account_tickets_owed(account), "tickets_paid",
                      (json_int_t)account->tallies[TALLY_TICKETS_PAID], "tickets_unasked",
                      (json_int_t)account->tallies[TALLY_TICKETS_UNASKED], "tickets_estimated",
                      (json_int_t)account->tallies[TALLY_TICKETS_ESTIMATED]));
    }
    return seats;
}

static json_t *describe_frames(const FrameTimes *times)
{
    return json_pack("{s:f, s:f, s:f, s:f}", "p50", milliseconds_at(times, 500), "p99",
                     milliseconds_at(times, 990), "p999", milliseconds_at(times, 999), "max",
                     (double)times->longest / 1000);
}

static json_t *list_occasions(const FrameTimes *times)
{
    json_t *list = json_object();
    for (size_t i = 0; i < OCCASIONS_TIMED && times->occasions[i].name; i++) {
        const OccasionTimes *occasion = &times->occasions[i];
        json_object_set_new(list, occasion->name,
                            json_pack("{s:I, s:f}", "count", (json_int_t)occasion->count, "max_ms",
                                      (double)occasion->longest / 1000));
    }
    return list;
}

Report *report_new(const CabinetView *view, const char *renderer, const FrameTimes *times,
                   uint64_t dropped_draws)
{
    const GameView *game = &view->game;
    json_t *report = json_object();
    json_object_set_new(report, "game", json_string(game->type->name));
    json_object_set_new(report, "mode", json_string(mode_of(view)));
    json_object_set_new(report, "ticks", json_integer(view->ticks));
    json_object_set_new(report, "state_hash", json_sprintf("%016" PRIx64, game->hash));
    json_object_set_new(report, "renderer", json_string(renderer));
    json_object_set_new(report, "frames", json_integer((json_int_t)times->count));
    json_object_set_new(report, "frame_ms", describe_frames(times));
    json_object_set_new(report, "occasions", list_occasions(times));
    json_object_set_new(report, "dropped_draws", json_integer((json_int_t)dropped_draws));
    json_object_set_new(report, "faults", list_faults(view->alarms, false));
    json_object_set_new(report, "faults_seen", list_faults(view->alarms, true));
    json_object_set_new(report, "io", describe_io(&view->traffic));
    json_object_set_new(report, "seats", list_seats(game, view->ledger));
    json_object_set_new(report, "low_quality", json_boolean(game->input->low_quality));
    json_object_set_new(report, "presses_shown_us", list_presses(times));
    return report;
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
                        json_pack("{s:I, s:I, s:I, s:I, s:I}", "coins_in", sum_of(totals->coins_in),
                                  "tickets_out", sum_of(totals->tickets_out), "coin_meters",
                                  sum_of(totals->coin_meters), "ticket_meters",
                                  sum_of(totals->ticket_meters), "line_2_in",
                                  sum_of(totals->line_2_in)));
    char *text = json_dumps(report, JSON_INDENT(2) | JSON_REAL_PRECISION(8));
    Buffer content = {0};
    buffer_print(&content, "%s\n", text);
    bool ok = output_save(path, OUTPUT_JSON, buffer_bytes(&content), error);
    buffer_free(&content);
    free(text);
    json_decref(report);
    return ok;
}
