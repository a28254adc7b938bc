/* The technician's end of the line to a crypto board: its status, its blocks, and the jobs that set
 * it up. It needs no identity and learns no key: the board goes by the publisher's signatures.
 *
 * One job runs at a time. Start it, then call admin_client_run() until the progress is no longer
 * ADMIN_JOB_WORKING. Only admin_client_wait() blocks. One thread uses a client. */
#pragma once

#include "common/link/link.h"
#include "crypto_board/host/admin_progress.h"
#include "crypto_board/protocol/permit_file.h"

typedef struct AdminClient AdminClient;

/* Takes `transport` over. Freeing takes NULL. */
AdminClient *admin_client_new(Transport *transport);
void admin_client_free(AdminClient *client);

/* Each of these starts a job, in place of any other. A job outlasts a short unplug, and fails after
 * 5 s with no answer. Starting it again is safe, but see that a roll-back has not happened. */

void admin_client_ask_status(AdminClient *client);

/* `size` bytes of the pack in either slot, for admin_client_bytes(). */
void admin_client_read(AdminClient *client, uint8_t slot, uint32_t offset, uint32_t size);

/* A new board takes any publisher's provision; after that, only a newer one of that publisher. */
void admin_client_provision(AdminClient *client, const Provision *provision);

/* Installs the permit, and before it the provision if the file has one. */
void admin_client_pair(AdminClient *client, const PermitFile *file);

/* Makes this pack the active one, sending only what the board lacks, so the same call resumes after
 * a cut. `pack` is the whole file, and must outlast the job. */
void admin_client_upload(AdminClient *client, Bytes pack);

/* Has the board check every byte of its spare slot, and make that one active. */
void admin_client_roll_back(AdminClient *client);

/* Takes what has come and sends what is due; call it at least every 50 ms, even with no job, to
 * keep the link up. True if there is more to do at once. */
bool admin_client_run(AdminClient *client, Micros now);

/* Sleeps until there may be something to take, for at most `timeout` of real time. */
void admin_client_wait(AdminClient *client, Micros timeout);

const AdminProgress *admin_client_progress(const AdminClient *client);

/* As the board last told it, which it does at the end of every job but a read. Zeroed before. */
const BoardStatus *admin_client_board(const AdminClient *client);

/* What a read has brought so far with no gap. It lasts until the next job. */
Bytes admin_client_bytes(const AdminClient *client);

/* For the port, the board's release and the counts of frames. */
const Link *admin_client_link(const AdminClient *client);
