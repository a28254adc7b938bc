#include "crypto_board/host/admin_client.h"

#include <sodium.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "crypto_board/host/admin_job.h"

/* A board's card may stall for a second or two. */
static const Micros SILENCE = SECONDS(3);
static const Micros RESEND_EVERY = MILLISECONDS(100);
/* Time in which the host itself did not run is not held against the board. */
static const Micros STEP_LIMIT = MILLISECONDS(100);

struct AdminClient {
    Link *link;
    Micros caller_time; /* at the last run */
    AdminJob job;
};

AdminClient *admin_client_new(Transport *transport)
{
    keys_start();
    AdminClient *client = memory_new(1, sizeof *client);
    client->link = link_new(&(LinkOptions){.transport = transport,
                                           .kind = BOARD_CRYPTO,
                                           .protocol = CRYPTO_PROTOCOL,
                                           .silence = SILENCE});
    client->job.link = client->link;
    client->job.step = JOB_ENDED;
    /* The board may still be in a round of the last technician's. */
    client->job.tag = randombytes_random();
    return client;
}

void admin_client_free(AdminClient *client)
{
    if (client) {
        upload_end(&client->job.upload);
        fetch_free(client->job.reading);
        link_free(client->link);
        free(client);
    }
}

static void start(AdminClient *client, const JobStep *steps)
{
    AdminJob *job = &client->job;
    upload_end(&job->upload);
    fetch_free(job->reading);
    job->reading = NULL;
    job->failure = (Error){{0}};
    job->progress = (AdminProgress){.state = ADMIN_JOB_WORKING};
    job_enter(job, steps);
}

void admin_client_ask_status(AdminClient *client)
{
    start(client, JOB_ASKING);
}

void admin_client_read(AdminClient *client, uint8_t slot, uint32_t offset, uint32_t size)
{
    AdminJob *job = &client->job;
    static const JobStep steps[] = {STEP_READ, STEP_END};
    start(client, steps);
    if ((uint64_t)offset + size > PACK_SIZE_LIMIT) {
        job_fail(job, "no pack is that large");
        return;
    }
    job->slot = slot;
    job->reading = fetch_new(offset, size);
    job_show(job, ADMIN_STAGE_READING, 0, size);
}

void admin_client_provision(AdminClient *client, const Provision *provision)
{
    static const JobStep steps[] = {STEP_PROVISION, STEP_INQUIRE, STEP_END};
    start(client, steps);
    client->job.permit_file.provision = *provision;
}

void admin_client_pair(AdminClient *client, const PermitFile *file)
{
    static const JobStep steps[] = {STEP_PROVISION, STEP_PAIR, STEP_INQUIRE, STEP_END};
    start(client, file->has_provision ? steps : steps + 1);
    client->job.permit_file = *file;
}

void admin_client_upload(AdminClient *client, Bytes pack)
{
    static const JobStep steps[] = {STEP_INQUIRE, STEP_CHECK_PACK, STEP_UPLOAD, STEP_INQUIRE,
                                    STEP_END};
    start(client, steps);
    client->job.upload.pack = pack;
}

void admin_client_roll_back(AdminClient *client)
{
    static const JobStep steps[] = {STEP_INQUIRE, STEP_ROLL_BACK, STEP_INQUIRE, STEP_END};
    start(client, steps);
}

static bool send_admin(AdminClient *client, AdminMessage admin)
{
    uint8_t room[CHANNEL_PAYLOAD_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    admin.tag = client->job.tag;
    admin_message_write(&admin, &writer);
    return link_send(client->link, admin.type, bytes_written(&writer));
}

static void send_request(AdminClient *client)
{
    AdminJob *job = &client->job;
    /* Any request may be lost, so the present one is repeated until its answer comes. */
    uint8_t spare = job_spare_slot(job);
    JobStep step = *job->step;
    if (step == STEP_INQUIRE) {
        send_admin(client, (AdminMessage){.type = ADMIN_INQUIRE});
    } else if (step == STEP_PROVISION) {
        send_admin(client,
                   (AdminMessage){ADMIN_PROVISION, .provision = job->permit_file.provision});
    } else if (step == STEP_PAIR) {
        send_admin(client, (AdminMessage){ADMIN_PAIR, .permit = job->permit_file.permit});
    } else if (step == STEP_UPLOAD && !job->upload.sending) {
        send_admin(client, (AdminMessage){ADMIN_OFFER, .offer = job->upload.offer});
    } else if (step == STEP_ROLL_BACK) {
        send_admin(client, (AdminMessage){ADMIN_ACTIVATE,
                                          .activation = {spare, job->board.slots[spare].id}});
    }
    /* The board only ever answers, so this keeps the link up while no job asks anything. */
    link_send(client->link, FRAME_IDENTIFY, (Bytes){NULL, 0});
    job->next_send = job->now + RESEND_EVERY;
}

static void read_some(AdminClient *client, bool linked)
{
    AdminJob *job = &client->job;
    Message request = {.type = MESSAGE_READ, .read.slot = job->slot};
    while (linked && fetch_next(job->reading, &job->pace, job->now, &request.read)) {
        uint8_t room[CHANNEL_PAYLOAD_LIMIT];
        ByteWriter writer = bytes_writer(room, sizeof room);
        message_write(&request, &writer);
        link_send(client->link, request.type, bytes_written(&writer));
    }
    job->progress.done = (uint32_t)fetch_arrived(job->reading).size;
    if (fetch_is_done(job->reading)) {
        job_enter(job, job->step + 1);
    }
}

static void send_some(AdminClient *client, bool linked)
{
    AdminJob *job = &client->job;
    Upload *upload = &job->upload;
    BlockRequest span;
    while (linked && fetch_next(upload->sending, &job->pace, job->now, &span)) {
        PackData piece = {span.offset, {upload->pack.data + span.offset, span.size}};
        if (send_admin(client, (AdminMessage){ADMIN_WRITE, .piece = piece})) {
            job->progress.sent += span.size;
        }
    }
    job_show(job, ADMIN_STAGE_SENDING, upload_held(upload), upload->offer.size);
    if (fetch_is_done(upload->sending)) {
        job_start_round(job);
    }
}

static void check_some(AdminClient *client)
{
    AdminJob *job = &client->job;
    Upload *upload = &job->upload;
    Error cause;
    if (!upload_check_some(upload, &job->board.publisher, &cause)) {
        error_prepend(&cause, "the pack was not sent");
        job_fail(job, cause.text);
        return;
    }
    job_show(job, ADMIN_STAGE_CHECKING, upload->checked, upload->offer.size);
    /* Entering the same step again puts the deadline off: the board is not being waited for. */
    job_enter(job, job->step + (upload->checked == upload->offer.size));
}

bool admin_client_run(AdminClient *client, Micros now)
{
    AdminJob *job = &client->job;
    Micros step = now - client->caller_time;
    job->now += step < STEP_LIMIT ? step : STEP_LIMIT;
    client->caller_time = now;

    LinkFrame frame;
    while (link_receive(client->link, job->now, &frame)) {
        if (*job->step != STEP_END) {
            job_take(job, &frame);
        }
    }
    /* Reading and sending go on between answers. The other steps move only on an answer. */
    bool linked = link_status(client->link)->state == LINK_UP;
    if (*job->step != STEP_END && job->now >= job->deadline) {
        job_give_up(job);
    } else if (*job->step == STEP_READ) {
        read_some(client, linked);
    } else if (*job->step == STEP_CHECK_PACK) {
        check_some(client);
    } else if (*job->step == STEP_UPLOAD && job->upload.sending) {
        send_some(client, linked);
    }
    if (linked && job->now >= job->next_send) {
        send_request(client);
    }
    return *job->step == STEP_CHECK_PACK;
}

void admin_client_wait(AdminClient *client, Micros timeout)
{
    link_wait(client->link, timeout);
}

const AdminProgress *admin_client_progress(const AdminClient *client)
{
    return &client->job.progress;
}

const BoardStatus *admin_client_board(const AdminClient *client)
{
    return &client->job.board;
}

Bytes admin_client_bytes(const AdminClient *client)
{
    return client->job.reading ? fetch_arrived(client->job.reading) : (Bytes){NULL, 0};
}

const Link *admin_client_link(const AdminClient *client)
{
    return client->link;
}
