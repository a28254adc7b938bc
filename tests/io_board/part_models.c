#include "tests/io_board/part_models.h"

#include "tests/support/test.h"

#include <math.h>

enum { RELAY_MS = 10, MASTER_RELAY_MS = 25 };

static const AcceptorModel ACCEPTORS[] = {
    /* 25, 45, 65 or 100 ms, each within 20%. With SW4 on, a high or open line refuses coins. */
    {"dg600f", LINE_LOW, .pulse_ms = {20, 120}, .rest_ms = 80},
    /* 20, 50 or 100 ms. They are locked out by their supply. */
    {"ch926", LINE_HIGH, true, 500, {16, 120}, .rest_ms = 80},
    {"jy133a", LINE_HIGH, true, 500, {16, 120}, .rest_ms = 150},
    /* A coin wipes past a wire, behind a lock-out coil. */
    {"microswitch", LINE_LOW, .ready_ms = 30, {15, 200}, .bounce_ms = 4, .rest_ms = 150},
    {"card_reader", LINE_LOW, .pulse_ms = {20, 250}, .rest_ms = 20},
};

static const DispenserModel DISPENSERS[] = {
    {"dl1275", LINE_HIGH, false, {80, 250}, 10, 40, 15},
    {"run_high", LINE_HIGH, false, {100, 400}, 10, 60, 30},
    {"run_low", LINE_LOW, false, {100, 400}, 10, 60, 30},
    {"card_reader", LINE_HIGH, true, {10, 60}, 50, 1, 1},
};

static const MeterModel METERS[] = {{"8_cps", 63}, {"10_cps", 50}, {"25_cps", 20}};

#define RETURN_MODEL(models)                                                                       \
    for (size_t i = 0; i < COUNT_OF(models); i++) {                                                \
        if (strcmp((models)[i].profile, profile) == 0) {                                           \
            return &(models)[i];                                                                   \
        }                                                                                          \
    }                                                                                              \
    fail_test("the profile %s has no model", profile)

const AcceptorModel *acceptor_model(const char *profile)
{
    RETURN_MODEL(ACCEPTORS);
}

const DispenserModel *dispenser_model(const char *profile)
{
    RETURN_MODEL(DISPENSERS);
}

const MeterModel *meter_model(const char *profile)
{
    RETURN_MODEL(METERS);
}

static LineLevel drive(OutputStage stage, uint32_t *history, bool on, bool has_supply)
{
    *history = *history << 1 | on;
    if (stage == STAGE_LOW_SIDE) {
        return on ? LINE_LOW : LINE_OPEN;
    }
    const bool closed = stage == STAGE_RELAY ? *history >> RELAY_MS & 1 : on;
    return closed && has_supply ? LINE_HIGH : LINE_LOW;
}

/* Whether it pulls the coin line to ground. */
static bool run_acceptor(Acceptor *acceptor, LineLevel level)
{
    const AcceptorModel *model = acceptor->model;
    const uint32_t cycle_ms = acceptor->pulse_ms + 2U * model->bounce_ms + model->rest_ms;
    acceptor->enabled_ms = level == model->accepts_at ? acceptor->enabled_ms + 1 : 0;
    if (model->line_is_supply && acceptor->enabled_ms == 0) {
        acceptor->busy_ms = 0;
    }
    if (acceptor->busy_ms == 0 && acceptor->waiting > 0) {
        acceptor->waiting--;
        if (acceptor->enabled_ms > model->ready_ms) {
            acceptor->taken++;
            acceptor->busy_ms = cycle_ms;
        } else {
            acceptor->returned++;
        }
    }
    if (acceptor->busy_ms == 0) {
        return false;
    }
    const uint32_t at_ms = cycle_ms - acceptor->busy_ms--;
    if (at_ms >= model->bounce_ms && at_ms < model->bounce_ms + acceptor->pulse_ms) {
        return true;
    }
    return at_ms < cycle_ms - model->rest_ms && at_ms % 2 == 0;
}

static bool is_on_notch(const TicketFeeder *feeder)
{
    return fmod(feeder->position, 1) * 100 < feeder->model->notch_percent;
}

/* Whether it pulls the notch line to ground. */
static bool run_feeder(TicketFeeder *feeder, LineLevel level, bool has_supply)
{
    const DispenserModel *model = feeder->model;
    const bool powered = has_supply || model->is_reader;
    if ((powered && level == model->runs_at) || (model->is_reader && is_on_notch(feeder))) {
        feeder->speed = fmin(1, feeder->speed + 1.0 / model->start_ms);
    } else {
        feeder->speed = fmax(0, feeder->speed - 1.0 / model->brake_ms);
    }
    feeder->position += feeder->speed / feeder->ticket_ms;
    return powered && is_on_notch(feeder);
}

/* The drum moves on as the armature falls back. */
static void run_meter(Meter *meter, bool on)
{
    if (on) {
        meter->missed = meter->rest_due_ms > 0;
        meter->on_ms++;
        return;
    }
    if (meter->on_ms > 0) {
        meter->count += meter->on_ms >= meter->model->least_ms && !meter->missed;
        meter->on_ms = 0;
        meter->rest_due_ms = meter->model->least_ms;
    }
    meter->rest_due_ms -= meter->rest_due_ms > 0;
}

IoInputLines parts_run_ms(void *parts, const IoOutputLines *outputs, bool master_enable)
{
    TableParts *table = parts;
    table->master_history = table->master_history << 1 | master_enable;
    const bool has_supply = table->master_history >> MASTER_RELAY_MS & 1;
    IoInputLines closed = {.switches = 0};
    for (size_t index = 0; index < table->seat_count; index++) {
        SeatParts *seat = &table->seats[index];
        const LineLevel accept = drive(seat->acceptor.stage, &seat->accept_history,
                                       outputs->masks[IO_ACCEPTORS] >> index & 1, true);
        const LineLevel run = drive(seat->dispenser.stage, &seat->motor_history,
                                    outputs->masks[IO_MOTORS] >> index & 1, has_supply);
        if (run_acceptor(&seat->acceptor, accept)) {
            closed.seats[index] = IO_COIN_LINE;
        }
        if (run_feeder(&seat->dispenser, run, has_supply)) {
            closed.notches |= (uint16_t)(1U << index);
        }
        run_meter(&seat->coin_meter, outputs->masks[IO_COIN_METERS] >> index & 1);
        run_meter(&seat->ticket_meter, outputs->masks[IO_TICKET_METERS] >> index & 1);
    }
    return closed;
}
