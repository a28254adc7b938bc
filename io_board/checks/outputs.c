#include "io_board/checks/outputs.h"

#include "io_board/checks/findings.h"

static const Micros METER_PULSE = MILLISECONDS(100);
static const Micros SWEEP_STEP = MILLISECONDS(700);

const char *output_name(TestOutput output)
{
    static const char *const names[DRIVE_COUNT] = {"motor",      "coin meter",   "ticket meter",
                                                   "lamp",       "acceptor",     "fire lamp",
                                                   "power lamp", "collect lamp", "strip"};
    return names[output];
}

void output_test_drive(OutputTest *test, TestOutput output, uint8_t seat, Micros now)
{
    const uint16_t bit = (uint16_t)(1U << seat);
    if (output == DRIVE_COIN_METER || output == DRIVE_TICKET_METER) {
        test->on.masks[output] |= bit;
        test->meters_off_at = now + METER_PULSE;
    } else {
        test->on.masks[output] ^= bit;
    }
}

void output_test_sweep(OutputTest *test, uint16_t seats, bool with_meters, Micros now)
{
    *test = (OutputTest){.waiting = {{[DRIVE_COIN_METER] = with_meters ? seats : 0,
                                      [DRIVE_TICKET_METER] = with_meters ? seats : 0,
                                      [DRIVE_LAMP] = seats,
                                      [DRIVE_ACCEPTOR] = seats,
                                      [DRIVE_FIRE_LAMP] = seats,
                                      [DRIVE_POWER_LAMP] = seats,
                                      [DRIVE_COLLECT_LAMP] = seats,
                                      [DRIVE_STRIP] = seats}},
                         .next_at = now,
                         .sweeping = true};
}

static bool drive_next(OutputTest *test, Micros now)
{
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        for (TestOutput output = 0; output < DRIVE_COUNT; output++) {
            if (test->waiting.masks[output] >> seat & 1) {
                test->waiting.masks[output] ^= (uint16_t)(1U << seat);
                test->output = output;
                test->seat = seat;
                test->swept++;
                output_test_drive(test, output, seat, now);
                return true;
            }
        }
    }
    return false;
}

void output_test_step(OutputTest *test, Micros now)
{
    if (now >= test->meters_off_at) {
        test->on.masks[DRIVE_COIN_METER] = test->on.masks[DRIVE_TICKET_METER] = 0;
    }
    if (test->sweeping && now >= test->next_at) {
        test->on = (TestOutputs){{0}};
        test->sweeping = drive_next(test, now);
        test->next_at = now + SWEEP_STEP;
    }
}

void output_test_apply(const OutputTest *test, IoHostOutputs *outputs)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        SeatLights *lights = &outputs->lights.table.seats[seat];
        if (test->on.masks[DRIVE_STRIP] >> seat & 1) {
            *lights =
                (SeatLights){.ground.blue = UINT8_MAX, .spot.red = UINT8_MAX, .spot_length = 128};
        }
        for (unsigned lamp = 0; lamp < LIT_BUTTON_COUNT; lamp++) {
            lights->buttons |=
                (uint8_t)((test->on.masks[DRIVE_FIRE_LAMP + lamp] >> seat & 1) * BUTTON_FIRE
                          << lamp);
        }
    }
    IoControl *control = &outputs->control;
    control->lamps = test->on.masks[DRIVE_LAMP];
    control->accept = test->on.masks[DRIVE_ACCEPTOR];
    control->coin_meters = test->on.masks[DRIVE_COIN_METER];
    control->ticket_meters = test->on.masks[DRIVE_TICKET_METER];
}

void output_test_judge(const OutputTest *test, Findings *findings)
{
    const bool is_seen = test->swept > 0 && test->seen == test->swept;
    findings_add(findings, "outputs",
                 &IO_FINDINGS[is_seen ? IO_FOUND_TRIED : IO_FOUND_OUTPUTS_DRIVEN],
                 VALUES({"count", .number = test->swept}));
}
