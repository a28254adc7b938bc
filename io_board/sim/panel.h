/* What is wired to a simulated IO board: buttons, coin acceptors, ticket dispensers and meters. It
 * counts for itself what physically happens, knowing nothing of the firmware. */
#pragma once

#include "common/base/random.h"
#include "io_board/protocol/messages.h"

enum { SIM_COIN_MS = 50, SIM_COIN_QUEUE = 64 };

typedef struct SimTotals {
    uint64_t coins_in[SEAT_LIMIT];
    uint64_t tickets_out[SEAT_LIMIT];
    uint64_t coin_meters[SEAT_LIMIT];
    uint64_t ticket_meters[SEAT_LIMIT];
    uint64_t line_2_in[SEAT_LIMIT]; /* pulses that were paid for */
} SimTotals;

/* What can be wrong at a seat, beside a jam. */
typedef enum SimFlaw {
    SIM_MOTOR_RUNAWAY,  /* it runs whatever its own line says */
    SIM_MOTOR_CHATTERS, /* likewise, but in fits */
    SIM_MOTOR_REVERSED, /* it runs while its line is off */
    SIM_MOTOR_SWAPPED,  /* its wire and the next seat's */
    SIM_NOTCH_BLIND,
    SIM_NOTCH_STUCK_ON,
    SIM_NOTCH_CHATTERS,
    SIM_NOTCH_REVERSED,
    SIM_COIN_CHATTERS,
    SIM_COIN_REVERSED,
    SIM_COIN_DEAD, /* the acceptor keeps the coin, and its line says nothing */
    SIM_ACCEPTOR_STUCK_ON,
    SIM_ACCEPTOR_STUCK_OFF,
    SIM_ACCEPTOR_REVERSED, /* it takes coins while it is locked out */
    SIM_LINE_2_CHATTERS,
    SIM_LINE_2_STUCK_ON, /* its device has no inhibit, as many a card reader has none */
} SimFlaw;

typedef enum SimEnable {
    SIM_ENABLE_WORKS,
    SIM_ENABLE_STUCK_ON, /* or not wired */
    SIM_ENABLE_STUCK_OFF,
    SIM_ENABLE_CHATTERS, /* while it should be on */
} SimEnable;

typedef enum SimActionKind {
    SIM_PRESS,      /* `bits` of `group`, for at least `ms` */
    SIM_RELEASE,    /* `bits` of `group` */
    SIM_PULSE,      /* `ms` on the money line `group` */
    SIM_JAM,        /* the dispenser of the seat `group` */
    SIM_REFILL,     /* which mends that seat, and is an attendant's visit to it */
    SIM_BREAK,      /* that seat gets the SimFlaw `bits`, whose chatter is of `ms` */
    SIM_SET_PACE,   /* its dispenser takes `ms` for a ticket */
    SIM_SET_ENABLE, /* the master enable becomes the SimEnable `bits` */
    SIM_RESET,      /* the board restarts, keeping its RAM */
    SIM_POWER_LOSS, /* it restarts without, and an EEPROM write under way leaves the byte `bits` */
} SimActionKind;

typedef struct SimAction {
    SimActionKind verb;
    uint8_t group; /* of IoControls: a seat from 0, or IO_SWITCH_GROUP */
    uint8_t bits;
    uint32_t ms;
} SimAction;

typedef struct SimAcceptor {
    uint32_t pulses[SIM_COIN_QUEUE]; /* the widths of those that wait their turn */
    uint32_t pulse_count;
    uint32_t pulse_ms; /* left of the present pulse */
    uint32_t gap_ms;
    bool pulse_is_coin;
} SimAcceptor;

typedef struct SimSeat {
    bool jammed;
    uint16_t flaws;      /* a bit for each SimFlaw */
    uint32_t chatter_ms; /* for which whatever chatters is on, and then off; 0 for any time */
    uint32_t ticket_ms;  /* 0 for the usual ten a second */
    uint32_t strip_ms;   /* how far the strip has run since a notch reached the sensor */
} SimSeat;

/* A zeroed panel is at rest. */
typedef struct SimPanel {
    SimTotals totals;
    bool totals_changed; /* for the owner to clear */
    SimSeat seats[SEAT_LIMIT];
    SimAcceptor acceptors[IO_MONEY_LINES];
    IoControls down;
    uint8_t hold_ms[IO_GROUP_COUNT][8];
    uint32_t holding_ms; /* the longest of those */
    IoOutputLines outputs_before;
    SimEnable enable;
    bool strip_runs; /* at any seat, in the last millisecond */
    bool noise;
    uint32_t noise_ms; /* left until that changes */
    Random random;
    uint32_t now_ms;
} SimPanel;

/* Closes the `bits` of a group of IoControls, for at least `hold_ms` however soon they are
 * released. */
void sim_panel_press(SimPanel *panel, uint8_t group, uint8_t bits, uint8_t hold_ms);
void sim_panel_release(SimPanel *panel, uint8_t group, uint8_t bits);

/* Puts a pulse on a money line, after those already waiting. One of 20 to 500 ms is a coin, which
 * an acceptor that is locked out hands back; any other is a fault of the line, and always shows. */
void sim_panel_pulse(SimPanel *panel, uint8_t line, uint32_t width_ms);

/* It leaves out what is done to the board itself. */
void sim_panel_act(SimPanel *panel, SimAction action);

/* Lets one millisecond pass under the board's `outputs` and its master enable, and returns the
 * lines that are closed. */
IoInputLines sim_panel_tick(SimPanel *panel, const IoOutputLines *outputs, bool master_enable);

/* Whether no coin or ticket is on its way. */
bool sim_panel_is_settled(const SimPanel *panel);
