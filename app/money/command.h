/* Every change of a running cabinet's ledger is one of these commands. The till and the service
 * menu make them, and the books carry them out in order and store the result. */
#pragma once

#include "app/money/audits.h"
#include "app/money/readings.h"

typedef enum CommandKind {
    COMMAND_READ_COUNTERS,
    COMMAND_SERVICE_CREDIT,
    COMMAND_CLAIM,
    COMMAND_BUY,
    COMMAND_PLAY,
    COMMAND_COLLECT,
    COMMAND_END_GAME,
    COMMAND_CHOOSE_GAME,
    COMMAND_LOG_FAULT,
    COMMAND_CHANGE_SETTINGS,
    COMMAND_APPROVE_TICKETS,
    COMMAND_PAY_BY_HAND,
    COMMAND_CLOSE_PERIOD,
    COMMAND_CONFIRM_PRICE,
    COMMAND_START_REAL_BOOKS, /* simulated books make way for new ones; the books writer does it */
    COMMAND_STORE,            /* changes nothing, but has all before it stored at once */
    COMMAND_BOOK_AUDIT,
    COMMAND_RUN_BLIND,
    COMMAND_VISIT,
    COMMAND_DOUBT_CREDITS,
    COMMAND_TRY_IN_VAIN,
} CommandKind;

typedef struct LedgerCommand {
    CommandKind kind;
    uint8_t seat;
    union {
        CounterReading reading;
        AuditRise rise;
        uint32_t blind_ms;
        uint32_t shots;
        Progress progress;
        GameChoice choice;
        FaultNote note;
        Settings settings;
    };
} LedgerCommand;

/* Commands are numbered from 1. */
typedef uint64_t CommandNumber;

enum { COMMAND_LIST_LIMIT = 128, VAIN_TRIES_A_NOTICE = 20 };

/* The commands that the books have not taken yet. Zeroed, it is empty. */
typedef struct CommandList {
    LedgerCommand items[COMMAND_LIST_LIMIT];
    size_t count;
    CommandNumber last; /* of the newest that was ever added */
} CommandList;

/* The command's number, or 0 if the list is full. */
CommandNumber commands_add(CommandList *list, const LedgerCommand *command);

/* How soon a change must be on the disk. */
typedef enum Urgency {
    STORE_NOT,        /* nothing has changed */
    STORE_SOON,       /* a power cut may take it, or the counters tell of it again */
    STORE_BEFORE_USE, /* it moves a credit or makes tickets owed, so nobody may see it before */
} Urgency;

typedef struct CommandResult {
    Urgency urgency;
    bool new_identity; /* the counts are another device's from now on */
    bool has_note;     /* for the fault log */
    bool is_notice;    /* the note is of a fault that the cabinet has not heard of yet */
    FaultNote note;
} CommandResult;

CommandResult command_apply(const LedgerCommand *command, Ledger *ledger);
