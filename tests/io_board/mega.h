/* The built firmware on simavr's ATmega2560, wired as docs/io-board.md says to modelled shift
 * registers and a SimPanel. The EEPROM is modelled too, to take the chip's 3.4 ms a byte. */
#pragma once

#include "common/link/frame.h"
#include "common/link/transport.h"
#include "io_board/firmware/core/hardware.h"
#include "io_board/sim/panel.h"

enum {
    MEGA_CYCLES_A_MS = 16000,
    MEGA_CYCLES_A_BYTE = 320 /* 20 us */
};

typedef uint64_t Cycles;

typedef struct Mega {
    /* For the test to change. */
    SimPanel panel;
    bool bootloader; /* each start finds what the Arduino bootloader leaves behind */
    bool worn;       /* no write to the EEPROM takes */

    /* For the test to read. */
    IoOutputLines outputs;
    bool master_enable;
    Cycles inputs_sent_at; /* when the last byte of the last IO_INPUTS frame had left */
    Cycles longest_queue;  /* from a write to the UART until that byte had left */
    Cycles longest_pass;   /* between two scans of one run */
    unsigned starts;

    struct avr_t *avr;
    Transport *cable;
    Cycles run_to;

    IoInputLines panel_lines;
    IoInputLines short_lines; /* closed from `short_from` until `short_until` */
    Cycles short_from;
    Cycles short_until;
    Cycles scanned_at;
    uint8_t port;
    uint8_t in_chips[12];
    unsigned in_shifts;
    uint64_t out_shifted;
    uint64_t out_latched;

    uint8_t eeprom[IO_EEPROM_SIZE];
    Cycles written_at;
    uint16_t write_address;

    Cycles line_free_at;
    FrameDecoder decoder;
    uint8_t decoded[FRAME_DECODED_SIZE(IO_PAYLOAD_LIMIT)];
} Mega;

#define MEGA_FIRMWARE BUILD_DIR "/share/reefcade/io-board.elf"

/* A blank board with that ELF file, just switched on. Takes `cable` over. */
Mega *mega_new(Transport *cable, const char *elf);
void mega_free(Mega *mega);

void mega_run_ms(Mega *mega);
Cycles mega_now(const Mega *mega);

/* Closes `lines` for `length`, starting `delay` from now, in place of any closed in this way
 * before. */
void mega_short(Mega *mega, IoInputLines lines, Cycles delay, Cycles length);

/* Sends the program into an endless loop. */
void mega_hang(Mega *mega);

void mega_press_reset(Mega *mega);

/* The RAM is lost, and so is a byte that the EEPROM was writing. */
void mega_cycle_power(Mega *mega);

/* The bytes between the variables and the stack that nothing has touched since power-up. */
size_t mega_unused_ram(const Mega *mega);
