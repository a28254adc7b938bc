#include "io_board/checks/outputs.h"

#include "io_board/checks/findings.h"

static const Micros METER_PULSE = MILLISECONDS(100);
static const Micros SWEEP_STEP = MILLISECONDS(700);

const char *output_name(IoOutput output)
{
    static const char *const names[IO_OUTPUT_COUNT] = {"motor", "coin meter", "ticket meter",
                                                       "lamp", "acceptor"};
    return names[output];
}

void output_test_drive(OutputTest *test, IoOutput output, uint8_t seat, Micros now)
{
    const uint16_t bit = (uint16_t)(1U << seat);
    if (output == IO_COIN_METERS || output == IO_TICKET_METERS) {
        test->on.masks[output] |= bit;
        test->meters_off_at = now + METER_PULSE;
    } else {
        test->on.masks[output] ^= bit;
    }
}

void output_test_sweep(OutputTest *test, uint16_t seats, bool with_meters, Micros now)
{
    *test = (OutputTest){.waiting = {{[IO_COIN_METERS] = with_meters ? seats : 0,
                                      [IO_TICKET_METERS] = with_meters ? seats : 0,
                                      [IO_LAMPS] = seats,
                                      [IO_ACCEPTORS] = seats}},
                         .next_at = now,
                         .sweeping = true};
}

static bool drive_next(OutputTest *test, Micros now)
{
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        for (IoOutput output = 0; output < IO_OUTPUT_COUNT; output++) {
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
        test->on.masks[IO_COIN_METERS] = test->on.masks[IO_TICKET_METERS] = 0;
    }
    if (test->sweeping && now >= test->next_at) {
        test->on = (IoOutputLines){{0}};
        test->sweeping = drive_next(test, now);
        test->next_at = now + SWEEP_STEP;
    }
}

void output_test_apply(const OutputTest *test, IoControl *control)
{
    control->lamps = test->on.masks[IO_LAMPS];
    control->accept = test->on.masks[IO_ACCEPTORS];
    control->coin_meters = test->on.masks[IO_COIN_METERS];
    control->ticket_meters = test->on.masks[IO_TICKET_METERS];
}

void output_test_judge(const OutputTest *test, Findings *findings)
{
    findings_add(findings, "outputs", &IO_FINDINGS[IO_FOUND_OUTPUTS_DRIVEN],
                 VALUES({"count", .number = test->swept}));
}
