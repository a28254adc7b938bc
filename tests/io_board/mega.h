/* The built firmware on simavr's ATmega2560, wired as docs/wiring.md says to a SimPanel, through
 * modelled shift registers or straight. The EEPROM is modelled too, to take the chip's 3.4 ms a
 * byte. */
#pragma once

#include "common/link/frame.h"
#include "common/link/transport.h"
#include "io_board/firmware/core/hardware.h"
#include "io_board/sim/panel.h"
#include "tests/io_board/mega_lights.h"

enum {
    MEGA_CYCLES_A_MS = 16000,
    MEGA_CYCLES_A_BYTE = 320 /* 20 us */
};

typedef uint64_t Cycles;

typedef struct Mega {
    /* For the test to change. */
    SimPanel panel;
    /* In place of the panel, for each millisecond: gives the lines that other mechanisms close. */
    IoInputLines (*run_parts)(void *parts, const IoOutputLines *outputs, bool master_enable);
    void *parts;
    uint8_t straps; /* an IoWiring, which the next start finds */
    bool worn;      /* no write to the EEPROM takes */

    /* For the test to read. */
    IoOutputLines outputs;
    bool master_enable;
    unsigned starts;
    Cycles inputs_sent_at; /* when the last byte of the last IO_INPUTS frame had left */
    Cycles longest_queue;  /* from a write to the UART until that byte had left */
    Cycles longest_pass;   /* between two scans of one run */
    MegaLights lights;

    struct avr_t *avr;
    Transport *cable;
    const uint32_t *host_baud; /* NULL if it always fits */
    Random garble;
    Cycles run_to;

    IoInputLines panel_lines;
    IoInputLines short_lines; /* closed from `short_from` until `short_until` */
    Cycles short_from;
    Cycles short_until;
    Cycles scanned_at;
    uint64_t out_shifted;
    uint64_t out_latched;
    unsigned in_shifts;
    uint8_t port;
    uint8_t in_chips[12];

    uint8_t eeprom[IO_EEPROM_SIZE];
    uint16_t write_address;
    Cycles written_at;

    Cycles line_free_at;
    FrameDecoder decoder;
    uint8_t decoded[FRAME_DECODED_SIZE(IO_PAYLOAD_LIMIT)];
} Mega;

#define MEGA_FIRMWARE BUILD_DIR "/share/reefcade/io-board.elf"
#define MEGA_FIRMWARE_HEX BUILD_DIR "/share/reefcade/io-board.hex"

/* A blank board with that ELF file, just switched on. Takes `cable` over. */
Mega *mega_new(Transport *cable, const char *elf);
/* Gives it Arduino's own bootloader, from the next start on, and a line whose speed matters. The
 * cable must be the end of a wire. REEF_BOOTLOADER may name another build, as Intel hex. */
void mega_fit_bootloader(Mega *mega);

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
