/* A real board's core and store on a faulty wire, which the test runs itself. Every name is within
 * the scratch folder. */
#pragma once

#include "common/link/faulty.h"
#include "crypto_board/device/board.h"
#include "crypto_board/device/store.h"
#include "crypto_board/protocol/message.h"
#include "tests/assets_packer/sample.h"

typedef struct CryptoFixture {
    CryptoBoard *board;
    Channel *channel;
    Transport *cable; /* the host's end, for faulty_set(); a host must take it over */
} CryptoFixture;

CryptoFixture crypto_fixture_new(const char *store);
void crypto_fixture_free(CryptoFixture *fixture);

/* The three steps that set a store up, and all three at once. `pack` is a path. */
void crypto_fixture_provision(const char *store, const char *keys);
void crypto_fixture_pair(const char *store, const char *keys, const char *data_dir);
void crypto_fixture_install(const char *store, const char *pack);
void crypto_fixture_set_up(const char *store, const char *keys, const char *data_dir,
                           const char *pack);

/* The identity in a data directory, made on first use, for identity_key_free(). */
IdentityKey crypto_fixture_cabinet(const char *data_dir);

PublicKey crypto_fixture_publisher(const char *keys);

/* The path of the pack that the store would serve. */
FilePath crypto_fixture_active_slot(const char *store);
