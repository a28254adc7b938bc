/* Our own IO board, in all three roles. Its counts are in its EEPROM, so a crash of the host loses
 * none. The board's token is their identity. Its details are an IoReport, and its test outputs an
 * IoHostOutputs. */
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/random.h"
#include "common/base/text.h"
#include "common/link/port_search.h"
#include "io_board/device.h"
#include "io_board/drivers/reef/audits.h"
#include "io_board/drivers/reef/host.h"
#include "io_board/drivers/reef/profiles.h"
#include "io_board/drivers/reef/settings.h"

typedef struct ReefBoard {
    IoHost *host;
    const IoReport *report; /* of this tick */
    bool searches;
    Random tokens;
    uint32_t own_token; /* the last that was found to be these books'; 0 before the first */
    IoClaim claim;
    uint32_t first_stamp; /* changes when the board restarts */
    bool recalling;       /* its settings are wanted, in this tick */
    bool knows_line_2;
    MoneyChannel line_2;
    IoHostOutputs sent;
    ReefAudits audits;
} ReefBoard;

static bool check_key(const char *key, const char *value, Error *error)
{
    if (text_is(key, "ports")) {
        return value[0] == '/' ||
               error_set(error, "'%.60s' is not a whole pattern such as /dev/ttyACM*", value);
    }
    return text_is(value, "auto") || strchr(value, '/') ||
           error_set(error, "'%.60s' is not auto or a port's path such as /dev/ttyACM0", value);
}

static void *open_board(const DeviceSetup *setup, Error *error)
{
    (void)error;
    const char *port = device_config_value(setup->config, "port", "auto");
    Transport *line = setup->simulated_line;
    if (!line) {
        line = port_find_new(BOARD_IO, port,
                             device_config_value(setup->config, "ports", SERIAL_USB_PORTS),
                             setup->named_ports);
    }
    ReefBoard *board = memory_new(1, sizeof *board);
    board->host = io_host_new(line, (uint32_t)(setup->entropy >> 32));
    board->searches = text_is(port, "auto");
    board->tokens = random_seeded(setup->entropy, 0x70CE);
    if (!setup->virtual_clock) {
        io_host_start_thread(board->host);
    }
    return board;
}

static void close_board(void *device)
{
    ReefBoard *board = device;
    io_host_free(board->host);
    free(board);
}

static void step(void *device, Micros now)
{
    const ReefBoard *board = device;
    io_host_step(board->host, now);
}

static PanelBits panel_bits_of(const IoControls *controls)
{
    PanelBits bits = {.switches = controls->groups[IO_SWITCH_GROUP]};
    memcpy(bits.seats, controls->groups, sizeof bits.seats);
    return bits;
}

/* NULL unless the board has restarted since the last look. */
static const char *take_restart(ReefBoard *board, const IoHeartbeat *heartbeat)
{
    const bool restarted = board->first_stamp != 0 && board->first_stamp != heartbeat->first_stamp;
    board->first_stamp = heartbeat->first_stamp;
    if (!restarted) {
        return NULL;
    }
    switch (heartbeat->start) {
    case IO_START_WATCHDOG:
        return "by its watchdog";
    case IO_START_POWER:
        return "after losing power";
    default:
        return "by a reset";
    }
}

static DeviceTroubles troubles_of(const IoHeartbeat *heartbeat)
{
    const uint16_t *seats = heartbeat->troubles;
    return (DeviceTroubles){.blind = seats[IO_BLIND],
                            .runaway = seats[IO_RUNAWAY],
                            .unstopped = seats[IO_UNSTOPPED],
                            .notch_chatters = seats[IO_NOTCH_CHATTER],
                            .notch_inverted = seats[IO_NOTCH_INVERTED],
                            .coin_chatters = seats[IO_COIN_CHATTER] | seats[IO_LINE_2_CHATTER]};
}

static void report_money_lines(const IoReport *report, DeviceStatus *status)
{
    const IoHeartbeat *heartbeat = &report->heartbeat;
    const uint32_t *tested = report->test_counts.coins;
    const uint16_t second =
        heartbeat->troubles[IO_LINE_2_STUCK] | heartbeat->troubles[IO_LINE_2_CHATTER];
    status->accepting = heartbeat->accepting | heartbeat->line_2_accepting;
    status->coin_stuck = heartbeat->coin_stuck | second;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        status->test_money[seat] = tested[seat] + tested[IO_LINE_2 + seat];
        if ((second & ~heartbeat->coin_stuck) >> seat & 1) {
            status->unfit_lines[seat] = "the second money line";
        }
    }
}

static DeviceState state_without_board(const ReefBoard *board, const LinkStatus *link)
{
    if (link->state == LINK_MISMATCHED) {
        return DEVICE_MISMATCHED;
    }
    /* A search passes other devices by. */
    return link_meets_wrong_device(link) && !board->searches ? DEVICE_WRONG : DEVICE_MISSING;
}

static void poll_board(void *device, DeviceStatus *status)
{
    ReefBoard *board = device;
    const IoPresses presses = io_host_take_presses(board->host);
    const IoReport *report = board->report = io_host_report(board->host);
    const uint32_t connections = report->link.connections;
    board->recalling = false;
    status->details = report;
    status->problem = report->link.problem;
    text_copy(status->port, sizeof status->port, report->port);
    status->traffic = (DeviceTraffic){report->frames.frames_ok, report->frames.frames_bad,
                                      connections - (connections > 0)};
    if (!report->present) {
        status->state = state_without_board(board, &report->link);
        return;
    }
    const IoHeartbeat *heartbeat = &report->heartbeat;
    if (heartbeat->wiring >= IO_WIRING_COUNT) {
        status->state = DEVICE_UNFIT;
        error_write(&status->problem, "%s: its straps choose wiring %u", report->port,
                    heartbeat->wiring);
        return;
    }
    status->state = DEVICE_PRESENT;
    status->outdated =
        heartbeat->guards
            ? NULL
            : "release 1 has no lights or second money lines, and cannot stop a runaway motor";
    status->seat_limit = heartbeat->wiring == IO_WIRING_DIRECT ? IO_DIRECT_SEATS : 0;
    status->simulated = report->link.identity.simulated;
    status->memory_failed = heartbeat->memory_failed;
    status->restarted = take_restart(board, heartbeat);
    status->ready = report->settings_agree && !heartbeat->test_mode;
    status->panel = (PanelInput){panel_bits_of(&presses.held), panel_bits_of(&presses.pressed)};
    report_money_lines(report, status);
    status->guards = heartbeat->guards;
    status->troubles = troubles_of(heartbeat);
    /* The board also calls it a jam when one of these holds the tickets back. */
    if (status->troubles.runaway == 0) {
        status->jammed = heartbeat->jammed & (uint16_t)~status->troubles.notch_chatters;
    }
    reef_audits_poll(&board->audits, report, &board->sent, status);
}

/* A board that is not these books' own gets a new token before its counts are believed. So one that
 * has earned elsewhere, and comes back, gets one too. */
static bool claim_board(ReefBoard *board, uint32_t token, uint32_t booked_token)
{
    IoClaim *claim = &board->claim;
    const uint32_t known = board->own_token != 0 ? board->own_token : booked_token;
    if (token != 0 && (token == known || token == claim->new_token)) {
        *claim = (IoClaim){token, token};
        board->own_token = token;
        return true;
    }
    /* The same claim is repeated until the board takes it. */
    if (claim->old_token != token || claim->new_token == token) {
        *claim = (IoClaim){token, 0};
        while (claim->new_token == 0 || claim->new_token == token || claim->new_token == known) {
            claim->new_token = random_u32(&board->tokens);
        }
    }
    return false;
}

_Static_assert((int)IO_MONEY_LINES == (int)MONEY_CHANNEL_LIMIT, "each line is a channel");

static bool read_counts(void *device, const Counts *booked, Counts *counts)
{
    ReefBoard *board = device;
    const IoCounters *counters = &board->report->counters;
    counts->identity = counters->token;
    memcpy(counts->taken, counters->counts.coins, sizeof counters->counts.coins);
    memcpy(counts->tickets, counters->counts.tickets, sizeof counts->tickets);
    reef_audits_read(board->report, booked, counts);
    bool is_valued = true;
    for (size_t line = IO_LINE_2; line < IO_MONEY_LINES; line++) {
        counts->channels[line] = board->line_2;
        is_valued = is_valued && (board->knows_line_2 || counts->taken[line] == 0);
    }
    /* What the second lines took while the host was off waits a tick, for the operator's value. */
    return claim_board(board, counters->token, booked->identity) && is_valued;
}

static bool recall_settings(void *device, uint32_t *values, uint32_t *identity)
{
    ReefBoard *board = device;
    const IoReport *report = board->report;
    const IoSettings likely[] = {reef_settings_for_board(values), io_settings_default(),
                                 reef_settings_first_default(), report->probe.settings};
    *identity = report->counters.token;
    /* A heartbeat has only their CRC. They come whole in a probe, which any firmware sends. */
    for (size_t i = 0; i < COUNT_OF(likely); i++) {
        if (io_settings_crc(&likely[i]) == report->heartbeat.settings_crc) {
            reef_settings_from_board(&likely[i], values);
            return true;
        }
    }
    board->recalling = true;
    return false;
}

static void set_outputs(void *device, const DeviceOutputs *outputs)
{
    ReefBoard *board = device;
    IoHostOutputs out = {.lights = {.seat_count = outputs->seat_count, .table = outputs->lights}};
    if (outputs->settings) {
        out.has_settings = true;
        out.settings = reef_settings_for_board(outputs->settings);
        if (!board->report->heartbeat.guards) {
            out.settings = io_settings_without_line_2(out.settings);
        }
        out.claim = board->claim;
        board->line_2 = reef_settings_line_2(outputs->settings);
        board->knows_line_2 = true;
    }
    if (outputs->test_mode || board->recalling) {
        const IoHostOutputs *test = outputs->test_outputs;
        out.control = test ? test->control
                           : (IoControl){.test_mode = true,
                                         .accept = outputs->accept,
                                         .lamps = outputs->lamps};
        out.lights = test ? test->lights : out.lights;
    } else if (board->report->settings_agree) {
        /* With other wiring than the operator's, a motor or an acceptor could work backwards. */
        out.control = (IoControl){.token = outputs->identity,
                                  .accept = outputs->accept,
                                  .pay = outputs->pay,
                                  .lamps = outputs->lamps,
                                  .visits = outputs->visits};
        memcpy(out.control.ticket_targets, outputs->ticket_targets, sizeof outputs->ticket_targets);
    }
    if (outputs->settings) {
        /* A board of release 1 is sent only what it knows. */
        out.control.meter_ms =
            board->report->heartbeat.guards ? (uint8_t)outputs->settings[REEF_METER_MS] : 0;
        reef_settings_fit_outputs(outputs->settings, &out);
    }
    board->sent = out;
    io_host_set_outputs(board->host, &out);
}

const Driver reef_driver = {
    .kind = "reef",
    .roles = ROLE_PANEL | ROLE_MONEY_SOURCE | ROLE_DISPENSER,
    .metered_channels = IO_ALL_SEATS,
    .keys = (const char *const[]){"port", "ports", NULL},
    .check_key = check_key,
    .settings = REEF_SETTINGS,
    .setting_count = REEF_SETTING_COUNT,
    .check_settings = reef_settings_check,
    .apply_profile = reef_profile_apply,
    .open = open_board,
    .close = close_board,
    .step = step,
    .poll = poll_board,
    .read_counts = read_counts,
    .recall_settings = recall_settings,
    .set_outputs = set_outputs,
};
