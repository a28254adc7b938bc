/* One thing that a technician asks of the crypto board, with the files that it takes. The commands
 * and the live screen both run these. */
#pragma once

#include "tools/diag/crypto_connection.h"

typedef enum DiagTaskKind {
    TASK_STATUS,
    TASK_SELFTEST,
    TASK_PROVISION,   /* with a keys folder */
    TASK_REQUEST,     /* with the file to write */
    TASK_PAIR,        /* with a keys folder */
    TASK_TAKE_PERMIT, /* with a permit file */
    TASK_UPLOAD,      /* with a pack */
    TASK_ROLL_BACK,
} DiagTaskKind;

typedef struct DiagTask {
    DiagTaskKind kind;
    FilePath path;
    CryptoSelftest test; /* each begins by finding the board, and how it stands */
    bool started;        /* what comes after that */
    bool done;
    Buffer pack;
    Error problem;
} DiagTask;

typedef struct DiagTaskProgress {
    const char *doing;
    uint32_t done;
    uint32_t total; /* 0 if there is no telling */
} DiagTaskProgress;

DiagTask task_begin(const CryptoConnection *connection, DiagTaskKind kind, const char *path);
void task_step(DiagTask *task, CryptoConnection *connection);
void task_free(DiagTask *task);

DiagTaskProgress task_progress(const DiagTask *task, const CryptoConnection *connection);

/* Once it is done. A job is judged by itself, and not by what the board still lacks. */
void task_judge(const DiagTask *task, const CryptoConnection *connection, Findings *findings);
