#include "tests/io_board/mega_lights.h"

#include "tests/support/test.h"

#include "tests/io_board/mega_register.h"

/* From the ATmega2560's data sheet. */
enum { DDRB = 0x24, PORTB = 0x25, SPCR = 0x4C, SPSR = 0x4D, SPDR = 0x4E, SPIF = 0x80 };
enum { MASTER_MODE_0_AT_4_MHZ = 0x50, SPI_OUTPUTS = 7, CYCLES_A_BYTE = 34 };
enum { LAMP_DATA = 1 << 4, LAMP_CLOCK = 1 << 5, LAMP_LATCH = 1 << 6 };

static void write_port(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context)
{
    MegaLights *lights = context;
    avr->data[address] = value;
    const uint8_t port = value & avr->data[DDRB];
    const uint8_t risen = port & (uint8_t)~lights->port;
    lights->port = port;
    if (risen & LAMP_CLOCK) {
        lights->shifted = lights->shifted << 1 | ((port & LAMP_DATA) != 0);
    }
    for (unsigned seat = 0; risen & LAMP_LATCH && seat < SEAT_LIMIT; seat++) {
        lights->buttons[seat] = (uint8_t)((lights->shifted >> 3 * seat & 7) * BUTTON_FIRE);
    }
}

/* A word of zeros starts a picture. Each LED then takes the first word that begins with three ones:
 * five bits of current, and blue, green and red. */
static void take_word(MegaLights *lights)
{
    const uint8_t *word = lights->word;
    if (word[0] == 0) {
        lights->pictures += lights->next_led > 0;
        lights->next_led = 0;
        return;
    }
    assert_int_equal(word[0], 0xFF);
    assert_true(lights->next_led < MEGA_LED_COUNT);
    lights->leds[lights->next_led++] = (LedColour){word[3], word[2], word[1]};
}

static void send_byte(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context)
{
    (void)address;
    MegaLights *lights = context;
    assert_true(avr->data[SPCR] == MASTER_MODE_0_AT_4_MHZ && avr->cycle >= lights->sent_at &&
                (avr->data[DDRB] & SPI_OUTPUTS) == SPI_OUTPUTS);
    lights->sent_at = avr->cycle + CYCLES_A_BYTE;
    /* The first LED's word starts at the first bit that is set. */
    if (lights->word_size > 0 && lights->word[0] == 0 && value != 0) {
        lights->word_size = 0;
    }
    lights->word[lights->word_size++] = value;
    if (lights->word_size == sizeof lights->word) {
        lights->word_size = 0;
        take_word(lights);
    }
}

static uint8_t read_status(avr_t *avr, avr_io_addr_t address, void *context)
{
    (void)address;
    return avr->cycle >= ((MegaLights *)context)->sent_at ? SPIF : 0;
}

void mega_lights_wire(MegaLights *lights, avr_t *avr)
{
    mega_take_register(avr, PORTB, NULL, write_port, lights);
    mega_take_register(avr, SPDR, NULL, send_byte, lights);
    mega_take_register(avr, SPSR, read_status, NULL, lights);
}
