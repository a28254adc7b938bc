/* A technician's visit to a board on the bench, on a virtual clock. */
#pragma once

#include "crypto_board/host/service.h"
#include "tests/crypto_board/bench.h"

typedef struct Visit {
    Bench bench;
    Service *service;
    Micros now;
} Visit;

Visit visit_begin(const char *store);
void visit_end(Visit *visit);

/* One turn of each side. False once the job has ended. */
bool visit_step(Visit *visit);

/* Each runs the job to its end, which must be success, or a failure with these words. */
const BoardStatus *visit_finish(Visit *visit);
void visit_expect_failure(Visit *visit, const char *words);

/* A whole visit that uploads the pack. Returns how many bytes it sent. */
uint64_t visit_upload(const char *store, const Buffer *pack);

/* Starts the board afresh, and returns the whole pack that it serves to the host of that data
 * directory, for buffer_free(). It is empty if the board gives that host no key. */
Buffer visit_boot(const char *store, const char *data_dir);

bool are_equal(const Buffer *a, const Buffer *b);
