#include "io_board/drivers/reef/settings.h"

#include "io_board/drivers/reef/profiles.h"

#define INVERT_SEATS(name, line)                                                                   \
    {                                                                                              \
        "invert_" name, GROUP_WIRING, SETTING_SEAT_SET, "none", .high = IO_ALL_SEATS,              \
                                                                .help = "Seats whose " line        \
    }
#define INVERT_INPUT(name, line) INVERT_SEATS(name, line " is normally closed")
#define INVERT_OUTPUT(name, line) INVERT_SEATS(name, line " while its line is not driven")
#define INVERT_SWITCH(name)                                                                        \
    {                                                                                              \
        "invert_" name, GROUP_WIRING, AS_SWITCH(no),                                               \
            .help = "The " name " switch is normally closed"                                       \
    }

#define SWAP(one, other)                                                                           \
    {                                                                                              \
        "swap_" one "_" other, GROUP_WIRING, SETTING_SEAT_SET, "none",                             \
            .high = IO_ALL_SEATS,                                                                  \
            .help = "Seats whose " one " and " other " wires have changed places"                  \
    }

const SettingInfo REEF_SETTINGS[REEF_SETTING_COUNT] = {
    {"line_2_kind", GROUP_PRICING, AS_CHOICE("none", "none", "coin", "note", "card"),
     .help = "What each seat's second money line takes"},
    {"line_2_value", GROUP_PRICING, SETTING_MONEY, "0.00", 0, 99999999,
     .help = "What a pulse on the second line is worth; 0 for one coin"},
    {"pulse_min_ms", GROUP_TIMING, AS_NUMBER(14, IO_PULSE_LEAST_MS, IO_PULSE_MOST_MS),
     .help = "The shortest coin pulse that counts"},
    {"pulse_max_ms", GROUP_TIMING, AS_NUMBER(500, IO_PULSE_LEAST_MS, IO_PULSE_MOST_MS),
     .help = "The longest coin pulse that counts"},
    {"pulses_per_coin", GROUP_TIMING, AS_NUMBER(1, 1, 50),
     .help = "Pulses that an acceptor gives for one coin"},
    {"line_2_min_ms", GROUP_TIMING, AS_NUMBER(14, IO_PULSE_LEAST_MS, IO_PULSE_MOST_MS),
     .help = "The shortest pulse that counts on the second money line"},
    {"line_2_max_ms", GROUP_TIMING, AS_NUMBER(500, IO_PULSE_LEAST_MS, IO_PULSE_MOST_MS),
     .help = "The longest pulse that counts on the second money line"},
    {"jam_ms", GROUP_TIMING, AS_NUMBER(1500, 200, 10000),
     .help = "A motor that runs this long with no ticket is jammed"},
    {"meter_ms", GROUP_TIMING, AS_NUMBER(50, IO_METER_LEAST_MS, IO_METER_MOST_MS),
     .help = "A meter's pulse, and the pause after it"},
    {"acceptor_profile", GROUP_WIRING, SETTING_CHOICE, "custom", .choices = REEF_ACCEPTOR_NAMES,
     .help = "Choosing the coin acceptor sets its pulses and polarity"},
    {"dispenser_profile", GROUP_WIRING, SETTING_CHOICE, "custom", .choices = REEF_DISPENSER_NAMES,
     .help = "Choosing the ticket dispenser sets its jam time and polarity"},
    {"meter_profile", GROUP_WIRING, SETTING_CHOICE, "custom", .choices = REEF_METER_NAMES,
     .help = "Choosing the meters' counts a second sets their pulse and polarity"},
    {"strip_leds", GROUP_WIRING, AS_NUMBER(24, 0, IO_SEGMENT_LED_LIMIT),
     .help = "LEDs of the strip for each seat"},
    {"strip_brightness", GROUP_WIRING, AS_NUMBER(40, 0, 100),
     .help = "The strip's brightness, in percent"},

    INVERT_INPUT("left", "left contact"),
    INVERT_INPUT("right", "right contact"),
    INVERT_INPUT("up", "up contact"),
    INVERT_INPUT("down", "down contact"),
    INVERT_INPUT("fire", "fire button"),
    INVERT_INPUT("power", "power button"),
    INVERT_INPUT("collect", "collect button"),
    INVERT_INPUT("coin", "coin line"),
    INVERT_INPUT("line_2", "second money line"),
    INVERT_INPUT("notch", "notch sensor"),
    INVERT_SWITCH("test"),
    INVERT_SWITCH("service"),
    INVERT_SWITCH("tilt"),
    INVERT_SWITCH("door"),
    INVERT_OUTPUT("motor", "ticket motor runs"),
    INVERT_OUTPUT("coin_meter", "coin meter is on"),
    INVERT_OUTPUT("ticket_meter", "ticket meter is on"),
    INVERT_OUTPUT("lamp", "lamp is lit"),
    INVERT_OUTPUT("accept", "acceptor takes coins"),
    INVERT_OUTPUT("line_2_accept", "second device takes money"),
    SWAP("left", "right"),
    SWAP("up", "down"),
    SWAP("fire", "power"),
};

static bool check_order(const uint32_t *values, size_t least, size_t most, Error *error)
{
    return values[least] <= values[most] ||
           error_set(error, "%s (%u) is above %s (%u)", REEF_SETTINGS[least].name, values[least],
                     REEF_SETTINGS[most].name, values[most]);
}

bool reef_settings_check(const uint32_t *values, Error *error)
{
    return check_order(values, REEF_PULSE_MIN_MS, REEF_PULSE_MAX_MS, error) &&
           check_order(values, REEF_LINE_2_MIN_MS, REEF_LINE_2_MAX_MS, error);
}

IoSettings reef_settings_first_default(void)
{
    IoSettings settings = io_settings_default();
    settings.pulse_min_ms = 20;
    return settings;
}

IoSettings reef_settings_for_board(const uint32_t *values)
{
    IoSettings board = {.pulse_min_ms = (uint16_t)values[REEF_PULSE_MIN_MS],
                        .pulse_max_ms = (uint16_t)values[REEF_PULSE_MAX_MS],
                        .pulses_per_coin = (uint8_t)values[REEF_PULSES_PER_COIN],
                        .jam_ms = (uint16_t)values[REEF_JAM_MS],
                        .inverted_inputs.notches = (uint16_t)values[REEF_INVERT_NOTCH],
                        .inverted_inputs.line_2 = (uint16_t)values[REEF_INVERT_LINE_2]};
    if (values[REEF_LINE_2_KIND] != 0) {
        board.line_2_min_ms = (uint16_t)values[REEF_LINE_2_MIN_MS];
        board.line_2_max_ms = (uint16_t)values[REEF_LINE_2_MAX_MS];
    }
    /* A setting has a bit for each seat, where the board wants a bit for each of a seat's lines.
     * The coin line follows the buttons in both. */
    for (unsigned line = 0; line <= BUTTON_COUNT; line++) {
        for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
            board.inverted_inputs.seats[seat] |=
                (uint8_t)((values[REEF_INVERT_BUTTONS + line] >> seat & 1) << line);
        }
    }
    for (unsigned line = 0; line < SWITCH_COUNT; line++) {
        board.inverted_inputs.switches |= (uint8_t)(values[REEF_INVERT_SWITCHES + line] << line);
    }
    for (unsigned output = 0; output < IO_OUTPUT_COUNT; output++) {
        board.inverted_outputs.masks[output] = (uint16_t)values[REEF_INVERT_OUTPUTS + output];
    }
    return board;
}

void reef_settings_from_board(const IoSettings *board, uint32_t *values)
{
    /* The default of 0.1.0 loses coins. It was nobody's choice, unless the books have it too. */
    const bool is_old_default = board->pulse_min_ms == reef_settings_first_default().pulse_min_ms &&
                                board->pulse_min_ms != values[REEF_PULSE_MIN_MS];
    values[REEF_PULSE_MIN_MS] =
        is_old_default ? io_settings_default().pulse_min_ms : board->pulse_min_ms;
    values[REEF_PULSE_MAX_MS] = board->pulse_max_ms;
    values[REEF_PULSES_PER_COIN] = board->pulses_per_coin;
    values[REEF_JAM_MS] = board->jam_ms;
    values[REEF_INVERT_NOTCH] = board->inverted_inputs.notches;
    values[REEF_INVERT_LINE_2] = board->inverted_inputs.line_2;
    if (board->line_2_min_ms > 0) {
        values[REEF_LINE_2_MIN_MS] = board->line_2_min_ms;
        values[REEF_LINE_2_MAX_MS] = board->line_2_max_ms;
    }
    for (unsigned line = 0; line <= BUTTON_COUNT; line++) {
        uint32_t *seats = &values[REEF_INVERT_BUTTONS + line];
        *seats = 0;
        for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
            *seats |= ((uint32_t)board->inverted_inputs.seats[seat] >> line & 1) << seat;
        }
    }
    for (unsigned line = 0; line < SWITCH_COUNT; line++) {
        values[REEF_INVERT_SWITCHES + line] = (uint32_t)board->inverted_inputs.switches >> line & 1;
    }
    for (unsigned output = 0; output < IO_OUTPUT_COUNT; output++) {
        values[REEF_INVERT_OUTPUTS + output] = board->inverted_outputs.masks[output];
    }
}

MoneyChannel reef_settings_line_2(const uint32_t *values)
{
    /* A pulse may have been counted just before the line was taken out of use. */
    const uint32_t kind = values[REEF_LINE_2_KIND];
    return (MoneyChannel){values[REEF_LINE_2_VALUE],
                          .kind = kind ? (uint16_t)(kind - 1) : MONEY_COIN};
}

/* Colours are given as for a screen, whose light follows the square of the number. */
static uint8_t led_level(uint8_t level, uint32_t percent)
{
    return (uint8_t)(percent * level * level / (100 * UINT8_MAX));
}

static LedColour dimmed(LedColour colour, uint32_t percent)
{
    return (LedColour){led_level(colour.red, percent), led_level(colour.green, percent),
                       led_level(colour.blue, percent)};
}

void reef_settings_fit_outputs(const uint32_t *values, IoHostOutputs *outputs)
{
    IoLights *lights = &outputs->lights;
    lights->segment_leds = (uint8_t)values[REEF_STRIP_LEDS];
    for (SeatLights *seat = lights->table.seats; seat < lights->table.seats + SEAT_LIMIT; seat++) {
        seat->ground = dimmed(seat->ground, values[REEF_STRIP_BRIGHTNESS]);
        seat->spot = dimmed(seat->spot, values[REEF_STRIP_BRIGHTNESS]);
    }
    for (size_t pair = 0; pair < IO_PAIR_COUNT; pair++) {
        outputs->swapped[pair] = (uint16_t)values[REEF_SWAP_PAIRS + pair];
    }
}
