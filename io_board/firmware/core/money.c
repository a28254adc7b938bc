#include "io_board/firmware/core/money.h"

#include "io_board/firmware/core/seat_memory.h"

/* The ten lines of one kind, as they are worked through. */
typedef struct BankTick {
    IoPulseLimits limits;
    uint8_t first_line;
} BankTick;

static uint16_t coin_lines_of(const IoInputLines *lines)
{
    uint16_t on = 0;
    for (uint8_t seat = SEAT_LIMIT; seat-- > 0;) {
        on = (uint16_t)(on << 1 | ((lines->seats[seat] & IO_COIN_LINE) != 0));
    }
    return on;
}

static void count_coin(IoCore *core, uint8_t line)
{
    if (core->testing) {
        core->test_counts.coins[line]++;
        *(line < IO_LINE_2 ? &core->counters_due : &core->line_2_counts.is_news) = true;
        return;
    }
    core->journal.live.counts.coins[line]++;
    core->journal.counts_changed = true;
    if (line < IO_LINE_2) {
        core->seats[line].coin_meter.due++;
    }
}

static void note_pulse(IoCore *core, const BankTick *tick, uint8_t seat, uint16_t width_ms)
{
    const uint8_t number = (uint8_t)(tick->first_line + seat);
    MoneyLine *line = &core->money_lines[number];
    /* The phase in which it ends shows whether it has lasted long enough, or too long. */
    IoPulseFate fate = IO_PULSE_LONG;
    if (line->coin.phase == COIN_PULSE) {
        fate = IO_PULSE_TAKEN;
    } else if (line->coin.phase == COIN_IDLE) {
        fate = IO_PULSE_SHORT;
    }
    core->probe.pulses[core->probe.pulse_count++ % IO_PULSES_KEPT] =
        (IoPulse){number, (uint8_t)fate, width_ms};
    core->probe_due |= core->host_ms > 0 && core->control.test_mode;

    /* Noise that goes on and on must not wear the EEPROM. */
    const bool in_noise = line->watch.chatters || coin_watch_is_noisy(&line->watch);
    const bool is_whole = fate == IO_PULSE_TAKEN;
    coin_watch_pulse(&line->watch, is_whole && tick->limits.in_use);
    const bool is_refused =
        is_whole ? !tick->limits.in_use : coin_is_near_miss(width_ms, &tick->limits);
    if (is_refused && !core->testing && !in_noise) {
        core->seats[seat].refused_ms = width_ms | (number >= IO_LINE_2 ? IO_REFUSED_ON_LINE_2 : 0);
        seat_add_audit(core, seat, AUDIT_PULSES_REFUSED, 1);
    }
}

/* Returns whether the seat must be retained. */
static bool sense_line(IoCore *core, const BankTick *tick, MoneyLine *line, uint8_t seat, bool on)
{
    const uint8_t phase = line->coin.phase;
    const uint16_t width_ms = coin_gauge_tick(&line->gauge, on);
    if (width_ms > 0) {
        note_pulse(core, tick, seat, width_ms);
    } else if (line->gauge.width_ms == 0) {
        coin_watch_rest(&line->watch, 1, core->host_ms > 0);
    }
    const uint8_t pulses = line->coin.pulses;
    if (coin_tick(&line->coin, on, &tick->limits) && !line->watch.chatters && tick->limits.in_use) {
        count_coin(core, (uint8_t)(tick->first_line + seat));
    }
    return phase != line->coin.phase || pulses != line->coin.pulses;
}

/* Lines that rest are passed over, since all twenty in each millisecond would delay a press. */
static uint16_t sense_bank(IoCore *core, LineBank *bank, uint8_t first_line, uint16_t on)
{
    if (bank->resting == IO_ALL_SEATS && on == 0) {
        return 0;
    }
    const BankTick tick = {io_pulse_limits(&core->journal.live.settings, first_line), first_line};
    const uint16_t rested = bank->resting;
    LineBank next = {.resting = rested & (uint16_t)~on};
    MoneyLine *line = &core->money_lines[first_line];
    uint16_t changed = 0;
    uint16_t bit = 1;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++, line++, bit = (uint16_t)(bit << 1)) {
        if (next.resting & bit) {
            continue;
        }
        if (rested & bit) {
            coin_watch_rest(&line->watch, core->now_ms - line->resting_since_ms, true);
        }
        if (sense_line(core, &tick, line, seat, on & bit)) {
            changed |= bit;
        }
        if (money_line_is_at_rest(line)) {
            next.resting |= bit;
            line->resting_since_ms = core->now_ms + 1;
        } else if (line->watch.chatters) {
            next.chatters |= bit;
        }
        if (coin_is_stuck(&line->coin)) {
            next.stuck |= bit;
        }
    }
    *bank = tick.limits.in_use ? next : (LineBank){.resting = next.resting};
    return changed;
}

uint16_t money_tick(IoCore *core, const IoInputLines *lines)
{
    const uint16_t changed = sense_bank(core, &core->coin_lines, 0, coin_lines_of(lines)) |
                             sense_bank(core, &core->second_lines, IO_LINE_2, lines->line_2);
    IoHeartbeat *status = &core->status;
    status->coin_stuck = core->coin_lines.stuck | core->coin_lines.chatters;
    status->troubles[IO_COIN_CHATTER] = core->coin_lines.chatters;
    status->troubles[IO_LINE_2_STUCK] = core->second_lines.stuck;
    status->troubles[IO_LINE_2_CHATTER] = core->second_lines.chatters;
    return changed;
}

void money_accept(IoCore *core, uint16_t seats, IoOutputLines *on)
{
    /* The host doubts all credits of a seat that chatters, so neither of its lines may add one. */
    seats &= (uint16_t) ~(core->coin_lines.chatters | core->second_lines.chatters);
    const uint16_t second = core->journal.live.settings.line_2_min_ms > 0 ? seats : 0;
    core->status.accepting = on->masks[IO_ACCEPTORS] = seats & (uint16_t)~core->coin_lines.stuck;
    core->status.line_2_accepting = on->masks[IO_LINE_2_ACCEPTORS] =
        second & (uint16_t)~core->second_lines.stuck;
}

static void spoil(IoCore *core, LineBank *bank, uint8_t line, uint16_t seats)
{
    bank->resting &= (uint16_t)~seats;
    for (; seats != 0; line++, seats >>= 1) {
        if (seats & 1) {
            core->money_lines[line].coin = (CoinLine){.phase = COIN_SPOILED};
        }
    }
}

void money_spoil_turned_lines(IoCore *core, const IoInputLines *inverted)
{
    const IoInputLines *before = &core->journal.live.settings.inverted_inputs;
    spoil(core, &core->coin_lines, 0, coin_lines_of(inverted) ^ coin_lines_of(before));
    spoil(core, &core->second_lines, IO_LINE_2, inverted->line_2 ^ before->line_2);
}
