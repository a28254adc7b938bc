/* One piece of long work on a thread of its own, which tells how far it is and can be cancelled. */
#pragma once

#include <stddef.h>

#include "common/base/error.h"

typedef struct Job Job;

/* What `context` points to is the job's until job_finish(). */
typedef bool JobWork(Job *job, void *context, Error *error);

typedef struct JobStatus {
    const char *doing;
    float share; /* of that step, from 0 to 1 */
    bool is_cancelled;
    bool is_done;
} JobStatus;

Job *job_start(JobWork *work, void *context);
JobStatus job_status(Job *job);
void job_cancel(Job *job);

/* Waits for the work to end, frees the job, and returns what the work did. */
bool job_finish(Job *job, Error *error);

/* For the work, from any thread. `doing` must last. It fails once the job has been cancelled. */
bool job_tell(Job *job, const char *doing, size_t done, size_t total, Error *error);
