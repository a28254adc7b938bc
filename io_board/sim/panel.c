#include "io_board/sim/panel.h"

#include <string.h>

enum {
    COIN_LEAST_MS = 20,
    COIN_MOST_MS = 500,
    COIN_GAP_MS = 40,
    TICKET_MS = 100,
    NOTCH_MS = 20,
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

void sim_panel_pulse(SimPanel *panel, uint8_t seat, uint32_t width_ms)
{
    SimSeat *place = &panel->seats[seat];
    /* A full chute hands the coin back. */
    if (place->pulse_count < SIM_COIN_QUEUE) {
        place->pulses[place->pulse_count++] = width_ms;
    }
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

/* Whether the coin line is closed in this millisecond. */
static bool tick_acceptor(SimPanel *panel, size_t index, bool accepting)
{
    SimSeat *seat = &panel->seats[index];
    if (seat->pulse_ms == 0 && seat->gap_ms > 0) {
        seat->gap_ms--;
        return false;
    }
    if (seat->pulse_ms == 0 && seat->pulse_count > 0) {
        uint32_t width_ms = seat->pulses[0];
        memmove(seat->pulses, seat->pulses + 1, --seat->pulse_count * sizeof seat->pulses[0]);
        seat->pulse_is_coin = width_ms >= COIN_LEAST_MS && width_ms <= COIN_MOST_MS;
        /* An acceptor that is locked out hands a coin back, but cannot stop noise on its line. */
        seat->pulse_ms = accepting || !seat->pulse_is_coin ? width_ms : 0;
        seat->gap_ms = COIN_GAP_MS;
    }
    if (seat->pulse_ms == 0) {
        return false;
    }
    if (--seat->pulse_ms == 0 && seat->pulse_is_coin) {
        add_one(panel, &panel->totals.coins_in[index]);
    }
    return true;
}

/* Whether a notch is at the sensor. */
static bool tick_dispenser(SimPanel *panel, size_t index, bool motor)
{
    SimSeat *seat = &panel->seats[index];
    if (motor && !seat->jammed && ++seat->strip_ms == TICKET_MS) {
        seat->strip_ms = 0;
        add_one(panel, &panel->totals.tickets_out[index]);
    }
    return seat->strip_ms < NOTCH_MS;
}

IoInputLines sim_panel_tick(SimPanel *panel, const IoOutputLines *outputs)
{
    const uint16_t *on = outputs->masks;
    const uint16_t *before = panel->outputs_before.masks;
    IoControls controls = tick_controls(panel);
    IoInputLines closed = {.switches = controls.groups[IO_SWITCH_GROUP]};
    for (size_t index = 0; index < SEAT_LIMIT; index++) {
        const uint16_t bit = (uint16_t)(1U << index);
        bool pulse = tick_acceptor(panel, index, on[IO_ACCEPTORS] & bit);
        closed.seats[index] = controls.groups[index] | (pulse ? IO_COIN_LINE : 0);
        closed.notches |= tick_dispenser(panel, index, on[IO_MOTORS] & bit) ? bit : 0;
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
    for (size_t index = 0; index < SEAT_LIMIT; index++) {
        const SimSeat *seat = &panel->seats[index];
        if (seat->pulse_count > 0 || (seat->pulse_ms > 0 && seat->pulse_is_coin)) {
            return false;
        }
    }
    return true;
}
