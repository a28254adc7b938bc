/* Acceptors, dispensers and meters as their documents describe them, on the stages of
 * docs/wiring.md. That page says which figures have a source, and which are assumed. These share
 * no code with the simulated panel. */
#pragma once

#include "io_board/protocol/messages.h"

typedef enum LineLevel { LINE_OPEN, LINE_LOW, LINE_HIGH } LineLevel;

typedef enum OutputStage {
    STAGE_LOW_SIDE,
    STAGE_HIGH_SIDE,
    STAGE_RELAY, /* a high side that is a relay module */
} OutputStage;

typedef struct AcceptorModel {
    const char *profile;
    LineLevel accepts_at;
    bool line_is_supply;  /* so a pulse ends when the line does */
    uint16_t ready_ms;    /* from then until it takes a coin */
    uint16_t pulse_ms[2]; /* the shortest and the longest, at any position of its switches */
    uint16_t bounce_ms;   /* at each edge */
    uint16_t rest_ms;     /* the least between two pulses */
} AcceptorModel;

typedef struct DispenserModel {
    const char *profile;
    LineLevel runs_at;
    bool is_reader;        /* it has its own supply, and ends a notch that it has begun */
    uint16_t ticket_ms[2]; /* at its fastest and its slowest */
    uint16_t notch_percent;
    uint16_t start_ms; /* to full speed */
    uint16_t brake_ms;
} DispenserModel;

typedef struct MeterModel {
    const char *profile;
    uint16_t least_ms; /* of a pulse, and of the rest before it */
} MeterModel;

/* Each fails the test if that profile has no model. */
const AcceptorModel *acceptor_model(const char *profile);
const DispenserModel *dispenser_model(const char *profile);
const MeterModel *meter_model(const char *profile);

typedef struct Acceptor {
    const AcceptorModel *model;
    OutputStage stage;
    uint32_t pulse_ms;
    uint32_t waiting; /* coins that the player has yet to put in */
    uint32_t taken;
    uint32_t returned;

    uint32_t enabled_ms;
    uint32_t busy_ms; /* left of a pulse and its rest */
} Acceptor;

typedef struct TicketFeeder {
    const DispenserModel *model;
    OutputStage stage;
    uint32_t ticket_ms;
    double position; /* in tickets; a notch begins at each whole number */
    double speed;    /* from 0 to 1 */
} TicketFeeder;

typedef struct Meter {
    const MeterModel *model;
    uint32_t count;

    uint32_t on_ms;
    uint32_t rest_due_ms;
    bool missed; /* this pulse began before the armature was back */
} Meter;

typedef struct SeatParts {
    Acceptor acceptor;
    TicketFeeder dispenser;
    Meter coin_meter;
    Meter ticket_meter;

    /* A bit for each millisecond, with the newest lowest. */
    uint32_t accept_history;
    uint32_t motor_history;
} SeatParts;

typedef struct TableParts {
    SeatParts seats[SEAT_LIMIT];
    size_t seat_count;
    uint32_t master_history;
} TableParts;

/* For Mega.run_parts, with a TableParts. */
IoInputLines parts_run_ms(void *parts, const IoOutputLines *outputs, bool master_enable);
