#include "io_board/sim/panel.h"

#include <string.h>

enum {
    COIN_LEAST_MS = 20,
    COIN_MOST_MS = 500,
    COIN_GAP_MS = 40,
    TICKET_MS = 100,
    NOTCH_MS = 20,
    NOISE_MOST_MS = 60,
};

void sim_panel_press(SimPanel *panel, uint8_t group, uint8_t bits, uint8_t hold_ms)
{
    panel->down.groups[group] |= bits;
    for (unsigned bit = 0; bit < 8; bit++) {
        if (bits >> bit & 1) {
            panel->hold_ms[group][bit] = hold_ms;
        }
    }
    panel->holding_ms = hold_ms > panel->holding_ms ? hold_ms : panel->holding_ms;
}

void sim_panel_release(SimPanel *panel, uint8_t group, uint8_t bits)
{
    panel->down.groups[group] &= (uint8_t)~bits;
}

void sim_panel_pulse(SimPanel *panel, uint8_t line, uint32_t width_ms)
{
    SimAcceptor *place = &panel->acceptors[line];
    /* A full chute hands the coin back. */
    if (place->pulse_count < SIM_COIN_QUEUE) {
        place->pulses[place->pulse_count++] = width_ms;
    }
}

void sim_panel_act(SimPanel *panel, SimAction action)
{
    SimSeat *seats = panel->seats;
    switch (action.verb) {
    case SIM_PRESS:
        sim_panel_press(panel, action.group, action.bits, (uint8_t)action.ms);
        break;
    case SIM_RELEASE:
        sim_panel_release(panel, action.group, action.bits);
        break;
    case SIM_PULSE:
        sim_panel_pulse(panel, action.group, action.ms);
        break;
    case SIM_JAM:
        seats[action.group].jammed = true;
        break;
    case SIM_REFILL:
        seats[action.group].jammed = false;
        seats[action.group].flaws = 0;
        break;
    case SIM_BREAK:
        seats[action.group].flaws |= (uint16_t)(1U << action.bits);
        seats[action.group].chatter_ms = action.ms;
        break;
    case SIM_SET_PACE:
        seats[action.group].ticket_ms = action.ms;
        break;
    case SIM_SET_ENABLE:
        panel->enable = action.bits;
        break;
    case SIM_RESET:
    case SIM_POWER_LOSS:
        break;
    }
}

static bool has(const SimSeat *seat, SimFlaw flaw)
{
    return seat->flaws >> flaw & 1;
}

static void tick_noise(SimPanel *panel)
{
    if (panel->now_ms++ == 0) {
        panel->random = random_seeded(0, 0);
    }
    if (panel->noise_ms-- == 0) {
        panel->noise = !panel->noise;
        panel->noise_ms = random_below(&panel->random, NOISE_MOST_MS);
    }
}

static bool chatter(const SimPanel *panel, const SimSeat *seat)
{
    return seat->chatter_ms ? panel->now_ms / seat->chatter_ms % 2 : panel->noise;
}

static IoControls tick_controls(SimPanel *panel)
{
    IoControls closed = panel->down;
    if (panel->holding_ms == 0) {
        return closed;
    }
    panel->holding_ms--;
    for (size_t group = 0; group < IO_GROUP_COUNT; group++) {
        for (unsigned bit = 0; bit < 8; bit++) {
            if (panel->hold_ms[group][bit] > 0) {
                panel->hold_ms[group][bit]--;
                closed.groups[group] |= (uint8_t)(1U << bit);
            }
        }
    }
    return closed;
}

static void add_one(SimPanel *panel, uint64_t *total)
{
    ++*total;
    panel->totals_changed = true;
}

/* Whether the money line is closed in this millisecond. */
static bool tick_acceptor(SimPanel *panel, size_t line, bool accepting)
{
    SimAcceptor *acceptor = &panel->acceptors[line];
    if (acceptor->pulse_ms == 0 && acceptor->gap_ms > 0) {
        acceptor->gap_ms--;
        return false;
    }
    if (acceptor->pulse_ms == 0 && acceptor->pulse_count > 0) {
        uint32_t width_ms = acceptor->pulses[0];
        memmove(acceptor->pulses, acceptor->pulses + 1,
                --acceptor->pulse_count * sizeof acceptor->pulses[0]);
        acceptor->pulse_is_coin = width_ms >= COIN_LEAST_MS && width_ms <= COIN_MOST_MS;
        /* An acceptor that is locked out hands a coin back, but cannot stop noise on its line. */
        acceptor->pulse_ms = accepting || !acceptor->pulse_is_coin ? width_ms : 0;
        acceptor->gap_ms = COIN_GAP_MS;
    }
    if (acceptor->pulse_ms == 0) {
        return false;
    }
    if (--acceptor->pulse_ms == 0 && acceptor->pulse_is_coin) {
        SimTotals *totals = &panel->totals;
        add_one(panel,
                line < IO_LINE_2 ? &totals->coins_in[line] : &totals->line_2_in[line - IO_LINE_2]);
    }
    return true;
}

static bool tick_coin_line(SimPanel *panel, size_t index, bool accepting)
{
    const SimSeat *seat = &panel->seats[index];
    const bool is_enabled =
        accepting != has(seat, SIM_ACCEPTOR_REVERSED) && !has(seat, SIM_ACCEPTOR_STUCK_OFF);
    const bool pulse =
        tick_acceptor(panel, index, is_enabled || has(seat, SIM_ACCEPTOR_STUCK_ON)) &&
        !has(seat, SIM_COIN_DEAD);
    if (has(seat, SIM_COIN_CHATTERS)) {
        return pulse || chatter(panel, seat);
    }
    return pulse != has(seat, SIM_COIN_REVERSED);
}

static bool tick_line_2(SimPanel *panel, size_t index, bool accepting)
{
    const SimSeat *seat = &panel->seats[index];
    const bool pulse =
        tick_acceptor(panel, IO_LINE_2 + index, accepting || has(seat, SIM_LINE_2_STUCK_ON));
    return pulse || (has(seat, SIM_LINE_2_CHATTERS) && chatter(panel, seat));
}

static bool has_supply(const SimPanel *panel, bool master_enable)
{
    if (panel->enable == SIM_ENABLE_CHATTERS) {
        return master_enable && panel->noise;
    }
    return panel->enable == SIM_ENABLE_WORKS ? master_enable : panel->enable == SIM_ENABLE_STUCK_ON;
}

static bool motor_is_driven(const SimPanel *panel, size_t index, uint16_t lines)
{
    const SimSeat *seat = &panel->seats[index];
    if (has(seat, SIM_MOTOR_RUNAWAY)) {
        return true;
    }
    if (has(seat, SIM_MOTOR_CHATTERS)) {
        return chatter(panel, seat);
    }
    if (has(seat, SIM_MOTOR_SWAPPED)) {
        return lines >> (index + 1) & 1;
    }
    if (index > 0 && has(seat - 1, SIM_MOTOR_SWAPPED)) {
        return lines >> (index - 1) & 1;
    }
    return (lines >> index & 1) != has(seat, SIM_MOTOR_REVERSED);
}

/* Whether the notch line is closed. The sensor needs the supply, as the motor does. */
static bool tick_dispenser(SimPanel *panel, size_t index, uint16_t motor_lines, bool powered)
{
    SimSeat *seat = &panel->seats[index];
    const uint32_t ticket_ms = seat->ticket_ms ? seat->ticket_ms : TICKET_MS;
    if (powered && !seat->jammed && motor_is_driven(panel, index, motor_lines)) {
        panel->strip_runs = true;
        if (++seat->strip_ms >= ticket_ms) {
            seat->strip_ms = 0;
            add_one(panel, &panel->totals.tickets_out[index]);
        }
    }
    /* These two are faults of the wire. */
    if (has(seat, SIM_NOTCH_CHATTERS)) {
        return chatter(panel, seat);
    }
    if (has(seat, SIM_NOTCH_STUCK_ON)) {
        return true;
    }
    const bool at_notch = seat->strip_ms < NOTCH_MS && seat->strip_ms < ticket_ms / 2;
    return powered && !has(seat, SIM_NOTCH_BLIND) && at_notch != has(seat, SIM_NOTCH_REVERSED);
}

IoInputLines sim_panel_tick(SimPanel *panel, const IoOutputLines *outputs, bool master_enable)
{
    const uint16_t *on = outputs->masks;
    const uint16_t *before = panel->outputs_before.masks;
    const bool powered = has_supply(panel, master_enable);
    IoControls controls = tick_controls(panel);
    IoInputLines closed = {.switches = controls.groups[IO_SWITCH_GROUP]};
    tick_noise(panel);
    panel->strip_runs = false;
    for (size_t index = 0; index < SEAT_LIMIT; index++) {
        const uint16_t bit = (uint16_t)(1U << index);
        bool pulse = tick_coin_line(panel, index, on[IO_ACCEPTORS] & bit);
        closed.seats[index] = controls.groups[index] | (pulse ? IO_COIN_LINE : 0);
        closed.line_2 |= tick_line_2(panel, index, on[IO_LINE_2_ACCEPTORS] & bit) ? bit : 0;
        closed.notches |= tick_dispenser(panel, index, on[IO_MOTORS], powered) ? bit : 0;
        /* A meter counts when its line comes on. */
        if (on[IO_COIN_METERS] & ~before[IO_COIN_METERS] & bit) {
            add_one(panel, &panel->totals.coin_meters[index]);
        }
        if (on[IO_TICKET_METERS] & ~before[IO_TICKET_METERS] & bit) {
            add_one(panel, &panel->totals.ticket_meters[index]);
        }
    }
    panel->outputs_before = *outputs;
    return closed;
}

bool sim_panel_is_settled(const SimPanel *panel)
{
    for (size_t line = 0; line < IO_MONEY_LINES; line++) {
        const SimAcceptor *acceptor = &panel->acceptors[line];
        if (acceptor->pulse_count > 0 || (acceptor->pulse_ms > 0 && acceptor->pulse_is_coin)) {
            return false;
        }
    }
    return !panel->strip_runs;
}
