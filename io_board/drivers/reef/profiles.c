#include "io_board/drivers/reef/profiles.h"

#include "io_board/drivers/reef/setting_index.h"

/* The books store these names, so one that has been released must never change.
 *
 * Each profile turns its part's lines the plain way round. An inverted output is on while the board
 * starts, so a part that wants its line driven high gets a high-side stage instead. An inverted
 * coin line would look stuck at every seat that has no acceptor. */

/* Name, pulse_min_ms, pulse_max_ms. */
#define ACCEPTORS(ROW)                                                                             \
    ROW("dg600f", 16, 200)                                                                         \
    ROW("ch926", 14, 200)                                                                          \
    ROW("jy133a", 14, 200)                                                                         \
    ROW("microswitch", 12, 500)                                                                    \
    ROW("card_reader", 14, 500)

/* Name, jam_ms. */
#define DISPENSERS(ROW)                                                                            \
    ROW("dl1275", 1500)                                                                            \
    ROW("run_high", 3000)                                                                          \
    ROW("run_low", 3000)                                                                           \
    ROW("card_reader", 500)

/* Name, meter_ms. */
#define METERS(ROW)                                                                                \
    ROW("8_cps", 75)                                                                               \
    ROW("10_cps", 60)                                                                              \
    ROW("25_cps", 25)

#define NAME(name, ...) name,
const char *const REEF_ACCEPTOR_NAMES[] = {"custom", ACCEPTORS(NAME) NULL};
const char *const REEF_DISPENSER_NAMES[] = {"custom", DISPENSERS(NAME) NULL};
const char *const REEF_METER_NAMES[] = {"custom", METERS(NAME) NULL};

#define FIGURES(name, ...) {__VA_ARGS__},
static const struct {
    uint16_t pulse_min_ms, pulse_max_ms;
} ACCEPTOR_FIGURES[] = {ACCEPTORS(FIGURES)};
static const struct {
    uint16_t jam_ms;
} DISPENSER_FIGURES[] = {DISPENSERS(FIGURES)};
static const struct {
    uint8_t meter_ms;
} METER_FIGURES[] = {METERS(FIGURES)};

static uint64_t set(uint32_t *values, size_t setting, uint32_t value)
{
    values[setting] = value;
    return UINT64_C(1) << setting;
}

uint64_t reef_profile_apply(size_t setting, uint32_t *values)
{
    if (values[setting] == 0) {
        return 0;
    }
    const uint32_t row = values[setting] - 1;
    switch (setting) {
    case REEF_ACCEPTOR_PROFILE:
        return set(values, REEF_PULSE_MIN_MS, ACCEPTOR_FIGURES[row].pulse_min_ms) |
               set(values, REEF_PULSE_MAX_MS, ACCEPTOR_FIGURES[row].pulse_max_ms) |
               set(values, REEF_PULSES_PER_COIN, 1) | set(values, REEF_INVERT_COIN, 0) |
               set(values, REEF_INVERT_OUTPUTS + IO_ACCEPTORS, 0);
    case REEF_DISPENSER_PROFILE:
        return set(values, REEF_JAM_MS, DISPENSER_FIGURES[row].jam_ms) |
               set(values, REEF_INVERT_NOTCH, 0) | set(values, REEF_INVERT_OUTPUTS + IO_MOTORS, 0);
    case REEF_METER_PROFILE:
        return set(values, REEF_METER_MS, METER_FIGURES[row].meter_ms) |
               set(values, REEF_INVERT_OUTPUTS + IO_COIN_METERS, 0) |
               set(values, REEF_INVERT_OUTPUTS + IO_TICKET_METERS, 0);
    default:
        return 0;
    }
}
