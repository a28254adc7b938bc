/* The one table of what can go wrong. docs/faults.md says the same, and a test holds it to that. */
#pragma once

#include <stdint.h>

typedef enum Fault {
    FAULT_IO_MISSING,
    FAULT_IO_PROTOCOL,
    FAULT_IO_KIND,
    FAULT_IO_MEMORY,
    FAULT_IO_CHANGED,
    FAULT_IO_COUNT,
    FAULT_IO_RESTARTED,
    FAULT_WIRING_ADOPTED,
    FAULT_NOTCH_INVERTED,
    FAULT_COIN_LOCKED_OUT,
    FAULT_CRYPTO_MISSING,
    FAULT_CRYPTO_PROTOCOL,
    FAULT_CRYPTO_REFUSED,
    FAULT_PACK,
    FAULT_GROUP,
    FAULT_NO_PUBLISHER,
    FAULT_BOOKS,
    FAULT_BOOKS_RESTORED,
    FAULT_BACKUP,
    FAULT_BOOKS_UNREADABLE,
    FAULT_PRICE_LOST,
    FAULT_CLOCK,
    FAULT_CLOCK_JUMPED,
    FAULT_COIN_STUCK,
    FAULT_TICKET_JAM,
    FAULT_TICKETS_UNASKED,
    FAULT_NOTCH_CHATTER,
    FAULT_MASTER_ENABLE,
    FAULT_TICKETS_WAIT,
    FAULT_PULSE_REFUSED,
    FAULT_COIN_CHATTER,
    FAULT_COIN_SILENT,
    FAULT_TILT,
    FAULT_DOOR,
    FAULT_WIN_HELD,
    FAULT_NO_DISPENSER,
    FAULT_NO_SCREEN,
    FAULT_NO_SOUND,
    FAULT_IO_WRONG_DEVICE,
    FAULT_IO_WIRING,
    FAULT_IO_OUTDATED,
    FAULT_IO_SEATS,
    FAULT_DEVICE_LOST,
    FAULT_DEVICE_NEEDS_CARE,
    FAULT_MONEY_UNACCOUNTED,
    RECORD_PAID_BY_HAND,
    RECORD_PERIOD_CLOSED,
    RECORD_PIN,
    RECORD_VISIT,
    RECORD_DISPENSER_STOPPED,
    RECORD_WIN_APPROVED,
    RECORD_PRICE_CONFIRMED,
    RECORD_LOSS_CONFIRMED,
    FAULT_COUNT,
} Fault;

typedef enum FaultReach {
    FAULT_HALTS,   /* play freezes, coins are locked out, and it fills the screen */
    FAULT_AT_SEAT, /* it shows at one seat, and the others play on */
    FAULT_BANNER,  /* it shows while it lasts, and play goes on */
    FAULT_IN_MENU, /* it is no concern of the players, so only the menu shows it */
    FAULT_NOTICE,  /* it is over at once, and shows for a while */
    FAULT_RECORD,  /* no fault, but something that the operator did; it is only in the log */
} FaultReach;

typedef struct FaultInfo {
    const char *code;
    FaultReach reach;
    const char *title;
    const char *remedy;
} FaultInfo;

extern const FaultInfo FAULTS[FAULT_COUNT];

enum { NO_SEAT = 0xFF, FAULT_DETAIL_SIZE = 400 };

/* The keys of the patterns by which a detail is translated. */
#define FAULT_DETAIL_KEYS "detail."

/* One line of the fault log. */
typedef struct FaultNote {
    Fault fault;
    uint8_t seat; /* from 0, or NO_SEAT */
    char detail[FAULT_DETAIL_SIZE];
} FaultNote;

FaultNote fault_note(Fault fault, uint8_t seat, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
