/* What the service worker is asked to do, and what it gives back. */
#pragma once

#include "app/books/accounts.h"
#include "app/books/pin.h"
#include "app/service/helper.h"
#include "io_board/drivers/search.h"

/* While the data directory has this file, the menu stays open at the set-up guide. */
#define SETUP_DUE_FILE "set-up-due"

#define CHECK_REPORT_FILE "last-check.txt"

enum { JOB_TEXT_SIZE = 1 << 14, LOG_LINE_LIMIT = 100, ZONE_LIMIT = 640 };

typedef enum JobKind {
    JOB_OPEN, /* the PIN's state, and the time zones */
    JOB_ACCOUNTS,
    JOB_FAULT_LOG,
    JOB_CHANGE_LOG,
    JOB_SAVE_REPORTS,
    JOB_SAVE_BACKUP,
    JOB_KEEP_CHECK,   /* its `text`, in the data directory */
    JOB_SAVE_CHECK,   /* from there to a stick */
    JOB_FIND_DEVICES, /* but not on the ports that are the lines of its `text` */
    JOB_KEEP_DEVICES, /* its `text`, as ADDED_DEVICES_FILE */
    JOB_SYSTEM,       /* the helper's `request` */
    JOB_SYSTEM_STATUS,
    JOB_END_SETUP,
    JOB_CHECK_PIN,
    JOB_SET_PIN, /* or with no digits, remove it */
} JobKind;

typedef struct Job {
    JobKind kind;
    Span span;
    int64_t today;
    char digits[PIN_DIGITS + 1];
    char request[HELPER_KEY_SIZE + NAME_MAX + 1];
    char text[JOB_TEXT_SIZE];
} Job;

/* A fault with its detail, or a setting with its old value and its new. */
typedef struct LogLine {
    LocalTime time;
    char name[GAME_NAME_SIZE + 8];
    uint8_t seat; /* from 1, or 0 */
    char first[FAULT_DETAIL_SIZE];
    SettingText second;
} LogLine;

/* Each job fills its own part, and leaves the rest. */
typedef struct JobResult {
    Job job; /* the last that was done */
    bool ok;
    Error problem;
    HelperAnswer answer;
    HelperAnswer status;
    FilePath saved_to;
    PinState pin;
    PinVerdict pin_verdict; /* of the last JOB_CHECK_PIN */
    bool pin_was_reset;     /* by the administrator, since the last JOB_OPEN */
    Span span;              /* of the accounts */
    Accounts accounts;
    LogLine lines[LOG_LINE_LIMIT]; /* the newest first */
    size_t line_count;
    SettingText zones[ZONE_LIMIT]; /* in order, after "system" and "UTC" */
    size_t zone_count;
    SearchResult search;
} JobResult;

typedef struct ServiceWorkerOptions {
    const char *data_dir;
    const char *usb_folder;
    bool usb_folder_is_given;  /* so it need not be a mount point */
    bool virtual_clock;        /* no thread: a job is done as it is given */
    bool simulated;            /* the IO board is, so its books may be in a folder of their own */
    const char *system_socket; /* NULL if there is no helper */
    const char *ports;         /* the globs that a search for devices goes through */
    const char *nodes;
    const NamedPorts *board_ports; /* which it leaves alone */
} ServiceWorkerOptions;
