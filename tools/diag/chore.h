/* One thing that a technician asks of the crypto board, with the files that it takes. The commands
 * and the live screen both run these. */
#pragma once

#include "tools/diag/crypto_rig.h"

typedef enum ChoreKind {
    CHORE_STATUS,
    CHORE_SELFTEST,
    CHORE_PROVISION,   /* with a keys folder */
    CHORE_REQUEST,     /* with the file to write */
    CHORE_PAIR,        /* with a keys folder */
    CHORE_TAKE_PERMIT, /* with a permit file */
    CHORE_UPLOAD,      /* with a pack */
    CHORE_ROLL_BACK,
} ChoreKind;

typedef struct Chore {
    ChoreKind kind;
    FilePath path;
    CryptoSelftest test; /* each begins by finding the board, and how it stands */
    bool started;        /* what comes after that */
    bool done;
    Buffer pack;
    Error problem;
} Chore;

typedef struct ChoreProgress {
    const char *doing;
    uint32_t done;
    uint32_t total; /* 0 if there is no telling */
} ChoreProgress;

Chore chore_begin(const CryptoRig *rig, ChoreKind kind, const char *path);
void chore_step(Chore *chore, CryptoRig *rig);
void chore_free(Chore *chore);

ChoreProgress chore_progress(const Chore *chore, const CryptoRig *rig);

/* Once it is done. A job is judged by itself, and not by what the board still lacks. */
void chore_judge(const Chore *chore, const CryptoRig *rig, Findings *findings);
