#include "io_board/firmware/mega2560/strip.h"

#include <avr/io.h>

/* A picture is words of four bytes: one of zeros, one for each LED, and then more of zeros. */
enum { WORDS_A_STEP = 6, FULL_CURRENT = 0xFF, LEDS_A_TAIL_WORD = 64 };

typedef struct Strip {
    bool is_due;
    uint16_t leds_left; /* of the picture that is under way */
    uint8_t tail_left;
    uint8_t segment_leds;
    uint8_t seat;
    uint8_t led;        /* of that seat's segment */
    uint16_t pitch;     /* between two LEDs, in 65536ths of a segment */
    uint16_t last_leds; /* that the picture before may have lit */
} Strip;

/* After a reset, any of them may be lit. */
static Strip strip = {.is_due = true, .last_leds = SEAT_LIMIT * IO_SEGMENT_LED_LIMIT};

void strip_start(void)
{
    /* With its select pin as an input, the SPI could be turned into a slave. */
    DDRB |= 1 << PB0 | 1 << PB1 | 1 << PB2;
    SPCR = 1 << SPE | 1 << MSTR; /* 4 MHz */
    SPDR = 0;
}

void strip_repaint(void)
{
    strip.is_due = true;
}

static void send_byte(uint8_t byte)
{
    /* It waits for the byte before, so that the next LED is worked out while this one goes. */
    while (!(SPSR & 1 << SPIF)) {
    }
    SPDR = byte;
}

static void send_word(uint8_t first, const LedColour *colour)
{
    send_byte(first);
    send_byte(colour->blue);
    send_byte(colour->green);
    send_byte(colour->red);
}

static const LedColour DARK;

static void begin_picture(const IoLights *lights)
{
    const uint8_t each = lights->segment_leds;
    const uint16_t leds = (uint16_t)(each * lights->seat_count);
    const uint16_t sent = leds > strip.last_leds ? leds : strip.last_leds;
    /* Each LED passes the data on half a clock late, and an SK9822 wants one more word to latch. */
    strip = (Strip){.leds_left = sent,
                    .tail_left = (uint8_t)(2 + sent / LEDS_A_TAIL_WORD),
                    .segment_leds = each,
                    .seat = each > 0 ? 0 : SEAT_LIMIT,
                    .pitch = each > 0 ? UINT16_MAX / each : 0,
                    .last_leds = leds};
    send_word(0, &DARK);
}

static const LedColour *next_led(const IoLights *lights)
{
    if (strip.seat == SEAT_LIMIT) {
        return &DARK;
    }
    const uint16_t middle = (uint16_t)(strip.led * strip.pitch + strip.pitch / 2);
    const LedColour *colour =
        seat_lights_at(&lights->table.seats[strip.seat], (uint8_t)(middle >> 8));
    if (++strip.led == strip.segment_leds) {
        strip.led = 0;
        strip.seat++;
    }
    return colour;
}

void strip_step(const IoLights *lights)
{
    if (strip.tail_left == 0) {
        if (strip.is_due) {
            begin_picture(lights);
        }
        return;
    }
    for (uint8_t i = 0; i < WORDS_A_STEP && strip.tail_left > 0; i++) {
        if (strip.leds_left > 0) {
            strip.leds_left--;
            send_word(FULL_CURRENT, next_led(lights));
        } else {
            strip.tail_left--;
            send_word(0, &DARK);
        }
    }
}
