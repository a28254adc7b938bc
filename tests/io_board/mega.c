#include "tests/io_board/mega.h"

#include "tests/support/test.h"

#include <avr_uart.h>
#include <sim_avr.h>
#include <sim_elf.h>
#include <sim_hex.h>

#include "common/link/wire.h"
#include "tests/io_board/mega_register.h"

/* Addresses and bits from the ATmega2560's data sheet. */
enum {
    PINA = 0x20,
    DDRA = 0x21,
    PORTA = 0x22,
    PORTC = 0x28,
    PINE = 0x2C,
    PINF = 0x2F,
    PING = 0x32,
    PINH = 0x100,
    PINK = 0x106,
    PORTL = 0x10B,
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
    BOOTLOADER_AT = 0x3E000,
    BOOTLOADER_BAUD = 115200,
    BOOTLOADER_CYCLES_A_BYTE = 1360,
    ENDLESS_LOOP_AT = 0x1F000,
    PAINT = 0xA5
};

#define BOOTLOADER_HEX                                                                             \
    "/usr/share/arduino/hardware/arduino/avr/bootloaders/stk500v2/stk500boot_v2_mega2560.hex"

#ifdef __SANITIZE_ADDRESS__
/* simavr has no way to free all that it takes. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:libsimavr";
}
#endif

static IoInputLines closed_lines(const Mega *mega)
{
    const Cycles now = mega_now(mega);
    IoInputLines lines = mega->panel_lines;
    if (now >= mega->short_from && now < mega->short_until) {
        lines.notches |= mega->short_lines.notches;
        lines.line_2 |= mega->short_lines.line_2;
        lines.switches |= mega->short_lines.switches;
        for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
            lines.seats[seat] |= mega->short_lines.seats[seat];
        }
    }
    return lines;
}

static void note_scan(Mega *mega)
{
    const Cycles now = mega_now(mega);
    if (mega->scanned_at > 0 && now - mega->scanned_at > mega->longest_pass) {
        mega->longest_pass = now - mega->scanned_at;
    }
    mega->scanned_at = now;
}

static void load_inputs(Mega *mega)
{
    const IoInputLines lines = closed_lines(mega);
    mega->in_chips[0] = (uint8_t) ~(lines.switches | lines.notches >> 8 << 4);
    mega->in_chips[1] = (uint8_t)~lines.notches;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        mega->in_chips[2 + seat] = (uint8_t)~lines.seats[seat];
    }
    mega->in_shifts = 0;
    note_scan(mega);
}

/* A port's registers are PIN, DDR and PORT, in that order. An open input is high only if its
 * pull-up is on. */
static uint8_t read_own_pins(avr_t *avr, avr_io_addr_t address, void *context)
{
    Mega *mega = context;
    const IoInputLines lines = closed_lines(mega);
    unsigned grounded = mega->straps;
    const bool is_direct = mega->straps == IO_WIRING_DIRECT;
    if (address == PINF && is_direct) {
        grounded = lines.seats[0];
        note_scan(mega);
    } else if (address == PINF) {
        grounded = lines.line_2;
    } else if (address == PINK) {
        grounded = is_direct ? lines.seats[1] : lines.line_2 >> 8;
    } else if (address == PINA && is_direct) {
        grounded = lines.line_2 & 3U;
    } else if (address == PINA) {
        return avr->data[PINA];
    } else if (address == PINH) {
        grounded = (unsigned)lines.switches << 3;
    } else if (address == PINE) {
        grounded = (lines.notches & 3U) << 4;
    }
    return (uint8_t)(avr->data[address + 2] & ~grounded);
}

static void read_own_outputs(Mega *mega)
{
    const uint8_t *data = mega->avr->data;
    const unsigned levels[] = {data[PORTC] & data[PORTC - 1], data[PORTL] & data[PORTL - 1]};
    for (unsigned output = 0; output < IO_FIRST_OUTPUTS; output++) {
        mega->outputs.masks[output] =
            (uint16_t)((levels[0] >> output & 1) | (levels[1] >> output & 1) << 1);
    }
    mega->outputs.masks[IO_LINE_2_ACCEPTORS] = (data[PORTA] & data[DDRA]) >> 2 & 3;
    for (size_t seat = 0; seat < COUNT_OF(levels); seat++) {
        mega->lights.buttons[seat] = (uint8_t)(levels[seat] >> 1 & LIT_BUTTONS);
    }
}

static void drive_outputs(Mega *mega)
{
    const uint64_t levels = mega->port & OUT_DISABLE ? 0 : mega->out_latched;
    for (unsigned output = 0; output < IO_FIRST_OUTPUTS; output++) {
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

static bool is_in_bootloader(const Mega *mega)
{
    return mega->avr->pc >= BOOTLOADER_AT;
}

static bool speeds_agree(const Mega *mega)
{
    return !mega->host_baud || (*mega->host_baud == BOOTLOADER_BAUD) == is_in_bootloader(mega);
}

static uint8_t garbled(Mega *mega)
{
    return (uint8_t)random_u32(&mega->garble);
}

/* simavr tells of a byte when it is written; it has left 20 us after the line was free for it. */
static void take_sent_byte(avr_irq_t *irq, uint32_t value, void *context)
{
    (void)irq;
    Mega *mega = context;
    if (is_in_bootloader(mega) || !speeds_agree(mega)) {
        const uint8_t heard = speeds_agree(mega) ? (uint8_t)value : garbled(mega);
        mega->cable->write(mega->cable, (Bytes){&heard, 1});
        return;
    }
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

    mega_take_register(avr, DDRA, NULL, write_port, mega);
    mega_take_register(avr, PORTA, NULL, write_port, mega);
    const avr_io_addr_t own_pins[] = {PINA, PINE, PINF, PING, PINH, PINK};
    for (size_t i = 0; i < COUNT_OF(own_pins); i++) {
        mega_take_register(avr, own_pins[i], read_own_pins, NULL, mega);
    }
    mega_lights_wire(&mega->lights, avr);
    mega_take_register(avr, EECR, read_eeprom_control, write_eeprom_control, mega);
    avr_irq_register_notify(uart_of(avr)->io.irq + UART_IRQ_OUTPUT, take_sent_byte, mega);
    uart_of(avr)->flags = 0;

    mega->cable = cable;
    frame_decoder_init(&mega->decoder, mega->decoded, sizeof mega->decoded);
    memset(mega->eeprom, 0xFF, sizeof mega->eeprom);
    mega_cycle_power(mega);
    return mega;
}

static void burn(Mega *mega, const char *hex)
{
    ihex_chunk_t *chunks = NULL;
    const int count = read_ihex_chunks(hex, &chunks);
    assert_true(count > 0);
    for (int i = 0; i < count; i++) {
        memcpy(mega->avr->flash + chunks[i].baseaddr, chunks[i].data, chunks[i].size);
        free(chunks[i].data);
    }
    free(chunks);
}

void mega_fit_bootloader(Mega *mega)
{
    const char *other = getenv("REEF_BOOTLOADER");
    burn(mega, other ? other : BOOTLOADER_HEX);
    /* simavr has taken only the program from the ELF file. This is all that a flash writes. */
    burn(mega, MEGA_FIRMWARE_HEX);
    mega->avr->codeend = mega->avr->flashend;
    mega->avr->reset_pc = BOOTLOADER_AT;
    mega->host_baud = wire_watch_baud(mega->cable);
    mega->garble = random_seeded(1, 0);
    mega_cycle_power(mega);
}

void mega_free(Mega *mega)
{
    mega->cable->destroy(mega->cable);
    avr_terminate(mega->avr);
    free(mega);
}

static void start(Mega *mega)
{
    mega->starts++;
    write_port(mega->avr, DDRA, 0, mega);
    mega->scanned_at = 0;
    mega->lights.word_size = 0; /* as the next run of zeros would bring a real strip into step */
}

static void run_mechanisms(Mega *mega)
{
    if (mega->straps == IO_WIRING_DIRECT) {
        read_own_outputs(mega);
    } else {
        const uint8_t *data = mega->avr->data;
        mega->outputs.masks[IO_LINE_2_ACCEPTORS] =
            (uint16_t)((data[PORTC] & data[PORTC - 1]) | (data[PORTL] & data[PORTL - 1] & 3) << 8);
    }
    mega->panel_lines = mega->run_parts
                            ? mega->run_parts(mega->parts, &mega->outputs, mega->master_enable)
                            : sim_panel_tick(&mega->panel, &mega->outputs, mega->master_enable);
}

void mega_run_ms(Mega *mega)
{
    avr_t *avr = mega->avr;
    avr_uart_t *uart = uart_of(avr);
    run_mechanisms(mega);
    uint8_t bytes[MEGA_CYCLES_A_MS / MEGA_CYCLES_A_BYTE];
    const ptrdiff_t count = mega->cable->read(mega->cable, bytes, sizeof bytes);
    for (ptrdiff_t slot = 0; slot < (ptrdiff_t)sizeof bytes; slot++) {
        /* simavr counts a parity bit that is not there, which makes a byte 22 us. */
        uart->cycles_per_byte =
            is_in_bootloader(mega) ? BOOTLOADER_CYCLES_A_BYTE : MEGA_CYCLES_A_BYTE;
        avr->run_cycle_limit = MEGA_CYCLES_A_BYTE / 2; /* for speed; its timers stay exact */
        /* At the wrong speed, the slower end makes one byte of four. */
        if (slot < count && (speeds_agree(mega) || slot % 4 == 0)) {
            avr_raise_irq(uart->io.irq + UART_IRQ_INPUT,
                          speeds_agree(mega) ? bytes[slot] : garbled(mega));
        }
        for (mega->run_to += MEGA_CYCLES_A_BYTE; avr->cycle < mega->run_to;) {
            if (avr->pc == avr->reset_pc) {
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
