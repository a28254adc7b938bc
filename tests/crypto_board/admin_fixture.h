/* An admin client and a board, on a virtual clock. */
#pragma once

#include "crypto_board/host/admin_client.h"
#include "tests/crypto_board/fixture.h"

typedef struct AdminFixture {
    CryptoFixture fixture;
    AdminClient *client;
    Micros now;
} AdminFixture;

AdminFixture admin_fixture_begin(const char *store);
void admin_fixture_end(AdminFixture *admin);

/* One turn of each side. False once the job has ended. */
bool admin_fixture_step(AdminFixture *admin);

/* Each runs the job to its end, which must be success, or a failure with these words. */
const BoardStatus *admin_fixture_finish(AdminFixture *admin);
void admin_fixture_expect_failure(AdminFixture *admin, const char *words);

/* Begins, uploads the pack and ends. Returns how many bytes it sent. */
uint64_t admin_fixture_upload(const char *store, const Buffer *pack);

/* Starts the board afresh, and returns the whole pack that it serves to the host of that data
 * directory, for buffer_free(). It is empty if the board gives that host no key. */
Buffer admin_fixture_boot(const char *store, const char *data_dir);

bool are_equal(const Buffer *a, const Buffer *b);
