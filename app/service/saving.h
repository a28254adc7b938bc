/* Saves the reports or a backup on a USB stick, for the service worker. */
#pragma once

#include "app/service/job.h"

/* For JOB_SAVE_REPORTS and JOB_SAVE_BACKUP. True only once it is all on the stick. A failure is
 * told in the result's `answer` if that has a key and is not ok, and otherwise in its `problem`. */
bool saving_do(const ServiceWorkerOptions *options, const char *books, HelperWatch *watch,
               JobResult *result);
