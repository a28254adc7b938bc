#include "tests/io_board/first_release.h"

#include "tests/support/test.h"

#include "common/link/identity.h"

enum { CHANGEOVER_MS = 1500, RETRY_EVERY_MS = 3000, RETRY_MS = 500, METER_MS = 100 };

FirstRelease *first_release_new(Transport *cable)
{
    FirstRelease *board = memory_new(1, sizeof *board);
    board->channel = channel_new(cable);
    board->settings = io_settings_default();
    board->settings.pulse_min_ms = 20;
    first_release_restart(board);
    return board;
}

void first_release_free(FirstRelease *board)
{
    channel_free(board->channel);
    free(board);
}

void first_release_restart(FirstRelease *board)
{
    board->control = (IoControl){0};
    board->status = (IoHeartbeat){0};
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        board->seats[seat] = (FirstReleaseSeat){.notch_on = true};
    }
}

static IoReportOrder next_order(FirstRelease *board)
{
    return (IoReportOrder){board->control.stamp, board->serial++};
}

static void send_report(FirstRelease *board, IoMessage type)
{
    uint8_t room[IO_PAYLOAD_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    if (type == IO_HEARTBEAT) {
        board->status.order = next_order(board);
        board->status.settings_crc = io_settings_crc(&board->settings);
        io_heartbeat_write(&board->status, &writer);
    } else if (type == IO_PROBE) {
        io_probe_write(&(IoProbe){next_order(board), .settings = board->settings}, &writer);
    } else {
        const IoCounts *counts = type == IO_COUNTERS ? &board->counts : &board->test_counts;
        io_counters_write(&(IoCounters){next_order(board), board->token, *counts}, &writer);
    }
    channel_send(board->channel, (uint8_t)type, bytes_written(&writer));
}

static void take_frame(FirstRelease *board, const LinkFrame *frame)
{
    ByteReader reader = bytes_reader(frame->payload);
    IoClaim claim;
    if (frame->type == FRAME_IDENTIFY) {
        static const uint8_t identity[IDENTITY_SIZE] = {BOARD_IO, 1, 1, false};
        channel_send(board->channel, FRAME_IDENTITY, (Bytes){identity, sizeof identity});
    } else if (frame->type == IO_CONTROL) {
        assert_true(io_control_read(&reader, &board->control));
        board->heard_at_ms = board->now_ms;
        board->serial = 0;
        if (board->status.first_stamp == 0) {
            board->status.first_stamp = board->control.stamp;
        }
        if (board->control.test_mode) {
            send_report(board, IO_PROBE);
        }
    } else if (frame->type == IO_SETTINGS) {
        assert_true(io_settings_read(&reader, &board->settings));
    } else if (frame->type == IO_CLAIM && io_claim_read(&reader, &claim) &&
               claim.old_token == board->token) {
        board->token = claim.new_token;
    }
}

/* Returns whether anything was counted. */
static bool run_seat(FirstRelease *board, size_t index, const IoInputLines *closed, bool allowed)
{
    FirstReleaseSeat *seat = &board->seats[index];
    const uint16_t bit = (uint16_t)(1U << index);
    const bool testing = board->status.test_mode;
    IoCounts *counts = testing ? &board->test_counts : &board->counts;
    const bool coin = seat->coin_on && !(closed->seats[index] & IO_COIN_LINE);
    const bool ticket = !seat->notch_on && closed->notches & bit && seat->waited_ms > 0;
    seat->coin_on = closed->seats[index] & IO_COIN_LINE;
    seat->notch_on = closed->notches & bit;
    counts->coins[index] += coin;
    counts->tickets[index] += ticket;
    seat->meter_due[0] += coin && !testing;
    seat->meter_due[1] += ticket && !testing;

    const bool wanted =
        allowed && board->control.pay & bit &&
        io_count_lead(board->control.ticket_targets[index], counts->tickets[index]) > 0;
    seat->waited_ms = wanted ? 1 + seat->waited_ms * !ticket : 0;
    const bool jammed = seat->waited_ms > board->settings.jam_ms;
    const bool tries =
        (seat->waited_ms - board->settings.jam_ms) % RETRY_EVERY_MS >= RETRY_EVERY_MS - RETRY_MS;
    io_mask_set(&board->status.jammed, bit, jammed);
    io_mask_set(&board->outputs.masks[IO_MOTORS], bit, wanted && (!jammed || tries));

    const uint16_t held[] = {board->control.coin_meters, board->control.ticket_meters};
    for (size_t meter = 0; meter < COUNT_OF(held); meter++) {
        const bool steps = seat->meter_due[meter] > 0 && board->now_ms % METER_MS == 0;
        seat->meter_due[meter] -= steps;
        io_mask_set(&board->outputs.masks[IO_COIN_METERS + meter], bit,
                    steps || (allowed && held[meter] & bit));
    }
    return coin || ticket;
}

void first_release_run_ms(FirstRelease *board)
{
    board->now_ms++;
    if (!channel_is_open(board->channel)) {
        channel_open(board->channel, NULL);
    }
    for (LinkFrame frame; channel_receive(board->channel, &frame);) {
        take_frame(board, &frame);
    }
    IoHeartbeat *status = &board->status;
    status->host_quiet = board->now_ms - board->heard_at_ms >= IO_QUIET_MS;
    const bool test_wanted = !status->host_quiet && board->control.test_mode;
    board->changeover_ms = test_wanted == status->test_mode ? 0 : board->changeover_ms + 1;
    if (board->changeover_ms == CHANGEOVER_MS) {
        status->test_mode = test_wanted;
        board->test_counts = (IoCounts){0};
    }
    const bool is_own = board->token != 0 && board->control.token == board->token;
    const bool allowed =
        !status->host_quiet && board->changeover_ms == 0 && (status->test_mode || is_own);
    status->accepting = board->outputs.masks[IO_ACCEPTORS] = allowed ? board->control.accept : 0;

    IoOutputLines driven = board->outputs;
    driven.masks[IO_MOTORS] ^= board->settings.inverted_outputs.masks[IO_MOTORS];
    const IoInputLines closed = sim_panel_tick(&board->panel, &driven, false);
    status->controls.groups[IO_SWITCH_GROUP] = closed.switches;
    bool counted = false;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        counted |= run_seat(board, seat, &closed, allowed);
    }
    if (board->now_ms % 50 == 0) {
        send_report(board, IO_HEARTBEAT);
    }
    if (counted || board->now_ms % 200 == 0) {
        send_report(board, IO_COUNTERS);
        if (status->test_mode) {
            send_report(board, IO_TEST_COUNTERS);
        }
    }
}
