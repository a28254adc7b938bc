/* Saves the reports, a backup or a check's report on a USB stick, for the service worker. */
#pragma once

#include "app/service/job.h"

/* For each kind of JOB_SAVE. True only once it is all on the stick. A failure is
 * told in the result's `answer` if that has a key and is not ok, and otherwise in its `problem`. */
bool saving_do(const ServiceWorkerOptions *options, const char *books, HelperWatch *watch,
               JobResult *result);
