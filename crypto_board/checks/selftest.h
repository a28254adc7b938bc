/* A test of the crypto board that runs to an end by itself. It changes nothing on the board, and
 * never waits or prints. Step it after each admin_client_run(); the client is the test's
 * meanwhile. */
#pragma once

#include "crypto_board/checks/scan.h"

typedef struct CryptoTestPlan {
    bool reads;    /* every block of both slots; else it asks only how the board stands */
    bool searches; /* the client tries several ports */
    bool knows_cabinet;
    PublicKey cabinet;
    bool knows_publisher;
    PublicKey publisher;
} CryptoTestPlan;

typedef enum CryptoPhase {
    CRYPTO_PHASE_CONNECTING,
    CRYPTO_PHASE_ASKING,
    CRYPTO_PHASE_READING,
    CRYPTO_PHASE_DONE,
} CryptoPhase;

typedef struct CryptoSelftest {
    CryptoTestPlan plan;
    CryptoPhase phase;
    Micros phase_began;
    bool has_status;
    Error problem; /* if it was asked for, and did not come */
    ChannelCounts frames_before;
    uint8_t slot; /* being read */
    SlotScan scans[SLOT_COUNT];
    uint32_t bytes_read;
    uint32_t bytes_total;
    Micros reading_time;
} CryptoSelftest;

CryptoSelftest crypto_selftest_begin(CryptoTestPlan plan, Micros now);
void crypto_selftest_step(CryptoSelftest *test, AdminClient *client, Micros now);

/* Needed only for one that has not come to its end. */
void crypto_selftest_abandon(CryptoSelftest *test);

void crypto_selftest_judge(const CryptoSelftest *test, const AdminClient *client,
                           Findings *findings);

/* The checks "identity", "pairing" and "slots" alone. */
void crypto_judge_status(const BoardStatus *board, const CryptoTestPlan *plan, Findings *findings);
