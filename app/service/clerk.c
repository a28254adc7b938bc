#include "app/service/clerk.h"

#include <dirent.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/books/schema.h"
#include "app/reports/reports.h"
#include "common/base/clock.h"
#include "common/base/memory.h"
#include "common/base/queue.h"
#include "common/base/text.h"
#include "common/base/worker.h"

struct Clerk {
    ClerkOptions options;
    Worker *worker;
    Queue *jobs;
    Mailbox *results;
    bool busy;     /* the main thread's */
    Papers papers; /* the worker's */
};

typedef struct Reading {
    Papers *papers;
    const Settings *settings;
} Reading;

static int by_name(const void *a, const void *b)
{
    return strcmp(a, b);
}

static void list_zones(Papers *papers)
{
    enum { FIXED = 2 };
    papers->zones[0] = (SettingText){"system"};
    papers->zones[1] = (SettingText){"UTC"};
    papers->zone_count = FIXED;
    Buffer content = {0};
    Text text = {0};
    const bool read = file_read(ZONE_FOLDER "/zone.tab", TEXT_SIZE_LIMIT, &content, NULL) &&
                      text_decode(&text, "", buffer_bytes(&content), NULL);
    for (char *line; read && papers->zone_count < ZONE_LIMIT && (line = text_next_line(&text));) {
        /* A country, a place, and then the name. */
        const bool is_row = *line != '#' && text_next_word(&line) && text_next_word(&line);
        const char *name = is_row ? text_next_word(&line) : NULL;
        if (name) {
            text_copy(papers->zones[papers->zone_count++].text, SETTING_TEXT_SIZE, name);
        }
    }
    qsort(papers->zones + FIXED, papers->zone_count - FIXED, sizeof *papers->zones, by_name);
    text_free(&text);
    buffer_free(&content);
}

static void take_line(void *context, const Row *row)
{
    const Reading *reading = context;
    Papers *papers = reading->papers;
    const bool fault = papers->job.kind == JOB_FAULT_LOG;
    LogLine *line = &papers->lines[papers->line_count++];
    *line =
        (LogLine){calendar_at(reading->settings, row->cells[fault ? LOG_TIME : CHANGE_TIME].number),
                  .seat = fault ? (uint8_t)row->cells[LOG_SEAT].number : 0};
    text_copy(line->name, sizeof line->name, row_text(row, fault ? LOG_CODE : CHANGE_NAME));
    text_copy(line->first, sizeof line->first, row_text(row, fault ? LOG_DETAIL : CHANGE_OLD));
    text_copy(line->second.text, sizeof line->second, fault ? "" : row_text(row, CHANGE_NEW));
}

static bool read_books(const char *data_dir, Papers *papers)
{
    const Job *job = &papers->job;
    Database database;
    books_file_open_snapshot(&database, data_dir);
    const Stored stored = books_file_load(&database);
    if (job->kind == JOB_ACCOUNTS) {
        papers->span = job->span;
        accounts_read(&papers->accounts, &database, &stored.ledger.settings, job->span, job->today);
    } else {
        const bool faults = job->kind == JOB_FAULT_LOG;
        papers->line_count = 0;
        database_read(&database, faults ? "faults" : "setting_changes",
                      faults ? LOG_WIDTH : CHANGE_WIDTH, "ORDER BY id DESC LIMIT ?",
                      &(Row){{{.number = CLERK_LOG_LIMIT}}, 1}, take_line,
                      &(Reading){papers, &stored.ledger.settings});
    }
    papers->problem = database.error;
    database_close(&database);
    return database_ok(&database);
}

static bool is_writable_mount(const char *folder)
{
    struct stat own;
    struct stat above;
    return stat(folder, &own) == 0 && stat(file_path("%s/..", folder).text, &above) == 0 &&
           own.st_dev != above.st_dev && access(folder, W_OK) == 0;
}

/* An empty mount point would take the reports onto the PC's own disk, and nobody would know. */
static bool find_stick(const ClerkOptions *options, FilePath *stick)
{
    *stick = file_path("%s", options->usb_folder);
    DIR *entries = opendir(stick->text);
    bool found = false;
    for (const struct dirent *entry; entries && !found && (entry = readdir(entries));) {
        const FilePath inner = file_path("%s/%s", options->usb_folder, entry->d_name);
        found = entry->d_name[0] != '.' && is_writable_mount(inner.text);
        *stick = found ? inner : *stick;
    }
    if (entries) {
        closedir(entries);
    }
    return found || is_writable_mount(stick->text) || (entries && options->usb_folder_is_given);
}

static bool work(const ClerkOptions *options, Papers *papers)
{
    const char *data_dir = options->data_dir;
    const Job *job = &papers->job;
    switch (job->kind) {
    case JOB_OPEN:
        list_zones(papers);
        papers->pin_was_reset = pin_take_reset_mark(data_dir);
        return true;
    case JOB_SAVE_REPORTS:
        papers->no_stick = !find_stick(options, &papers->saved_to);
        return !papers->no_stick && reports_save(data_dir, papers->saved_to.text, &papers->problem);
    case JOB_CHECK_PIN:
        /* The administrator may have removed it meanwhile. */
        return !pin_state(data_dir).set || pin_matches(data_dir, job->digits);
    case JOB_SET_PIN:
        return job->digits[0] ? pin_set(data_dir, job->digits, &papers->problem)
                              : pin_remove(data_dir, &papers->problem);
    default:
        return read_books(data_dir, papers);
    }
}

static bool do_next(Clerk *clerk)
{
    Papers *papers = &clerk->papers;
    if (!queue_pop(clerk->jobs, &papers->job)) {
        return false;
    }
    papers->ok = work(&clerk->options, papers);
    papers->pin = pin_state(clerk->options.data_dir);
    sodium_memzero(papers->job.digits, sizeof papers->job.digits);
    mailbox_post(clerk->results, papers);
    return true;
}

static void take_turn(void *context)
{
    if (!do_next(context)) {
        clock_sleep_until(clock_now() + MILLISECONDS(30));
    }
}

Clerk *clerk_new(const ClerkOptions *options)
{
    Clerk *clerk = memory_new(1, sizeof *clerk);
    clerk->options = *options;
    clerk->jobs = queue_new(1, sizeof(Job));
    clerk->results = mailbox_new(sizeof(Papers));
    clerk->worker = options->virtual_clock ? NULL : worker_start("clerk", take_turn, clerk);
    return clerk;
}

void clerk_free(Clerk *clerk)
{
    if (clerk) {
        worker_stop(clerk->worker);
        queue_free(clerk->jobs);
        mailbox_free(clerk->results);
        free(clerk);
    }
}

bool clerk_give(Clerk *clerk, const Job *job)
{
    if (clerk->busy) {
        return false;
    }
    clerk->busy = queue_push(clerk->jobs, job);
    if (!clerk->worker) {
        do_next(clerk);
    }
    return clerk->busy;
}

bool clerk_is_busy(const Clerk *clerk)
{
    return clerk->busy;
}

bool clerk_take(Clerk *clerk, Papers *papers)
{
    const bool done = mailbox_take(clerk->results, papers);
    clerk->busy &= !done;
    return done;
}
