/* The bar of long work, with its button Cancel. */
#pragma once

#include "common/ui/ui.h"
#include "tools/editors/shared/job.h"

/* True if the work is to be cancelled. `share` is from 0 to 1. */
bool progress_show(Ui *ui, Rect rect, const char *doing, float share);

/* The same for a job, which the button cancels. */
void progress_show_job(Ui *ui, Rect rect, Job *job);
