#include "tools/editors/shared/job.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "common/base/clock.h"
#include "common/base/memory.h"
#include "common/base/worker.h"

struct Job {
    JobWork *work;
    void *context;
    Worker *thread;
    _Atomic(const char *) doing;
    _Atomic float share;
    atomic_bool is_cancelled;
    atomic_bool is_done;
    bool ok;
    Error error;
};

static void take_turn(void *context)
{
    Job *job = context;
    if (atomic_load(&job->is_done)) {
        clock_sleep_until(clock_now() + MILLISECONDS(2));
        return;
    }
    job->ok = job->work(job, job->context, &job->error);
    atomic_store(&job->is_done, true);
}

Job *job_start(JobWork *work, void *context)
{
    Job *job = memory_new(1, sizeof *job);
    job->work = work;
    job->context = context;
    atomic_store(&job->doing, "Starting");
    job->thread = worker_start("job", take_turn, job);
    return job;
}

JobStatus job_status(Job *job)
{
    return (JobStatus){atomic_load(&job->doing), atomic_load(&job->share),
                       atomic_load(&job->is_cancelled), atomic_load(&job->is_done)};
}

void job_cancel(Job *job)
{
    atomic_store(&job->is_cancelled, true);
}

bool job_finish(Job *job, Error *error)
{
    /* A worker that is stopped at once may never take a turn. */
    while (!atomic_load(&job->is_done)) {
        clock_sleep_until(clock_now() + MILLISECONDS(2));
    }
    worker_stop(job->thread);
    const bool ok = job->ok || error_set(error, "%s", job->error.text);
    free(job);
    return ok;
}

bool job_tell(Job *job, const char *doing, size_t done, size_t total, Error *error)
{
    atomic_store(&job->doing, doing);
    atomic_store(&job->share, total > 0 ? (float)done / (float)total : 0.0F);
    return !atomic_load(&job->is_cancelled) || error_set(error, "it was cancelled");
}
