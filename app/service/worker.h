/* Does the service menu's slow work on a thread of its own: it reads the books, saves reports,
 * checks the PIN and talks to the system's helper. It takes one job at a time. */
#pragma once

#include "app/service/job.h"

typedef struct ServiceWorker ServiceWorker;

/* The options' strings must outlast it. */
ServiceWorker *service_worker_new(const ServiceWorkerOptions *options);

/* Waits for the job in hand, but not for the helper. NULL is allowed. */
void service_worker_free(ServiceWorker *service);

/* False while the last job has not been taken. */
bool service_worker_give(ServiceWorker *service, const Job *job);
bool service_worker_is_busy(const ServiceWorker *service);

/* Of a JOB_SYSTEM or a JOB_FIND_DEVICES that is in hand; negative if that is not known. */
int service_worker_percent(ServiceWorker *service);

/* True once for each job, when it is done. */
bool service_worker_take(ServiceWorker *service, JobResult *result);
