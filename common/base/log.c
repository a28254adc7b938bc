#include "common/base/log.h"

#include <errno.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <syslog.h>
#include <unistd.h>

#include "common/base/clock.h"
#include "common/base/worker.h"

enum { BACKLOG_BYTES = 1 << 16, MESSAGE_SIZE = 2048 };

static const Micros LINE_COST = SECONDS(1) / LOG_LINES_A_SECOND;

typedef struct QueuedLine {
    char text[MESSAGE_SIZE + 128];
} QueuedLine;

/* A process has one standard error, so this state is not passed. The lock is never held while
 * anything is written. */
static struct {
    pthread_mutex_t lock;
    pthread_cond_t filled;
    Worker *writer;
    char bytes[BACKLOG_BYTES];
    size_t size; /* with those that are being written */
    Micros paid_until;
    unsigned long left_out;
} backlog = {PTHREAD_MUTEX_INITIALIZER, .filled = PTHREAD_COND_INITIALIZER};

/* systemd names the stream that it reads, since a child may have been given another. */
static bool goes_to_journal(void)
{
    const char *stream = getenv("JOURNAL_STREAM");
    struct stat status;
    if (!stream || fstat(STDERR_FILENO, &status) != 0) {
        return false;
    }
    char own[48];
    snprintf(own, sizeof own, "%llu:%llu", (unsigned long long)status.st_dev,
             (unsigned long long)status.st_ino);
    return strcmp(stream, own) == 0;
}

static const char *prefix_of(int priority)
{
    switch (priority) {
    case LOG_ERR:
        return "error: ";
    case LOG_WARNING:
        return "warning: ";
    default:
        return "";
    }
}

static QueuedLine line_of(int priority, const char *message)
{
    QueuedLine line;
    /* The journal takes the priority from a prefix, and adds the program and the time itself. */
    if (goes_to_journal()) {
        snprintf(line.text, sizeof line.text, "<%d>%s\n", priority, message);
    } else {
        snprintf(line.text, sizeof line.text, "%.64s: %s%s\n", program_invocation_short_name,
                 prefix_of(priority), message);
    }
    return line;
}

static bool append(const QueuedLine *line)
{
    const size_t size = strlen(line->text);
    if (size > BACKLOG_BYTES - backlog.size) {
        return false;
    }
    memcpy(backlog.bytes + backlog.size, line->text, size);
    backlog.size += size;
    pthread_cond_signal(&backlog.filled);
    return true;
}

static void report_left_out(void)
{
    if (backlog.left_out > 0) {
        char message[80];
        snprintf(message, sizeof message, "too many messages: %lu left out", backlog.left_out);
        const QueuedLine line = line_of(LOG_WARNING, message);
        if (append(&line)) {
            backlog.left_out = 0;
        }
    }
}

/* Errors, which tell why a program ends, have an allowance that no flood of warnings uses up. */
static void admit(const QueuedLine *line, int priority)
{
    const Micros now = clock_now();
    /* Each line books a share of the time to come, and only a burst's worth may be booked ahead. */
    const Micros paid_until = (backlog.paid_until > now ? backlog.paid_until : now) + LINE_COST;
    const Micros burst = priority == LOG_ERR ? LOG_BURST_LINES : LOG_BURST_LINES * 9 / 10;
    if (paid_until - now > burst * LINE_COST) {
        backlog.left_out++;
        return;
    }
    backlog.paid_until = paid_until;
    report_left_out();
    backlog.left_out += !append(line);
}

static void write_backlog(void *context)
{
    (void)context;
    pthread_mutex_lock(&backlog.lock);
    while (backlog.size == 0) {
        pthread_cond_wait(&backlog.filled, &backlog.lock);
    }
    const size_t size = backlog.size;
    pthread_mutex_unlock(&backlog.lock);

    /* Not through stdio, whose lock would hold up exit(). */
    const ssize_t written = write(STDERR_FILENO, backlog.bytes, size);
    size_t done = (size_t)written;
    if (written < 0) {
        /* An interrupted write is tried again. What cannot be written at all is dropped. */
        done = errno == EINTR ? 0 : size;
    }

    pthread_mutex_lock(&backlog.lock);
    backlog.size -= done;
    memmove(backlog.bytes, backlog.bytes + done, backlog.size);
    pthread_mutex_unlock(&backlog.lock);
}

void log_start_thread(void)
{
    pthread_mutex_lock(&backlog.lock);
    backlog.writer = worker_start("log", write_backlog, NULL);
    pthread_mutex_unlock(&backlog.lock);
}

void log_drain(void)
{
    const Micros deadline = clock_now() + SECONDS(1);
    for (;; clock_sleep_until(clock_now() + MILLISECONDS(2))) {
        pthread_mutex_lock(&backlog.lock);
        report_left_out();
        const bool empty = backlog.size == 0;
        pthread_mutex_unlock(&backlog.lock);
        if (empty || clock_now() >= deadline) {
            return;
        }
    }
}

static void write_line(int priority, const char *format, va_list arguments)
{
    char text[MESSAGE_SIZE];
    vsnprintf(text, sizeof text, format, arguments);
    /* Messages quote files, whose bytes must not drive the terminal or forge a line. */
    for (char *at = text; *at; at++) {
        if ((unsigned char)*at < ' ' || *at == 0x7F) {
            *at = '?';
        }
    }
    const QueuedLine line = line_of(priority, text);
    pthread_mutex_lock(&backlog.lock);
    const bool threaded = backlog.writer != NULL;
    if (threaded) {
        admit(&line, priority);
    }
    pthread_mutex_unlock(&backlog.lock);
    if (!threaded) {
        fputs(line.text, stderr);
    }
}

void log_info(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line(LOG_INFO, format, arguments);
    va_end(arguments);
}

void log_warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line(LOG_WARNING, format, arguments);
    va_end(arguments);
}

void log_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line(LOG_ERR, format, arguments);
    va_end(arguments);
}

void log_warnings(const char *lines)
{
    while (*lines) {
        const size_t size = strcspn(lines, "\n");
        log_warning("%.*s", (int)size, lines);
        lines += size + (lines[size] != '\0');
    }
}
