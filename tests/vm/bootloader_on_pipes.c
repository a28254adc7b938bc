/* A blank Mega 2560 with Arduino's bootloader under simavr, on a virtual machine's serial cable.
 * Usage: bootloader_on_pipes CABLE BOOTLOADER FIRMWARE, with the last two as Intel hex.
 * It prints "flashed" and ends, once the bootloader starts a program that equals FIRMWARE. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <avr_uart.h>
#include <sim_avr.h>
#include <sim_hex.h>

#include "common/base/cli.h"
#include "common/base/clock.h"
#include "common/base/file.h"

enum { HERTZ = 16000000, CYCLES_A_MS = HERTZ / 1000, BYTES_A_MS = 5 };

typedef struct HexFile {
    ihex_chunk_t *chunks;
    int count;
} HexFile;

static HexFile read_hex(const char *path)
{
    HexFile hex = {0};
    hex.count = read_ihex_chunks(path, &hex.chunks);
    if (hex.count <= 0) {
        cli_usage_error("%s: cannot be read", path);
    }
    return hex;
}

static bool holds(const avr_t *avr, HexFile hex)
{
    for (const ihex_chunk_t *chunk = hex.chunks; chunk < hex.chunks + hex.count; chunk++) {
        if (memcmp(avr->flash + chunk->baseaddr, chunk->data, chunk->size) != 0) {
            return false;
        }
    }
    return true;
}

static void send_byte(avr_irq_t *irq, uint32_t value, void *to_host)
{
    (void)irq;
    (void)!write(*(int *)to_host, &(uint8_t){(uint8_t)value}, 1);
}

/* False once it has left the bootloader. */
static bool run_a_millisecond(avr_t *avr, int from_host)
{
    uint8_t bytes[BYTES_A_MS];
    const ssize_t count = read(from_host, bytes, sizeof bytes);
    for (ssize_t i = 0; i < count; i++) {
        avr_raise_irq(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_INPUT), bytes[i]);
    }
    for (const avr_cycle_count_t end = avr->cycle + CYCLES_A_MS; avr->cycle < end;) {
        if (avr_run(avr) != cpu_Running || avr->pc < avr->reset_pc) {
            return false;
        }
    }
    return true;
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        cli_usage_error("give the cable, the bootloader and the firmware");
    }
    int to_host = open(file_path("%s.in", argv[1]).text, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    const int from_host = open(file_path("%s.out", argv[1]).text, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    const HexFile bootloader = read_hex(argv[2]);
    const HexFile firmware = read_hex(argv[3]);
    avr_t *avr = avr_make_mcu_by_name("atmega2560");
    avr_init(avr);
    avr->frequency = HERTZ;
    avr->codeend = avr->flashend;
    avr->pc = avr->reset_pc = bootloader.chunks->baseaddr;
    memcpy(avr->flash + avr->reset_pc, bootloader.chunks->data, bootloader.chunks->size);
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &(uint32_t){0});
    avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT),
                            send_byte, &to_host);
    for (Micros due = clock_now();; due += MILLISECONDS(1)) {
        clock_sleep_until(due);
        if (run_a_millisecond(avr, from_host)) {
            continue;
        }
        if (holds(avr, firmware)) {
            break;
        }
        /* With no program, a real chip runs on through its blank memory into the bootloader. */
        avr_reset(avr);
    }
    puts("flashed");
    return EXIT_DONE;
}
