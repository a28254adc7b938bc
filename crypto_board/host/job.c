#include "crypto_board/host/job.h"

static const Micros PATIENCE = SECONDS(5);

const Step JOB_ASKING[] = {STEP_INQUIRE, STEP_END};
const Step JOB_ENDED[] = {STEP_END};

void job_show(Service *service, ServiceStage stage, uint32_t done, uint32_t total)
{
    service->progress.stage = stage;
    service->progress.done = done;
    service->progress.total = total;
}

void job_enter(Service *service, const Step *step)
{
    service->step = step;
    service->tag++;
    service->next_send = service->now;
    service->deadline = service->now + PATIENCE;
    if (*step == STEP_END) {
        service->progress.error = service->failure;
        service->progress.state = service->failure.text[0] ? SERVICE_FAILED : SERVICE_DONE;
    }
}

void job_fail(Service *service, const char *cause)
{
    error_write(&service->failure, "%s: %s", link_port(service->link), cause);
    job_enter(service, *service->step == STEP_READ ? JOB_ENDED : JOB_ASKING);
}

void job_give_up(Service *service)
{
    const LinkStatus *link = link_status(service->link);
    if (!service->failure.text[0]) {
        error_write(&service->failure, "%s: the crypto board does not answer",
                    link_port(service->link));
        service->failure = link->state == LINK_UP ? service->failure : link->problem;
    }
    job_enter(service, JOB_ENDED);
}

uint8_t job_spare_slot(const Service *service)
{
    return (uint8_t)(1 - service->board.active);
}

static void take_status(Service *service, const BoardStatus *board)
{
    service->board = *board;
    job_enter(service, service->step + 1);
    const PackSummary *spare = &board->slots[job_spare_slot(service)];
    if (*service->step == STEP_CHECK_PACK && !board->provisioned) {
        job_fail(service, "the crypto board is not provisioned");
    } else if (*service->step == STEP_ROLL_BACK && (spare->size == 0 || spare->problem.text[0])) {
        Error cause;
        error_write(&cause, "slot %u has no pack to roll back to%s%s", job_spare_slot(service),
                    spare->size > 0 ? ": " : "", spare->problem.text);
        job_fail(service, cause.text);
    }
}

void job_start_round(Service *service)
{
    upload_end_round(&service->upload);
    job_enter(service, service->step);
}

static void take_verdict(Service *service, const Verdict *verdict)
{
    bool uploading = *service->step == STEP_UPLOAD;
    uint32_t total =
        uploading ? service->upload.offer.size : service->board.slots[job_spare_slot(service)].size;
    Error cause;
    if (verdict->kind == VERDICT_DONE) {
        service->progress.done = service->progress.total;
        job_enter(service, service->step + 1);
    } else if (verdict->kind == VERDICT_FAILED) {
        job_fail(service, verdict->cause.text);
    } else if (verdict->kind == VERDICT_FORGOTTEN) {
        job_start_round(service);
    } else if (verdict->kind == VERDICT_CHECKING && !service->upload.sending) {
        job_show(service, STAGE_CHECKING, verdict->done < total ? verdict->done : total, total);
        service->deadline = service->now + PATIENCE;
    } else if (verdict->kind == VERDICT_WANTING && uploading && !service->upload.sending &&
               !upload_begin_round(&service->upload, verdict, &cause)) {
        job_fail(service, cause.text);
    }
}

static void take_errand(Service *service, const Errand *answer)
{
    Step step = *service->step;
    if (answer->type == ERRAND_STATUS && step == STEP_INQUIRE) {
        take_status(service, &answer->status);
    } else if (answer->type == ERRAND_VERDICT && step >= STEP_PROVISION) {
        take_verdict(service, &answer->verdict);
    } else if (answer->type == ERRAND_WRITTEN && step == STEP_UPLOAD && service->upload.sending) {
        fetch_confirm(service->upload.sending, &service->pace, service->now, answer->written.offset,
                      answer->written.size);
        service->deadline = service->now + PATIENCE;
    }
}

static void take_message(Service *service, const Message *message)
{
    bool reading = *service->step == STEP_READ;
    if (message->type == MESSAGE_BLOCK && reading && message->block.slot == service->slot) {
        fetch_take(service->reading, &service->pace, service->now, &message->block);
        service->deadline = service->now + PATIENCE;
    } else if (message->type == MESSAGE_REFUSAL &&
               (reading ? message->refusal.request == MESSAGE_READ
                        : errand_is(message->refusal.request))) {
        error_write(&service->failure, "%s: the crypto board %s", link_port(service->link),
                    refusal_text(message->refusal.reason));
        job_enter(service, JOB_ENDED);
    }
}

void job_take(Service *service, const LinkFrame *frame)
{
    Errand errand;
    Message message;
    if (!errand_is(frame->type)) {
        if (message_read(&message, frame->type, frame->payload)) {
            take_message(service, &message);
        }
    } else if (errand_read(&errand, frame->type, frame->payload) && errand.tag == service->tag) {
        take_errand(service, &errand);
    }
}
