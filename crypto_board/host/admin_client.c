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

AdminClient *admin_client_new(Transport *transport)
{
    keys_start();
    AdminClient *client = memory_new(1, sizeof *client);
    client->link = link_new(&(LinkOptions){.transport = transport,
                                           .kind = BOARD_CRYPTO,
                                           .protocol = CRYPTO_PROTOCOL,
                                           .silence = SILENCE});
    client->step = JOB_ENDED;
    /* The board may still be in a round of the last technician's. */
    client->tag = randombytes_random();
    return client;
}

void admin_client_free(AdminClient *client)
{
    if (client) {
        upload_end(&client->upload);
        fetch_free(client->reading);
        link_free(client->link);
        free(client);
    }
}

static void start(AdminClient *client, const Step *steps)
{
    upload_end(&client->upload);
    fetch_free(client->reading);
    client->reading = NULL;
    client->failure = (Error){{0}};
    client->progress = (AdminProgress){.state = ADMIN_JOB_WORKING};
    job_enter(client, steps);
}

void admin_client_ask_status(AdminClient *client)
{
    start(client, JOB_ASKING);
}

void admin_client_read(AdminClient *client, uint8_t slot, uint32_t offset, uint32_t size)
{
    static const Step steps[] = {STEP_READ, STEP_END};
    start(client, steps);
    if ((uint64_t)offset + size > PACK_SIZE_LIMIT) {
        job_fail(client, "no pack is that large");
        return;
    }
    client->slot = slot;
    client->reading = fetch_new(offset, size);
    job_show(client, ADMIN_STAGE_READING, 0, size);
}

void admin_client_provision(AdminClient *client, const Provision *provision)
{
    static const Step steps[] = {STEP_PROVISION, STEP_INQUIRE, STEP_END};
    start(client, steps);
    client->papers.provision = *provision;
}

void admin_client_pair(AdminClient *client, const PermitFile *file)
{
    static const Step steps[] = {STEP_PROVISION, STEP_PAIR, STEP_INQUIRE, STEP_END};
    start(client, file->has_provision ? steps : steps + 1);
    client->papers = *file;
}

void admin_client_upload(AdminClient *client, Bytes pack)
{
    static const Step steps[] = {STEP_INQUIRE, STEP_CHECK_PACK, STEP_UPLOAD, STEP_INQUIRE,
                                 STEP_END};
    start(client, steps);
    client->upload.pack = pack;
}

void admin_client_roll_back(AdminClient *client)
{
    static const Step steps[] = {STEP_INQUIRE, STEP_ROLL_BACK, STEP_INQUIRE, STEP_END};
    start(client, steps);
}

static bool send_errand(AdminClient *client, AdminMessage errand)
{
    uint8_t room[CHANNEL_PAYLOAD_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    errand.tag = client->tag;
    admin_message_write(&errand, &writer);
    return link_send(client->link, errand.type, bytes_written(&writer));
}

static void send_request(AdminClient *client)
{
    uint8_t spare = job_spare_slot(client);
    Step step = *client->step;
    if (step == STEP_INQUIRE) {
        send_errand(client, (AdminMessage){.type = ADMIN_INQUIRE});
    } else if (step == STEP_PROVISION) {
        send_errand(client, (AdminMessage){ADMIN_PROVISION, .provision = client->papers.provision});
    } else if (step == STEP_PAIR) {
        send_errand(client, (AdminMessage){ADMIN_PAIR, .permit = client->papers.permit});
    } else if (step == STEP_UPLOAD && !client->upload.sending) {
        send_errand(client, (AdminMessage){ADMIN_OFFER, .offer = client->upload.offer});
    } else if (step == STEP_ROLL_BACK) {
        send_errand(client, (AdminMessage){ADMIN_ACTIVATE,
                                           .activation = {spare, client->board.slots[spare].id}});
    }
    link_send(client->link, FRAME_IDENTIFY, (Bytes){NULL, 0});
    client->next_send = client->now + RESEND_EVERY;
}

static void read_some(AdminClient *client, bool linked)
{
    Message request = {.type = MESSAGE_READ, .read.slot = client->slot};
    while (linked && fetch_next(client->reading, &client->pace, client->now, &request.read)) {
        uint8_t room[CHANNEL_PAYLOAD_LIMIT];
        ByteWriter writer = bytes_writer(room, sizeof room);
        message_write(&request, &writer);
        link_send(client->link, request.type, bytes_written(&writer));
    }
    client->progress.done = (uint32_t)fetch_arrived(client->reading).size;
    if (fetch_is_done(client->reading)) {
        job_enter(client, client->step + 1);
    }
}

static void send_some(AdminClient *client, bool linked)
{
    Upload *upload = &client->upload;
    BlockRequest span;
    while (linked && fetch_next(upload->sending, &client->pace, client->now, &span)) {
        PackData piece = {span.offset, {upload->pack.data + span.offset, span.size}};
        if (send_errand(client, (AdminMessage){ADMIN_WRITE, .piece = piece})) {
            client->progress.sent += span.size;
        }
    }
    job_show(client, ADMIN_STAGE_SENDING, upload_held(upload), upload->offer.size);
    if (fetch_is_done(upload->sending)) {
        job_start_round(client);
    }
}

static void check_some(AdminClient *client)
{
    Upload *upload = &client->upload;
    Error cause;
    if (!upload_check_some(upload, &client->board.publisher, &cause)) {
        error_prepend(&cause, "the pack was not sent");
        job_fail(client, cause.text);
        return;
    }
    job_show(client, ADMIN_STAGE_CHECKING, upload->checked, upload->offer.size);
    job_enter(client, client->step + (upload->checked == upload->offer.size));
}

bool admin_client_run(AdminClient *client, Micros now)
{
    Micros step = now - client->caller_time;
    client->now += step < STEP_LIMIT ? step : STEP_LIMIT;
    client->caller_time = now;

    LinkFrame frame;
    while (link_receive(client->link, client->now, &frame)) {
        if (*client->step != STEP_END) {
            job_take(client, &frame);
        }
    }
    bool linked = link_status(client->link)->state == LINK_UP;
    if (*client->step != STEP_END && client->now >= client->deadline) {
        job_give_up(client);
    } else if (*client->step == STEP_READ) {
        read_some(client, linked);
    } else if (*client->step == STEP_CHECK_PACK) {
        check_some(client);
    } else if (*client->step == STEP_UPLOAD && client->upload.sending) {
        send_some(client, linked);
    }
    if (linked && client->now >= client->next_send) {
        send_request(client);
    }
    return *client->step == STEP_CHECK_PACK;
}

void admin_client_wait(AdminClient *client, Micros timeout)
{
    link_wait(client->link, timeout);
}

const AdminProgress *admin_client_progress(const AdminClient *client)
{
    return &client->progress;
}

const BoardStatus *admin_client_board(const AdminClient *client)
{
    return &client->board;
}

Bytes admin_client_bytes(const AdminClient *client)
{
    return client->reading ? fetch_arrived(client->reading) : (Bytes){NULL, 0};
}

const Link *admin_client_link(const AdminClient *client)
{
    return client->link;
}
