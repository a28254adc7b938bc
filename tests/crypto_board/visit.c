#include "tests/crypto_board/visit.h"

#include "crypto_board/host/host.h"

static const Micros TURN = MILLISECONDS(10);

Visit visit_begin(const char *store)
{
    Visit visit = {.bench = bench_new(store)};
    visit.service = service_new(visit.bench.cable);
    return visit;
}

void visit_end(Visit *visit)
{
    service_free(visit->service);
    bench_free(&visit->bench);
}

bool visit_step(Visit *visit)
{
    assert_true(visit->now < SECONDS(600));
    service_run(visit->service, visit->now += TURN);
    board_serve(visit->bench.board, visit->bench.channel);
    const ServiceProgress *progress = service_progress(visit->service);
    assert_true(progress->done <= progress->total);
    return progress->state == SERVICE_WORKING;
}

const BoardStatus *visit_finish(Visit *visit)
{
    while (visit_step(visit)) {
    }
    const ServiceProgress *progress = service_progress(visit->service);
    assert_done(progress->state == SERVICE_DONE, progress->error);
    return service_board(visit->service);
}

void visit_expect_failure(Visit *visit, const char *words)
{
    while (visit_step(visit)) {
    }
    assert_int_equal(service_progress(visit->service)->state, SERVICE_FAILED);
    assert_contains(service_progress(visit->service)->error.text, words);
}

uint64_t visit_upload(const char *store, const Buffer *pack)
{
    Visit visit = visit_begin(store);
    service_upload(visit.service, buffer_bytes(pack));
    assert_int_equal(visit_finish(&visit)->upload.size, 0);
    uint64_t sent = service_progress(visit.service)->sent;
    visit_end(&visit);
    return sent;
}

Buffer visit_boot(const char *store, const char *data_dir)
{
    Bench bench = bench_new(store);
    PublicKey publisher = bench_publisher("keys");
    CryptoHost *host = crypto_host_new(bench.cable, bench_cabinet(data_dir), &publisher);
    const CryptoHostStatus *status = crypto_host_status(host);
    Fetch *fetch = NULL;
    for (Micros now = 0; now < SECONDS(1) && !(fetch && fetch_is_done(fetch)); now += TURN) {
        crypto_host_run(host, now, fetch);
        board_serve(bench.board, bench.channel);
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
    bench_free(&bench);
    return pack;
}

bool are_equal(const Buffer *a, const Buffer *b)
{
    return a->size == b->size && memcmp(buffer_text(a), buffer_text(b), a->size) == 0;
}
