#include "tests/io_board/mega.h"

#include "tests/support/test.h"

#include <avr_uart.h>
#include <sim_avr.h>
#include <sim_elf.h>

/* Addresses and bits from the ATmega2560's data sheet. */
enum {
    PINA = 0x20,
    DDRA = 0x21,
    PORTA = 0x22,
    EECR = 0x3F,
    EEDR = 0x40,
    EEARL = 0x41,
    EEARH = 0x42,
    MCUSR = 0x54,
    UCSR0A = 0xC0,
    UCSR0C = 0xC2,
    UBRR0L = 0xC4,
    RAM_START = 0x200,
    RAM_END = 0x2200,

    EERE = 1,
    EEPE = 2,
    EEMPE = 4,
    PORF = 1,
    EXTRF = 2,
    U2X = 2,
    EIGHT_N_ONE = 6,
};

enum {
    IN_LOAD = 1 << 0,
    IN_CLOCK = 1 << 1,
    IN_DATA = 1 << 2,
    OUT_DATA = 1 << 3,
    OUT_CLOCK = 1 << 4,
    OUT_LATCH = 1 << 5,
    OUT_DISABLE = 1 << 6,
    MASTER_ENABLE = 1 << 7,
};

enum {
    WRITE_CYCLES = MEGA_CYCLES_A_MS * 34 / 10,
    BOOTLOADER_STACK = 400,
    ENDLESS_LOOP_AT = 0x1F000,
    PAINT = 0xA5
};

#ifdef __SANITIZE_ADDRESS__
/* simavr has no way to free all that it takes. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:libsimavr";
}
#endif

static void load_inputs(Mega *mega)
{
    const Cycles now = mega_now(mega);
    const IoInputLines *panel = &mega->panel_lines;
    const IoInputLines extra =
        now >= mega->short_from && now < mega->short_until ? mega->short_lines : (IoInputLines){0};
    const unsigned notches = panel->notches | extra.notches;
    mega->in_chips[0] = (uint8_t) ~(panel->switches | extra.switches | notches >> 8 << 4);
    mega->in_chips[1] = (uint8_t)~notches;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        mega->in_chips[2 + seat] = (uint8_t) ~(panel->seats[seat] | extra.seats[seat]);
    }
    mega->in_shifts = 0;
    if (mega->scanned_at > 0 && now - mega->scanned_at > mega->longest_pass) {
        mega->longest_pass = now - mega->scanned_at;
    }
    mega->scanned_at = now;
}

static void drive_outputs(Mega *mega)
{
    const uint64_t levels = mega->port & OUT_DISABLE ? 0 : mega->out_latched;
    for (unsigned output = 0; output < IO_OUTPUT_COUNT; output++) {
        mega->outputs.masks[output] =
            (uint16_t)((levels >> 8 * output & 0xFF) | (levels >> (40 + output) & 1) << 8 |
                       (levels >> (48 + output) & 1) << 9);
    }
}

/* A pin that is not an output floats low, but for OUT_DISABLE with its pull-up. */
static void write_port(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context)
{
    Mega *mega = context;
    uint8_t *data = avr->data;
    data[address] = value;
    const uint8_t port = (uint8_t)((data[PORTA] & data[DDRA]) | (OUT_DISABLE & ~data[DDRA]));
    const uint8_t changed = port ^ mega->port;
    const uint8_t risen = port & changed;
    mega->port = port;
    mega->master_enable = port & MASTER_ENABLE;
    if (changed & ~port & IN_LOAD) {
        load_inputs(mega);
    }
    mega->in_shifts += (risen & IN_CLOCK) && (port & IN_LOAD);
    const unsigned chip = mega->in_shifts / 8;
    const bool high =
        chip >= sizeof mega->in_chips || (mega->in_chips[chip] << mega->in_shifts % 8 & 0x80);
    data[PINA] = high ? IN_DATA : 0;
    if (risen & OUT_LATCH) {
        mega->out_latched = mega->out_shifted;
    }
    if (risen & OUT_CLOCK) {
        mega->out_shifted = mega->out_shifted << 1 | ((port & OUT_DATA) != 0);
    }
    if (changed & (OUT_LATCH | OUT_DISABLE)) {
        drive_outputs(mega);
        /* The latches are all ones at power-up, and no test drives every meter and motor. */
        assert_true(port & OUT_DISABLE || mega->out_latched != UINT64_MAX);
    }
}

static uint8_t read_eeprom_control(avr_t *avr, avr_io_addr_t address, void *context)
{
    const Mega *mega = context;
    return (uint8_t)((avr->data[address] & EEMPE) | (avr->cycle < mega->written_at ? EEPE : 0));
}

static void write_eeprom_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context)
{
    Mega *mega = context;
    uint8_t *data = avr->data;
    const uint16_t place = (uint16_t)((data[EEARH] << 8 | data[EEARL]) % IO_EEPROM_SIZE);
    assert_true(avr->cycle >= mega->written_at);
    if (value & EERE) {
        data[EEDR] = mega->eeprom[place];
    }
    if (value & EEPE && data[address] & EEMPE) {
        mega->eeprom[place] = mega->worn ? mega->eeprom[place] : data[EEDR];
        mega->write_address = place;
        mega->written_at = avr->cycle + WRITE_CYCLES;
    }
    data[address] = value & EEPE ? 0 : value & EEMPE;
}

/* simavr tells of a byte when it is written; it has left 20 us after the line was free for it. */
static void take_sent_byte(avr_irq_t *irq, uint32_t value, void *context)
{
    (void)irq;
    Mega *mega = context;
    const uint8_t *data = mega->avr->data;
    assert_true(data[UBRR0L] == 1 && !(data[UCSR0A] & U2X) && data[UCSR0C] == EIGHT_N_ONE);
    const Cycles now = mega_now(mega);
    mega->line_free_at = (now > mega->line_free_at ? now : mega->line_free_at) + MEGA_CYCLES_A_BYTE;
    if (mega->line_free_at - now > mega->longest_queue) {
        mega->longest_queue = mega->line_free_at - now;
    }
    const uint8_t byte = (uint8_t)value;
    mega->cable->write(mega->cable, (Bytes){&byte, 1});
    LinkFrame frame;
    if (frame_decode(&mega->decoder, byte, &frame) == FRAME_READY && frame.type == IO_INPUTS) {
        mega->inputs_sent_at = mega->line_free_at;
    }
}

static avr_uart_t *uart_of(avr_t *avr)
{
    for (avr_io_t *io = avr->io_port; io; io = io->next) {
        if (strcmp(io->kind, "uart") == 0 && ((avr_uart_t *)io)->name == '0') {
            return (avr_uart_t *)io;
        }
    }
    fail_test("simavr has no UART 0");
}

/* In place of simavr's own handlers. */
static void take_register(Mega *mega, avr_io_addr_t address, avr_io_read_t read,
                          avr_io_write_t write)
{
    const int index = AVR_DATA_TO_IO(address);
    mega->avr->io[index].r.c = read;
    mega->avr->io[index].w.c = write;
    mega->avr->io[index].r.param = mega->avr->io[index].w.param = mega;
}

static void log_nothing(avr_t *avr, const int level, const char *format, va_list arguments)
{
    (void)avr, (void)level, (void)format, (void)arguments;
}

Mega *mega_new(Transport *cable, const char *elf)
{
    avr_global_logger_set(log_nothing);
    elf_firmware_t firmware = {0};
    assert_int_equal(elf_read_firmware(elf, &firmware), 0);
    firmware.frequency = 1000 * MEGA_CYCLES_A_MS;
    Mega *mega = memory_new(1, sizeof *mega);
    avr_t *avr = mega->avr = avr_make_mcu_by_name("atmega2560");
    avr_init(avr);
    avr_load_firmware(avr, &firmware);
    free(firmware.flash);
    memcpy(avr->flash + ENDLESS_LOOP_AT, (const uint8_t[]){0xFF, 0xCF}, 2);

    take_register(mega, PINA, NULL, NULL);
    take_register(mega, DDRA, NULL, write_port);
    take_register(mega, PORTA, NULL, write_port);
    take_register(mega, EECR, read_eeprom_control, write_eeprom_control);
    avr_irq_register_notify(uart_of(avr)->io.irq + UART_IRQ_OUTPUT, take_sent_byte, mega);
    uart_of(avr)->flags = 0;

    mega->cable = cable;
    frame_decoder_init(&mega->decoder, mega->decoded, sizeof mega->decoded);
    memset(mega->eeprom, 0xFF, sizeof mega->eeprom);
    mega_cycle_power(mega);
    return mega;
}

void mega_free(Mega *mega)
{
    mega->cable->destroy(mega->cable);
    avr_terminate(mega->avr);
    free(mega);
}

static void start(Mega *mega)
{
    uint8_t *data = mega->avr->data;
    mega->starts++;
    write_port(mega->avr, DDRA, 0, mega);
    mega->scanned_at = 0;
    if (mega->bootloader) {
        data[MCUSR] = 0;
        data[UCSR0A] |= U2X;
        memset(data + RAM_END - BOOTLOADER_STACK, 0, BOOTLOADER_STACK);
    }
}

void mega_run_ms(Mega *mega)
{
    avr_t *avr = mega->avr;
    avr_uart_t *uart = uart_of(avr);
    mega->panel_lines = sim_panel_tick(&mega->panel, &mega->outputs, mega->master_enable);
    uint8_t bytes[MEGA_CYCLES_A_MS / MEGA_CYCLES_A_BYTE];
    const ptrdiff_t count = mega->cable->read(mega->cable, bytes, sizeof bytes);
    for (ptrdiff_t slot = 0; slot < (ptrdiff_t)sizeof bytes; slot++) {
        /* simavr counts a parity bit that is not there, which makes a byte 22 us. */
        uart->cycles_per_byte = MEGA_CYCLES_A_BYTE;
        avr->run_cycle_limit = MEGA_CYCLES_A_BYTE / 2; /* for speed; its timers stay exact */
        if (slot < count) {
            avr_raise_irq(uart->io.irq + UART_IRQ_INPUT, bytes[slot]);
        }
        for (mega->run_to += MEGA_CYCLES_A_BYTE; avr->cycle < mega->run_to;) {
            if (avr->pc == 0) {
                start(mega);
            }
            avr->run(avr);
            if (avr->state != cpu_Running) {
                fail_test("the firmware has crashed at %#x", avr->pc);
            }
        }
    }
}

Cycles mega_now(const Mega *mega)
{
    return mega->avr->cycle;
}

void mega_short(Mega *mega, IoInputLines lines, Cycles delay, Cycles length)
{
    mega->short_lines = lines;
    mega->short_from = mega_now(mega) + delay;
    mega->short_until = mega->short_from + length;
}

void mega_hang(Mega *mega)
{
    mega->avr->pc = ENDLESS_LOOP_AT;
}

void mega_press_reset(Mega *mega)
{
    avr_reset(mega->avr);
    mega->avr->data[MCUSR] = EXTRF;
}

void mega_cycle_power(Mega *mega)
{
    if (mega_now(mega) < mega->written_at) {
        mega->eeprom[mega->write_address] = 0xFF;
        mega->written_at = 0;
    }
    avr_reset(mega->avr);
    mega->avr->data[MCUSR] = PORF;
    memset(mega->avr->data + RAM_START, PAINT, RAM_END - RAM_START);
    write_port(mega->avr, DDRA, 0, mega);
    mega->out_shifted = mega->out_latched = UINT64_MAX;
}

size_t mega_unused_ram(const Mega *mega)
{
    size_t longest = 0;
    size_t run = 0;
    for (size_t at = RAM_START; at < RAM_END; at++) {
        run = mega->avr->data[at] == PAINT ? run + 1 : 0;
        longest = run > longest ? run : longest;
    }
    return longest;
}
