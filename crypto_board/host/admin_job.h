/* Within a service: the steps of its job, and how the board's answers move them on. service.c
 * starts the jobs and does the sending. */
#pragma once

#include "crypto_board/host/admin_client.h"
#include "crypto_board/host/upload.h"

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

struct AdminClient {
    Link *link;
    AdminProgress progress;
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

extern const Step JOB_ASKING[];
extern const Step JOB_ENDED[];

/* Begins that step, under a new tag. */
void job_enter(AdminClient *client, const Step *step);
void job_show(AdminClient *client, AdminStage stage, uint32_t done, uint32_t total);

/* Ends the job for that cause, once it has the board's status. */
void job_fail(AdminClient *client, const char *cause);

/* Ends it at once, for want of an answer. */
void job_give_up(AdminClient *client);

/* Ends the sending of a round, if any, and offers the pack again. */
void job_start_round(AdminClient *client);

void job_take(AdminClient *client, const LinkFrame *frame);
uint8_t job_spare_slot(const AdminClient *client);
