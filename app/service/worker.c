#include "app/service/worker.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "app/books/schema.h"
#include "app/books/simulated.h"
#include "app/service/saving.h"
#include "common/base/clock.h"
#include "common/base/memory.h"
#include "common/base/queue.h"
#include "common/base/text.h"
#include "common/base/worker.h"

struct ServiceWorker {
    ServiceWorkerOptions options;
    Worker *thread;
    Queue *jobs;
    Mailbox *results;
    HelperWatch watch;
    bool busy;        /* the main thread's */
    JobResult result; /* the worker's */
};

typedef struct LogReader {
    JobResult *result;
    const Settings *settings;
} LogReader;

static int by_name(const void *a, const void *b)
{
    return strcmp(a, b);
}

static void list_zones(JobResult *result)
{
    enum { FIXED = 2 };
    result->zones[0] = (SettingText){"system"};
    result->zones[1] = (SettingText){"UTC"};
    result->zone_count = FIXED;
    Buffer content = {0};
    Text text = {0};
    const bool read = file_read(ZONE_FOLDER "/zone.tab", TEXT_SIZE_LIMIT, &content, NULL) &&
                      text_decode(&text, "", buffer_bytes(&content), NULL);
    for (char *line; read && result->zone_count < ZONE_LIMIT && (line = text_next_line(&text));) {
        /* A country, a place, and then the name. */
        const bool is_row = *line != '#' && text_next_word(&line) && text_next_word(&line);
        const char *name = is_row ? text_next_word(&line) : NULL;
        if (name) {
            text_copy(result->zones[result->zone_count++].text, SETTING_TEXT_SIZE, name);
        }
    }
    qsort(result->zones + FIXED, result->zone_count - FIXED, sizeof *result->zones, by_name);
    text_free(&text);
    buffer_free(&content);
}

static void take_line(void *context, const Row *row)
{
    const LogReader *reader = context;
    JobResult *result = reader->result;
    const bool fault = result->job.kind == JOB_FAULT_LOG;
    LogLine *line = &result->lines[result->line_count++];
    *line =
        (LogLine){calendar_at(reader->settings, row->cells[fault ? LOG_TIME : CHANGE_TIME].number),
                  .seat = fault ? (uint8_t)row->cells[LOG_SEAT].number : 0};
    text_copy(line->name, sizeof line->name, row_text(row, fault ? LOG_CODE : CHANGE_NAME));
    text_copy(line->first, sizeof line->first, row_text(row, fault ? LOG_DETAIL : CHANGE_OLD));
    text_copy(line->second.text, sizeof line->second, fault ? "" : row_text(row, CHANGE_NEW));
}

static bool read_books(const char *data_dir, JobResult *result)
{
    const Job *job = &result->job;
    Database database;
    books_file_open_snapshot(&database, data_dir);
    const Stored stored = books_file_load(&database);
    if (job->kind == JOB_ACCOUNTS) {
        result->span = job->span;
        accounts_read(&result->accounts, &database, &stored.ledger.settings, job->span, job->today);
    } else {
        const bool faults = job->kind == JOB_FAULT_LOG;
        result->line_count = 0;
        database_read(&database, faults ? "faults" : "setting_changes",
                      faults ? LOG_WIDTH : CHANGE_WIDTH, "ORDER BY id DESC LIMIT ?",
                      &(Row){{{.number = LOG_LINE_LIMIT}}, 1}, take_line,
                      &(LogReader){result, &stored.ledger.settings});
    }
    result->problem = database.error;
    database_close(&database);
    return database_ok(&database);
}

static bool end_setup(const char *data_dir, Error *error)
{
    const FilePath mark = file_path("%s/" SETUP_DUE_FILE, data_dir);
    return !file_exists(mark.text) ||
           file_move(mark.text, file_path("%s/set-up-done", data_dir).text, error);
}

static bool keep_text(const char *data_dir, const char *name, JobResult *result)
{
    const char *text = result->job.text;
    return file_save(file_path("%s/%s", data_dir, name).text,
                     (Bytes){(const uint8_t *)text, strlen(text)}, &result->problem);
}

static void find_devices(const ServiceWorkerOptions *options, HelperWatch *watch, JobResult *result)
{
    NamedPorts named = *options->board_ports;
    char *lines = result->job.text;
    for (const char *port; (port = strsep(&lines, "\n"));) {
        named_ports_add(&named, port);
    }
    device_search(&(DeviceSearch){options->ports, options->nodes, &named, &watch->percent,
                                  &watch->is_closing},
                  &result->search);
}

static bool work(const ServiceWorkerOptions *options, HelperWatch *watch, JobResult *result)
{
    const char *data_dir = options->data_dir;
    const Job *job = &result->job;
    const FilePath books = options->simulated ? simulated_books_folder(&(Database){0}, data_dir)
                                              : file_path("%s", data_dir);
    switch (job->kind) {
    case JOB_OPEN:
        list_zones(result);
        result->pin_was_reset = pin_take_reset_mark(data_dir);
        return true;
    case JOB_SAVE_REPORTS:
    case JOB_SAVE_BACKUP:
    case JOB_SAVE_CHECK:
        return saving_do(options, books.text, watch, result);
    case JOB_SYSTEM:
        helper_ask(options->system_socket, job->request, watch, &result->answer);
        return result->answer.ok;
    case JOB_SYSTEM_STATUS:
        helper_ask(options->system_socket, "status", watch, &result->status);
        return result->status.ok;
    case JOB_KEEP_CHECK:
        return keep_text(data_dir, CHECK_REPORT_FILE, result);
    case JOB_FIND_DEVICES:
        find_devices(options, watch, result);
        return true;
    case JOB_KEEP_DEVICES:
        return keep_text(data_dir, ADDED_DEVICES_FILE, result);
    case JOB_END_SETUP:
        return end_setup(data_dir, &result->problem);
    case JOB_CHECK_PIN:
        result->pin_verdict = pin_try(data_dir, job->digits);
        return result->pin_verdict == PIN_RIGHT;
    case JOB_SET_PIN:
        return job->digits[0] ? pin_set(data_dir, job->digits, &result->problem)
                              : pin_remove(data_dir, &result->problem);
    default:
        return read_books(books.text, result);
    }
}

static bool do_next(ServiceWorker *service)
{
    JobResult *result = &service->result;
    if (!queue_pop(service->jobs, &result->job)) {
        return false;
    }
    result->ok = work(&service->options, &service->watch, result);
    result->pin = pin_state(service->options.data_dir);
    sodium_memzero(result->job.digits, sizeof result->job.digits);
    mailbox_post(service->results, result);
    return true;
}

static void take_turn(void *context)
{
    if (!do_next(context)) {
        clock_sleep_until(clock_now() + MILLISECONDS(30));
    }
}

ServiceWorker *service_worker_new(const ServiceWorkerOptions *options)
{
    ServiceWorker *service = memory_new(1, sizeof *service);
    service->options = *options;
    service->jobs = queue_new(1, sizeof(Job));
    service->results = mailbox_new(sizeof(JobResult));
    service->thread = options->virtual_clock ? NULL : worker_start("service", take_turn, service);
    return service;
}

void service_worker_free(ServiceWorker *service)
{
    if (service) {
        atomic_store(&service->watch.is_closing, true);
        worker_stop(service->thread);
        queue_free(service->jobs);
        mailbox_free(service->results);
        free(service);
    }
}

bool service_worker_give(ServiceWorker *service, const Job *job)
{
    if (service->busy) {
        return false;
    }
    service->busy = queue_push(service->jobs, job);
    if (!service->thread) {
        do_next(service);
    }
    return service->busy;
}

bool service_worker_is_busy(const ServiceWorker *service)
{
    return service->busy;
}

int service_worker_percent(ServiceWorker *service)
{
    return atomic_load(&service->watch.percent);
}

bool service_worker_take(ServiceWorker *service, JobResult *result)
{
    const bool done = mailbox_take(service->results, result);
    service->busy &= !done;
    return done;
}
