#include "crypto_board/host/admin_job.h"

static const Micros TIMEOUT = SECONDS(5);

const JobStep JOB_ASKING[] = {STEP_INQUIRE, STEP_END};
const JobStep JOB_ENDED[] = {STEP_END};

void job_show(AdminJob *job, AdminStage stage, uint32_t done, uint32_t total)
{
    job->progress.stage = stage;
    job->progress.done = done;
    job->progress.total = total;
}

void job_enter(AdminJob *job, const JobStep *step)
{
    job->step = step;
    /* Late answers to the step before carry the old tag, and so are ignored. */
    job->tag++;
    job->next_send = job->now;
    job->deadline = job->now + TIMEOUT;
    if (*step == STEP_END) {
        job->progress.error = job->failure;
        job->progress.state = job->failure.text[0] ? ADMIN_JOB_FAILED : ADMIN_JOB_DONE;
    }
}

void job_fail(AdminJob *job, const char *cause)
{
    error_write(&job->failure, "%s: %s", link_port(job->link), cause);
    job_enter(job, *job->step == STEP_READ ? JOB_ENDED : JOB_ASKING);
}

void job_give_up(AdminJob *job)
{
    const LinkStatus *link = link_status(job->link);
    if (!job->failure.text[0]) {
        error_write(&job->failure, "%s: the crypto board does not answer", link_port(job->link));
        if (link->state != LINK_UP) {
            job->failure = link->problem;
        }
    }
    job_enter(job, JOB_ENDED);
}

uint8_t job_spare_slot(const AdminJob *job)
{
    return (uint8_t)(1 - job->board.active);
}

static void take_status(AdminJob *job, const BoardStatus *board)
{
    job->board = *board;
    job_enter(job, job->step + 1);
    /* The status shows whether the step that follows can work at all. */
    const PackSummary *spare = &board->slots[job_spare_slot(job)];
    if (*job->step == STEP_CHECK_PACK && !board->provisioned) {
        job_fail(job, "the crypto board is not provisioned");
    } else if (*job->step == STEP_ROLL_BACK && (spare->size == 0 || spare->problem.text[0])) {
        Error cause;
        error_write(&cause, "slot %u has no pack to roll back to%s%s", job_spare_slot(job),
                    spare->size > 0 ? ": " : "", spare->problem.text);
        job_fail(job, cause.text);
    }
}

void job_start_round(AdminJob *job)
{
    upload_end_round(&job->upload);
    job_enter(job, job->step);
}

static void take_round(AdminJob *job, const RoundStatus *round)
{
    bool uploading = *job->step == STEP_UPLOAD;
    uint32_t total =
        uploading ? job->upload.offer.size : job->board.slots[job_spare_slot(job)].size;
    Error cause;
    if (round->kind == ROUND_DONE) {
        job->progress.done = job->progress.total;
        job_enter(job, job->step + 1);
    } else if (round->kind == ROUND_FAILED) {
        job_fail(job, round->cause.text);
    } else if (round->kind == ROUND_UNKNOWN) {
        /* The board has restarted, or has taken up another round. */
        job_start_round(job);
    } else if (round->kind == ROUND_CHECKING && !job->upload.sending) {
        /* Checking a large pack takes long, so each report of it puts the deadline off. */
        job_show(job, ADMIN_STAGE_CHECKING, round->done < total ? round->done : total, total);
        job->deadline = job->now + TIMEOUT;
    } else if (round->kind == ROUND_WANTING && uploading && !job->upload.sending &&
               !upload_begin_round(&job->upload, round, &cause)) {
        job_fail(job, cause.text);
    }
}

static void take_admin(AdminJob *job, const AdminMessage *answer)
{
    JobStep step = *job->step;
    if (answer->type == ADMIN_STATUS && step == STEP_INQUIRE) {
        take_status(job, &answer->status);
    } else if (answer->type == ADMIN_ROUND_STATUS && step >= STEP_PROVISION) {
        take_round(job, &answer->round);
    } else if (answer->type == ADMIN_WRITTEN && step == STEP_UPLOAD && job->upload.sending) {
        fetch_confirm(job->upload.sending, &job->pace, job->now, answer->written.offset,
                      answer->written.size);
        job->deadline = job->now + TIMEOUT;
    }
}

static void take_message(AdminJob *job, const Message *message)
{
    bool reading = *job->step == STEP_READ;
    if (message->type == MESSAGE_BLOCK && reading && message->block.slot == job->slot) {
        fetch_take(job->reading, &job->pace, job->now, &message->block);
        job->deadline = job->now + TIMEOUT;
    } else if (message->type == MESSAGE_REFUSAL &&
               (reading ? message->refusal.request == MESSAGE_READ
                        : admin_type_is_known(message->refusal.request))) {
        /* A board that refuses this would refuse to tell its status too, so the job ends now. */
        error_write(&job->failure, "%s: the crypto board %s", link_port(job->link),
                    refusal_text(message->refusal.reason));
        job_enter(job, JOB_ENDED);
    }
}

void job_take(AdminJob *job, const LinkFrame *frame)
{
    AdminMessage admin;
    Message message;
    if (!admin_type_is_known(frame->type)) {
        if (message_read(&message, frame->type, frame->payload)) {
            take_message(job, &message);
        }
    } else if (admin_message_read(&admin, frame->type, frame->payload) && admin.tag == job->tag) {
        take_admin(job, &admin);
    }
}
