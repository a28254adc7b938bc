#include "crypto_board/host/admin_job.h"

static const Micros PATIENCE = SECONDS(5);

const Step JOB_ASKING[] = {STEP_INQUIRE, STEP_END};
const Step JOB_ENDED[] = {STEP_END};

void job_show(AdminClient *client, AdminStage stage, uint32_t done, uint32_t total)
{
    client->progress.stage = stage;
    client->progress.done = done;
    client->progress.total = total;
}

void job_enter(AdminClient *client, const Step *step)
{
    client->step = step;
    client->tag++;
    client->next_send = client->now;
    client->deadline = client->now + PATIENCE;
    if (*step == STEP_END) {
        client->progress.error = client->failure;
        client->progress.state = client->failure.text[0] ? ADMIN_JOB_FAILED : ADMIN_JOB_DONE;
    }
}

void job_fail(AdminClient *client, const char *cause)
{
    error_write(&client->failure, "%s: %s", link_port(client->link), cause);
    job_enter(client, *client->step == STEP_READ ? JOB_ENDED : JOB_ASKING);
}

void job_give_up(AdminClient *client)
{
    const LinkStatus *link = link_status(client->link);
    if (!client->failure.text[0]) {
        error_write(&client->failure, "%s: the crypto board does not answer",
                    link_port(client->link));
        client->failure = link->state == LINK_UP ? client->failure : link->problem;
    }
    job_enter(client, JOB_ENDED);
}

uint8_t job_spare_slot(const AdminClient *client)
{
    return (uint8_t)(1 - client->board.active);
}

static void take_status(AdminClient *client, const BoardStatus *board)
{
    client->board = *board;
    job_enter(client, client->step + 1);
    const PackSummary *spare = &board->slots[job_spare_slot(client)];
    if (*client->step == STEP_CHECK_PACK && !board->provisioned) {
        job_fail(client, "the crypto board is not provisioned");
    } else if (*client->step == STEP_ROLL_BACK && (spare->size == 0 || spare->problem.text[0])) {
        Error cause;
        error_write(&cause, "slot %u has no pack to roll back to%s%s", job_spare_slot(client),
                    spare->size > 0 ? ": " : "", spare->problem.text);
        job_fail(client, cause.text);
    }
}

void job_start_round(AdminClient *client)
{
    upload_end_round(&client->upload);
    job_enter(client, client->step);
}

static void take_verdict(AdminClient *client, const RoundStatus *verdict)
{
    bool uploading = *client->step == STEP_UPLOAD;
    uint32_t total =
        uploading ? client->upload.offer.size : client->board.slots[job_spare_slot(client)].size;
    Error cause;
    if (verdict->kind == ROUND_DONE) {
        client->progress.done = client->progress.total;
        job_enter(client, client->step + 1);
    } else if (verdict->kind == ROUND_FAILED) {
        job_fail(client, verdict->cause.text);
    } else if (verdict->kind == ROUND_UNKNOWN) {
        job_start_round(client);
    } else if (verdict->kind == ROUND_CHECKING && !client->upload.sending) {
        job_show(client, ADMIN_STAGE_CHECKING, verdict->done < total ? verdict->done : total,
                 total);
        client->deadline = client->now + PATIENCE;
    } else if (verdict->kind == ROUND_WANTING && uploading && !client->upload.sending &&
               !upload_begin_round(&client->upload, verdict, &cause)) {
        job_fail(client, cause.text);
    }
}

static void take_errand(AdminClient *client, const AdminMessage *answer)
{
    Step step = *client->step;
    if (answer->type == ADMIN_STATUS && step == STEP_INQUIRE) {
        take_status(client, &answer->status);
    } else if (answer->type == ADMIN_ROUND_STATUS && step >= STEP_PROVISION) {
        take_verdict(client, &answer->verdict);
    } else if (answer->type == ADMIN_WRITTEN && step == STEP_UPLOAD && client->upload.sending) {
        fetch_confirm(client->upload.sending, &client->pace, client->now, answer->written.offset,
                      answer->written.size);
        client->deadline = client->now + PATIENCE;
    }
}

static void take_message(AdminClient *client, const Message *message)
{
    bool reading = *client->step == STEP_READ;
    if (message->type == MESSAGE_BLOCK && reading && message->block.slot == client->slot) {
        fetch_take(client->reading, &client->pace, client->now, &message->block);
        client->deadline = client->now + PATIENCE;
    } else if (message->type == MESSAGE_REFUSAL &&
               (reading ? message->refusal.request == MESSAGE_READ
                        : admin_type_is_known(message->refusal.request))) {
        error_write(&client->failure, "%s: the crypto board %s", link_port(client->link),
                    refusal_text(message->refusal.reason));
        job_enter(client, JOB_ENDED);
    }
}

void job_take(AdminClient *client, const LinkFrame *frame)
{
    AdminMessage errand;
    Message message;
    if (!admin_type_is_known(frame->type)) {
        if (message_read(&message, frame->type, frame->payload)) {
            take_message(client, &message);
        }
    } else if (admin_message_read(&errand, frame->type, frame->payload) &&
               errand.tag == client->tag) {
        take_errand(client, &errand);
    }
}
