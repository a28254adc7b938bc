#include "tests/crypto_board/admin_fixture.h"

#include "crypto_board/host/host.h"

static const Micros TURN = MILLISECONDS(10);

AdminFixture admin_fixture_begin(const char *store)
{
    AdminFixture admin = {.fixture = crypto_fixture_new(store)};
    admin.client = admin_client_new(admin.fixture.cable);
    return admin;
}

void admin_fixture_end(AdminFixture *admin)
{
    admin_client_free(admin->client);
    crypto_fixture_free(&admin->fixture);
}

bool admin_fixture_step(AdminFixture *admin)
{
    assert_true(admin->now < SECONDS(600));
    admin_client_run(admin->client, admin->now += TURN);
    crypto_board_serve(admin->fixture.board, admin->fixture.channel);
    const AdminProgress *progress = admin_client_progress(admin->client);
    assert_true(progress->done <= progress->total);
    return progress->state == ADMIN_JOB_WORKING;
}

const BoardStatus *admin_fixture_finish(AdminFixture *admin)
{
    while (admin_fixture_step(admin)) {
    }
    const AdminProgress *progress = admin_client_progress(admin->client);
    assert_done(progress->state == ADMIN_JOB_DONE, progress->error);
    return admin_client_board(admin->client);
}

void admin_fixture_expect_failure(AdminFixture *admin, const char *words)
{
    while (admin_fixture_step(admin)) {
    }
    assert_int_equal(admin_client_progress(admin->client)->state, ADMIN_JOB_FAILED);
    assert_contains(admin_client_progress(admin->client)->error.text, words);
}

uint64_t admin_fixture_upload(const char *store, const Buffer *pack)
{
    AdminFixture admin = admin_fixture_begin(store);
    admin_client_upload(admin.client, buffer_bytes(pack));
    assert_int_equal(admin_fixture_finish(&admin)->upload.size, 0);
    uint64_t sent = admin_client_progress(admin.client)->sent;
    admin_fixture_end(&admin);
    return sent;
}

Buffer admin_fixture_boot(const char *store, const char *data_dir)
{
    CryptoFixture fixture = crypto_fixture_new(store);
    PublicKey publisher = crypto_fixture_publisher("keys");
    CryptoHost *host = crypto_host_new(fixture.cable, crypto_fixture_cabinet(data_dir), &publisher);
    const CryptoHostStatus *status = crypto_host_status(host);
    Fetch *fetch = NULL;
    for (Micros now = 0; now < SECONDS(1) && !(fetch && fetch_is_done(fetch)); now += TURN) {
        crypto_host_run(host, now, fetch);
        crypto_board_serve(fixture.board, fixture.channel);
        if (!fetch && status->state == CRYPTO_UNLOCKED) {
            fetch = fetch_new(0, status->pack_size);
        }
    }
    Buffer pack = {0};
    if (fetch) {
        buffer_add(&pack, fetch_arrived(fetch).data, fetch_arrived(fetch).size);
    }
    fetch_free(fetch);
    crypto_host_free(host);
    crypto_fixture_free(&fixture);
    return pack;
}

bool are_equal(const Buffer *a, const Buffer *b)
{
    return a->size == b->size && memcmp(buffer_text(a), buffer_text(b), a->size) == 0;
}
