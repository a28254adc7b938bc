/* What a technician does to a board over the wire. */
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tests/crypto_board/visit.h"
#include "tests/support/process.h"

#define BOARD PROGRAM("reefcade-board")

enum { NOISE_SIZE = 200000 };

typedef struct Stock {
    Keys keys;
    Keys theirs;
    Buffer old;
    Buffer new;
} Stock;

static int set_up(void **state)
{
    static Stock stock;
    stock.old = test_read(sample_pack("old", "keys", 1, NOISE_SIZE).text);
    stock.new = test_read(sample_pack("new", "keys", 2, NOISE_SIZE).text);
    *state = &stock;
    return !keys_load(&stock.keys, sample_keys("keys").text, NULL) ||
           !keys_load(&stock.theirs, sample_keys("theirs").text, NULL);
}

static int tear_down(void **state)
{
    Stock *stock = *state;
    keys_free(&stock->keys);
    keys_free(&stock->theirs);
    buffer_free(&stock->old);
    buffer_free(&stock->new);
    return 0;
}

static Visit visit_working_board(const char *store)
{
    bench_set_up(store, "keys", "cabinet", test_scratch("old.pack").text);
    return visit_begin(store);
}

static void assert_boots(const char *store, const char *data_dir, const Buffer *expected)
{
    Buffer pack = visit_boot(store, data_dir);
    assert_true(are_equal(&pack, expected));
    buffer_free(&pack);
}

static PermitRequest request_for(Visit *visit, const char *data_dir)
{
    service_ask_status(visit->service);
    Party cabinet = bench_cabinet(data_dir);
    PermitRequest request = permit_request_of(visit_finish(visit), &cabinet.key);
    party_free(&cabinet);
    return request;
}

static void a_board_and_then_a_host_are_replaced_with_no_key_on_site(void **state)
{
    const Stock *stock = *state;
    const FilePath asked = test_scratch("site.request");
    const FilePath signed_for = test_scratch("site.permit");
    const FilePath keys = sample_keys("keys");
    Visit visit = visit_begin("spare part");
    PermitRequest request = request_for(&visit, "cabinet");
    assert_true(permit_request_save(&request, asked.text, NULL));
    const char *const *permit =
        WORDS(BOARD, "permit", asked.text, "--keys", keys.text, "-o", signed_for.text);
    assert_contains(process_expect(1, permit)->err, "add --provision");
    assert_contains(process_expect(0, WORDS(BOARD, "permit", asked.text, "--keys", keys.text, "-o",
                                            signed_for.text, "--provision"))
                        ->out,
                    key_fingerprint(&request.board).text);
    PermitFile first;
    assert_true(permit_file_load(&first, signed_for.text, NULL));
    service_upload(visit.service, buffer_bytes(&stock->old));
    visit_expect_failure(&visit, "bench: the crypto board is not provisioned");
    service_pair(visit.service, &first);
    assert_true(visit_finish(&visit)->paired);
    service_upload(visit.service, buffer_bytes(&stock->old));
    visit_finish(&visit);
    assert_boots("spare part", "cabinet", &stock->old);

    request = request_for(&visit, "new host");
    assert_true(permit_request_save(&request, asked.text, NULL));
    process_expect(0, permit);
    PermitFile second;
    assert_true(permit_file_load(&second, signed_for.text, NULL));
    service_pair(visit.service, &second);
    assert_true(key_equal(&visit_finish(&visit)->cabinet, &request.cabinet));
    service_pair(visit.service, &first);
    visit_expect_failure(&visit, "has a newer permit");
    assert_boots("spare part", "new host", &stock->old);
    assert_boots("spare part", "cabinet", &(Buffer){0});
    visit_end(&visit);

    Party stranger;
    Store store;
    Error error;
    assert_true(party_load_or_make(&stranger, PARTY_BOARD, test_scratch("next part").text, NULL));
    assert_true(store_open(&store, test_scratch("next part").text, NULL));
    assert_false(store_take_permit(&store, &second.permit, &error));
    assert_contains(error.text, "the permit is for board");
    store_close(&store);
    party_free(&stranger);
}

static void only_its_publisher_changes_a_provisioned_board(void **state)
{
    const Stock *stock = *state;
    Visit visit = visit_working_board("ours");
    PermitRequest request = request_for(&visit, "stranger");
    PermitFile file;
    assert_false(permit_file_issue(&file, &request, &stock->theirs, true, NULL));
    request.provisioned = false;
    assert_true(permit_file_issue(&file, &request, &stock->theirs, true, NULL));
    service_pair(visit.service, &file);
    visit_expect_failure(&visit, "provisioned by another publisher");
    file.has_provision = false;
    service_pair(visit.service, &file);
    visit_expect_failure(&visit, "provisioned by another publisher");
    file.provision.publisher = stock->keys.publisher;
    service_provision(visit.service, &file.provision);
    visit_expect_failure(&visit, "damaged, or sealed to another board");
    assert_true(provision_make(&file.provision, &stock->keys, &request.board, 1, NULL));
    service_provision(visit.service, &file.provision);
    visit_expect_failure(&visit, "has a newer provision");

    request.board = request.cabinet;
    assert_true(permit_file_issue(&file, &request, &stock->keys, true, NULL));
    file.has_provision = false;
    service_pair(visit.service, &file);
    visit_expect_failure(&visit, "the permit is for board");

    assert_true(
        provision_issue_for(&file.provision, service_board(visit.service), &stock->keys, NULL));
    service_provision(visit.service, &file.provision);
    assert_int_equal(visit_finish(&visit)->provision_issued, file.provision.issued);
    assert_boots("ours", "cabinet", &stock->old);
    visit_end(&visit);
}

static void a_damaged_store_is_named_and_mended_over_the_wire(void **state)
{
    const Stock *stock = *state;
    Visit visit = visit_working_board("worn");
    test_save("worn/permit", "rot");
    test_save("worn/active", "rot");
    PermitRequest request = request_for(&visit, "cabinet");
    assert_contains(service_board(visit.service)->damage.text, "worn/permit: at byte 0");
    PermitFile file;
    assert_true(permit_file_issue(&file, &request, &stock->keys, false, NULL));
    service_pair(visit.service, &file);
    assert_contains(visit_finish(&visit)->damage.text, "worn/active");
    service_roll_back(visit.service);
    assert_string_equal(visit_finish(&visit)->damage.text, "");
    assert_boots("worn", "cabinet", &stock->old);
    visit_end(&visit);
}

static void an_upload_can_be_read_back_and_rolled_back(void **state)
{
    const Stock *stock = *state;
    Visit visit = visit_working_board("updated");
    service_roll_back(visit.service);
    visit_expect_failure(&visit, "slot 0 has no pack to roll back to");
    service_upload(visit.service, buffer_bytes(&stock->new));
    const BoardStatus *board = visit_finish(&visit);
    assert_int_equal(board->active, 0);
    assert_int_equal(board->slots[0].size, stock->new.size);
    assert_false(digest_equal(&board->slots[0].content, &board->slots[1].content));
    assert_boots("updated", "cabinet", &stock->new);
    service_read(visit.service, 1, 7, (uint32_t)stock->old.size - 7);
    visit_finish(&visit);
    assert_memory_equal(service_bytes(visit.service).data, stock->old.data + 7,
                        stock->old.size - 7);
    service_read(visit.service, 1, (uint32_t)stock->old.size, 1);
    visit_expect_failure(&visit, "cannot read that part");

    /* The same pack again mends its slot, and keeps the way back. */
    sample_damage(bench_active_slot("updated").text, 1000);
    visit_upload("updated", &stock->new);
    assert_boots("updated", "cabinet", &stock->new);
    service_roll_back(visit.service);
    assert_int_equal(visit_finish(&visit)->active, 1);
    assert_boots("updated", "cabinet", &stock->old);

    sample_damage(test_scratch("updated/slot-0.pack").text, 1000);
    service_roll_back(visit.service);
    visit_expect_failure(&visit, "slot 0: group 'reef', chunk");
    assert_boots("updated", "cabinet", &stock->old);
    visit_end(&visit);
}

static void unchanged_chunks_are_not_sent_again(void **state)
{
    const Stock *stock = *state;
    bench_set_up("patched", "keys", "cabinet", test_scratch("old.pack").text);
    sample_pack("patch", "keys", 1, NOISE_SIZE);
    test_save("patch/menu/title.txt", "A longer title, which moves every later chunk");
    Buffer patch = test_read(sample_build("patch", "keys").text);
    assert_in_range(visit_upload("patched", &patch), 1, 2000);
    assert_boots("patched", "cabinet", &patch);
    assert_true(visit_upload("patched", &stock->new) > NOISE_SIZE);
    buffer_free(&patch);
}

static void the_board_answers_while_it_copies_and_checks(void **state)
{
    (void)state;
    FilePath path = sample_pack("large", "keys", 3, (size_t)16 * CHUNK_PLAIN_LIMIT);
    bench_set_up("busy", "keys", "cabinet", path.text);
    Buffer pack = test_read(path.text);
    Visit visit = visit_begin("busy");
    service_upload(visit.service, buffer_bytes(&pack));
    while (!file_exists(test_scratch("busy/upload.part").text)) {
        assert_true(visit_step(&visit));
    }
    const ServiceProgress *progress = service_progress(visit.service);
    bool heard_midway = false;
    while (visit_step(&visit)) {
        heard_midway |= progress->done > 0 && progress->done < progress->total;
    }
    visit_finish(&visit);
    assert_true(heard_midway);
    assert_int_equal(progress->sent, 0);
    visit_end(&visit);
    buffer_free(&pack);
}

static void an_upload_resumes_within_a_chunk(void **state)
{
    const Stock *stock = *state;
    Visit visit = visit_working_board("resumed");
    service_upload(visit.service, buffer_bytes(&stock->new));
    while (service_progress(visit.service)->sent < NOISE_SIZE / 2) {
        assert_true(visit_step(&visit));
    }
    faulty_set(visit.bench.cable, (LinkFaults){.unplugged = true});
    visit_expect_failure(&visit, "bench: ");
    visit_end(&visit);

    visit = visit_begin("resumed");
    service_ask_status(visit.service);
    assert_int_equal(visit_finish(&visit)->upload.size, stock->new.size);
    visit_end(&visit);
    assert_in_range(visit_upload("resumed", &stock->new), 1, NOISE_SIZE * 55 / 100);
    assert_boots("resumed", "cabinet", &stock->new);
}

static void an_upload_outlasts_a_bad_line_and_a_restart_of_the_board(void **state)
{
    const Stock *stock = *state;
    Visit visit = visit_working_board("noisy");
    faulty_set(visit.bench.cable, (LinkFaults){.noise = 0.001F, .drop = 0.1F, .repeat = 0.1F});
    service_upload(visit.service, buffer_bytes(&stock->new));
    while (service_progress(visit.service)->sent < NOISE_SIZE / 2) {
        assert_true(visit_step(&visit));
    }
    board_free(visit.bench.board);
    visit.bench.board = board_new(test_scratch("noisy").text, false);
    sample_damage(test_scratch("noisy/upload.part").text, NOISE_SIZE - 100);
    visit_finish(&visit);
    assert_boots("noisy", "cabinet", &stock->new);
    visit_end(&visit);
}

static void expect_refused(Visit *visit, FilePath path, const char *words)
{
    Buffer pack = test_read(path.text);
    service_upload(visit->service, buffer_bytes(&pack));
    visit_expect_failure(visit, words);
    assert_int_equal(service_board(visit->service)->upload.size, 0);
    buffer_free(&pack);
}

static void a_bad_pack_or_a_full_card_changes_nothing(void **state)
{
    const Stock *stock = *state;
    Visit visit = visit_working_board("choosy");
    expect_refused(&visit, sample_pack("foreign", "theirs", 3, 9), "signed by another publisher");
    FilePath damaged = sample_pack("damaged", "keys", 4, 100);
    sample_damage(damaged.text, 50);
    expect_refused(&visit, damaged, "the pack was not sent: group 'reef'");
    expect_refused(&visit, test_save("empty.pack", ""), "not a pack");
    sample_keys("mixed");
    sample_save("mixed/" KEYS_PUBLIC_FILE, test_read(test_scratch("keys/" KEYS_PUBLIC_FILE).text));
    sample_save("mixed/" KEYS_SIGNING_FILE,
                test_read(test_scratch("keys/" KEYS_SIGNING_FILE).text));
    expect_refused(&visit, sample_pack("rekeyed", "mixed", 5, 9), "another content key");

    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){NOISE_SIZE / 2, usual.rlim_max});
    service_upload(visit.service, buffer_bytes(&stock->new));
    while (visit_step(&visit)) {
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    visit_expect_failure(&visit, "upload.part: cannot write");
    assert_boots("choosy", "cabinet", &stock->old);
    visit_end(&visit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_and_then_a_host_are_replaced_with_no_key_on_site),
        cmocka_unit_test(only_its_publisher_changes_a_provisioned_board),
        cmocka_unit_test(a_damaged_store_is_named_and_mended_over_the_wire),
        cmocka_unit_test(an_upload_can_be_read_back_and_rolled_back),
        cmocka_unit_test(unchanged_chunks_are_not_sent_again),
        cmocka_unit_test(the_board_answers_while_it_copies_and_checks),
        cmocka_unit_test(an_upload_resumes_within_a_chunk),
        cmocka_unit_test(an_upload_outlasts_a_bad_line_and_a_restart_of_the_board),
        cmocka_unit_test(a_bad_pack_or_a_full_card_changes_nothing),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
