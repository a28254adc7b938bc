/* What the host and the IO board say to each other; docs/io-board.md gives the bytes. Freestanding.
 *
 * Every message states how things are, never what has just happened, and is sent again and again.
 * So one that is lost, repeated or late changes nothing. A "mask" has bit 0 for seat 1. A reader is
 * false if the payload is too short, and ignores bytes after the fields that it knows. */
#pragma once

#include "common/base/audit.h"
#include "common/base/bytes.h"
#include "common/base/lights.h"
#include "common/base/panel.h"

enum {
    IO_PROTOCOL = 1,
    IO_PAYLOAD_LIMIT = 116,
    IO_ALL_SEATS = (1 << SEAT_LIMIT) - 1,
    IO_QUIET_MS = 1000, /* without an IO_CONTROL, after which the board shuts everything off */
};

typedef enum IoMessage {
    IO_CONTROL = 0x10,
    IO_CLAIM = 0x11,
    IO_SETTINGS = 0x12,
    IO_LIGHTS = 0x13,
    IO_INPUTS = 0x20,
    IO_HEARTBEAT = 0x21,
    IO_COUNTERS = 0x22,
    IO_TEST_COUNTERS = 0x23,
    IO_PROBE = 0x24,
    IO_AUDITS = 0x25,
    IO_SECOND_LINES = 0x26,
} IoMessage;

enum { IO_COIN_LINE = 1 << BUTTON_COUNT };

/* Each seat has two money lines. They are numbered with the coin lines first, so a seat's second
 * line is IO_LINE_2 + seat. */
enum { IO_LINE_2 = SEAT_LIMIT, IO_MONEY_LINES = 2 * SEAT_LIMIT };

/* One bit for each of the board's input lines. */
typedef struct IoInputLines {
    uint8_t seats[SEAT_LIMIT]; /* Button bits, and IO_COIN_LINE */
    uint16_t notches;          /* a mask */
    uint8_t switches;          /* Switch bits */
    uint16_t line_2;           /* a mask */
} IoInputLines;

typedef enum IoOutput {
    IO_MOTORS,
    IO_COIN_METERS,
    IO_TICKET_METERS,
    IO_LAMPS,
    IO_ACCEPTORS, /* on lets coins in, so a board with no power locks them out */
    IO_LINE_2_ACCEPTORS,
    IO_OUTPUT_COUNT,
    IO_FIRST_OUTPUTS = IO_LINE_2_ACCEPTORS, /* how many release 1 has */
} IoOutput;

typedef struct IoOutputLines {
    uint16_t masks[IO_OUTPUT_COUNT];
} IoOutputLines;

/* The debounced controls. An IO_INPUTS message is a pair of bytes, index and value, for each group
 * that has changed. */
enum { IO_SWITCH_GROUP = SEAT_LIMIT, IO_GROUP_COUNT };

typedef struct IoControls {
    uint8_t groups[IO_GROUP_COUNT]; /* each seat's Button bits, then the Switch bits */
} IoControls;

/* For the board's whole life. They wrap. */
typedef struct IoCounts {
    uint32_t coins[IO_MONEY_LINES]; /* of a second line, its pulses */
    uint32_t tickets[SEAT_LIMIT];
} IoCounts;

enum { IO_PULSE_LEAST_MS = 12, IO_PULSE_MOST_MS = 1000, IO_SETTINGS_LIMIT = 38 };

typedef struct IoSettings {
    uint16_t pulse_min_ms;
    uint16_t pulse_max_ms;
    uint8_t pulses_per_coin;
    uint16_t jam_ms; /* how long a motor may run without a notch */
    IoInputLines inverted_inputs;
    IoOutputLines inverted_outputs;
    uint16_t line_2_min_ms; /* both are 0 while the second lines are not in use */
    uint16_t line_2_max_ms;
} IoSettings;

/* What counts on one money line. */
typedef struct IoPulseLimits {
    uint16_t min_ms;
    uint16_t max_ms;
    uint8_t pulses; /* to a count */
    bool in_use;    /* otherwise its pulses are measured, and refused */
} IoPulseLimits;

enum { IO_METER_LEAST_MS = 20, IO_METER_USUAL_MS = 50, IO_METER_MOST_MS = 125 };

typedef struct IoControl {
    uint32_t stamp; /* one more in each IO_CONTROL */
    uint32_t token; /* outside test mode, coins and tickets move only if it is the board's own */
    bool test_mode;
    uint16_t accept;
    uint16_t pay;
    uint16_t lamps;
    uint32_t ticket_targets[SEAT_LIMIT]; /* pay until the count reaches this */
    uint16_t coin_meters;                /* held on, in test mode only */
    uint16_t ticket_meters;
    uint16_t visits;  /* a seat whose bit comes on has been seen to by an attendant */
    uint8_t meter_ms; /* of a meter's pulse, and of the pause after it; 0 leaves it as it is */
} IoControl;

enum { IO_SEGMENT_LED_LIMIT = 60 };

typedef struct IoLights {
    uint8_t segment_leds;
    uint8_t seat_count; /* the seats after these are dark */
    TableLights table;
} IoLights;

/* Gives the board a new token, if it still has the old one. The token ties the board's counts to
 * one set of books; a blank board's is 0. */
typedef struct IoClaim {
    uint32_t old_token;
    uint32_t new_token;
} IoClaim;

/* Puts the board's reports in order, across its restarts too. */
typedef struct IoReportOrder {
    uint32_t stamp;  /* of the last IO_CONTROL that it heard */
    uint16_t serial; /* of this report since then */
} IoReportOrder;

typedef enum IoStart {
    IO_START_POWER,
    IO_START_RESET,
    IO_START_WATCHDOG,
} IoStart;

typedef enum IoTrouble {
    IO_BLIND,          /* the motor has run for too long with no notch, and is stopped */
    IO_RUNAWAY,        /* tickets came unasked, and every dispenser's supply is cut */
    IO_UNSTOPPED,      /* notches go on all the same */
    IO_NOTCH_CHATTER,  /* the motor is stopped */
    IO_NOTCH_INVERTED, /* the sensor is on for most of each ticket */
    IO_COIN_CHATTER,   /* no pulse counts */
    IO_LINE_2_STUCK,
    IO_LINE_2_CHATTER,
    IO_TROUBLE_COUNT,
} IoTrouble;

/* What two straps tell the firmware of how its pins are wired. */
typedef enum IoWiring {
    IO_WIRING_CHAINS,
    IO_WIRING_DIRECT, /* for up to IO_DIRECT_SEATS */
    IO_WIRING_COUNT,
} IoWiring;

enum { IO_DIRECT_SEATS = 2 };

typedef struct IoHeartbeat {
    IoReportOrder order;
    IoControls controls;
    uint16_t accepting;
    uint16_t coin_stuck;
    uint16_t jammed;
    bool host_quiet;
    bool test_mode;
    bool memory_failed;
    uint8_t start;        /* an IoStart: why the board last started */
    uint32_t first_stamp; /* that it heard since then */
    uint32_t settings_crc;
    bool guards; /* it has dispenser guards, audits, lights and second lines, unlike release 1 */
    uint16_t troubles[IO_TROUBLE_COUNT]; /* masks */
    uint8_t wiring;                      /* an IoWiring, or one that this release does not know */
    uint16_t line_2_accepting;
} IoHeartbeat;

/* The second lines' counts do not travel in it. */
typedef struct IoCounters {
    IoReportOrder order;
    uint32_t token;
    IoCounts counts;
} IoCounters;

typedef struct IoSecondLines {
    IoReportOrder order;
    uint32_t pulses[SEAT_LIMIT];
    bool is_testing;
    uint32_t test_pulses[SEAT_LIMIT];
} IoSecondLines;

/* A seat's audits, as the EEPROM and the wire have them: those of tickets take two bytes, and the
 * others one. They are for the board's whole life, and wrap. */
typedef struct IoSeatAudits {
    uint8_t bytes[9];
} IoSeatAudits;

/* It is added to the width of a refused pulse that was on a second line. */
enum { IO_REFUSED_ON_LINE_2 = 0x4000 };

typedef struct IoAudits {
    IoReportOrder order;
    IoSeatAudits seats[SEAT_LIMIT];
    uint16_t refused_ms[SEAT_LIMIT]; /* the width of the last refused pulse; 0 since a restart */
} IoAudits;

typedef enum IoPulseFate {
    IO_PULSE_TAKEN,
    IO_PULSE_SHORT, /* or too broken to add up to the least width */
    IO_PULSE_LONG,
} IoPulseFate;

typedef struct IoPulse {
    uint8_t line;      /* of the IO_MONEY_LINES */
    uint8_t fate;      /* an IoPulseFate */
    uint16_t width_ms; /* from its first edge to its last */
} IoPulse;

enum { IO_PULSES_KEPT = 16 };

/* What only a technician needs to see. It answers each IO_CONTROL that asks for test mode. */
typedef struct IoProbe {
    IoReportOrder order;
    uint16_t coin_lines; /* that are on */
    uint16_t notches;
    uint16_t frames_bad; /* of the host's, since the board started; it wraps */
    IoSettings settings;
    uint16_t pulse_count;           /* likewise */
    IoPulse pulses[IO_PULSES_KEPT]; /* the newest: number n, from 0, is at n % IO_PULSES_KEPT */
    bool counts_missed;             /* as release 1 does not */
    uint16_t frames_missed;         /* gaps in the host's sequence numbers; it wraps */
    uint16_t second_lines;          /* that are on */
} IoProbe;

IoSettings io_settings_default(void);
uint32_t io_settings_crc(const IoSettings *settings);

IoPulseLimits io_pulse_limits(const IoSettings *settings, uint8_t line);

/* As release 1 would hold them. */
IoSettings io_settings_without_line_2(IoSettings settings);

/* The fields of release 1, and then those of the second lines, which the EEPROM keeps apart. A
 * reader of settings is also false if a value is out of range. */
void io_settings_write_first(const IoSettings *settings, ByteWriter *writer);
void io_settings_write_line_2(const IoSettings *settings, ByteWriter *writer);
void io_counts_write(const IoCounts *counts, ByteWriter *writer);
void io_counts_write_line_2(const IoCounts *counts, ByteWriter *writer);
bool io_settings_read_first(ByteReader *reader, IoSettings *settings);
bool io_settings_read_line_2(ByteReader *reader, IoSettings *settings);
bool io_counts_read(ByteReader *reader, IoCounts *counts);
bool io_counts_read_line_2(ByteReader *reader, IoCounts *counts);

void io_settings_write(const IoSettings *settings, ByteWriter *writer);
void io_control_write(const IoControl *control, ByteWriter *writer);
void io_lights_write(const IoLights *lights, ByteWriter *writer);
void io_claim_write(const IoClaim *claim, ByteWriter *writer);
void io_heartbeat_write(const IoHeartbeat *heartbeat, ByteWriter *writer);
void io_counters_write(const IoCounters *counters, ByteWriter *writer);
void io_second_lines_write(const IoSecondLines *lines, ByteWriter *writer);
void io_audits_write(const IoAudits *audits, ByteWriter *writer);
void io_probe_write(const IoProbe *probe, ByteWriter *writer);

/* Also false if a value is out of range. */
bool io_settings_read(ByteReader *reader, IoSettings *settings);
bool io_control_read(ByteReader *reader, IoControl *control);
/* It changes nothing if it is false. */
bool io_lights_read(ByteReader *reader, IoLights *lights);
bool io_claim_read(ByteReader *reader, IoClaim *claim);
bool io_heartbeat_read(ByteReader *reader, IoHeartbeat *heartbeat);
bool io_counters_read(ByteReader *reader, IoCounters *counters);
bool io_second_lines_read(ByteReader *reader, IoSecondLines *lines);
bool io_audits_read(ByteReader *reader, IoAudits *audits);
bool io_probe_read(ByteReader *reader, IoProbe *probe);

uint16_t io_audit(const IoSeatAudits *audits, Audit audit);
void io_audit_add(IoSeatAudits *audits, Audit audit, uint8_t count);

/* What it has risen by since it stood at `earlier`, which may have more bits than it has. */
uint16_t io_audit_since(const IoSeatAudits *audits, Audit audit, uint32_t earlier);

static inline void io_mask_set(uint16_t *mask, uint16_t bits, bool on)
{
    *mask = on ? *mask | bits : *mask & (uint16_t)~bits;
}

/* How far a wrapping count is ahead of another; negative if it is behind. */
static inline int32_t io_count_lead(uint32_t count, uint32_t other)
{
    return (int32_t)(count - other);
}
