/* Does the service menu's slow work on a thread of its own: it reads the books, saves reports and
 * checks the PIN. It takes one job at a time. */
#pragma once

#include "app/books/accounts.h"
#include "app/books/pin.h"

enum { LOG_LINE_LIMIT = 100, ZONE_LIMIT = 640 };

typedef enum JobKind {
    JOB_OPEN, /* the PIN's state, and the time zones */
    JOB_ACCOUNTS,
    JOB_FAULT_LOG,
    JOB_CHANGE_LOG,
    JOB_SAVE_REPORTS,
    JOB_CHECK_PIN,
    JOB_SET_PIN, /* or with no digits, remove it */
} JobKind;

typedef struct Job {
    JobKind kind;
    Span span;
    int64_t today;
    char digits[PIN_DIGITS + 1];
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
    bool no_stick;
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
} JobResult;

typedef struct ServiceWorkerOptions {
    const char *data_dir;
    const char *usb_folder;
    bool usb_folder_is_given; /* so it need not be a mount point */
    bool virtual_clock;       /* no thread: a job is done as it is given */
    bool simulated;           /* the IO board is, so its books may be in a folder of their own */
} ServiceWorkerOptions;

typedef struct ServiceWorker ServiceWorker;

/* The options' strings must outlast it. */
ServiceWorker *service_worker_new(const ServiceWorkerOptions *options);

/* Waits for the job in hand. NULL is allowed. */
void service_worker_free(ServiceWorker *service);

/* False while the last job has not been taken. */
bool service_worker_give(ServiceWorker *service, const Job *job);
bool service_worker_is_busy(const ServiceWorker *service);

/* True once for each job, when it is done. */
bool service_worker_take(ServiceWorker *service, JobResult *result);
