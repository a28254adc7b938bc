/* How far a technician's job on the crypto board has come. */
#pragma once

#include <stdint.h>

#include "common/base/error.h"

typedef enum AdminJobState {
    ADMIN_JOB_IDLE,
    ADMIN_JOB_WORKING,
    ADMIN_JOB_DONE,
    ADMIN_JOB_FAILED,
} AdminJobState;

typedef enum AdminStage {
    ADMIN_STAGE_ASKING,   /* finding the board, or awaiting a short answer; there is no total */
    ADMIN_STAGE_READING,  /* of the bytes asked for */
    ADMIN_STAGE_CHECKING, /* of the pack's bytes: here before an upload, and then on the board */
    ADMIN_STAGE_SENDING,  /* of the pack's bytes, counting those that the board had */
} AdminStage;

typedef struct AdminProgress {
    AdminJobState state;
    AdminStage stage;
    uint32_t done; /* bytes of this stage. An upload checks and sends by turns */
    uint32_t total;
    uint64_t sent; /* bytes of the pack that this upload has put on the line */
    Error error;   /* once failed: the port and the cause */
} AdminProgress;
