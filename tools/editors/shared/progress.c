#include "tools/editors/shared/progress.h"

#include "common/ui/widgets.h"

enum { CANCEL_WIDTH = 72 };

bool progress_show(Ui *ui, Rect rect, const char *doing, float share)
{
    const Rect button = rect_cut_right(&rect, CANCEL_WIDTH);
    rect_cut_right(&rect, UI_GAP);
    ui_fill_rounded(ui, rect, UI_RADIUS, UI_RAISED);
    const float width = fmaxf(roundf(rect.width * fminf(share, 1)), 2 * UI_RADIUS);
    ui_fill_rounded(ui, (Rect){rect.x, rect.y, width, rect.height}, UI_RADIUS, UI_CHOSEN);
    ui_label(ui, rect_inset(rect, UI_MARGIN, 0), doing);
    return ui_button(ui, button, (UiButtonStyle){.label = "Cancel"});
}

void progress_show_job(Ui *ui, Rect rect, Job *job)
{
    const JobStatus status = job_status(job);
    if (progress_show(ui, rect, status.is_cancelled ? "Stopping" : status.doing, status.share)) {
        job_cancel(job);
    }
}
