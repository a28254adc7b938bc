#include "common/base/worker.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/base/memory.h"

struct Worker {
    pthread_t thread;
    WorkerTurn turn;
    void *context;
    atomic_bool stopping;
};

static void *run(void *argument)
{
    Worker *worker = argument;
    while (!atomic_load(&worker->stopping)) {
        worker->turn(worker->context);
    }
    return NULL;
}

Worker *worker_start(const char *name, WorkerTurn turn, void *context)
{
    Worker *worker = memory_new(1, sizeof *worker);
    worker->turn = turn;
    worker->context = context;

    /* A new thread inherits this mask, so the signals that stop a program reach only its main
     * thread. */
    sigset_t stop_signals;
    sigset_t before;
    sigemptyset(&stop_signals);
    sigaddset(&stop_signals, SIGINT);
    sigaddset(&stop_signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stop_signals, &before);
    if (pthread_create(&worker->thread, NULL, run, worker) != 0) {
        abort();
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_setname_np(worker->thread, name);
    return worker;
}

void worker_stop(Worker *worker)
{
    if (worker) {
        atomic_store(&worker->stopping, true);
        pthread_join(worker->thread, NULL);
        free(worker);
    }
}

void worker_give_way(void)
{
    /* On Linux each thread has a niceness of its own. */
    setpriority(PRIO_PROCESS, (id_t)gettid(), PRIO_MAX - 1);
}
