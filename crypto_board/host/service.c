#include "crypto_board/host/service.h"

#include <sodium.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "crypto_board/host/upload.h"

/* A board's card may stall for a second or two. */
static const Micros SILENCE = SECONDS(3);
static const Micros PATIENCE = SECONDS(5);
static const Micros RESEND_EVERY = MILLISECONDS(100);
/* Time in which the host itself did not run is not held against the board. */
static const Micros STEP_LIMIT = MILLISECONDS(100);

typedef enum Step {
    STEP_END,
    STEP_INQUIRE,
    STEP_READ,
    STEP_PROVISION,
    STEP_PAIR,
    STEP_CHECK_PACK,
    STEP_UPLOAD,
    STEP_ROLL_BACK,
} Step;

struct Service {
    Link *link;
    ServiceProgress progress;
    BoardStatus board;
    Pace pace;
    Micros caller_time; /* at the last run */
    Micros now;
    Micros next_send;
    Micros deadline;

    const Step *step; /* within a list that ends with STEP_END */
    uint32_t tag;
    Error failure; /* kept back while the status is asked for once more */
    PermitFile papers;
    uint8_t slot;
    Fetch *reading;
    Upload upload;
};

static const Step ASKING[] = {STEP_INQUIRE, STEP_END};

Service *service_new(Transport *transport)
{
    keys_start();
    Service *service = memory_new(1, sizeof *service);
    service->link = link_new(&(LinkOptions){.transport = transport,
                                            .kind = BOARD_CRYPTO,
                                            .protocol = CRYPTO_PROTOCOL,
                                            .silence = SILENCE});
    service->step = &ASKING[1];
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

static void show(Service *service, ServiceStage stage, uint32_t done, uint32_t total)
{
    service->progress.stage = stage;
    service->progress.done = done;
    service->progress.total = total;
}

static void enter(Service *service, const Step *step)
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

static void start(Service *service, const Step *steps)
{
    upload_end(&service->upload);
    fetch_free(service->reading);
    service->reading = NULL;
    service->failure = (Error){{0}};
    service->progress = (ServiceProgress){.state = SERVICE_WORKING};
    enter(service, steps);
}

static void fail(Service *service, const char *cause)
{
    error_write(&service->failure, "%s: %s", link_port(service->link), cause);
    enter(service, *service->step == STEP_READ ? &ASKING[1] : ASKING);
}

static void give_up(Service *service)
{
    const LinkStatus *link = link_status(service->link);
    if (!service->failure.text[0]) {
        error_write(&service->failure, "%s: the crypto board does not answer",
                    link_port(service->link));
        service->failure = link->state == LINK_UP ? service->failure : link->problem;
    }
    enter(service, &ASKING[1]);
}

void service_ask_status(Service *service)
{
    start(service, ASKING);
}

void service_read(Service *service, uint8_t slot, uint32_t offset, uint32_t size)
{
    static const Step steps[] = {STEP_READ, STEP_END};
    start(service, steps);
    if ((uint64_t)offset + size > PACK_SIZE_LIMIT) {
        fail(service, "no pack is that large");
        return;
    }
    service->slot = slot;
    service->reading = fetch_new(offset, size);
    show(service, STAGE_READING, 0, size);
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

static uint8_t spare_of(const BoardStatus *board)
{
    return (uint8_t)(1 - board->active);
}

static void take_status(Service *service, const BoardStatus *board)
{
    service->board = *board;
    enter(service, service->step + 1);
    const PackSummary *spare = &board->slots[spare_of(board)];
    if (*service->step == STEP_CHECK_PACK && !board->provisioned) {
        fail(service, "the crypto board is not provisioned");
    } else if (*service->step == STEP_ROLL_BACK && (spare->size == 0 || spare->problem.text[0])) {
        Error cause;
        error_write(&cause, "slot %u has no pack to roll back to%s%s", spare_of(board),
                    spare->size > 0 ? ": " : "", spare->problem.text);
        fail(service, cause.text);
    }
}

/* Ends the sending of a round, if any, and offers the pack again. */
static void start_round(Service *service)
{
    upload_end_round(&service->upload);
    enter(service, service->step);
}

static void take_verdict(Service *service, const Verdict *verdict)
{
    bool uploading = *service->step == STEP_UPLOAD;
    uint32_t total = uploading ? service->upload.offer.size
                               : service->board.slots[spare_of(&service->board)].size;
    Error cause;
    if (verdict->kind == VERDICT_DONE) {
        service->progress.done = service->progress.total;
        enter(service, service->step + 1);
    } else if (verdict->kind == VERDICT_FAILED) {
        fail(service, verdict->cause.text);
    } else if (verdict->kind == VERDICT_FORGOTTEN) {
        start_round(service);
    } else if (verdict->kind == VERDICT_CHECKING && !service->upload.sending) {
        show(service, STAGE_CHECKING, verdict->done < total ? verdict->done : total, total);
        service->deadline = service->now + PATIENCE;
    } else if (verdict->kind == VERDICT_WANTING && uploading && !service->upload.sending &&
               !upload_begin_round(&service->upload, verdict, &cause)) {
        fail(service, cause.text);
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
        enter(service, &ASKING[1]);
    }
}

static void take(Service *service, const LinkFrame *frame)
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
    uint8_t spare = spare_of(&service->board);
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
        enter(service, service->step + 1);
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
    show(service, STAGE_SENDING, upload_held(upload), upload->offer.size);
    if (fetch_is_done(upload->sending)) {
        start_round(service);
    }
}

static void check_some(Service *service)
{
    Upload *upload = &service->upload;
    Error cause;
    if (!upload_check_some(upload, &service->board.publisher, &cause)) {
        error_prepend(&cause, "the pack was not sent");
        fail(service, cause.text);
        return;
    }
    show(service, STAGE_CHECKING, upload->checked, upload->offer.size);
    enter(service, service->step + (upload->checked == upload->offer.size));
}

bool service_run(Service *service, Micros now)
{
    Micros step = now - service->caller_time;
    service->now += step < STEP_LIMIT ? step : STEP_LIMIT;
    service->caller_time = now;

    LinkFrame frame;
    while (link_receive(service->link, service->now, &frame)) {
        if (*service->step != STEP_END) {
            take(service, &frame);
        }
    }
    bool linked = link_status(service->link)->state == LINK_UP;
    if (*service->step != STEP_END && service->now >= service->deadline) {
        give_up(service);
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
