/* A real board's core and store on a faulty wire, which the test runs itself. Every name is within
 * the scratch folder. */
#pragma once

#include "common/link/faulty.h"
#include "crypto_board/device/board.h"
#include "crypto_board/device/store.h"
#include "crypto_board/protocol/message.h"
#include "tests/assets_packer/sample.h"

typedef struct Bench {
    Board *board;
    Channel *channel;
    Transport *cable; /* the host's end, for faulty_set(); a host must take it over */
} Bench;

Bench bench_new(const char *store);
void bench_free(Bench *bench);

/* The three steps that set a store up, and all three at once. `pack` is a path. */
void bench_provision(const char *store, const char *keys);
void bench_pair(const char *store, const char *keys, const char *data_dir);
void bench_install(const char *store, const char *pack);
void bench_set_up(const char *store, const char *keys, const char *data_dir, const char *pack);

/* The identity in a data directory, made on first use, for party_free(). */
Party bench_cabinet(const char *data_dir);

PublicKey bench_publisher(const char *keys);

/* The path of the pack that the store would serve. */
FilePath bench_active_slot(const char *store);
