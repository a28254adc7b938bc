/* What is wired to a simulated IO board: buttons, coin acceptors, ticket dispensers and meters. It
 * counts for itself what physically happens, knowing nothing of the firmware. */
#pragma once

#include "io_board/protocol/messages.h"

enum { SIM_COIN_MS = 50, SIM_COIN_QUEUE = 64 };

typedef struct SimTotals {
    uint64_t coins_in[SEAT_LIMIT];
    uint64_t tickets_out[SEAT_LIMIT];
    uint64_t coin_meters[SEAT_LIMIT];
    uint64_t ticket_meters[SEAT_LIMIT];
} SimTotals;

typedef struct SimSeat {
    uint32_t pulses[SIM_COIN_QUEUE]; /* the widths of those that wait their turn */
    uint32_t pulse_count;
    uint32_t pulse_ms; /* left of the present pulse */
    uint32_t gap_ms;
    bool pulse_is_coin;
    bool jammed;
    uint32_t strip_ms; /* how far the strip has run since a notch reached the sensor */
} SimSeat;

/* A zeroed panel is at rest. */
typedef struct SimPanel {
    SimTotals totals;
    bool totals_changed; /* for the owner to clear */
    SimSeat seats[SEAT_LIMIT];
    IoControls down;
    uint8_t hold_ms[IO_GROUP_COUNT][8];
    uint32_t holding_ms; /* the longest of those */
    IoOutputLines outputs_before;
} SimPanel;

/* Closes the `bits` of a group of IoControls, for at least `hold_ms` however soon they are
 * released. */
void sim_panel_press(SimPanel *panel, uint8_t group, uint8_t bits, uint8_t hold_ms);
void sim_panel_release(SimPanel *panel, uint8_t group, uint8_t bits);

/* Puts a pulse on a coin line, after those already waiting. One of 20 to 500 ms is a coin, which
 * an acceptor that is locked out hands back; any other is a fault of the line, and always shows. */
void sim_panel_pulse(SimPanel *panel, uint8_t seat, uint32_t width_ms);

/* Lets one millisecond pass under the board's `outputs`, and returns the lines that are closed. */
IoInputLines sim_panel_tick(SimPanel *panel, const IoOutputLines *outputs);

/* Whether no coin is on its way. */
bool sim_panel_is_settled(const SimPanel *panel);
