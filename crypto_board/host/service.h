/* The technician's end of the line to a crypto board: its status, its blocks, and the jobs that set
 * it up. It needs no identity and learns no key: the board goes by the publisher's signatures.
 *
 * One job runs at a time. Start it, then call service_run() until the progress is no longer
 * SERVICE_WORKING. Only service_wait() blocks. One thread uses a service. */
#pragma once

#include "common/link/link.h"
#include "crypto_board/protocol/papers.h"

typedef enum ServiceState {
    SERVICE_IDLE,
    SERVICE_WORKING,
    SERVICE_DONE,
    SERVICE_FAILED,
} ServiceState;

typedef enum ServiceStage {
    STAGE_ASKING,   /* finding the board, or awaiting a short answer; there is no total */
    STAGE_READING,  /* of the bytes asked for */
    STAGE_CHECKING, /* of the pack's bytes: here before an upload, and then on the board */
    STAGE_SENDING,  /* of the pack's bytes, counting those that the board had */
} ServiceStage;

typedef struct ServiceProgress {
    ServiceState state;
    ServiceStage stage;
    uint32_t done; /* bytes of this stage. An upload checks and sends by turns */
    uint32_t total;
    uint64_t sent; /* bytes of the pack that this upload has put on the line */
    Error error;   /* once failed: the port and the cause */
} ServiceProgress;

typedef struct Service Service;

/* Takes `transport` over. Freeing takes NULL. */
Service *service_new(Transport *transport);
void service_free(Service *service);

/* Each of these starts a job, in place of any other. A job outlasts a short unplug, and fails after
 * 5 s with no answer. Starting it again is safe, but see that a roll-back has not happened. */

void service_ask_status(Service *service);

/* `size` bytes of the pack in either slot, for service_bytes(). */
void service_read(Service *service, uint8_t slot, uint32_t offset, uint32_t size);

/* A new board takes any publisher's provision; after that, only a newer one of that publisher. */
void service_provision(Service *service, const Provision *provision);

/* Installs the permit, and before it the provision if the file has one. */
void service_pair(Service *service, const PermitFile *file);

/* Makes this pack the active one, sending only what the board lacks, so the same call resumes after
 * a cut. `pack` is the whole file, and must outlast the job. */
void service_upload(Service *service, Bytes pack);

/* Has the board check every byte of its spare slot, and make that one active. */
void service_roll_back(Service *service);

/* Takes what has come and sends what is due; call it at least every 50 ms, even with no job, to
 * keep the link up. True if there is more to do at once. */
bool service_run(Service *service, Micros now);

/* Sleeps until there may be something to take, for at most `timeout` of real time. */
void service_wait(Service *service, Micros timeout);

const ServiceProgress *service_progress(const Service *service);

/* As the board last told it, which it does at the end of every job but a read. Zeroed before. */
const BoardStatus *service_board(const Service *service);

/* What a read has brought so far with no gap. It lasts until the next job. */
Bytes service_bytes(const Service *service);

/* For the port, the board's release and the counts of frames. */
const Link *service_link(const Service *service);
