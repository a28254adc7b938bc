#include "app/fleet/metrics.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "app/books/books_file.h"
#include "common/base/encoding.h"
#include "common/base/memory.h"

/* 16.7 ms is a frame at 60 Hz. */
static const Micros FRAME_BOUNDS[FRAME_BUCKETS] = {4000,  8000,  12000,  16700,
                                                   33400, 66700, 250000, INT64_MAX};

typedef struct MetricWriter {
    Buffer *out;
    const Ledger *ledger;
    const char *name; /* of the present metric */
} MetricWriter;

typedef struct SeatMetric {
    const char *name;
    const char *help;
    Tally tally;
    int64_t (*held)(const Account *account); /* in its place, for a gauge */
} SeatMetric;

static const SeatMetric SEAT_METRICS[] = {
    {"coins_total", "Coins taken.", .tally = TALLY_COINS},
    {"banknotes_total", "Notes taken.", .tally = TALLY_NOTES},
    {"card_payments_total", "Payments by card.", .tally = TALLY_CARD_PAYMENTS},
    {"service_credits_total", "Credits given by the service switch.",
     .tally = TALLY_CREDITS_SERVICE},
    {"games_total", "Games started.", .tally = TALLY_GAMES},
    {"played_seconds_total", "Time spent in games.", .tally = TALLY_SECONDS_PLAYED},
    {"tickets_won_total", "Tickets won with points.", .tally = TALLY_TICKETS_WON},
    {"tickets_mercy_total", "Mercy tickets given.", .tally = TALLY_TICKETS_MERCY},
    {"tickets_paid_total", "Tickets dispensed.", .tally = TALLY_TICKETS_PAID},
    {"tickets_by_hand_total", "Tickets paid by hand.", .tally = TALLY_TICKETS_BY_HAND},
    {"tickets_held_total", "Tickets of big wins that were held.", .tally = TALLY_TICKETS_HELD},
    {"tickets_approved_total", "Held tickets that were approved.", .tally = TALLY_TICKETS_APPROVED},
    {"tickets_unasked_total", "Tickets that came out unasked.", .tally = TALLY_TICKETS_UNASKED},
    {"tickets_estimated_total", "Tickets that may have come out with no notch seen.",
     .tally = TALLY_TICKETS_ESTIMATED},
    {"tickets_test_total", "Tickets paid by tests.", .tally = TALLY_TICKETS_TEST},
    {"pulses_refused_total", "Coin pulses that were just too short or too long.",
     .tally = TALLY_PULSES_REFUSED},
    {"credits", "Credits that players hold.", .held = account_credits},
    {"tickets_owed", "Tickets still to be paid.", .held = account_tickets_owed},
};

void frame_histogram_add(FrameHistogram *histogram, Micros time)
{
    for (size_t i = 0; i < FRAME_BUCKETS; i++) {
        histogram->counts[i] += time <= FRAME_BOUNDS[i];
    }
    histogram->total += time;
}

static void begin_metric(MetricWriter *writer, const char *name, const char *type, const char *help)
{
    writer->name = name;
    buffer_print(writer->out, "# HELP reefcade_%s %s\n# TYPE reefcade_%s %s\n", name, help, name,
                 type);
}

static void add_label(Buffer *out, const char *before, const char *name, const char *value)
{
    /* Prometheus refuses the whole file for one byte that is not UTF-8. */
    Buffer text = {0};
    text_replace_bad_bytes(&text, value);
    buffer_print(out, "%s%s=\"", before, name);
    for (const char *at = buffer_text(&text); *at; at++) {
        buffer_print(out, "%s%c", strchr("\\\"\n", *at) ? "\\" : "", *at == '\n' ? 'n' : *at);
    }
    buffer_free(&text);
    buffer_print(out, "\"");
}

/* `labels` is names and values in turn, up to a NULL. The value is the caller's to add. */
static void begin_sample(const MetricWriter *writer, const char *suffix, const char *const *labels)
{
    buffer_print(writer->out, "reefcade_%s%s", writer->name, suffix);
    add_label(writer->out, "{", "machine",
              settings_text(&writer->ledger->settings, SETTING_MACHINE_NAME));
    for (; labels && *labels; labels += 2) {
        add_label(writer->out, ",", labels[0], labels[1]);
    }
    buffer_print(writer->out, "} ");
}

#define LABELS(...) ((const char *const[]){__VA_ARGS__, NULL})

static void add_sample(const MetricWriter *writer, const char *const *labels, int64_t value)
{
    begin_sample(writer, "", labels);
    buffer_print(writer->out, "%" PRId64 "\n", value);
}

static const char *seat_label(size_t seat)
{
    static const char *const labels[SEAT_LIMIT + 1] = {"1", "2", "3", "4",  "5", "6",
                                                       "7", "8", "9", "10", "0"};
    return labels[seat];
}

static void add_seat_metric(MetricWriter *writer, const SeatMetric *metric,
                            const Lifetime *lifetime)
{
    const Ledger *ledger = writer->ledger;
    begin_metric(writer, metric->name, metric->held ? "gauge" : "counter", metric->help);
    for (size_t seat = 0; seat < ledger_seats_used(ledger, 0); seat++) {
        add_sample(writer, LABELS("seat", seat_label(seat)),
                   metric->held ? metric->held(&ledger->accounts[seat])
                                : lifetime->seats[seat].tallies[metric->tally]);
    }
}

typedef enum MoneyFigure { MONEY_INCOME, MONEY_TICKET_COST, MONEY_PAYOUT } MoneyFigure;

typedef struct MoneyMetric {
    const char *name;
    const char *help;
    MoneyFigure figure;
    bool by_game; /* or else by seat */
} MoneyMetric;

static const MoneyMetric MONEY_METRICS[] = {
    {"income_total", "What the coins, notes and cards were worth.", MONEY_INCOME, false},
    {"ticket_cost_total", "What the tickets won have cost.", MONEY_TICKET_COST, false},
    {"payout_ratio", "Ticket cost over income, for the cabinet's life.", MONEY_PAYOUT, false},
    {"game_income_total", "What the coins, notes and cards were worth.", MONEY_INCOME, true},
    {"game_ticket_cost_total", "What the tickets won have cost.", MONEY_TICKET_COST, true},
    {"game_payout_ratio", "Ticket cost over income, for the cabinet's life.", MONEY_PAYOUT, true},
};

static void add_money_sample(const MetricWriter *writer, MoneyFigure figure,
                             const char *const *labels, const Money *money, int64_t first_value)
{
    if (figure == MONEY_INCOME) {
        begin_sample(writer, "", labels);
        buffer_print(writer->out, "%" PRId64 ".%02" PRId64 "\n", money->income / 100,
                     money->income % 100);
    } else if (figure == MONEY_TICKET_COST) {
        /* Without the tickets that were valued later, which would make the counter leap. */
        begin_sample(writer, "", labels);
        buffer_print(writer->out, "%s\n", setting_show_cost(money->ticket_cost).text);
    } else if (money->income > 0 && (money->tickets_uncosted == 0 || first_value > 0)) {
        const int64_t cost = money->ticket_cost + money->tickets_uncosted * first_value;
        begin_sample(writer, "", labels);
        buffer_print(writer->out, "%.5f\n", (double)cost / (double)money->income / 100);
    }
}

static void add_money_metric(MetricWriter *writer, const MoneyMetric *metric,
                             const Lifetime *lifetime)
{
    begin_metric(writer, metric->name, metric->figure == MONEY_PAYOUT ? "gauge" : "counter",
                 metric->help);
    const size_t count =
        metric->by_game ? lifetime->game_count : ledger_seats_used(writer->ledger, 0);
    for (const Takings *takings = lifetime->takings;
         takings < lifetime->takings + lifetime->currency_count; takings++) {
        for (size_t i = 0; i < count; i++) {
            add_money_sample(writer, metric->figure,
                             LABELS(metric->by_game ? "game" : "seat",
                                    metric->by_game ? lifetime->games[i] : seat_label(i),
                                    "currency", takings->currency.text),
                             metric->by_game ? &takings->games[i] : &takings->seats[i],
                             takings->first_ticket_value);
        }
    }
}

void metrics_write_books(Buffer *out, const Ledger *ledger, const Lifetime *lifetime)
{
    MetricWriter writer = {out, ledger, NULL};
    begin_metric(&writer, "info", "gauge", "The program, the game and the kind of IO board.");
    add_sample(&writer,
               LABELS("version", REEF_VERSION, "game", ledger->game, "board",
                      books_file_kind_name(ledger->kind)),
               1);
    for (size_t i = 0; i < COUNT_OF(SEAT_METRICS); i++) {
        add_seat_metric(&writer, &SEAT_METRICS[i], lifetime);
    }
    for (size_t i = 0; i < COUNT_OF(MONEY_METRICS); i++) {
        add_money_metric(&writer, &MONEY_METRICS[i], lifetime);
    }
    begin_metric(&writer, "faults_total", "counter", "Faults that have begun.");
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        if (FAULTS[fault].reach != FAULT_RECORD) {
            add_sample(&writer, LABELS("code", FAULTS[fault].code), lifetime->faults[fault]);
        }
    }
}

static void add_single(MetricWriter *writer, const char *name, const char *help, int64_t value)
{
    begin_metric(writer, name, strstr(name, "_total") ? "counter" : "gauge", help);
    add_sample(writer, NULL, value);
}

static void add_standing_faults(MetricWriter *writer, const RunStatus *status)
{
    bool halted = false;
    begin_metric(writer, "fault", "gauge", "1 while a fault stands. Seat 0 is the whole cabinet.");
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        const FaultReach reach = FAULTS[fault].reach;
        const uint16_t places = status->fault_places[fault];
        halted = halted || (reach == FAULT_HALTS && places);
        for (size_t seat = 0; seat <= SEAT_LIMIT; seat++) {
            const bool possible = reach == FAULT_AT_SEAT
                                      ? seat < status->seat_count
                                      : seat == SEAT_LIMIT && reach < FAULT_NOTICE;
            if (possible || places >> seat & 1) {
                add_sample(writer, LABELS("code", FAULTS[fault].code, "seat", seat_label(seat)),
                           places >> seat & 1);
            }
        }
    }
    add_single(writer, "halted", "1 while a fault stops play.", halted);
}

static void add_frames(MetricWriter *writer, const FrameHistogram *frames)
{
    begin_metric(writer, "frame_seconds", "histogram", "The work of a frame, without the wait.");
    for (size_t i = 0; i < FRAME_BUCKETS; i++) {
        char bound[24] = "+Inf";
        if (i + 1 < FRAME_BUCKETS) {
            snprintf(bound, sizeof bound, "%g", (double)FRAME_BOUNDS[i] / 1e6);
        }
        begin_sample(writer, "_bucket", LABELS("le", bound));
        buffer_print(writer->out, "%" PRId64 "\n", frames->counts[i]);
    }
    begin_sample(writer, "_sum", NULL);
    buffer_print(writer->out, "%.6f\n", (double)frames->total / 1e6);
    begin_sample(writer, "_count", NULL);
    buffer_print(writer->out, "%" PRId64 "\n", frames->counts[FRAME_BUCKETS - 1]);
}

void metrics_write_status(Buffer *out, const Ledger *ledger, const RunStatus *status)
{
    MetricWriter writer = {out, ledger, NULL};
    add_single(&writer, "up", "0 once the cabinet has been stopped.", status->up);
    add_single(&writer, "heartbeat_timestamp_seconds", "When the game loop last reported.",
               status->wall_seconds);
    begin_metric(&writer, "seat_in_use", "gauge", "1 for each seat of the table.");
    for (size_t seat = 0; seat < status->seat_count; seat++) {
        add_sample(&writer, LABELS("seat", seat_label(seat)), 1);
    }
    add_standing_faults(&writer, status);
    add_single(&writer, "link_frames_total", "Sound frames from the IO board.",
               (int64_t)status->link_frames_ok);
    add_single(&writer, "link_errors_total", "Damaged frames from the IO board.",
               (int64_t)status->link_frames_bad);
    add_single(&writer, "link_reconnects_total", "Times that the IO board was found again.",
               status->link_reconnects);
    add_frames(&writer, &status->frames);
    add_single(&writer, "dropped_draws_total",
               "Parts of frames that were not drawn, for want of room.",
               (int64_t)status->dropped_draws);
    if (status->pack_digest[0]) {
        begin_metric(&writer, "pack_info", "gauge", "The pack's label, and its content's digest.");
        add_sample(&writer, LABELS("version", status->pack_label, "digest", status->pack_digest),
                   1);
    }
}
