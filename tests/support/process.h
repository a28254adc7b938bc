/* Running programs as a user would. No shell takes part. */
#pragma once

#include "tests/support/test.h"

/* The path of one of the product's programs, and a NULL-ended list of words. */
#define PROGRAM(name) (BUILD_DIR "/bin/" name)
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct Process {
    pid_t id;
    FilePath out; /* where its standard output and error go */
    FilePath err;
} Process;

typedef struct Outcome {
    int status; /* the exit status, or 128 plus the signal */
    char out[1 << 16];
    char err[1 << 16];
} Outcome;

/* Starts `command`, whose first word is a path or a name on PATH. `environment` is NULL or a list
 * of NAME=VALUE to add. The process is killed if the test program ends first. */
Process process_start(const char *const *command, const char *const *environment);

/* Waits for the end. The outcome lasts until the next one is asked for. */
const Outcome *process_wait(Process *process);

/* Sends the signal, then waits. */
const Outcome *process_stop(Process *process, int signal_number);

/* Starts and waits. Fails the test, showing what was printed, unless it exits with `status`. */
const Outcome *process_expect(int status, const char *const *command);

/* Waits until the process has written `part` to standard error `times` times in all. Fails the test
 * if it has not after a minute. */
void process_await_log(const Process *process, const char *part, unsigned times);
