/* The steps of an admin client's job, and how the board's answers move them on. The client starts
 * the jobs and does the sending. */
#pragma once

#include "common/link/link.h"
#include "crypto_board/host/admin_progress.h"
#include "crypto_board/host/upload.h"
#include "crypto_board/protocol/permit_file.h"

typedef enum JobStep {
    STEP_END,
    STEP_INQUIRE,
    STEP_READ,
    STEP_PROVISION,
    STEP_PAIR,
    STEP_CHECK_PACK,
    STEP_UPLOAD,
    STEP_ROLL_BACK,
} JobStep;

typedef struct AdminJob {
    const Link *link; /* to name in errors */
    AdminProgress progress;
    BoardStatus board;
    Pace pace;
    Micros now;
    Micros next_send;
    Micros deadline;

    const JobStep *step; /* within a list that ends with STEP_END */
    uint32_t tag;
    Error failure; /* kept back while the status is asked for once more */
    PermitFile permit_file;
    uint8_t slot;
    Fetch *reading;
    Upload upload;
} AdminJob;

extern const JobStep JOB_ASKING[];
extern const JobStep JOB_ENDED[];

/* Begins that step, under a new tag. */
void job_enter(AdminJob *job, const JobStep *step);
void job_show(AdminJob *job, AdminStage stage, uint32_t done, uint32_t total);

/* Ends the job for that cause, once it has the board's status. */
void job_fail(AdminJob *job, const char *cause);

/* Ends it at once, for want of an answer. */
void job_give_up(AdminJob *job);

/* Ends the sending of a round, if any, and offers the pack again. */
void job_start_round(AdminJob *job);

void job_take(AdminJob *job, const LinkFrame *frame);
uint8_t job_spare_slot(const AdminJob *job);
