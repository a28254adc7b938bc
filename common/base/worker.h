/* A thread that calls one function over and over. Signals are left to the main thread. */
#pragma once

typedef struct Worker Worker;

/* One turn of work. It should wait for more, but briefly: stopping waits for it to return. */
typedef void (*WorkerTurn)(void *context);

/* `name`, of at most 15 bytes, shows in top and gdb. */
Worker *worker_start(const char *name, WorkerTurn turn, void *context);

/* Lets the present turn end, joins the thread and frees the worker. NULL is allowed. */
void worker_stop(Worker *worker);

/* Gives the calling thread the lowest priority for good, for long work that nobody should feel. */
void worker_give_way(void);
