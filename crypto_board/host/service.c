#include "crypto_board/host/service.h"

#include <sodium.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "crypto_board/host/job.h"

/* A board's card may stall for a second or two. */
static const Micros SILENCE = SECONDS(3);
static const Micros RESEND_EVERY = MILLISECONDS(100);
/* Time in which the host itself did not run is not held against the board. */
static const Micros STEP_LIMIT = MILLISECONDS(100);

Service *service_new(Transport *transport)
{
    keys_start();
    Service *service = memory_new(1, sizeof *service);
    service->link = link_new(&(LinkOptions){.transport = transport,
                                            .kind = BOARD_CRYPTO,
                                            .protocol = CRYPTO_PROTOCOL,
                                            .silence = SILENCE});
    service->step = JOB_ENDED;
    /* The board may still be in a round of the last technician's. */
    service->tag = randombytes_random();
    return service;
}

void service_free(Service *service)
{
    if (service) {
        upload_end(&service->upload);
        fetch_free(service->reading);
        link_free(service->link);
        free(service);
    }
}

static void start(Service *service, const Step *steps)
{
    upload_end(&service->upload);
    fetch_free(service->reading);
    service->reading = NULL;
    service->failure = (Error){{0}};
    service->progress = (ServiceProgress){.state = SERVICE_WORKING};
    job_enter(service, steps);
}

void service_ask_status(Service *service)
{
    start(service, JOB_ASKING);
}

void service_read(Service *service, uint8_t slot, uint32_t offset, uint32_t size)
{
    static const Step steps[] = {STEP_READ, STEP_END};
    start(service, steps);
    if ((uint64_t)offset + size > PACK_SIZE_LIMIT) {
        job_fail(service, "no pack is that large");
        return;
    }
    service->slot = slot;
    service->reading = fetch_new(offset, size);
    job_show(service, STAGE_READING, 0, size);
}

void service_provision(Service *service, const Provision *provision)
{
    static const Step steps[] = {STEP_PROVISION, STEP_INQUIRE, STEP_END};
    start(service, steps);
    service->papers.provision = *provision;
}

void service_pair(Service *service, const PermitFile *file)
{
    static const Step steps[] = {STEP_PROVISION, STEP_PAIR, STEP_INQUIRE, STEP_END};
    start(service, file->has_provision ? steps : steps + 1);
    service->papers = *file;
}

void service_upload(Service *service, Bytes pack)
{
    static const Step steps[] = {STEP_INQUIRE, STEP_CHECK_PACK, STEP_UPLOAD, STEP_INQUIRE,
                                 STEP_END};
    start(service, steps);
    service->upload.pack = pack;
}

void service_roll_back(Service *service)
{
    static const Step steps[] = {STEP_INQUIRE, STEP_ROLL_BACK, STEP_INQUIRE, STEP_END};
    start(service, steps);
}

static bool send_errand(Service *service, Errand errand)
{
    uint8_t room[CHANNEL_PAYLOAD_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    errand.tag = service->tag;
    errand_write(&errand, &writer);
    return link_send(service->link, errand.type, bytes_written(&writer));
}

static void send_request(Service *service)
{
    uint8_t spare = job_spare_slot(service);
    Step step = *service->step;
    if (step == STEP_INQUIRE) {
        send_errand(service, (Errand){.type = ERRAND_INQUIRE});
    } else if (step == STEP_PROVISION) {
        send_errand(service, (Errand){ERRAND_PROVISION, .provision = service->papers.provision});
    } else if (step == STEP_PAIR) {
        send_errand(service, (Errand){ERRAND_PAIR, .permit = service->papers.permit});
    } else if (step == STEP_UPLOAD && !service->upload.sending) {
        send_errand(service, (Errand){ERRAND_OFFER, .offer = service->upload.offer});
    } else if (step == STEP_ROLL_BACK) {
        send_errand(service, (Errand){ERRAND_ACTIVATE,
                                      .activation = {spare, service->board.slots[spare].id}});
    }
    link_send(service->link, FRAME_IDENTIFY, (Bytes){NULL, 0});
    service->next_send = service->now + RESEND_EVERY;
}

static void read_some(Service *service, bool linked)
{
    Message request = {.type = MESSAGE_READ, .read.slot = service->slot};
    while (linked && fetch_next(service->reading, &service->pace, service->now, &request.read)) {
        uint8_t room[CHANNEL_PAYLOAD_LIMIT];
        ByteWriter writer = bytes_writer(room, sizeof room);
        message_write(&request, &writer);
        link_send(service->link, request.type, bytes_written(&writer));
    }
    service->progress.done = (uint32_t)fetch_arrived(service->reading).size;
    if (fetch_is_done(service->reading)) {
        job_enter(service, service->step + 1);
    }
}

static void send_some(Service *service, bool linked)
{
    Upload *upload = &service->upload;
    Read span;
    while (linked && fetch_next(upload->sending, &service->pace, service->now, &span)) {
        PackPiece piece = {span.offset, {upload->pack.data + span.offset, span.size}};
        if (send_errand(service, (Errand){ERRAND_WRITE, .piece = piece})) {
            service->progress.sent += span.size;
        }
    }
    job_show(service, STAGE_SENDING, upload_held(upload), upload->offer.size);
    if (fetch_is_done(upload->sending)) {
        job_start_round(service);
    }
}

static void check_some(Service *service)
{
    Upload *upload = &service->upload;
    Error cause;
    if (!upload_check_some(upload, &service->board.publisher, &cause)) {
        error_prepend(&cause, "the pack was not sent");
        job_fail(service, cause.text);
        return;
    }
    job_show(service, STAGE_CHECKING, upload->checked, upload->offer.size);
    job_enter(service, service->step + (upload->checked == upload->offer.size));
}

bool service_run(Service *service, Micros now)
{
    Micros step = now - service->caller_time;
    service->now += step < STEP_LIMIT ? step : STEP_LIMIT;
    service->caller_time = now;

    LinkFrame frame;
    while (link_receive(service->link, service->now, &frame)) {
        if (*service->step != STEP_END) {
            job_take(service, &frame);
        }
    }
    bool linked = link_status(service->link)->state == LINK_UP;
    if (*service->step != STEP_END && service->now >= service->deadline) {
        job_give_up(service);
    } else if (*service->step == STEP_READ) {
        read_some(service, linked);
    } else if (*service->step == STEP_CHECK_PACK) {
        check_some(service);
    } else if (*service->step == STEP_UPLOAD && service->upload.sending) {
        send_some(service, linked);
    }
    if (linked && service->now >= service->next_send) {
        send_request(service);
    }
    return *service->step == STEP_CHECK_PACK;
}

void service_wait(Service *service, Micros timeout)
{
    link_wait(service->link, timeout);
}

const ServiceProgress *service_progress(const Service *service)
{
    return &service->progress;
}

const BoardStatus *service_board(const Service *service)
{
    return &service->board;
}

Bytes service_bytes(const Service *service)
{
    return service->reading ? fetch_arrived(service->reading) : (Bytes){NULL, 0};
}

const Link *service_link(const Service *service)
{
    return service->link;
}
