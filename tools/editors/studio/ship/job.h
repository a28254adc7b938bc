/* One piece of long work on a thread of its own, which tells how far it is and can be cancelled. */
#pragma once

#include <stddef.h>

#include "common/base/error.h"

typedef struct ShipJob ShipJob;

/* What `context` points to is the job's until ship_job_finish(). */
typedef bool ShipWork(ShipJob *job, void *context, Error *error);

typedef struct ShipJobStatus {
    const char *doing;
    float share; /* of that step, from 0 to 1 */
    bool is_cancelled;
    bool is_done;
} ShipJobStatus;

ShipJob *ship_job_start(ShipWork *work, void *context);
ShipJobStatus ship_job_status(ShipJob *job);
void ship_job_cancel(ShipJob *job);

/* Waits for the work to end, frees the job, and returns what the work did. */
bool ship_job_finish(ShipJob *job, Error *error);

/* For the work, from any thread. `doing` must last. It fails once the job has been cancelled. */
bool ship_job_tell(ShipJob *job, const char *doing, size_t done, size_t total, Error *error);
